//! Matches the names of a header, or of a JSON object, to the values of a query.

use super::cells::{self, unwrap};
use super::fault::Fault;
use super::grammar::{Grammar, Run, Shape, Target};
use super::number;

/// The names in our own answers. They are expected, since answers read back in as queries.
const ANSWERS: &str = "winning_moves presses_left wins say losing_odds nim_value move pile leaves";

/// What R, pandas and JSON write for an empty cell.
const EMPTY: [&str; 8] = ["", "NA", "<NA>", "NaN", "nan", "null", "NULL", "None"];

/// The place of `name`, in any letter case.
pub fn place<G: Grammar>(name: &str) -> Option<Target> {
    let name = unwrap(name).replace([' ', '\n', '_', '-', '.'], "");
    G::place(&name.to_ascii_lowercase())
}

/// The place of each name, or `None` for one to ignore.
pub fn places<G: Grammar>(names: &[&str]) -> Vec<Option<Target>> {
    // Beside `piles`, `pile` is part of an answer.
    let is_answer = names.iter().any(|name| unwrap(name) == "leaves");
    let place = |name| place::<G>(name).filter(|_| !is_answer || unwrap(name) != "pile");
    names.iter().copied().map(place).collect()
}

/// Checks that `places` make one whole query.
pub fn check<G: Grammar>(places: &[Option<Target>]) -> Result<(), Fault> {
    let mut sorted = Vec::from_iter(places.iter().flatten());
    sorted.sort_unstable();
    let least = 1 + usize::from(G::SHAPE == Shape::NumberAndList);
    for at in 0..sorted.len().max(least) {
        let message = match sorted.get(at) {
            Some(&&(index, _)) if index < at || (at > 0 && sorted[at - 1].1) => {
                format!("{} is named twice; rename or remove one", G::name(index))
            }
            Some(&&(index, _)) if index == at => continue,
            _ => format!("nothing here is named {}; add it", G::name(at)),
        };
        return Err(message.into());
    }
    Ok(())
}

/// The names that have no place, and that a user may have meant to have one.
pub fn ignored<'a>(names: &[&'a str], places: &[Option<Target>]) -> impl Iterator<Item = &'a str> {
    let unplaced = names.iter().zip(places).filter(|pair| pair.1.is_none());
    let is_news = |name: &&str| !name.is_empty() && !ANSWERS.split(' ').any(|own| own == *name);
    unplaced.map(|pair| unwrap(pair.0)).filter(is_news)
}

/// The queries in named cells. Empty ones at the end mean no last key, or a shorter list.
pub fn read<G: Grammar>(grammar: &G, named: &[(Target, impl AsRef<str>)]) -> Result<Run<G>, Fault> {
    let (mut values, mut list) = (Vec::new(), Vec::new());
    for &((index, is_list), ref cell) in named {
        let cell = cell.as_ref();
        if index == 0 || !EMPTY.contains(&unwrap(cell)) {
            values.resize(values.len().max(index + usize::from(!is_list)), "");
            match is_list {
                true => list = cells::list(cell)?,
                false => values[index] = cell,
            }
        }
    }
    values.append(&mut list);
    run(grammar, &values)
}

/// The queries that `values` stand for, in order.
pub fn run<G: Grammar>(grammar: &G, values: &[&str]) -> Result<Run<G>, Fault> {
    let (first, rest) = values.split_first().ok_or(Fault::EmptyCell)?;
    let numbers = number::range(first, G::SHAPE == Shape::List)?;
    Ok((numbers.clone(), grammar.query(*numbers.end(), rest)?))
}

//! Matches the names of a header, or of a JSON object, to the values of a query.

use super::cells::{self, unwrap};
use super::{Fault, Grammar, Run, Shape, Target, number};
use crate::text::Excerpt;

/// What R, pandas and JSON write for an empty cell.
const EMPTY: [&str; 8] = ["", "NA", "<NA>", "NaN", "nan", "null", "NULL", "None"];

/// The place of each name.
pub fn places<G: Grammar>(grammar: &G, names: &[&str], is_json: bool) -> Vec<Option<Target>> {
    let mut places = Vec::from_iter(names.iter().map(|name| match is_json {
        true => grammar.place_in_json(unwrap(name)),
        false => grammar.place(unwrap(name)),
    }));
    // In an answer, a name that repeats the query is the answer's own, as `pile` beside `piles`.
    let is_own = |&at: &usize| G::ANSWER_NAMES.contains(&unwrap(names[at]));
    let own = Vec::from_iter((0..names.len()).rev().filter(is_own));
    let is_answer = own
        .iter()
        .any(|&at| unwrap(names[at]) != unwrap(names[own[0]]));
    for &at in own.iter().filter(|_| is_answer) {
        let place = places[at].take();
        let is_taken = places
            .iter()
            .any(|&other| other == place || other == Some((0, true)));
        places[at] = place.filter(|_| !is_taken);
    }
    places
}

/// Checks that `places` make one whole query.
pub fn check(grammar: &impl Grammar, places: &[Option<Target>]) -> Result<(), Fault> {
    let mut sorted = Vec::from_iter(places.iter().flatten());
    sorted.sort_unstable();
    let least = 1 + usize::from(grammar.shape() == Shape::NumberAndList);
    let name = |index| grammar.name(index);
    let twice = |name| Err(format!("{name} is named twice; rename or remove one").into());
    (0..sorted.len().max(least)).try_for_each(|at| match sorted.get(at) {
        Some(&&(index, _)) if index < at || (at > 0 && sorted[at - 1].1) => twice(name(index)),
        Some(&&(index, _)) if index == at => Ok(()),
        _ => Err(format!("nothing here is named {}; add it", name(at)).into()),
    })
}

/// The first few names that have no place, and that a user may have meant to have one.
pub fn ignored<G: Grammar>(names: &[&str], places: &[Option<Target>]) -> Vec<String> {
    let unplaced = (0..names.len()).filter(|&at| places[at].is_none());
    let is_news = |name: &&str| !name.is_empty() && !G::ANSWER_NAMES.contains(name);
    let mut news = unplaced.map(|at| unwrap(names[at])).filter(is_news);
    let shown = Vec::from_iter(news.by_ref().take(8).map(|name| Excerpt(name).to_string()));
    [shown, Vec::from_iter(news.next().map(|_| "...".into()))].concat()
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
    let numbers = number::range(first, grammar.shape() == Shape::List)?;
    Ok((numbers.clone(), grammar.query(*numbers.end(), rest)?))
}

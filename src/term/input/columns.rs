//! Matches the names of a header, or of a JSON object, to the values of a query.

use super::cells::{self, unwrap};
use super::{Fault, Grammar, Run, Shape, Target};
use crate::term::answer::RENAMED;
use crate::text::Excerpt;

/// What R, pandas and JSON write for an empty cell.
const EMPTY: [&str; 8] = ["", "NA", "<NA>", "NaN", "nan", "null", "NULL", "None"];

/// The most ignored columns that a notice names.
const IGNORED_SHOWN: usize = 8;

/// The place of each name.
pub fn places<G: Grammar>(grammar: &G, names: &[&str], is_json: bool) -> Vec<Option<Target>> {
    let names = Vec::from_iter(names.iter().map(|name| unwrap(name)));
    let mut places = Vec::from_iter(names.iter().map(|name| match is_json {
        true => grammar.place_in_json(name),
        false => grammar.place(name),
    }));
    let of_answers = (0..names.len()).filter(|&at| G::ANSWER_NAMES.contains(&names[at]));
    let of_answers = Vec::from_iter(of_answers);
    let is_answer = of_answers
        .iter()
        .any(|&at| names[at] != names[of_answers[0]]);
    if !is_answer {
        return places;
    }
    // In an answer, a name that repeats the query is the answer's own, as `pile` beside `piles`.
    for &at in of_answers.iter().rev() {
        let place = places[at].take();
        let repeats = places.contains(&place) || places.contains(&Some(Target::list_from(0)));
        if !repeats {
            places[at] = place;
        }
    }
    places
}

/// Checks that `places` make one whole query.
pub fn check(grammar: &impl Grammar, places: &[Option<Target>]) -> Result<(), Fault> {
    let missing = |index| format!("nothing here is named {}; add it", grammar.name(index)).into();
    let mut sorted = Vec::from_iter(places.iter().flatten());
    sorted.sort_unstable();
    let mut next = 0;
    let mut follows_list = false;
    for &Target { index, is_list } in sorted {
        if index < next || follows_list {
            let name = grammar.name(index);
            return Err(format!("{name} is named twice; rename or remove one").into());
        }
        if let Some(gap) = (next..index).find(|&skipped| !grammar.has_default(skipped)) {
            return Err(missing(gap));
        }
        next = index + 1;
        follows_list = is_list;
    }
    let fewest = match grammar.shape() {
        Shape::NumberAndList => 2,
        Shape::Number | Shape::List => 1,
    };
    if next < fewest {
        return Err(missing(next));
    }
    Ok(())
}

/// The first few names that have no place, and that a user may have meant to have one.
pub fn ignored<G: Grammar>(names: &[&str], places: &[Option<Target>]) -> Vec<String> {
    let unplaced = (0..names.len()).filter(|&at| places[at].is_none());
    let is_expected =
        |name: &str| name.is_empty() || G::ANSWER_NAMES.contains(&name.trim_start_matches(RENAMED));
    let mut unexpected = unplaced
        .map(|at| unwrap(names[at]))
        .filter(|name| !is_expected(name));
    let first = unexpected.by_ref().take(IGNORED_SHOWN);
    let mut shown = Vec::from_iter(first.map(|name| Excerpt(name).to_string()));
    if unexpected.next().is_some() {
        shown.push("...".to_owned());
    }
    shown
}

/// The queries in named cells. An empty one means a default, no last key, or a shorter list.
pub fn read<G: Grammar>(
    grammar: &G,
    named: &[(Target, impl AsRef<str>)],
) -> Result<Run<G::Query>, Fault> {
    let mut values: Vec<Option<&str>> = Vec::new();
    let mut list = Vec::new();
    for &(Target { index, is_list }, ref cell) in named {
        let cell = cell.as_ref();
        let may_be_empty = index > 0 || grammar.has_default(0);
        if may_be_empty && EMPTY.contains(&unwrap(cell)) {
            continue;
        }
        if is_list {
            values.resize(values.len().max(index), None);
            list = cells::list(cell)?;
        } else {
            values.resize(values.len().max(index + 1), None);
            values[index] = Some(cell);
        }
    }
    values.extend(list.into_iter().map(Some));
    Run::read(grammar, values.into_iter())
}

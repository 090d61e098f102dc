//! Reads a line that stands under no header: bare values, `name = value` pairs, or JSON.

use std::iter::zip;

use super::cells::{self, PADDING, SEPARATORS, trim_empty, unwrap};
use super::fault::Fault;
use super::grammar::{Grammar, Run, Shape};
use super::{columns, comment, number};
use crate::text::Excerpt;

pub fn read<G: Grammar>(grammar: &G, line: &str) -> Result<Run<G>, Fault> {
    let line = comment::strip(line);
    let is_json = line.contains(':') && line.contains("\":");
    let Some((names, values)) = labels(line, if is_json { ':' } else { '=' }) else {
        return match grammar.shape() {
            Shape::Number => columns::run(grammar, &[one_value(line)?]),
            Shape::NumberAndList => columns::run(grammar, &cells::head_and_list(line)?),
            Shape::List => columns::run(grammar, &cells::list(line)?),
        };
    };
    let places = columns::places(grammar, &names, is_json);
    columns::check(grammar, &places)?;
    if let Some(name) = columns::ignored(grammar, &names, &places).next() {
        return Err(format!("{} is no part of a query; remove it", Excerpt(name)).into());
    }
    let placed = zip(places, values).filter_map(|(place, value)| Some((place?, value)));
    columns::read(grammar, &Vec::from_iter(placed))
}

/// The line as a single value, in which a comma may group thousands.
fn one_value(line: &str) -> Result<&str, Fault> {
    let cell = unwrap(trim_empty(line));
    let is_number = |part: &str| part.is_empty() || number::range(part, false).is_ok();
    if cell.starts_with(SEPARATORS) {
        Err(Fault::EmptyCell)
    } else if cell.contains([';', ' ', '\t']) && cell.split(SEPARATORS).all(is_number) {
        Err("expected one number; put each query on a line of its own".into())
    } else {
        Ok(trim_empty(line))
    }
}

/// The names and values in `lastNumber = 17, and skillLevels = {1, 0, 0}` or `{"n":20}`.
fn labels(line: &str, sign: char) -> Option<(Vec<&str>, Vec<&str>)> {
    let (first, mut rest) = unwrap(trim_empty(line)).split_once(sign)?;
    // The puzzle's examples are sentences, and get pasted whole.
    let (mut names, mut values) = (vec![first.trim_start_matches("If ")], Vec::new());
    rest = rest.strip_suffix('.').unwrap_or(rest);
    while let Some((between, after)) = rest.split_once(sign) {
        let between = between.trim_end_matches(PADDING);
        let parts = between.rsplit_once([' ', '\t', ',', ';', '{']);
        let (value, name) = parts.unwrap_or(("", between));
        values.push(trim_empty(trim_empty(value).trim_end_matches("and")));
        names.push(name);
        rest = after;
    }
    values.push(rest);
    // `0..=100` is a range.
    (!first.ends_with("..")).then_some((names, values))
}

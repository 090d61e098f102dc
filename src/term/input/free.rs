//! Reads a line that stands under no header: bare values, `name = value` pairs, or JSON.

use std::iter::zip;

use super::cells::{self, PADDING, SEPARATORS, trim_empty, unwrap};
use super::{Fault, Grammar, Run, Shape, columns, comment, number};

pub fn read<G: Grammar>(grammar: &G, line: &str) -> Result<Run<G>, Fault> {
    let line = comment::strip(line);
    let is_json = line.contains(':') && line.contains("\":");
    let Some((names, values)) = labels(line, if is_json { ':' } else { '=' }) else {
        let is_grouped = || line.contains(',') && number::read(trim_empty(line)).is_ok();
        if grammar.may_be_one_number() && is_grouped() {
            return Err(
                "this may be one number or several; remove the comma, or use a space".into(),
            );
        }
        return columns::run(grammar, &bare(grammar.shape(), line)?);
    };
    let places = columns::places(grammar, &names, is_json);
    columns::check(grammar, &places)?;
    if let Some(name) = columns::ignored::<G>(&names, &places).first() {
        return Err(format!("{name} is no part of a query; remove it").into());
    }
    let placed = zip(places, values).filter_map(|(place, value)| Some((place?, value)));
    columns::read(grammar, &Vec::from_iter(placed))
}

/// The values in a line without names. In a single value a comma may group thousands.
fn bare(shape: Shape, line: &str) -> Result<Vec<&str>, Fault> {
    let cell = unwrap(trim_empty(line));
    let is_number = |part: &str| part.is_empty() || number::range(part, false).is_ok();
    let is_several = || cell.contains([';', ' ', '\t']) && cell.split(SEPARATORS).all(is_number);
    // R quotes the number of a row, and none of its values.
    let has_label = || cell.starts_with('"') && cell.matches('"').count() == 2;
    match shape {
        Shape::NumberAndList => cells::head_and_list(line),
        Shape::List if has_label() => Err(cells::LABEL.into()),
        Shape::List => cells::list(line),
        _ if cell.starts_with(SEPARATORS) => Err(Fault::EmptyCell),
        _ if is_several() => Err("expected one number; put each query on a line of its own".into()),
        Shape::Number => Ok(vec![trim_empty(line)]),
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

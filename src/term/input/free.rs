//! Reads a line that stands under no header: bare values, `name = value` pairs, or JSON.

use std::iter::zip;

use super::cells::{self, PADDING, SEPARATORS, trim_empty, unwrap};
use super::{Fault, Grammar, Run, Shape, columns, comment, number};

const ONE_A_LINE: &str =
    "this looks like part of an array of queries; write one query a line, with no outer brackets";

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

pub fn read<G: Grammar>(grammar: &G, line: &str) -> Result<Run<G::Query>, Fault> {
    let line = comment::strip(line);
    read_values(grammar, line).map_err(|fault| match is_from_array(line) {
        true => ONE_A_LINE.into(),
        false => fault,
    })
}

/// Whether a line that is no query is `[[4,6],[10,12]]`, or one line of JSON that has several.
fn is_from_array(line: &str) -> bool {
    let text = line.replace(PADDING, "");
    let Some(inside) = text.strip_prefix(OPENERS) else {
        return text.starts_with(CLOSERS);
    };
    let is_unclosed = text.matches(OPENERS).count() > text.matches(CLOSERS).count();
    let goes_on = is_unclosed && (text.ends_with(',') || text.ends_with(OPENERS));
    let starts_item = |rest: &str| rest.trim_start_matches([',', ';']).starts_with(OPENERS);
    let has_items = inside.starts_with(OPENERS) && inside.split(CLOSERS).skip(1).any(starts_item);
    goes_on || has_items
}

fn read_values<G: Grammar>(grammar: &G, line: &str) -> Result<Run<G::Query>, Fault> {
    let is_json = line.contains(':') && line.contains("\":");
    let Some((names, values)) = labels(line, if is_json { ':' } else { '=' }) else {
        let is_grouped = || line.contains(',') && number::read(trim_empty(line)).is_ok();
        if grammar.may_be_one_number() && is_grouped() {
            return Err(
                "this may be one number or several; remove the comma, or use a space".into(),
            );
        }
        return Run::read(grammar, bare(grammar.shape(), line)?.into_iter().map(Some));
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
    let (first, mut rest) = split_at_sign(unwrap(trim_empty(line)), sign)?;
    // The puzzle's examples are sentences, and get pasted whole.
    let mut names = vec![first.trim_start_matches("If ")];
    let mut values = Vec::new();
    rest = rest.strip_suffix('.').unwrap_or(rest);
    while let Some((between, after)) = split_at_sign(rest, sign) {
        let between = between.trim_end_matches(PADDING);
        let parts = between.rsplit_once([' ', '\t', ',', ';', '{']);
        let (value, name) = parts.unwrap_or(("", between));
        values.push(trim_empty(trim_empty(value).trim_end_matches("and")));
        names.push(name);
        rest = after;
    }
    values.push(rest);
    Some((names, values))
}

/// What stands before and after the first `sign`, other than that of a range such as `0..=100`.
fn split_at_sign(text: &str, sign: char) -> Option<(&str, &str)> {
    let mut splits = text
        .match_indices(sign)
        .map(|(at, _)| (&text[..at], &text[at + 1..]));
    splits.find(|(before, _)| !before.ends_with(".."))
}

//! Finds out whether a line is a header, and what separates its names.

use super::cells::unwrap;
use super::columns;
use super::csv::{Cutter, has_odd_quotes};
use super::decode::clean;
use super::fault::Fault;
use super::grammar::{Grammar, Shape};
use super::table::Table;
use super::{aligned, comment, number};

/// The table under `line`, or `None` if that is no header.
pub fn read(grammar: &impl Grammar, line: &str) -> Result<Option<Table>, Fault> {
    let tries = b"\t;, ".map(|separator| cut(grammar, line, Cutter::new(separator)));
    let findings = tries.into_iter().filter_map(Result::transpose);
    findings.min_by_key(Result::is_err).transpose()
}

fn cut(grammar: &impl Grammar, line: &str, mut cutter: Cutter) -> Result<Option<Table>, Fault> {
    let (line, is_spaced) = (&*cutter.prepare(line), cutter.separator == ' ');
    let mut cells = cutter.cut(line, &[]).unwrap_or_default();
    let is_name = |name: &str| grammar.place(unwrap(name)).is_some();
    // Between spaces, `last key` is one name.
    cells.dedup_by(|next, cell| {
        let is_one =
            is_spaced && is_name(&line[cell.start..next.end]) && !is_name(&line[next.clone()]);
        cell.end = if is_one { next.end } else { cell.end };
        is_one
    });
    let cleaned = Vec::from_iter(cells.iter().map(|cell| clean(&line[cell.clone()])));
    let mut names = Vec::from_iter(cleaned.iter().map(|name| &**name));
    // `#` starts a comment after a name that we know, but `Case #` is a name too.
    let may_end = |name| is_name(name) || (is_spaced && str::is_empty(name));
    let is_last = |name| comment::strip(name) != name && may_end(comment::strip(name));
    if let Some(at) = names.iter().copied().position(is_last) {
        names.splice(at.., [comment::strip(names[at])]);
    }
    let width = names.len();
    while names.pop_if(|name| unwrap(name).is_empty()).is_some() {}
    // A query with a stray word in it is no header: `20,n`, `n 20` or `n = x`.
    let is_data = |name: &&str| number::read(name).is_ok() || (is_spaced && name.contains('='));
    let mut suspects = names.iter().take(if is_spaced { width } else { 1 });
    // In `n,"a;n;b"` the semicolons are quoted.
    let mut unquoted = line
        .split('"')
        .step_by(2 - usize::from(has_odd_quotes(line)));
    let separates = width > 1 && unquoted.any(|text| text.contains(cutter.separator));
    if suspects.any(is_data) || !(is_spaced || separates) {
        return Ok(None);
    }
    let places = columns::places(grammar, &names, false);
    let is_in_order = (0..)
        .zip(&places)
        .all(|(at, p)| p.is_none_or(|p| p.0 == at));
    match columns::check(grammar, &places) {
        // This is prose, or a title that does not contradict reading the rows in order.
        Err(_) if is_in_order || (is_spaced && places.contains(&None)) => return Ok(None),
        checked => checked?,
    }
    let is_one_number = places == [Some((0, false))];
    let has_shape = is_one_number == (grammar.shape() == Shape::Number) && !places.contains(&None);
    Ok(Some(Table {
        cutter,
        spans: aligned::spans(line, &cells[..names.len()]),
        ignored: Vec::from_iter(columns::ignored(grammar, &names, &places).map(str::to_owned)),
        places,
        is_in_order: is_in_order && has_shape,
        is_printed: is_spaced && line.starts_with(' '),
        has_margin: !is_spaced && names.len() < width,
    }))
}

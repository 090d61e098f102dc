//! Reads a table that was printed for people, as by pandas, R or PowerShell.
//!
//! There a cell may be blank or hold spaces, and a row may start with a label that has no name.
//! So words cannot be counted: each belongs to the name that it stands under.

use super::csv::Span;
use super::table::Header;
use super::{Fault, Target};

const BETWEEN: &str = "a value stands between two columns; save the table as CSV";

type Cells<'a> = Vec<(Target, &'a str)>;

/// Where the `words` of `line`, given in bytes, are in characters.
pub fn spans(line: &str, words: &[Span]) -> Vec<Span> {
    let starts = Vec::from_iter(line.char_indices().map(|(at, _)| at));
    let count = |bytes| starts.partition_point(|&at| at < bytes);
    Vec::from_iter(words.iter().map(|word| count(word.start)..count(word.end)))
}

/// The cells of `row` that have a place, or `None` if its `words` do not line up with the names.
pub fn cells<'a>(table: &Header, row: &'a str, words: &[Span]) -> Result<Option<Cells<'a>>, Fault> {
    let Header {
        spans: names,
        places,
        ..
    } = table;
    let mut cells: Cells<'a> = Vec::new();
    // Where the latest cell starts in `row`.
    let mut start = 0;
    for (word, span) in words.iter().zip(spans(row, words)) {
        // The word is under the name `first`, or else in the gap before it.
        let first = names.partition_point(|name| name.end <= span.start);
        let under = names.partition_point(|name| name.start < span.end) - first;
        // The places of the name over the word, or of the names on either side of its gap.
        let leftmost = if under == 0 {
            first.saturating_sub(1)
        } else {
            first
        };
        let near = &places[leftmost..places.len().min(first + 1)];
        let is_label = span.start == 0 && first + under == 0;
        let may_be_ignored = is_label || near.contains(&None);
        let is_flush =
            under == 1 && (names[first].start == span.start || names[first].end == span.end);
        let place = match near.iter().flatten().find(|place| place.is_list) {
            _ if under > 1 => return Ok(None),
            None if may_be_ignored => continue,
            Some(_) if is_label && row[word.end..].starts_with("  ") => continue,
            Some(_) if may_be_ignored => return Err(BETWEEN.into()),
            Some(&list) => list,
            None if is_flush => near[0].ok_or(BETWEEN)?,
            None => return Ok(None),
        };
        // A word with the same place as the one before it makes that cell longer.
        match cells.last() {
            Some(&(latest, _)) if latest == place => cells.truncate(cells.len() - 1),
            _ => start = word.start,
        }
        cells.push((place, &row[start..word.end]));
    }
    // One word for each name, with no padding between them, may line up only by chance.
    let is_unpadded = words.len() == names.len() && !row.trim_start().contains("  ");
    let is_chance = is_unpadded && (row.starts_with([' ', '\t']) || cells.is_empty());
    Ok((!is_chance).then_some(cells))
}

//! Reads the rows under a header. Only the cells that have a place are cleaned or stripped.

use std::ops::Range;

use super::cells::trim_empty;
use super::csv::Cutter;
use super::decode::clean;
use super::fault::Fault;
use super::grammar::{Grammar, Run, Target};
use super::{aligned, columns, comment, free};

const EXTRA_CELLS: &str =
    "there are more values than named columns; name them all, or quote a value's separators";

/// The layout that a header announces.
pub struct Table {
    pub cutter: Cutter,
    /// Where each name stands in the header, in characters.
    pub spans: Vec<Range<usize>>,
    pub places: Vec<Option<Target>>,
    pub ignored: Vec<String>,
    /// Whether a row means the same without its header.
    pub is_in_order: bool,
    /// Whether the header is indented or underlined, as that of an [`aligned`] table is.
    pub is_printed: bool,
    /// Whether the header goes on with empty cells, as it does when notes stand beside a table.
    pub has_margin: bool,
}

impl Table {
    /// Whether the header might be a title that happens to hold a name, as `Values of n` does.
    pub fn may_be_prose(&self) -> bool {
        self.cutter.separator == ' ' && self.places.contains(&None)
    }

    /// The queries in one row.
    pub fn read<G: Grammar>(&mut self, grammar: &G, row: &str) -> Result<Run<G>, Fault> {
        let (row, width) = (&*self.cutter.prepare(row), self.places.len());
        let cells = self.cutter.cut(row, &self.places)?;
        if self.is_printed
            && let Some(values) = aligned::cells((row, &cells), &self.spans, &self.places)?
        {
            return columns::read(grammar, &values);
        }
        // A row that ignores the header's separator can still be read, if order cannot matter.
        let is_spaced = self.cutter.separator == ' ';
        let is_whole = cells.len() == 1 || (is_spaced && width == 1);
        if is_whole && self.is_in_order && !comment::is_error(row.trim()) {
            return free::read(grammar, &clean(row));
        }
        let (mut values, mut end) = (Vec::with_capacity(2), 0);
        for (column, (cell, place)) in cells.iter().zip(&self.places).enumerate() {
            let Some(place) = *place else { continue };
            // A list in the last column needs no quotes.
            let takes_rest = matches!(place, (_, true)) && column + 1 == width;
            end = if takes_rest { row.len() } else { cell.end };
            let mut value = clean(&row[cell.start..end]);
            let has_comment = comment::cut_from_cell(&mut value);
            values.push((place, value));
            if takes_rest || has_comment {
                return columns::read(grammar, &values);
            }
        }
        // Cells past the last name suggest that a stray separator or a row label has shifted it.
        let surplus = cells.get(width).map_or(row.len(), |cell| cell.start);
        let (notes, surplus) = (&row[end..surplus], &row[surplus..]);
        let is_text = |text: &str| !text.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let is_harmless = trim_empty(comment::strip(&clean(surplus))).is_empty()
            || notes.contains(" #")
            || (self.has_margin && is_text(surplus))
            || (is_spaced && self.places.ends_with(&[None]) && is_text(notes));
        is_harmless.then_some(()).ok_or(EXTRA_CELLS)?;
        columns::read(grammar, &values)
    }
}

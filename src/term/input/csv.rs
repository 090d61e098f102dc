//! Cuts a row into cells by RFC 4180, before anything else looks at its text.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::decode::clean;
use super::{Fault, Target};

/// Where a cell is in its row.
pub type Span = std::ops::Range<usize>;

/// A cutter for one separator. A space stands for any run of spaces and tabs.
pub struct Cutter {
    pub separator: char,
    reader: Reader,
}

impl Cutter {
    pub fn new(separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        let separator = separator.into();
        Self { separator, reader }
    }

    /// `row`, cleaned only if it has no cells to damage: its separators may be full-width ones.
    pub fn prepare<'a>(&self, row: &'a str) -> Cow<'a, str> {
        match self.separator {
            ' ' => clean(row.trim_end()),
            separator if row.contains([separator, '"']) => row.into(),
            _ => clean(row),
        }
    }

    /// Where each cell of `row` is, with its quotes but without the padding before it.
    /// In a column that has a place, `{1, 0, 0}` is one cell although no quotes say so.
    pub fn cut(&mut self, row: &str, places: &[Option<Target>]) -> Result<Vec<Span>, Fault> {
        let separator = self.separator;
        let spaced = (separator == ' ').then(|| row.replace('\t', " "));
        let row = spaced.as_deref().unwrap_or(row);
        let pads = |c: char| c == ' ' || c == '\u{feff}' || (c.is_whitespace() && c != separator);
        let mut cells = Vec::with_capacity(8);
        let mut rest = Some(row);
        while let Some(text) = rest.map(|text| text.trim_start_matches(pads)) {
            let may_group = separator == ' ' || matches!(places.get(cells.len()), Some(Some(_)));
            let group = group_len(text).filter(|_| may_group).unwrap_or(0);
            let len = group + self.cell_len(&text[group..])?;
            self.check_quotes(&text[..len])?;
            let start = row.len() - text.len();
            cells.push(start..start + len);
            rest = text.get(len + 1..);
        }
        Ok(cells)
    }

    fn cell_len(&mut self, text: &str) -> Result<usize, Fault> {
        self.reader.reset();
        let mut len = 0;
        // csv-core writes out the cell without its quotes, though only its length is wanted here.
        let mut unquoted = [0; 64];
        while len < text.len() {
            let unread = &text.as_bytes()[len..];
            match self.reader.read_field(unread, &mut unquoted) {
                // Lines are joined only inside quotes, so the row cannot end before its text.
                (ReadFieldResult::Field { record_end: true }, ..) => return Err(Fault::StrayQuote),
                (ReadFieldResult::Field { .. }, read, _) => return Ok(len + read - 1),
                (_, read, _) => len += read,
            }
        }
        Ok(len)
    }

    /// csv-core never fails. It reads on after a closing quote, so two stray ones can hide rows.
    fn check_quotes(&self, cell: &str) -> Result<(), Fault> {
        let Some(text) = cell.strip_prefix('"').map(|text| text.replace("\"\"", "")) else {
            return Ok(());
        };
        let (quoted, after) = text.split_once('"').ok_or(Fault::OpenQuote)?;
        let is_whole = after.trim().is_empty() || after.trim_start().starts_with("# ");
        let is_harmless = is_whole || !quoted.contains([self.separator, '\n']);
        is_harmless.then_some(()).ok_or(Fault::StrayQuote)
    }
}

/// Only a line with an odd number of quotes can open or close a cell of several lines.
pub fn has_odd_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

/// Whether `line` may start a header or a title with a line break in it, under any separator.
pub fn may_go_on(line: &str) -> bool {
    let is_open = |&separator| Cutter::new(separator).cut(line, &[]) == Err(Fault::OpenQuote);
    has_odd_quotes(line) && !line.starts_with(char::is_numeric) && b"\t;,".iter().any(is_open)
}

/// The length of the numbers in brackets or curly quotes that `text` starts with.
fn group_len(text: &str) -> Option<usize> {
    let is_inside = |c: char| !c.is_alphabetic() && !"[]{}()“”".contains(c);
    let inside = text.strip_prefix(['[', '{', '(', '“'])?;
    let end = inside.trim_start_matches(is_inside);
    Some(text.len() - end.strip_prefix([']', '}', ')', '”'])?.len())
}

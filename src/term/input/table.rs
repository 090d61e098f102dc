//! Finds a header, and reads the rows under it. Only cells with a place are cleaned or stripped.

use super::cells::{trim_empty, unwrap};
use super::csv::{Cutter, Span, has_odd_quotes};
use super::decode::clean;
use super::{Fault, Grammar, Run, Shape, Target, aligned, columns, comment, free, number};

const EXTRA_CELLS: &str =
    "there are more values than named columns; name them all, or quote a value's separators";

/// The layout that a header announces.
pub struct Header {
    pub cutter: Cutter,
    /// Where each name stands in the header, in characters.
    pub spans: Vec<Span>,
    pub places: Vec<Option<Target>>,
    pub ignored: Vec<String>,
    /// Whether a row means the same without its header.
    pub is_in_order: bool,
    /// Whether the header is indented or underlined, as that of an [`aligned`] table is.
    pub is_printed: bool,
    /// Whether the header goes on with empty cells, as it does when notes stand beside a table.
    has_margin: bool,
    /// Whether the header is quoted as R's is, and no row has yet shown if it has R's row labels.
    may_lack_a_name: bool,
}

/// The header in `line`, if it is one.
pub fn header(grammar: &impl Grammar, line: &str) -> Result<Option<Header>, Fault> {
    let tries = b"\t;, ".map(|separator| with_separator(grammar, line, Cutter::new(separator)));
    let findings = tries.into_iter().filter_map(Result::transpose);
    findings.min_by_key(Result::is_err).transpose()
}

fn with_separator<G: Grammar>(
    grammar: &G,
    line: &str,
    mut cutter: Cutter,
) -> Result<Option<Header>, Fault> {
    let line = &*cutter.prepare(line);
    let is_spaced = cutter.separator == ' ';
    let is_name = |name: &str| grammar.place(unwrap(name)).is_some();
    let mut cells = cutter.cut(line, &[]).unwrap_or_default();
    if is_spaced {
        cells = join_words(line, cells, is_name);
    }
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
    // In `n,"a;n;b"` the semicolons are quoted. With an odd quote, there is no telling what is.
    let step = if has_odd_quotes(line) { 1 } else { 2 };
    let mut unquoted = line.split('"').step_by(step);
    let separates = width > 1 && unquoted.any(|text| text.contains(cutter.separator));
    if suspects.any(is_data) || !(is_spaced || separates) {
        return Ok(None);
    }
    let places = columns::places(grammar, &names, false);
    let is_in_order = (0..places.len()).all(|at| places[at].is_none_or(|place| place.index == at));
    match columns::check(grammar, &places) {
        // This is prose, or a title that does not contradict reading the rows in order.
        Err(_) if is_in_order || (is_spaced && places.contains(&None)) => return Ok(None),
        checked => checked?,
    }
    let is_one_number = places == [Some(Target::value(0))];
    let has_shape = is_one_number == (grammar.shape() == Shape::Number) && !places.contains(&None);
    Ok(Some(Header {
        cutter,
        spans: aligned::spans(line, &cells[..names.len()]),
        ignored: columns::ignored::<G>(&names, &places),
        places,
        is_in_order: is_in_order && has_shape,
        is_printed: is_spaced && line.starts_with(' '),
        may_lack_a_name: names.iter().all(|name| name.starts_with('"')),
        has_margin: !is_spaced && names.len() < width,
    }))
}

/// Between spaces, `last key` is one name, and so its `words` are one cell.
fn join_words(line: &str, words: Vec<Span>, is_name: impl Fn(&str) -> bool) -> Vec<Span> {
    // No name is long, which keeps this linear.
    const LONG: usize = 64;
    let mut cells: Vec<Span> = Vec::new();
    for word in words {
        let goes_on = |cell: &Span| {
            let both = &line[cell.start..word.end];
            both.len() < LONG && is_name(both) && !is_name(&line[word.clone()])
        };
        match cells.last_mut() {
            Some(cell) if goes_on(cell) => cell.end = word.end,
            _ => cells.push(word),
        }
    }
    cells
}

impl Header {
    /// Whether the header might be a title that happens to hold a name, as `Values of n` does.
    pub fn may_be_prose(&self) -> bool {
        self.cutter.separator == ' ' && self.places.contains(&None)
    }

    /// The queries in one row.
    pub fn read<G: Grammar>(&mut self, grammar: &G, row: &str) -> Result<Run<G::Query>, Fault> {
        let row = &*self.cutter.prepare(row);
        let is_spaced = self.cutter.separator == ' ';
        let cells = self.cutter.cut(row, &self.places)?;
        if self.may_lack_a_name && self.is_labelled(row, &cells) {
            self.places.insert(0, None);
            self.is_in_order = false;
            self.is_printed = false;
        }
        self.may_lack_a_name = false;
        let width = self.places.len();
        if self.is_printed
            && let Some(values) = aligned::cells(self, row, &cells)?
        {
            return columns::read(grammar, &values);
        }
        // A row that ignores the header's separator can still be read, if order cannot matter.
        let is_whole = cells.len() == 1 || (is_spaced && width == 1);
        if is_whole && self.is_in_order && !comment::is_error(row.trim()) {
            return free::read(grammar, &clean(row));
        }
        let mut values = Vec::with_capacity(2);
        let mut end = 0;
        for (column, (cell, place)) in cells.iter().zip(&self.places).enumerate() {
            let Some(place) = *place else { continue };
            // A list in the last column needs no quotes.
            let takes_rest = place.is_list && column + 1 == width;
            end = if takes_rest { row.len() } else { cell.end };
            let mut value = clean(&row[cell.start..end]);
            let comment = comment::start_in_cell(&value);
            if let Some(start) = comment {
                value.to_mut().truncate(start);
            }
            values.push((place, value));
            if takes_rest || comment.is_some() {
                return columns::read(grammar, &values);
            }
        }
        // Cells past the last name suggest that a stray separator or a row label has shifted it.
        let past_names = cells.get(width).map_or(row.len(), |cell| cell.start);
        let notes = &row[end..past_names];
        let surplus = &row[past_names..];
        let is_text = |text: &str| !text.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let is_harmless = trim_empty(comment::strip(&clean(surplus))).is_empty()
            || notes.contains(" #")
            || (self.has_margin && is_text(surplus))
            || (is_spaced && self.places.ends_with(&[None]) && is_text(notes));
        if !is_harmless {
            return Err(EXTRA_CELLS.into());
        }
        columns::read(grammar, &values)
    }

    /// Whether `row` has a quoted label that the header does not name, as from R's `write.table`.
    /// Where a stray comma could look the same, it takes R's row number and a bare value.
    fn is_labelled(&self, row: &str, cells: &[Span]) -> bool {
        let firsts = cells.iter().filter_map(|at| row[at.clone()].chars().next());
        let firsts = Vec::from_iter(firsts.take_while(|&c| c != '#'));
        let is_numbered = matches!(row.as_bytes(), [b'"', b'1'..=b'9', ..]);
        let has_value = firsts.iter().any(char::is_ascii_digit);
        let is_sure = self.cutter.separator == ' ' || (is_numbered && has_value);
        firsts.len() == self.places.len() + 1 && row.starts_with('"') && is_sure
    }
}

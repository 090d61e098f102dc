//! Follows a file from its titles through its header to its queries.

use super::columns::Columns;
use super::fault::Fault;
use super::grammar::{self, Grammar};
use super::lines::MAX_LINE;
use super::title::{self, Verdict};
use super::{comment, decode};
use crate::cli::failure::Failure;
use crate::text::Excerpt;

/// The most lines of text above the data.
const MAX_TITLES: usize = 100;

/// Turns lines into queries. `notify` hears of each title that is skipped.
pub struct Reader<G, N> {
    grammar: G,
    notify: N,
    columns: Option<Columns>,
    /// `None` once the data has begun.
    preamble: Option<Preamble>,
    /// A row with a line break inside a quoted cell, and the number of its first line.
    unfinished: Option<(u64, String)>,
    has_text: bool,
    has_query: bool,
}

/// What the lines above the data have left undecided.
#[derive(Default)]
struct Preamble {
    titles: usize,
    /// Lines that are titles if a header follows: the notice for that, and the failure if not.
    doubts: Vec<(String, Failure)>,
    /// A line that is a header if the next one fits it, and the notice if not.
    candidate: Option<(Columns, String)>,
    /// The columns that the latest title implies.
    implied: Option<Columns>,
}

impl<G: Grammar, N: FnMut(&str)> Reader<G, N> {
    pub fn new(grammar: G, notify: N) -> Self {
        Self {
            grammar,
            notify,
            columns: None,
            preamble: Some(Preamble::default()),
            unfinished: None,
            has_text: false,
            has_query: false,
        }
    }

    /// The query in line `number`, if it has one.
    #[inline]
    pub fn read(&mut self, number: u64, line: &[u8]) -> Result<Option<G::Query>, Failure> {
        if self.has_query
            && self.columns.is_none()
            && let Some(query) = self.grammar.plain(line)
        {
            return Ok(Some(query));
        }
        self.read_any(number, line)
    }

    /// Checks how the input ended.
    pub fn finish(self, may_be_empty: bool) -> Result<(), Failure> {
        if let Some((number, row)) = self.unfinished {
            return Err(Fault::OpenQuote.at(number, &row));
        }
        if let Some((_, failure)) = self.preamble.and_then(|p| p.doubts.into_iter().next()) {
            return Err(failure);
        }
        if self.has_query || (may_be_empty && !self.has_text) {
            return Ok(());
        }
        let message = format!("the input holds no query; expected {}", G::FORM);
        Err(Failure::Input(message))
    }

    #[inline(never)]
    fn read_any(&mut self, number: u64, line: &[u8]) -> Result<Option<G::Query>, Failure> {
        let mut line = decode::tidy(line);
        let mut number = number;
        if let Some((first, mut row)) = self.unfinished.take() {
            row.extend(["\n", &line]);
            if row.len() > MAX_LINE {
                return Err(Fault::OpenQuote.at(first, &row));
            }
            if !line.contains('"') {
                self.unfinished = Some((first, row));
                return Ok(None);
            }
            (number, line) = (first, row.into());
        }
        self.has_text |= !line.trim().is_empty();
        if comment::is_blank(&line) {
            self.pass_comment(number, &line);
            return Ok(None);
        }
        if !self.has_query && title::is_underline(&line) {
            (self.notify)(&title::notice(number, &line));
            return Ok(None);
        }
        if let Some(preamble) = self.preamble.take()
            && self.is_above_data(preamble, number, &line)?
        {
            return Ok(None);
        }
        let query = match &self.columns {
            Some(columns) => columns.read(&self.grammar, &line),
            None => grammar::read(&self.grammar, &line),
        };
        if matches!(query, Err(Fault::OpenQuote)) && self.columns.is_some() {
            self.unfinished = Some((number, line.into_owned()));
            return Ok(None);
        }
        self.has_query = true;
        query.map(Some).map_err(|fault| fault.at(number, &line))
    }

    /// A line that starts with `#` may still be a header, or look like a row.
    fn pass_comment(&mut self, number: u64, line: &str) {
        if let Some(columns) = &self.columns {
            if columns.may_be_row(&self.grammar, line) {
                (self.notify)(&format!(
                    "line {number}: skipped {} as a comment; if it is a row, quote its first cell",
                    Excerpt(line)
                ));
            }
        } else if let Some(columns) = Columns::from_comment::<G>(line)
            && let Some(preamble) = self.preamble.take()
        {
            self.adopt(columns, preamble);
        }
    }

    /// Whether `line` is a title or a header. Puts `preamble` back if more of those may follow.
    fn is_above_data(
        &mut self,
        mut preamble: Preamble,
        number: u64,
        line: &str,
    ) -> Result<bool, Failure> {
        if let Some((columns, notice)) = preamble.candidate.take() {
            if columns.read(&self.grammar, line).is_ok() {
                self.adopt(columns, preamble);
                return Ok(false);
            }
            (self.notify)(&notice);
        }
        let Err(fault) = grammar::read(&self.grammar, line) else {
            self.columns = preamble.implied;
            let doubt = preamble.doubts.into_iter().next();
            return doubt.map_or(Ok(false), |(_, failure)| Err(failure));
        };
        let notice = title::notice(number, line);
        let header = Columns::from_header::<G>(line).map_err(|fault| fault.at(number, line))?;
        match (header, title::judge::<G>(line)) {
            (Some(columns), _) if !columns.may_be_prose() => {
                self.adopt(columns, preamble);
                return Ok(true);
            }
            (Some(columns), _) => preamble.candidate = Some((columns, notice)),
            (None, Verdict::Title) => (self.notify)(&notice),
            (None, Verdict::Doubtful) => {
                let message = format!("{} (a title may start with #)", fault.at(number, line));
                preamble.doubts.push((notice, Failure::Input(message)));
            }
            (None, Verdict::Damaged) => {
                let doubt = preamble.doubts.into_iter().next();
                return Err(doubt.map_or_else(|| fault.at(number, line), |(_, first)| first));
            }
        }
        preamble.titles += 1;
        if preamble.titles > MAX_TITLES {
            return Err(Failure::Input(format!(
                "line {number}: no query after {MAX_TITLES} lines of text; expected {}",
                G::FORM
            )));
        }
        preamble.implied = Columns::under_unknown_names::<G>(line);
        self.preamble = Some(preamble);
        Ok(true)
    }

    /// A header shows that all above it was a title.
    fn adopt(&mut self, columns: Columns, preamble: Preamble) {
        for (notice, _) in preamble.doubts {
            (self.notify)(&notice);
        }
        self.columns = Some(columns);
    }
}

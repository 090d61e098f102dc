//! The lines above the data, whose meaning may depend on those below them.

use super::cells::trim_empty;
use super::reader::{KeptLine, Line, Reader, skipped};
use super::table::{self, Header};
use super::title::{self, Verdict};
use super::{Fault, Grammar, Run, Shape, Sink, decode, free};
use crate::term::failure::{Failure, note};

/// The most lines of text above the data.
const MAX_TITLES: usize = 100;

/// What the lines so far have shown.
#[derive(Default)]
pub struct Seen {
    /// Whether the preamble is over: a header or a good query has come.
    pub is_over: bool,
    /// Whether a query has come, good or bad.
    pub has_query: bool,
    pub table: Option<Header>,
    /// A title or a comment that gave `table`, and is a header only if the next line fits it.
    candidate: Option<KeptLine>,
    titles: usize,
    doubts: Vec<Doubt>,
    /// Whether the latest title looks like `id,value`, under which `1,200` may be two cells.
    has_commas: bool,
}

/// A line that is a title if a header follows, and otherwise a bad query: what to say in each case.
struct Doubt {
    notice: String,
    failure: Failure,
}

/// What a line turns out to be.
#[derive(PartialEq)]
pub enum Part {
    Preamble,
    Data,
}

impl<G: Grammar, S: Sink<G>> Reader<'_, G, S> {
    /// Takes a line that is neither blank nor a comment, while the data is yet to start.
    pub fn read_preamble(&mut self, Line { number, text }: Line) -> Result<Part, Failure> {
        let grammar = self.grammar;
        let line = &*decode::clean(text);
        let mut unnamed = free::read(grammar, line);
        if self.seen.has_commas && trim_empty(line).contains(',') && !line.starts_with('"') {
            unnamed = Err("this may be two cells, and no column is named `n`; name one".into());
        }
        let header = match unnamed {
            Ok(_) => Ok(None),
            Err(_) => table::header(grammar, text),
        };
        let is_header = matches!(&header, Ok(Some(table)) if !table.may_be_prose());
        self.confirm(if is_header { "" } else { text }, &unnamed)?;
        let fault = match unnamed {
            Err(fault) if !self.seen.is_over => fault,
            _ => {
                self.seen.is_over = true;
                self.settle()?;
                return Ok(Part::Data);
            }
        };
        self.seen.table = header.map_err(|fault| fault.at(number, line))?;
        // Text after a bad query, or lines that quotes have joined, may hide more queries.
        let is_clear = self.seen.doubts.is_empty() && !self.seen.has_query && !line.contains('\n');
        let failure = fault.at(number, line);
        let verdict = title::judge(grammar, line);
        let notice = skipped(number, line, "a title");
        self.seen.titles += usize::from(!is_header && verdict != Verdict::Damaged);
        match verdict {
            _ if is_header => self.adopt(number),
            _ if self.seen.titles > MAX_TITLES => {
                let fault = format!("no query after {MAX_TITLES} lines of text; expected");
                return Err(Fault::from(format!("{fault} {}", grammar.form())).at(number, line));
            }
            _ if self.seen.table.is_some() => {
                self.seen.candidate = Some(KeptLine::new(number, line))
            }
            Verdict::Title if is_clear => {
                let has_commas = trim_empty(line).contains(',') && !line.contains(", ");
                self.seen.has_commas = has_commas && grammar.shape() == Shape::Number;
                note(notice);
            }
            Verdict::Damaged => self.refuse(failure)?,
            _ => self.seen.doubts.push(Doubt { notice, failure }),
        }
        Ok(Part::Preamble)
    }

    /// Takes a comment, since NumPy writes its header as one.
    pub fn comment(&mut self, Line { number, text }: Line) {
        let names = text.split_once('#').map_or("", |(_, names)| names);
        let table = table::header(self.grammar, names.trim_start_matches(' ')).unwrap_or(None);
        if table.as_ref().is_some_and(|table| !table.is_in_order) {
            self.seen.table = table;
            self.seen.candidate = Some(KeptLine::new(number, format!("#{names}")));
        }
    }

    /// Adopts the candidate if `row` fits it. `unnamed` is what the row means without it.
    fn confirm(
        &mut self,
        row: &str,
        unnamed: &Result<Run<G::Query>, Fault>,
    ) -> Result<(), Failure> {
        let candidate = self.seen.candidate.take().zip(self.seen.table.take());
        let Some((KeptLine { number, text: line }, mut table)) = candidate else {
            return Ok(());
        };
        let grammar = self.grammar;
        let named = table.read(grammar, row);
        let is_comment = line.starts_with('#');
        let is_wide = row.split_whitespace().count() >= table.places.len();
        let is_bad = || unnamed.is_err() && title::judge(grammar, row) != Verdict::Title;
        let fits = match table.cutter.separator {
            ' ' => named.is_ok() || (is_wide && is_bad()),
            separator => row.contains(separator),
        };
        let may_be_prose = table.may_be_prose() && !table.is_printed && unnamed.is_ok();
        let is_ambiguous = fits && may_be_prose && named != *unnamed;
        // Any row of numbers is a list of piles, so it says nothing about `Two piles` above it.
        if is_ambiguous && !is_comment && grammar.shape() == Shape::List {
            let fault = "may be a title or a header; start a title with #, or use commas";
            return Err(Fault::from(fault).at(number, &line));
        } else if fits && !(is_comment && may_be_prose) {
            self.seen.table = Some(table);
            self.adopt(number);
        } else if is_ambiguous || !is_comment {
            note(skipped(number, &line, "a title"));
        }
        Ok(())
    }

    /// Takes line `number` as the header, which shows that all above it was a title.
    fn adopt(&mut self, number: u64) {
        self.seen.is_over = true;
        for doubt in self.seen.doubts.drain(..) {
            note(doubt.notice);
        }
        if let Some(table) = self.seen.table.as_ref().filter(|t| !t.ignored.is_empty()) {
            let names = table.ignored.join(", ");
            note(format!("line {number}: ignored columns: {names}"));
        }
    }

    /// Stops waiting for a header to explain the doubtful lines: they were bad queries.
    pub fn settle(&mut self) -> Result<(), Failure> {
        self.seen.has_query |= !self.seen.doubts.is_empty();
        for Doubt { failure, .. } in self.seen.doubts.drain(..) {
            let message = format!("{failure} (a title may start with #)");
            self.sink.refuse(Failure::Input(message))?;
        }
        Ok(())
    }

    /// Takes a line that is surely a bad query.
    pub fn refuse(&mut self, failure: Failure) -> Result<(), Failure> {
        self.seen.has_query = true;
        self.settle().and_then(|()| self.sink.refuse(failure))
    }
}

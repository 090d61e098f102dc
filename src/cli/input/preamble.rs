//! The lines above the data, whose meaning may depend on those below them.

use super::cells::trim_empty;
use super::fault::Fault;
use super::grammar::{Grammar, Run, Shape};
use super::table::Table;
use super::title::{self, Verdict};
use super::{decode, free, header};
use crate::cli::failure::{Failure, note};
use crate::text::{Excerpt, Joined};

/// The most lines of text above the data.
const MAX_TITLES: usize = 100;

/// A line's number and text.
pub type Line<'a> = (u64, &'a str);

/// What the lines so far have shown.
#[derive(Default)]
pub struct Preamble {
    /// Whether a header or a good query has come.
    pub is_over: bool,
    pub table: Option<Table>,
    /// A title or a comment that gave `table`, and is a header only if the next line fits it.
    candidate: Option<(u64, String)>,
    titles: usize,
    /// Lines that are titles if a header follows, and otherwise bad queries, with the failure.
    doubts: Vec<(u64, String, Failure)>,
    /// Lines that are surely bad queries, for the caller to take.
    pub bad: Vec<Failure>,
    has_bad: bool,
    /// Whether the latest title looks like `id,value`, under which `1,200` may be two cells.
    has_commas: bool,
}

impl Preamble {
    /// Takes a line that is neither blank nor a comment. Returns whether the data starts with it.
    pub fn read<G: Grammar>(&mut self, grammar: &G, (number, text): Line) -> Result<bool, Failure> {
        let line = &*decode::clean(text);
        let (mut unnamed, header) = (free::read(grammar, line), header::read(grammar, text));
        if self.has_commas && trim_empty(line).contains(',') && !line.starts_with('"') {
            unnamed = Err("this may be two cells, and no column is named `n`; name one".into());
        }
        let is_header = matches!(&header, Ok(Some(table)) if !table.may_be_prose());
        self.confirm(grammar, if is_header { "" } else { text }, &unnamed)?;
        let (Err(fault), false) = (unnamed, self.is_over) else {
            self.settle();
            self.is_over = true;
            return Ok(true);
        };
        self.table = header.map_err(|fault| fault.at(number, line))?;
        // Text after a bad query, or lines that quotes have joined, may hide more queries.
        let is_clear = self.doubts.is_empty() && !self.has_bad && !line.contains('\n');
        let (failure, verdict) = (fault.at(number, line), title::judge(grammar, line));
        self.titles += usize::from(!is_header && verdict != Verdict::Damaged);
        match verdict {
            _ if is_header => self.adopt(number),
            _ if self.titles > MAX_TITLES => {
                let fault = format!("no query after {MAX_TITLES} lines of text; expected");
                return Err(Fault::from(format!("{fault} {}", grammar.form())).at(number, line));
            }
            _ if self.table.is_some() => self.candidate = Some((number, line.to_owned())),
            Verdict::Title if is_clear => {
                let has_commas = trim_empty(line).contains(',') && !line.contains(", ");
                self.has_commas = has_commas && grammar.shape() == Shape::Number;
                skip((number, line), "a title");
            }
            Verdict::Damaged => self.refuse(failure),
            _ => self.doubts.push((number, line.to_owned(), failure)),
        }
        Ok(false)
    }

    /// Takes a comment, since NumPy writes its header as one.
    pub fn comment(&mut self, grammar: &impl Grammar, (number, text): Line) {
        let names = text.split_once('#').map_or("", |(_, names)| names);
        let table = header::read(grammar, names.trim_start_matches(' ')).unwrap_or(None);
        if let Some(table) = table.filter(|table| !table.is_in_order) {
            (self.table, self.candidate) = (Some(table), Some((number, format!("#{names}"))));
        }
    }

    /// Adopts the candidate if `row` fits it. `unnamed` is what the row means without it.
    fn confirm<G: Grammar>(
        &mut self,
        grammar: &G,
        row: &str,
        unnamed: &Result<Run<G>, Fault>,
    ) -> Result<(), Failure> {
        let Some(((number, line), mut table)) = self.candidate.take().zip(self.table.take()) else {
            return Ok(());
        };
        let (named, is_comment) = (table.read(grammar, row), line.starts_with('#'));
        let is_wide = row.split_whitespace().count() >= table.places.len();
        let is_bad_row =
            is_wide && unnamed.is_err() && title::judge(grammar, row) != Verdict::Title;
        let fits = match table.cutter.separator {
            ' ' => named.is_ok() || is_bad_row,
            separator => row.contains(separator),
        };
        let may_be_prose = table.may_be_prose() && !table.is_printed && unnamed.is_ok();
        let is_ambiguous = fits && may_be_prose && named != *unnamed;
        // Any row of numbers is a list of piles, so it says nothing about `Two piles` above it.
        if is_ambiguous && !is_comment && grammar.shape() == Shape::List {
            let fault = "may be a title or a header; start a title with #, or use commas";
            return Err(Fault::from(fault).at(number, &line));
        } else if fits && !(is_comment && may_be_prose) {
            self.table = Some(table);
            self.adopt(number);
        } else if is_ambiguous || !is_comment {
            skip((number, &line), "a title");
        }
        Ok(())
    }

    /// Takes line `number` as the header, which shows that all above it was a title.
    fn adopt(&mut self, number: u64) {
        self.is_over = true;
        for (number, line, _) in self.doubts.drain(..) {
            skip((number, &line), "a title");
        }
        if let Some(table) = self.table.as_ref().filter(|t| !t.ignored.is_empty()) {
            let names = Joined(table.ignored.iter().take(8).map(|name| Excerpt(name)), ", ");
            let more = if table.ignored.len() > 8 { ", ..." } else { "" };
            note(format!("line {number}: ignored columns: {names}{more}"));
        }
    }

    /// Stops waiting for a header to explain the doubtful lines: they were bad queries.
    pub fn settle(&mut self) {
        let hint = |(_, _, why)| Failure::Input(format!("{why} (a title may start with #)"));
        self.bad.extend(self.doubts.drain(..).map(hint));
    }

    /// Takes a line that is surely a bad query.
    pub fn refuse(&mut self, failure: Failure) {
        self.settle();
        self.bad.push(failure);
        self.has_bad = true;
    }
}

/// Says that a line was passed over.
pub fn skip((number, line): Line, kind: &str) {
    let line = Excerpt(line);
    note(format!("line {number}: skipped {line} as {kind}"));
}

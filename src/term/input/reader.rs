//! Follows a file line by line: joins quoted lines, passes over filler, and reads the rest.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use super::cells::trim_empty;
use super::lines::Lines;
use super::preamble::{Part, Seen};
use super::{Fault, Grammar, Shape, Sink, comment, csv, decode, free, title};
use crate::term::failure::{Failure, note};
use crate::text::Excerpt;

/// What messages call standard input.
pub const STDIN: &str = "standard input";
const END_KEY: &str = "Ctrl-D ends (on Windows, Ctrl-Z and Enter)";

/// The longest row of several lines. A longer one more likely holds rows that a quote swallowed.
const MAX_JOINED: usize = 64 << 10;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
}

/// A line that is kept until later ones show what it means.
pub struct KeptLine {
    pub number: u64,
    pub text: String,
}

impl KeptLine {
    pub fn new(number: u64, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { number, text }
    }
}

/// A row that stops inside a quoted cell, with the number of its first line.
type OpenRow = Option<KeptLine>;

/// Hands `sink` each query in `file`, or else in standard input.
pub fn read_file<G: Grammar>(
    grammar: &G,
    file: Option<&Path>,
    sink: &mut impl Sink<G>,
) -> Result<(), Failure> {
    let file = file.filter(|path| path.as_os_str() != "-");
    let name = file.map_or(STDIN.into(), Path::to_string_lossy);
    let mut lines = match file.map(File::open) {
        Some(file) => Lines::new(file.map_err(|e| Failure::read(&name, e))?, name.into()),
        None => Lines::new(io::stdin(), name.into()),
    };
    let form = grammar.form();
    if file.is_none() && io::stdin().is_terminal() {
        note(format!("type {form}, one query a line; {END_KEY}"));
    }
    let mut reader = Reader {
        grammar,
        sink,
        seen: Seen::default(),
    };
    // An empty pipe is a batch of no queries. An empty file is more likely a failed export.
    let mut needs_query = file.is_some();
    // Whether the data has begun, with no header over it.
    let mut is_free = false;
    let mut open_row = None;
    loop {
        match lines.next(|| reader.sink.flush()) {
            Ok(Some((number, line))) => {
                if is_free && let Some(query) = grammar.plain(line) {
                    let locate = |fault: Fault| fault.at(number, &decode::text(line));
                    reader.sink.answer(&query, locate)?;
                    continue;
                }
                needs_query = needs_query || !decode::tidy(line).trim().is_empty();
                let text = &decode::text(line);
                open_row = reader.join(open_row, Line { number, text })?;
                is_free = reader.seen.is_over && reader.seen.table.is_none();
            }
            Ok(None) => break reader.settle()?,
            // A line that is too long is one bad query.
            Err(long @ Failure::Input(_)) if open_row.is_none() => reader.refuse(long)?,
            Err(failure) => return Err(failure),
        }
    }
    if let Some(row) = open_row {
        return Err(Fault::OpenQuote.at(row.number, &row.text));
    } else if needs_query && !reader.seen.has_query {
        return Err(Fault::from(format!("the input holds no query; expected {form}")).into());
    }
    Ok(())
}

/// Reads the lines that are too varied for [`Grammar::plain`].
pub struct Reader<'a, G, S> {
    pub grammar: &'a G,
    pub sink: &'a mut S,
    pub seen: Seen,
}

impl<G: Grammar, S: Sink<G>> Reader<'_, G, S> {
    /// Reads a line, joined to the `open` row if there is one.
    #[inline(never)]
    fn join(&mut self, open: OpenRow, line: Line) -> Result<OpenRow, Failure> {
        let Some(mut row) = open else {
            return self.read(line);
        };
        row.text.push('\n');
        row.text.push_str(line.text);
        if row.text.len() > MAX_JOINED {
            return Err(Fault::OpenQuote.at(row.number, &row.text));
        }
        if !csv::has_odd_quotes(line.text) {
            return Ok(Some(row));
        }
        self.read(Line {
            number: row.number,
            text: &row.text,
        })
    }

    fn read(&mut self, raw @ Line { number, text }: Line) -> Result<OpenRow, Failure> {
        let grammar = self.grammar;
        let line = &*decode::clean(text);
        let is_joined = text.contains('\n');
        let is_above = !self.seen.is_over;
        if self.skip_filler(raw, line) == Skip::Skipped {
            return Ok(None);
        }
        if is_above {
            if !is_joined && csv::may_go_on(text) {
                return Ok(Some(KeptLine::new(number, text)));
            }
            if self.read_preamble(raw)? == Part::Preamble {
                return Ok(None);
            }
        }
        self.seen.has_query = true;
        let is_first_list = is_above && grammar.shape() == Shape::List;
        if let Some(doubt) = title::doubt(line, self.seen.table.is_some(), is_first_list) {
            note(format!("line {number}: {}: {doubt}", Excerpt(line)));
        }
        let (run, may_go_on) = match &mut self.seen.table {
            Some(table) => (table.read(grammar, text), !table.is_printed),
            None => (free::read(grammar, line), false),
        };
        match run {
            Ok(run) => run.feed(grammar, self.sink, |fault| fault.at(number, line))?,
            // There is no telling how many rows the quotes have swallowed, so no going on.
            Err(fault @ (Fault::OpenQuote | Fault::StrayQuote)) if is_joined => {
                return Err(fault.at(number, text));
            }
            Err(Fault::OpenQuote) if may_go_on => return Ok(Some(KeptLine::new(number, text))),
            Err(fault) => self.refuse(fault.at(number, line))?,
        }
        Ok(None)
    }

    /// Passes over a blank line, a code fence, an underline or a comment. `line` is `text` cleaned.
    fn skip_filler(&mut self, raw @ Line { number, text }: Line, line: &str) -> Skip {
        let table = self.seen.table.as_mut();
        let separator = table.as_ref().map_or(' ', |table| table.cutter.separator);
        let width = table.as_ref().map_or(1, |table| table.places.len());
        let bare = comment::strip(line);
        let has_cells = separator != ' ' && text.contains([separator, '"']);
        let is_fence = !has_cells && line.trim_start().starts_with("```");
        // A lone `-` may be a missing value, unless PowerShell's empty first line came before.
        let is_long = line.len() > 1 || (table.is_some() && number > 2);
        if width == 1 && bare.trim() == "\"\"" {
            // In a single column, this is how a missing value is told from a blank line.
            return Skip::Kept;
        } else if trim_empty(line).is_empty() || is_fence {
            return Skip::unless(csv::has_odd_quotes(text));
        } else if !self.seen.has_query && is_long && line.chars().all(|c| "-= ".contains(c)) {
            if let Some(table) = table.filter(|_| width == 1 || line.trim().contains(' ')) {
                table.is_printed = separator == ' ';
            }
            note(skipped(number, line, "an underline"));
            return Skip::Skipped;
        }
        let may_be_comment = !has_cells || text.trim_start_matches(' ').starts_with('#');
        if may_be_comment && trim_empty(bare).is_empty() {
            return self.skip_comment(raw);
        }
        Skip::Kept
    }

    /// Looks again at a line that starts with `#`, which may be a header, a row or a lost value.
    fn skip_comment(&mut self, line @ Line { number, text }: Line) -> Skip {
        let skip = |advice| {
            note(skipped(
                number,
                text,
                &format!("a comment; if it is {advice}"),
            ))
        };
        let shape = self.grammar.shape();
        let is_lost = comment::is_error(text.trim()) && shape != Shape::NumberAndList;
        match self.seen.table.as_mut().filter(|_| self.seen.is_over) {
            // A comment has one line, so a cell that runs past it belongs to a row.
            Some(table) if table.places[0].is_none() => match table.read(self.grammar, text) {
                _ if text.contains('\n') => return Skip::Kept,
                Ok(_) => skip("a row, quote its first cell"),
                Err(fault) => return Skip::unless(fault == Fault::OpenQuote),
            },
            Some(table) => return Skip::unless(is_lost && table.places.len() <= 1),
            None if is_lost => skip("a lost value, export it again"),
            None if !self.seen.is_over => self.comment(line),
            None => {}
        }
        Skip::Skipped
    }
}

/// Whether a line was passed over, or is still to be read.
#[derive(PartialEq)]
enum Skip {
    Skipped,
    Kept,
}

impl Skip {
    fn unless(is_kept: bool) -> Self {
        if is_kept { Self::Kept } else { Self::Skipped }
    }
}

/// The notice that a line was passed over.
pub fn skipped(number: u64, line: &str, kind: &str) -> String {
    format!("line {number}: skipped {} as {kind}", Excerpt(line))
}

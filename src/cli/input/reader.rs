//! Follows a file line by line: joins quoted lines, passes over filler, and reads the rest.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use super::cells::trim_empty;
use super::fault::Fault;
use super::grammar::{Grammar, Shape, Sink};
use super::lines::{Lines, MAX_LINE};
use super::preamble::{Line, Preamble, skip};
use super::{comment, csv, decode, free, title};
use crate::cli::failure::{Failure, note};
use crate::text::Excerpt;

/// What messages call standard input.
pub const STDIN: &str = "standard input";
const END_KEY: &str = "Ctrl-D ends (on Windows, Ctrl-Z and Enter)";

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
    if file.is_none() && io::stdin().is_terminal() {
        note(format!(
            "type {}, one query a line; {END_KEY}",
            grammar.form()
        ));
    }
    // An empty pipe is a batch of no queries. An empty file is more likely a failed export.
    let (mut reader, mut needs_query) = (Reader::default(), file.is_some());
    loop {
        let is_free = reader.above.is_over && reader.above.table.is_none();
        match lines.next(|| sink.flush()) {
            Ok(Some((number, line))) => {
                if is_free && let Some(run) = grammar.plain(line) {
                    sink.answer(run, |fault| fault.at(number, &decode::text(line)))?;
                    continue;
                }
                needs_query = needs_query || !decode::tidy(line).trim().is_empty();
                reader.join(grammar, (number, &decode::text(line)), sink)?;
            }
            Ok(None) => break,
            // A line that is too long is one bad query.
            Err(long @ Failure::Input(_)) if reader.open_row.is_none() => reader.above.refuse(long),
            Err(failure) => return Err(failure),
        }
        reader.report(sink)?;
    }
    reader.above.settle();
    reader.report(sink)?;
    if let Some((number, row)) = reader.open_row {
        return Err(Fault::OpenQuote.at(number, &row));
    } else if needs_query && !reader.has_query {
        let message = format!("the input holds no query; expected {}", grammar.form());
        return Err(Failure::Input(message));
    }
    Ok(())
}

#[derive(Default)]
struct Reader {
    above: Preamble,
    /// A row with a line break inside a quoted cell, and the number of its first line.
    open_row: Option<(u64, String)>,
    has_query: bool,
}

impl Reader {
    /// Passes on the bad queries that the preamble has found.
    fn report<G: Grammar>(&mut self, sink: &mut impl Sink<G>) -> Result<(), Failure> {
        self.has_query |= !self.above.bad.is_empty();
        let mut bad = self.above.bad.drain(..);
        bad.try_for_each(|failure| sink.refuse(failure))
    }

    /// Reads a line, joined to the open row if there is one.
    #[inline(never)]
    fn join<G: Grammar>(
        &mut self,
        grammar: &G,
        line: Line,
        sink: &mut impl Sink<G>,
    ) -> Result<(), Failure> {
        let joined;
        let (number, text) = match &mut self.open_row {
            None => line,
            Some((first, row)) => {
                row.extend(["\n", line.1]);
                if row.len() > MAX_LINE {
                    return Err(Fault::OpenQuote.at(*first, row));
                } else if !csv::has_odd_quotes(line.1) {
                    return Ok(());
                }
                joined = self.open_row.take().unwrap_or_default();
                (joined.0, &*joined.1)
            }
        };
        let (line, is_joined) = (&*decode::clean(text), text.contains('\n'));
        if self.is_filler(grammar, (number, text), line) {
            return Ok(());
        } else if !self.above.is_over && !is_joined && csv::may_go_on(text) {
            self.open_row = Some((number, text.to_owned()));
            return Ok(());
        } else if !self.above.is_over && !self.above.read(grammar, (number, text))? {
            return Ok(());
        }
        self.report(sink)?;
        self.has_query = true;
        if title::is_total(line) && self.above.table.is_some() {
            let doubt = "this may be a row of totals; if it is no query, remove it";
            note(format!("line {number}: {}: {doubt}", Excerpt(line)));
        }
        let (run, may_go_on) = match &mut self.above.table {
            Some(table) => (table.read(grammar, text), !table.is_printed),
            None => (free::read(grammar, line), false),
        };
        match run {
            Ok(run) => sink.answer(run, |fault| fault.at(number, line))?,
            // There is no telling how many rows the quotes have swallowed, so no going on.
            Err(fault) if is_joined && matches!(fault, Fault::OpenQuote | Fault::StrayQuote) => {
                return Err(fault.at(number, text));
            }
            Err(Fault::OpenQuote) if may_go_on => self.open_row = Some((number, text.to_owned())),
            Err(fault) => sink.refuse(fault.at(number, line))?,
        }
        Ok(())
    }

    /// Whether a line is blank, a code fence, an underline or a comment. `line` is `text` cleaned.
    fn is_filler<G: Grammar>(&mut self, grammar: &G, (number, text): Line, line: &str) -> bool {
        let table = self.above.table.as_mut();
        let separator = table.as_ref().map_or(' ', |table| table.cutter.separator);
        let has_cells = separator != ' ' && text.contains([separator, '"']);
        // A lone `-` may be a missing value, unless PowerShell's empty first line came before.
        let is_long = line.len() > 1 || (table.is_some() && number > 2);
        if trim_empty(line).is_empty() || (!has_cells && line.trim_start().starts_with("```")) {
            return !csv::has_odd_quotes(text);
        } else if !self.has_query && is_long && line.chars().all(|c| "-= ".contains(c)) {
            let is_per_name = line.trim().contains(' ');
            if let Some(table) = table.filter(|table| is_per_name || table.places.len() == 1) {
                table.is_printed = separator == ' ';
            }
            skip((number, line), "an underline");
            return true;
        }
        let may_be_comment = !has_cells || text.trim_start_matches(' ').starts_with('#');
        may_be_comment
            && trim_empty(comment::strip(line)).is_empty()
            && self.is_comment(grammar, (number, text))
    }

    /// Looks again at a line that starts with `#`, which may be a header, a row or a lost value.
    fn is_comment<G: Grammar>(&mut self, grammar: &G, line @ (_, text): Line) -> bool {
        let is_lost = comment::is_error(text.trim()) && grammar.shape() != Shape::NumberAndList;
        match self.above.table.as_mut().filter(|_| self.above.is_over) {
            // A comment has one line, so a cell that runs past it belongs to a row.
            Some(table) if table.places[0].is_none() => match table.read(grammar, text) {
                _ if text.contains('\n') => return false,
                Ok(_) => skip(line, "a comment; if it is a row, quote its first cell"),
                Err(fault) => return fault != Fault::OpenQuote,
            },
            Some(table) => return table.places.len() > 1 || !is_lost,
            None if is_lost => skip(line, "a comment; if it is a lost value, export it again"),
            None if !self.above.is_over => self.above.comment(grammar, line),
            None => {}
        }
        true
    }
}

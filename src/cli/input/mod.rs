//! Queries, as people write them.
//!
//! Bytes become text in [`decode`] and lines in [`lines`]. A [`reader`] passes over any
//! [`title`], notes the [`columns`] of a header, and hands each other line to a game's
//! [`grammar`]. That cuts it into [`cells`] and reads each [`number`].

mod cells;
mod columns;
mod comment;
pub mod decode;
mod fault;
mod grammar;
mod labels;
pub mod lines;
pub mod number;
mod reader;
#[cfg(test)]
mod tests;
mod title;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::failure::{Failure, note};
use super::output::Output;
use crate::engine::counting::{Counting, Skills};
use crate::text::Joined;
pub use fault::Fault;
#[allow(unused_imports)]
pub use grammar::{Grammar, OnePile, PileList};
use lines::Lines;
use reader::Reader;

/// Where the queries come from. Opening them first lets a mistake fail before any solving.
pub enum Queries<G: Grammar> {
    Arguments(G::Query),
    File(G, File, String),
    Stdin(G),
}

impl<G: Grammar> Queries<G> {
    /// The query in `arguments` if there are any, or else those in `file` or standard input.
    pub fn open(grammar: G, arguments: &[String], file: Option<&Path>) -> Result<Self, Failure> {
        if !arguments.is_empty() {
            return query(&grammar, arguments).map(Self::Arguments);
        }
        match file.filter(|path| path.as_os_str() != "-") {
            Some(path) => {
                let name = path.display().to_string();
                let file = File::open(path).map_err(|error| Failure::read(&name, error))?;
                Ok(Self::File(grammar, file, name))
            }
            None => Ok(Self::Stdin(grammar)),
        }
    }

    /// Calls `answer` on each query in turn, and stops at the first bad line.
    pub fn answer(
        self,
        out: &mut Output,
        mut answer: impl FnMut(&mut Output, G::Query) -> Result<(), Fault>,
    ) -> Result<(), Failure> {
        // An empty pipe is a batch of no queries. An empty file is more likely a failed export.
        let (grammar, source, name, may_be_empty): (_, Box<dyn Read>, _, _) = match self {
            Self::Arguments(query) => return Ok(answer(out, query)?),
            Self::File(grammar, file, name) => (grammar, Box::new(file), name, false),
            Self::Stdin(grammar) => {
                if io::stdin().is_terminal() {
                    let form = G::FORM;
                    note(format_args!("type {form}, one query a line; Ctrl-D ends"));
                }
                (grammar, Box::new(io::stdin()), STDIN.to_owned(), true)
            }
        };
        let mut lines = Lines::new(source, name);
        let mut reader = Reader::new(grammar, |message| note(message));
        while let Some((number, line)) = lines.next(|| out.flush())? {
            if let Some(query) = reader.read(number, line)? {
                answer(out, query).map_err(|fault| fault.at(number, &decode::tidy(line)))?;
                out.flush_if_full()?;
            }
        }
        reader.finish(may_be_empty)
    }
}

/// What messages call standard input.
pub const STDIN: &str = "standard input";

/// The query in `arguments`.
pub fn query<G: Grammar>(grammar: &G, arguments: &[impl AsRef<str>]) -> Result<G::Query, Failure> {
    from_arguments(arguments, |line| grammar::read(grammar, line))
}

/// The skill levels in `arguments`.
pub fn seating(rules: Counting, arguments: &[impl AsRef<str>]) -> Result<Skills, Failure> {
    from_arguments(arguments, |line| grammar::seating(rules, line))
}

/// Reads `arguments` as the one line that they spell.
fn from_arguments<T>(
    arguments: &[impl AsRef<str>],
    read: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<T, Failure> {
    // An empty argument, as from an unset variable, stays visible as an empty cell.
    let cells = arguments.iter().map(|cell| match cell.as_ref().trim() {
        "" => "\"\"",
        _ => cell.as_ref(),
    });
    let line = Joined(cells, " ").to_string();
    read(&decode::tidy(line.as_bytes())).map_err(|fault| Failure::Input(fault.quoting(&line)))
}

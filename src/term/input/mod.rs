//! Queries, as people and programs write them.
//!
//! Bytes become [`lines`] of text, and the [`reader`] passes over their [`preamble`]. Under a
//! header a line is a row of a [`table`]; without one it is [`free`] text. Both end in a list
//! of values, which are a [`run`] of queries in a family's [`grammar`].

mod aligned;
mod cells;
mod columns;
mod comment;
mod csv;
pub mod decode;
mod fault;
mod free;
mod grammar;
pub mod lines;
pub mod number;
mod preamble;
mod reader;
mod run;
mod table;
mod title;

use crate::term::failure::Failure;
pub use fault::Fault;
pub use grammar::{Grammar, Shape, Sink, Target, loose, numbered};
pub use reader::{STDIN, read_file};
pub use run::{Ranges, Run, Varying};

/// The queries in `arguments`.
pub fn run<G: Grammar>(
    grammar: &G,
    arguments: &[impl AsRef<str>],
) -> Result<Run<G::Query>, Failure> {
    as_line(arguments, |line| free::read(grammar, line))
}

/// The one query in `arguments`.
pub fn query<G: Grammar>(grammar: &G, arguments: &[impl AsRef<str>]) -> Result<G::Query, Failure> {
    match run(grammar, arguments)? {
        Run::One(query) => Ok(query),
        Run::Many(ranges) if ranges.is_one_query() => Ok(grammar.query(&ranges.values)?),
        Run::Many(_) => Err(Fault::from("a range is many positions; give one number").into()),
    }
}

/// The query in `arguments` if they hold a range. If not, they are left unread.
pub fn ranges(grammar: &impl Grammar, arguments: &[String]) -> Result<Option<Ranges>, Failure> {
    if !arguments
        .iter()
        .any(|word| decode::clean(word).contains(".."))
    {
        return Ok(None);
    }
    Ok(match run(grammar, arguments)? {
        Run::One(_) => None,
        Run::Many(ranges) => Some(ranges),
    })
}

/// What `read` makes of the list in `arguments`.
pub fn list<T>(
    arguments: &[impl AsRef<str>],
    read: impl FnOnce(&[&str]) -> Result<T, Fault>,
) -> Result<T, Failure> {
    as_line(arguments, |line| read(&cells::list(line)?))
}

/// Reads `arguments` as the one line that they spell.
fn as_line<T>(
    arguments: &[impl AsRef<str>],
    read: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<T, Failure> {
    // An empty argument, as from an unset variable, stays visible as an empty cell.
    let cells = arguments.iter().map(|cell| match cell.as_ref().trim() {
        "" => "\"\"",
        _ => cell.as_ref(),
    });
    let line = Vec::from_iter(cells).join(" ");
    read(&decode::clean(&line)).map_err(|fault| Failure::Input(fault.quoting(&line)))
}

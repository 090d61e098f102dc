//! Queries, as people and programs write them.
//!
//! Bytes become [`lines`] of text, and the [`reader`] passes over their [`preamble`]. Under a
//! header a line is a row of a [`table`]; without one it is [`free`] text. Both end in a list
//! of values, from which a family's [`grammar`] makes a query.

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
mod table;
mod title;

use crate::term::failure::Failure;
pub use fault::Fault;
pub use grammar::{Grammar, Run, Shape, Sink, Target, loose, numbered};
pub use reader::{STDIN, read_file};

/// The query or the range in `arguments`.
pub fn run<G: Grammar>(grammar: &G, arguments: &[impl AsRef<str>]) -> Result<Run<G>, Failure> {
    as_line(arguments, |line| free::read(grammar, line))
}

/// The one query in `arguments`.
pub fn query<G: Grammar>(grammar: &G, arguments: &[impl AsRef<str>]) -> Result<G::Query, Failure> {
    match run(grammar, arguments)? {
        (numbers, query) if numbers.start() == numbers.end() => Ok(query),
        _ => Err(Fault::from("a range is many positions; give one number").into()),
    }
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

//! Why a line is not a query.

use std::fmt::{self, Display, Formatter};

use super::lines::MAX_LINE;
use super::number::NumberError;
use crate::cli::failure::Failure;
use crate::engine::counting::PositionError;
use crate::text::Excerpt;

/// What is wrong with a line. Its message also says what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Number(String, NumberError),
    Position(PositionError),
    NoSuchKey {
        value: u64,
        keys: String,
    },
    /// The query is well formed, but past what the rules or the solver allow.
    Unreachable(String),
    SeveralValues,
    EmptyCell,
    ExtraCells,
    OpenQuote,
    LongLine,
    UnknownName(String),
    MissingName(String),
    RepeatedName(String),
}

impl Fault {
    /// This fault, found in line `number`.
    pub fn at(&self, number: u64, line: &str) -> Failure {
        Failure::Input(format!("line {number}: {}", self.quoting(line)))
    }

    /// The message, with an excerpt of `line` unless it would say the same twice.
    pub fn quoting(&self, line: &str) -> String {
        match self {
            Self::Number(cell, _) if cell == line => self.to_string(),
            _ => format!("{}: {self}", Excerpt(line)),
        }
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Input(fault.to_string())
    }
}

impl From<PositionError> for Fault {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(cell, error) => write!(f, "{} {error}", Excerpt(cell)),
            Self::Position(error) => error.fmt(f),
            Self::NoSuchKey { value, keys } => {
                write!(f, "the last key must be one of {keys}, not {value}")
            }
            Self::Unreachable(reason) => reason.fmt(f),
            Self::SeveralValues => {
                f.write_str("expected one number; put each query on a line of its own")
            }
            Self::EmptyCell => f.write_str("a cell is empty; fill it in or remove it"),
            Self::ExtraCells => f.write_str(
                "there are more values than named columns; name them all in the header, \
                 and quote any value that holds a separator",
            ),
            Self::OpenQuote => f.write_str("a quotation mark is never closed"),
            Self::LongLine => write!(
                f,
                "the line is over the limit of {} KiB; write one query a line",
                MAX_LINE / 1024
            ),
            Self::UnknownName(name) => write!(f, "{} is no part of a query", Excerpt(name)),
            Self::MissingName(name) => write!(f, "nothing here is named {name}; add it"),
            Self::RepeatedName(name) => write!(f, "{name} is named twice; remove one"),
        }
    }
}

//! Why a line is not a query.

use std::fmt::{self, Display, Formatter};

use crate::term::failure::Failure;
use crate::text::Excerpt;

/// What is wrong with a line. Its message also says what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    EmptyCell,
    OpenQuote,
    StrayQuote,
    /// Any fault that is only ever printed.
    Other(String),
}

impl Fault {
    /// This fault, found in line `number`.
    pub fn at(&self, number: u64, line: &str) -> Failure {
        Failure::Input(format!("line {number}: {}", self.quoting(line)))
    }

    /// The message, with an excerpt of `line` unless it would say the same twice.
    pub fn quoting(&self, line: &str) -> String {
        match (Excerpt(line).to_string(), self.to_string()) {
            (line, message) if message.starts_with(&line) => message,
            (line, message) => format!("{line}: {message}"),
        }
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Input(fault.to_string())
    }
}

impl<T: Into<String>> From<T> for Fault {
    fn from(message: T) -> Self {
        Self::Other(message.into())
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Other(message) => message.fmt(f),
            Self::EmptyCell => f.write_str("a cell is empty; fill it in or remove it"),
            Self::OpenQuote => f.write_str("a quotation mark is never closed; close or remove it"),
            Self::StrayQuote => f.write_str("a stray quotation mark joins cells; remove it"),
        }
    }
}

//! Why the command stops early, and what it says on standard error.

use std::fmt::{self, Display, Formatter};
use std::io::{self, Write};

use crate::game::Error;
use crate::text::Escaped;

/// A reason to stop. Each message is already safe to print.
#[derive(Debug)]
pub enum Failure {
    Input(String),
    Io(String),
    /// A baked table differs from a fresh solution.
    Corrupt(String),
    /// Whoever read the output has had enough.
    ClosedPipe,
}

impl Failure {
    pub fn read(name: &str, error: io::Error) -> Self {
        Self::Io(format!("cannot read {}: {error}", Escaped(name)))
    }

    pub fn write(name: &str, error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Io(format!("cannot write {}: {error}", Escaped(name))),
        }
    }

    /// Prints the message, and returns the exit code.
    pub fn report(self) -> u8 {
        let code = match self {
            Self::ClosedPipe => return 0,
            Self::Io(_) | Self::Corrupt(_) => 1,
            Self::Input(_) => 2,
        };
        to_stderr("error", self);
        code
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error.to_string())
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(message) | Self::Io(message) | Self::Corrupt(message) => message.fmt(f),
            Self::ClosedPipe => f.write_str("the output was closed"),
        }
    }
}

/// Tells the user something that is no answer and no failure.
pub fn note(message: impl Display) {
    to_stderr("note", message);
}

/// Tells the user of something unwise that was done anyway.
pub fn warn(message: impl Display) {
    to_stderr("warning", message);
}

fn to_stderr(label: &str, message: impl Display) {
    // `eprintln!` would panic if this fails, and there is nowhere left to report that.
    let _ = io::stderr().write_all(format!("{label}: {message}\n").as_bytes());
}

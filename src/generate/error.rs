//! Why no table was generated.

use std::fmt::{self, Display, Formatter};

use super::prefix::MAX_PREFIX;
use crate::text::Excerpt;

/// Why no table was generated. It displays as the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A rules file is malformed, contradicts itself, or is past a limit.
    #[non_exhaustive]
    Rules {
        /// The line at fault, counting from 1. `None` if the fault is the whole file's.
        line: Option<usize>,
        /// What is wrong.
        message: String,
    },
    /// A subtraction game did not repeat within the search's bound.
    #[non_exhaustive]
    Unproven {
        /// How many displays were searched.
        searched: usize,
    },
    /// A prefix is no identifier.
    #[non_exhaustive]
    Prefix {
        /// The text given.
        given: String,
    },
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules { line, message } => match line {
                Some(line) => write!(f, "line {line}: {message}"),
                None => f.write_str(message),
            },
            Self::Unproven { searched } => write!(
                f,
                "the game does not repeat within the limit of {searched} displays, so no table \
                 can be proven for every number; try smaller or fewer keys"
            ),
            Self::Prefix { given } => write!(
                f,
                "the prefix {} is no identifier; use up to {MAX_PREFIX} ASCII letters, digits \
                 and underscores, not starting with a digit",
                Excerpt(given)
            ),
        }
    }
}

impl std::error::Error for Error {}

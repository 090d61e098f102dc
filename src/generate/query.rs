//! Why a [`Table`](super::Table) cannot answer a question.

use std::fmt::{self, Display, Formatter};

/// Why a position is not one of a game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum QueryError {
    /// A pile is larger than the rules' `up_to`.
    #[non_exhaustive]
    PastBound {
        /// The pile given.
        pile: u64,
        /// The largest pile allowed.
        up_to: u64,
    },
    /// The last key is not one of the game's.
    #[non_exhaustive]
    NoSuchKey {
        /// The key given.
        key: u32,
    },
}

impl QueryError {
    /// Refuses a `pile` past `up_to`.
    pub(crate) fn check(pile: u64, up_to: Option<u64>) -> Result<(), Self> {
        match up_to {
            Some(up_to) if pile > up_to => Err(Self::PastBound { pile, up_to }),
            _ => Ok(()),
        }
    }
}

impl Display for QueryError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::PastBound { pile, up_to } => write!(
                f,
                "pile {pile} is past the bound of {up_to}; raise `up_to`, or ask about a smaller one"
            ),
            Self::NoSuchKey { key } => write!(f, "{key} is not one of the game's keys"),
        }
    }
}

impl std::error::Error for QueryError {}

//! Why a game has no proven pattern.

use std::fmt::{self, Display, Formatter};

use super::MAX_NUMBERS;
use crate::automata::Spent;
use crate::language::Fault;

/// It displays as the cause, to follow words such as "No pattern is proven:".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoProof {
    /// A position has so many numbers, which is past [`MAX_NUMBERS`].
    TooManyNumbers(usize),
    /// A move leaves several piles.
    Splits,
    /// This is the smallest expression that is not.
    NotLinear(String),
    /// The constants in `expression` leave it without a value.
    Fault {
        fault: Fault,
        expression: String,
    },
    /// No measure was found that every move lowers.
    NotShownToEnd,
    /// A move leaves this position as it is.
    Idle(String),
    Limit,
}

impl From<Spent> for NoProof {
    fn from(_: Spent) -> Self {
        Self::Limit
    }
}

impl Display for NoProof {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyNumbers(count) => write!(
                f,
                "a position has {count} numbers, and a proof takes at most {MAX_NUMBERS}"
            ),
            Self::Splits => f.write_str("a move splits its pile"),
            Self::NotLinear(expression) => write!(f, "`{expression}` is not linear"),
            Self::Fault { fault, expression } => write!(f, "`{expression}` can meet {fault}"),
            Self::NotShownToEnd => f.write_str("the game was not shown to end"),
            Self::Idle(at) => write!(
                f,
                "the game was not shown to end: a move changes nothing at {at}"
            ),
            Self::Limit => f.write_str("none was found within the limit"),
        }
    }
}

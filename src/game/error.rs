//! Why no table was generated.

use std::fmt::{self, Display, Formatter};

use super::limit::MAX_PREFIX;
use crate::storage::Fold;
use crate::text::Excerpt;

/// Why no table was generated. It displays as the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// Rules are malformed, contradict themselves, or are past a limit.
    #[non_exhaustive]
    Rules {
        /// The line at fault, counting from 1. `None` if the fault is in no one line.
        line: Option<usize>,
        /// What is wrong.
        message: String,
    },
    /// The solver met a limit before it proved a period or reached `up_to`.
    #[non_exhaustive]
    Unproven {
        /// How many piles were solved.
        searched: usize,
    },
    /// Custom rules have neither `up_to` nor `start`, so they do not say what a table covers.
    Unbounded,
    /// The same, for rules without lengths, where a proof would have needed neither.
    #[non_exhaustive]
    NoPattern {
        /// Why none was proven.
        reason: String,
    },
    /// A table is too large to be written as source.
    #[non_exhaustive]
    TooLarge {
        /// Its size.
        bytes: usize,
        /// The largest size that is written.
        limit: usize,
        /// What to change in the rules, for the message.
        #[doc(hidden)]
        fix: &'static str,
        /// Whether a table that is optimized for size would be tried, for the message.
        #[doc(hidden)]
        may_pack: bool,
    },
    /// A prefix is no identifier.
    #[non_exhaustive]
    Prefix {
        /// The text given.
        given: String,
    },
}

impl Error {
    /// A fault of the rules that is in no one line.
    pub(crate) fn in_rules(message: &str) -> Self {
        Self::Rules {
            line: None,
            message: message.to_owned(),
        }
    }

    /// If a table is too large, this adds that packing it may help.
    pub(crate) fn packable(mut self) -> Self {
        if let Self::TooLarge { may_pack, .. } = &mut self {
            *may_pack = true;
        }
        self
    }

    /// If a table is too large, this says what to change in its rules.
    pub(crate) fn fixed_by(mut self, change: &'static str) -> Self {
        if let Self::TooLarge { fix, .. } = &mut self {
            *fix = change;
        }
        self
    }

    /// Refuses a table of so many `bytes` if that is past the `limit`.
    pub(crate) fn unless_small(bytes: usize, limit: usize) -> Result<(), Self> {
        if bytes > limit {
            Err(Self::TooLarge {
                bytes,
                limit,
                fix: "lower up_to",
                may_pack: false,
            })
        } else {
            Ok(())
        }
    }

    /// Refuses a table that stops short of the `largest` pile.
    pub(crate) fn unless_covered(fold: Fold, largest: u64) -> Result<(), Self> {
        let searched = fold.rows() as usize;
        fold.covers(largest)
            .then_some(())
            .ok_or(Self::Unproven { searched })
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules { line, message } => match line {
                Some(line) => write!(f, "line {line}: {message}"),
                None => f.write_str(message),
            },
            Self::Unproven { searched: 0 } => f.write_str(
                "no theorem can prove that this game repeats, so no table can answer every pile; \
                 give the largest pile as `up_to` or --up-to",
            ),
            Self::Unproven { searched } => write!(
                f,
                "the game does not repeat within the limit of {searched} piles, so no table can \
                 answer past them; give a smaller pile than that as `up_to` or --up-to"
            ),
            Self::Unbounded => f.write_str(
                "the rules do not say which positions a table covers; give the largest number as \
                 `up_to` or --up-to, or give a `start`",
            ),
            Self::NoPattern { reason } => {
                write!(
                    f,
                    "no pattern is proven, since {reason}. And {}",
                    Self::Unbounded
                )
            }
            Self::TooLarge {
                bytes,
                limit,
                fix,
                may_pack,
            } => write!(
                f,
                "the table would take {bytes} bytes, which is over the limit of {} MiB for source \
                 code; {}{fix}",
                limit >> 20,
                if *may_pack {
                    "try --optimize size, or "
                } else {
                    ""
                }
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

//! Why a [`Table`](crate::generate::Table) cannot answer a question.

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
    /// A position has too few numbers, or too many.
    #[non_exhaustive]
    Length {
        /// How many were given.
        given: usize,
        /// The fewest allowed.
        least: usize,
        /// The most allowed.
        most: usize,
    },
    /// A number of a position is too large for its place.
    #[non_exhaustive]
    OutOfRange {
        /// Its place, from 0.
        index: usize,
        /// The number given.
        value: u64,
        /// The largest allowed.
        max: u64,
    },
    /// A custom game's table does not cover the position.
    NotCovered,
    /// The numbers do not make whole piles, in a game whose piles each have several.
    #[non_exhaustive]
    PartOfPile {
        /// How many were given.
        given: usize,
        /// How many each pile has.
        width: usize,
    },
}

impl QueryError {
    /// Refuses `numbers` unless there are `least` or more, and each has a maximum that it keeps to.
    pub(crate) fn check_shape(numbers: &[u64], least: usize, maxima: &[u64]) -> Result<(), Self> {
        let given = numbers.len();
        let most = maxima.len();
        if !(least..=most).contains(&given) {
            return Err(Self::Length { given, least, most });
        }
        for (index, (&value, &max)) in numbers.iter().zip(maxima).enumerate() {
            if value > max {
                return Err(Self::OutOfRange { index, value, max });
            }
        }
        Ok(())
    }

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
            Self::Length { given, least, most } => write!(
                f,
                "a position must have {least} to {most} numbers, not {given}"
            ),
            Self::OutOfRange { index, value, max } => write!(
                f,
                "the number at index {index} must be 0 to {max}, not {value}"
            ),
            Self::NotCovered => f.write_str(
                "the table does not cover this position; raise `up_to`, or give it as `start`",
            ),
            Self::PartOfPile { given, width } => write!(
                f,
                "each pile has {width} numbers, so {given} do not make whole piles; give every \
                 number of each pile in turn"
            ),
            Self::NoSuchKey { key } => write!(f, "{key} is not one of the game's keys"),
        }
    }
}

impl std::error::Error for QueryError {}

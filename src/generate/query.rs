//! Questions that a [`Table`](super::Table) answers, for each family.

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

/// Answers about a subtraction game on one pile.
///
/// ```
/// use takeaway_tables::generate::Rules;
///
/// let table = Rules::subtraction([1, 3, 4]).build()?.solve()?;
/// let turn = table.subtraction().unwrap().turn(10, None)?;
/// assert!(turn.wins() && turn.winning_moves().eq([1, 3]));
/// assert_eq!((turn.best_move(), turn.length()), (Some(3), Some(5)));
/// assert!(!turn.play(3).unwrap().wins());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod subtraction {
    use super::QueryError;
    pub use crate::families::subtraction::Turn;
    use crate::families::subtraction::{Position, Strategy};

    /// A solved game, from [`Table::subtraction`](crate::generate::Table::subtraction).
    #[derive(Clone, Copy, Debug)]
    pub struct Answers<'a>(pub(crate) &'a (dyn Strategy + 'static));

    impl<'a> Answers<'a> {
        /// The turn with `pile` left after the opponent took `last_key`, or `None` at the opening.
        ///
        /// # Errors
        ///
        /// If the pile is past `up_to`, or the key is not the game's.
        pub fn turn(self, pile: u64, last_key: Option<u32>) -> Result<Turn<'a>, QueryError> {
            let rules = self.0.rules();
            QueryError::check(pile, rules.up_to)?;
            let index = |key: u32| {
                rules
                    .index_of(key.into())
                    .ok_or(QueryError::NoSuchKey { key })
            };
            let last = last_key.map(index).transpose()?;
            Ok(self.0.turn(Position { n: pile, last }))
        }
    }
}

/// Answers about a counting game.
///
/// ```
/// use takeaway_tables::generate::Rules;
///
/// let table = Rules::counting(31, 3, 4).build()?.solve()?;
/// let turn = table.counting().unwrap().turn(28, &[1, 0])?;
/// assert_eq!(turn.best_numbers(), 29..=30);
/// assert_eq!(turn.losing_odds().next().unwrap().to_string(), "1/3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod counting {
    use crate::families::counting::Strategy;
    pub use crate::families::counting::{Fraction, Turn};
    use crate::twenty_one::PositionError;

    /// A solved game, from [`Table::counting`](crate::generate::Table::counting).
    #[derive(Clone, Copy, Debug)]
    pub struct Answers<'a>(pub(crate) &'a (dyn Strategy + 'static));

    impl<'a> Answers<'a> {
        /// Player 0's turn after `last_number`, which is 0 at the opening. `skills[i]` is the level
        /// of the player who moves `i` turns from now: 1 for best play, 0 for random play.
        ///
        /// # Errors
        ///
        /// Unless `last_number` is below the target, the rules allow so many players, each level
        /// is 0 or 1, and the first is 1.
        pub fn turn(self, last_number: u8, skills: &[u8]) -> Result<Turn<'a>, PositionError> {
            Ok(self
                .0
                .turn(self.0.rules().check(last_number.into(), skills)?))
        }
    }
}

/// Answers about a game on several piles.
///
/// ```
/// use takeaway_tables::generate::Rules;
///
/// let table = Rules::octal("0.77").build()?.solve()?;
/// let turn = table.piles().unwrap().turn(&[5])?;
/// assert_eq!(turn.nim_value(), 4);
/// assert_eq!(turn.winning_move().unwrap().leaves(), [2, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod piles {
    use super::QueryError;
    use crate::families::piles::Strategy;
    pub use crate::families::piles::{Move, Turn};

    /// A solved game, from [`Table::piles`](crate::generate::Table::piles).
    #[derive(Clone, Copy, Debug)]
    pub struct Answers<'a>(pub(crate) &'a Strategy);

    impl<'a> Answers<'a> {
        /// The turn with these `piles` left.
        ///
        /// # Errors
        ///
        /// If a pile is past `up_to`.
        pub fn turn(self, piles: &'a [u64]) -> Result<Turn<'a>, QueryError> {
            piles
                .iter()
                .try_for_each(|&pile| QueryError::check(pile, self.0.rules.up_to))?;
            Ok(self.0.turn(piles))
        }
    }
}

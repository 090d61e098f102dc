//! Answers about a counting game.
//!
//! ```
//! use takeaway_tables::generate::Rules;
//!
//! let table = Rules::counting(31, 3, 4).build()?.solve()?;
//! let turn = table.counting().unwrap().turn(28, &[1, 0])?;
//! assert_eq!(turn.best_numbers(), 29..=30);
//! assert_eq!(turn.losing_odds().next().unwrap().to_string(), "1/3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt::{self, Debug, Formatter};
use std::ops::RangeInclusive;

use super::{Position, PositionError, Solution};
pub use crate::game::Fraction;

/// A solved game, from [`Table::counting`](crate::generate::Table::counting).
#[derive(Clone, Copy, Debug)]
pub struct Answers<'a>(pub(crate) &'a Solution);

impl<'a> Answers<'a> {
    /// Player 0's turn after `last_number`, which is 0 at the opening. `skills[i]` is the level
    /// of the player who moves `i` turns from now: 1 for best play, 0 for random play.
    ///
    /// # Errors
    ///
    /// Unless `last_number` is below the target, the rules allow so many players, each level
    /// is 0 or 1, and the first is 1.
    pub fn turn(self, last_number: u8, skills: &[u8]) -> Result<Turn<'a>, PositionError> {
        Ok(self.0.turn(self.0.rules.check(last_number.into(), skills)?))
    }
}

impl Solution {
    #[inline]
    pub(crate) fn turn(&self, position: Position) -> Turn<'_> {
        Turn {
            game: self,
            position,
        }
    }
}

/// A position of a counting game, with player 0 to move. Only its odds allocate.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    game: &'a Solution,
    position: Position,
}

impl Turn<'_> {
    /// How many numbers to say for the least chance of losing; of equal options, the fewest.
    #[inline]
    #[must_use]
    pub fn best_count(self) -> u8 {
        self.game.best_count(self.position)
    }

    /// The numbers that [`Self::best_count`] says.
    #[inline]
    #[must_use]
    pub fn best_numbers(self) -> RangeInclusive<u8> {
        // Saying more than the target is never better than saying it, so this cannot overflow.
        self.position.last + 1..=self.position.last + self.best_count()
    }

    /// The exact chance of losing after saying one number, two numbers, and so on to `max_say`.
    pub fn losing_odds(self) -> impl ExactSizeIterator<Item = Fraction> {
        let counts = 1..=self.game.rules.max_say;
        counts.map(move |count| self.game.risk(self.position, count))
    }
}

impl Debug for Turn<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let skills = Vec::from_iter(self.position.skills.levels());
        write!(f, "Turn({}, {skills:?})", self.position.last)
    }
}

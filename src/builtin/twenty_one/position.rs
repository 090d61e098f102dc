//! A validated query, and its answer.

use core::fmt;
use core::ops::RangeInclusive;

use super::PositionError;
use crate::builtin::shared::TWENTY_ONE;
use crate::builtin::shared::map::Pair;
use crate::families::counting::{self, table::slot};
use crate::text::Joined;

/// A valid position: the last number said and everyone's skill level, with player 0 to move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) pair: Pair,
    /// The same position as the compact tables number it. Validation has the parts at hand.
    pub(crate) slot: u16,
}

impl Position {
    /// Validates a position. `last_number` is 0 at the opening, and `skills[i]` is the level of
    /// the player who moves `i` turns from now.
    ///
    /// # Errors
    ///
    /// Unless `last_number` is 0 to 20, `skills` holds 2 to 10 levels, each level is 0 or 1,
    /// and the first is 1.
    #[inline]
    pub const fn new(last_number: u8, skills: &[u8]) -> Result<Self, PositionError> {
        match TWENTY_ONE.check(last_number as u64, skills) {
            Ok(position) => Ok(Self::from_checked(position)),
            Err(error) => Err(error),
        }
    }

    /// The last number said, or 0 at the opening.
    #[inline]
    #[must_use]
    pub const fn last_number(self) -> u8 {
        self.pair.last()
    }

    /// Each player's skill level, starting with player 0.
    pub fn skills(self) -> impl ExactSizeIterator<Item = u8> {
        self.pair.skills().levels()
    }

    /// From a position that [`TWENTY_ONE`] has checked.
    #[inline(always)]
    pub(crate) const fn from_checked(position: counting::Position) -> Self {
        Self {
            pair: Pair::new(position),
            slot: slot(TWENTY_ONE, position) as u16,
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({}, ", self.last_number())?;
        f.debug_list().entries(self.skills()).finish()?;
        f.write_str(")")
    }
}

/// One turn: one to three consecutive numbers. It displays as `18 19`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Say {
    after: u8,
    count: u8,
}

impl Say {
    #[inline]
    pub(crate) const fn new(position: Position, count: u8) -> Self {
        let after = position.last_number();
        Self { after, count }
    }

    /// How many numbers to say: 1, 2 or 3.
    #[inline]
    #[must_use]
    pub const fn count(self) -> u8 {
        self.count
    }

    /// The numbers to say.
    #[inline]
    #[must_use]
    pub const fn numbers(self) -> RangeInclusive<u8> {
        self.after.wrapping_add(1)..=self.after.wrapping_add(self.count)
    }
}

impl fmt::Display for Say {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(self.numbers(), " ").fmt(f)
    }
}

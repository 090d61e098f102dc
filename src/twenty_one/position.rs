//! A validated query.

use core::fmt;

use super::PositionError;
use crate::layout::map::Pair;
use crate::layout::slot::slot;
use crate::rules::TWENTY_ONE;
use crate::rules::counting::Skills;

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
            Ok(skills) => Ok(Self::from_checked(last_number, skills)),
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

    /// From a pair that [`TWENTY_ONE`] has checked.
    #[inline(always)]
    pub(crate) const fn from_checked(last: u8, skills: Skills) -> Self {
        Self {
            pair: Pair::new(last, skills),
            slot: slot(TWENTY_ONE, last, skills) as u16,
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

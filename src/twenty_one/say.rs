//! An answer.

use core::fmt;
use core::ops::RangeInclusive;

use super::Position;
use crate::text::Joined;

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

//! The key of the TwentyOne phf map.

use super::TWENTY_ONE;
use crate::families::counting::{Position, Skills};

const SKILL_BITS: u8 = TWENTY_ONE.max_players;

/// A [`Pair`] as the map stores it.
///
/// A `u16` would pad each entry of the map from three bytes to four, and the two full tables
/// would no longer fit in 256 KiB together.
pub type MapKey = (u8, u8);

/// A last number and a skill vector, packed as `last << 10 | skills`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pair(u16);

impl Pair {
    #[inline(always)]
    pub const fn new(Position { last, skills }: Position) -> Self {
        Self((last as u16) << SKILL_BITS | skills.bits())
    }

    #[inline(always)]
    pub const fn last(self) -> u8 {
        (self.0 >> SKILL_BITS) as u8
    }

    #[inline(always)]
    pub const fn skills(self) -> Skills {
        Skills::from_bits(self.0 & ((1 << SKILL_BITS) - 1))
    }

    #[inline(always)]
    pub const fn position(self) -> Position {
        Position {
            last: self.last(),
            skills: self.skills(),
        }
    }

    #[inline(always)]
    pub const fn key(self) -> MapKey {
        let [low, high] = self.0.to_le_bytes();
        (low, high)
    }
}

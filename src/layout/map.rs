//! The key of the TwentyOne phf map.

use crate::rules::TWENTY_ONE;
use crate::rules::counting::Skills;

/// A (last number, skill vector) pair, packed as `last << 10 | skills` and split into bytes.
///
/// A `u16` would pad each entry of the map from three bytes to four, and the two full tables
/// would no longer fit in 256 KiB together.
pub type MapKey = (u8, u8);

const SKILL_BITS: u8 = TWENTY_ONE.max_players;

#[inline(always)]
pub const fn key(last: u8, skills: Skills) -> MapKey {
    let [low, high] = ((last as u16) << SKILL_BITS | skills.bits()).to_le_bytes();
    (low, high)
}

/// The inverse of [`key`].
#[inline(always)]
pub const fn pair((low, high): MapKey) -> (u8, Skills) {
    let packed = u16::from_le_bytes([low, high]);
    let skills = Skills::from_bits(packed & ((1 << SKILL_BITS) - 1));
    ((packed >> SKILL_BITS) as u8, skills)
}

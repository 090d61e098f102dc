//! A chance in 32 bits.
//!
//! A random TwentyOne player has three options, and three is prime, so every reduced
//! denominator is a power of three. A word holds the numerator above that power's exponent.

use super::TWENTY_ONE;

const BASE: u32 = TWENTY_ONE.max_say as u32;
const EXPONENT_BITS: u32 = 5;

/// Reduces and packs `numerator / BASE ^ exponent`, if it fits.
#[allow(dead_code, reason = "the build script calls it")]
pub fn pack(mut numerator: u64, mut exponent: u32) -> Option<u32> {
    while exponent > 0 && numerator.is_multiple_of(BASE.into()) {
        numerator /= u64::from(BASE);
        exponent -= 1;
    }
    BASE.checked_pow(exponent)?;
    u32::try_from(numerator << EXPONENT_BITS | u64::from(exponent)).ok()
}

/// The numerator and denominator in `word`.
#[inline(always)]
pub const fn unpack(word: u32) -> (u32, u32) {
    let exponent = word & ((1 << EXPONENT_BITS) - 1);
    (word >> EXPONENT_BITS, BASE.wrapping_pow(exponent))
}

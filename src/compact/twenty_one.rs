//! [TwentyOne](crate::twenty_one), in shared blocks.

use crate::layout::trie::Trie;
pub use crate::twenty_one::{Odds, Position, PositionError, Say, losing_odds};

/// How many numbers to say, less one, by slot.
pub(crate) const COUNTS: Trie<'static> = include!(baked!("counts.rs"));

/// The numbers that minimise your chance of losing; of equal options, the fewest.
#[inline]
#[must_use]
pub const fn best_option(position: Position) -> Say {
    Say::new(position, COUNTS.get(position.slot as usize) as u8 + 1)
}

/// [`Position::new`] and [`best_option`] in one call.
///
/// # Errors
///
/// Those of [`Position::new`].
#[inline]
pub const fn get_best_option(last_number: u8, skills: &[u8]) -> Result<Say, PositionError> {
    match Position::new(last_number, skills) {
        Ok(position) => Ok(best_option(position)),
        Err(error) => Err(error),
    }
}

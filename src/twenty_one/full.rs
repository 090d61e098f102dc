//! Lookups in the phf map.

use super::{Position, PositionError, Say};
use crate::layout::map::MapKey;

/// How many numbers to say, by position.
pub(crate) static MAP: phf::Map<MapKey, u8> = include!(baked!("map.rs"));

/// The numbers that minimise your chance of losing; of equal options, the fewest.
#[inline]
#[must_use]
pub fn best_option(position: Position) -> Say {
    // The map holds every `Position`. The fallback only keeps a panic out of the binary.
    let count = MAP.get(&position.pair.key()).copied().unwrap_or(1);
    Say::new(position, count)
}

/// [`Position::new`] and [`best_option`] in one call.
///
/// # Errors
///
/// Those of [`Position::new`].
#[inline]
pub fn get_best_option(last_number: u8, skills: &[u8]) -> Result<Say, PositionError> {
    Position::new(last_number, skills).map(best_option)
}

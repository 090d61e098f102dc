//! TwentyOne's tables, and the lookups in them.

use super::{Odds, Position, PositionError, Say};
use crate::builtin::shared::{TWENTY_ONE, odds};
use crate::families::counting;
use crate::families::counting::table::{Counts, slot};
use crate::storage::{Cells, Trie};

/// Lookups in the phf map.
#[cfg(not(target_pointer_width = "16"))]
pub mod full {
    use super::{Position, PositionError, Say};
    use crate::builtin::shared::map::MapKey;

    /// How many numbers to say, by position.
    pub static MAP: phf::Map<MapKey, u8> = include!(baked!("map.rs"));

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
}

/// Lookups in the trie.
pub mod compact {
    use super::{Cells, Counts, Position, PositionError, Say, Trie};

    pub const COUNTS: Counts<'static> = Counts(include!(baked!("counts.rs")));

    /// The numbers that minimise your chance of losing; of equal options, the fewest.
    #[inline]
    #[must_use]
    pub const fn best_option(position: Position) -> Say {
        Say::new(position, COUNTS.get(position.slot as usize))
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
}

/// The odds after saying one number: a place for each slot, and the values at those places.
pub const ODDS: (Trie<'static>, Cells<'static>) = include!(baked!("odds.rs"));

/// Your exact chance of losing after saying one, two and three numbers.
///
/// ```
/// use takeaway_tables::twenty_one::{Position, losing_odds};
///
/// let odds = losing_odds(Position::new(18, &[1, 0])?);
/// assert_eq!(odds.map(|odds| odds.to_string()), ["1/3", "0", "1"]);
/// # Ok::<(), takeaway_tables::twenty_one::PositionError>(())
/// ```
#[inline]
#[must_use]
pub const fn losing_odds(position: Position) -> [Odds; 3] {
    let position = position.pair.position();
    [after(position, 1), after(position, 2), after(position, 3)]
}

/// Saying `count` numbers leads where saying one would from `count - 1` further on.
#[inline]
pub const fn after(mut position: counting::Position, count: u8) -> Odds {
    position.last += count - 1;
    let (places, values) = ODDS;
    let (numerator, denominator) = if position.last + 1 >= TWENTY_ONE.target {
        (1, 1)
    } else {
        let place = places.get(slot(TWENTY_ONE, position));
        odds::unpack(values.get(place as usize))
    };
    Odds {
        numerator,
        denominator,
    }
}

//! How likely each option is to lose.

use core::cmp::Ordering;
use core::fmt;

use super::Position;
use crate::layout::cells::Cells;
use crate::layout::odds;
use crate::layout::slot::slot;
use crate::layout::trie::Trie;
use crate::rules::TWENTY_ONE;

/// The odds after saying one number: a place for each slot, and the values at those places.
pub(crate) const ODDS: (Trie<'static>, Cells<'static>) = include!(baked!("odds.rs"));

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
    [after(position, 1), after(position, 2), after(position, 3)]
}

/// Saying `count` numbers leads where saying one would from `count - 1` further on.
#[inline]
const fn after(position: Position, count: u8) -> Odds {
    let reached = position.last_number() + count;
    let (places, values) = ODDS;
    let (numerator, denominator) = if reached >= TWENTY_ONE.target {
        (1, 1)
    } else {
        let slot = slot(TWENTY_ONE, reached - 1, position.pair.skills());
        odds::unpack(values.get(places.get(slot) as usize))
    };
    Odds {
        numerator,
        denominator,
    }
}

/// A probability, as a fraction in lowest terms. It displays as `1/9`, `0` or `1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Odds {
    numerator: u32,
    denominator: u32,
}

impl Odds {
    /// The numerator.
    #[inline]
    #[must_use]
    pub const fn numerator(self) -> u32 {
        self.numerator
    }

    /// The denominator, which is at least 1.
    #[inline]
    #[must_use]
    pub const fn denominator(self) -> u32 {
        self.denominator
    }
}

impl Ord for Odds {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let scaled = |a: &Self, b: &Self| u64::from(a.numerator) * u64::from(b.denominator);
        scaled(self, other).cmp(&scaled(other, self))
    }
}

impl PartialOrd for Odds {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            denominator => write!(f, "{}/{denominator}", self.numerator),
        }
    }
}

//! What a game on several piles is, and which moves it allows.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use super::code::Code;
use crate::families::subtraction::KeyList;
use crate::game::Stuck;

/// The rules of one game on several piles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piles {
    pub cuts: Cuts,
    pub stuck: Stuck,
    /// The largest pile that will be asked about, if there is one.
    pub up_to: Option<u64>,
    /// The piles that `play` starts from, or none for random ones.
    pub start: Vec<u64>,
}

impl Piles {
    /// The largest pile that may be asked about.
    pub fn largest_pile(&self) -> u64 {
        self.up_to.unwrap_or(u64::MAX)
    }
}

/// What a player may do to one pile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cuts {
    Nim,
    Subtraction(KeyList),
    Octal(Code),
    Grundy,
}

/// An octal digit is a sum of these. Each allows a move to leave so many piles.
pub const LEAVES_NONE: u8 = 1;
pub const LEAVES_ONE: u8 = 2;
pub const LEAVES_TWO: u8 = 4;

impl Cuts {
    /// Whether nim values still decide the game when the last move loses.
    pub fn allow_misere(&self) -> bool {
        matches!(self, Self::Nim | Self::Subtraction(_))
    }

    /// Whether some move leaves two piles.
    pub fn can_split(&self) -> bool {
        *self != Self::Nim && self.digits().any(|(_, digit)| digit & LEAVES_TWO != 0)
    }

    /// Each amount that a move may take, in ascending order, and the octal digit for what it leaves.
    pub fn digits(&self) -> impl Iterator<Item = (u64, u8)> + Clone {
        (0..=u64::MAX).map_while(move |place| self.take(place))
    }

    /// For each amount that fits in pile `n`: what is left, and the smaller parts that a move may
    /// split off that, where 0 leaves it whole.
    pub fn takes(&self, n: u64) -> impl Iterator<Item = (u64, RangeInclusive<u64>)> + Clone {
        self.digits().map_while(move |(taken, digit)| {
            let left = n.checked_sub(taken)?;
            Some((left, self.smaller_parts(left, digit)))
        })
    }

    /// What each move leaves of pile `n`: a smaller and a larger part, where 0 is no pile.
    /// Moves that take least come first, and then those with the least smaller part.
    pub fn leaves(&self, n: u64) -> impl Iterator<Item = [u64; 2]> + Clone {
        let splits = |(left, smaller): (u64, RangeInclusive<u64>)| {
            smaller.map(move |part| [part, left - part])
        };
        self.takes(n).flat_map(splits)
    }

    /// How many moves pile `n` has, or `most` if that is fewer.
    pub fn count(&self, n: u64, most: usize) -> usize {
        let count = match self {
            Self::Nim => n,
            Self::Subtraction(keys) => {
                keys.as_slice().partition_point(|&key| n >= key.into()) as u64
            }
            _ => self
                .takes(n)
                .map(|(_, parts)| parts.size_hint().0.min(most) as u64)
                .sum(),
        };
        count.min(most as u64) as usize
    }

    /// Whether a move leaves exactly these parts of pile `n`.
    pub fn allow(&self, n: u64, [smaller, larger]: [u64; 2]) -> bool {
        let left = smaller.checked_add(larger);
        match self {
            Self::Nim => smaller == 0 && larger < n,
            _ => self
                .takes(n)
                .any(|(rest, parts)| Some(rest) == left && parts.contains(&smaller)),
        }
    }

    /// The `place`-th smallest amount that a move takes, and the octal digit for what it leaves.
    fn take(&self, place: u64) -> Option<(u64, u8)> {
        const UNSPLIT: u8 = LEAVES_NONE | LEAVES_ONE;
        let index = usize::try_from(place).unwrap_or(usize::MAX);
        match self {
            Self::Nim => Some((place.checked_add(1)?, UNSPLIT)),
            Self::Subtraction(keys) => Some(((*keys.as_slice().get(index)?).into(), UNSPLIT)),
            Self::Octal(code) => Some((place, *code.digits().get(index)?)),
            Self::Grundy => (place == 0).then_some((0, LEAVES_TWO)),
        }
    }

    fn smaller_parts(&self, left: u64, digit: u8) -> RangeInclusive<u64> {
        let whole = digit & if left == 0 { LEAVES_NONE } else { LEAVES_ONE } != 0;
        u64::from(!whole)..=match self {
            _ if digit & LEAVES_TWO == 0 => 0,
            Self::Grundy => left.saturating_sub(1) / 2,
            _ => left / 2,
        }
    }
}

/// A move in a game on several piles. It displays as `3->1`, `3->0` or `5->2+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) pile: usize,
    pub(crate) from: u64,
    /// As [`Cuts::leaves`] gives them.
    pub(crate) parts: [u64; 2],
}

impl Move {
    /// The index of the pile that it changes.
    #[must_use]
    pub fn pile(&self) -> usize {
        self.pile
    }

    /// What it leaves in that pile's place: no pile, one, or two with the smaller first.
    #[must_use]
    pub fn leaves(&self) -> &[u64] {
        &self.parts[self.parts.partition_point(|&part| part == 0)..]
    }

    /// Makes the move. It does nothing unless `piles` holds the pile that it was found for.
    pub fn apply(&self, piles: &mut Vec<u64>) {
        if piles.get(self.pile) == Some(&self.from) {
            piles.splice(self.pile..=self.pile, self.leaves().iter().copied());
        }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.parts {
            [0, left] => write!(f, "{}->{left}", self.from),
            [smaller, larger] => write!(f, "{}->{smaller}+{larger}", self.from),
        }
    }
}

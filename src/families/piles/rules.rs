//! What a game on several piles is, and which moves it allows.

use std::fmt::{self, Display, Formatter};

use super::code::Code;
use crate::families::subtraction::{KeyList, Stuck};

/// The rules of one game on several piles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piles {
    pub moves: Moves,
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
pub enum Moves {
    Nim,
    Subtraction(KeyList),
    Octal(Code),
    Grundy,
}

/// An octal digit is a sum of these. Each allows a move to leave so many piles.
pub const LEAVES_NONE: u8 = 1;
pub const LEAVES_ONE: u8 = 2;
pub const LEAVES_TWO: u8 = 4;

impl Moves {
    /// Whether nim values still decide the game when the last move loses.
    pub fn allow_misere(&self) -> bool {
        matches!(self, Self::Nim | Self::Subtraction(_))
    }

    /// Whether some move leaves two piles.
    pub fn can_split(&self) -> bool {
        match self {
            Self::Octal(code) => code.digits().iter().any(|digit| digit & LEAVES_TWO != 0),
            _ => *self == Self::Grundy,
        }
    }

    /// What each move leaves of pile `n`: a smaller and a larger part, where 0 is no pile.
    ///
    /// Moves that take least come first, and then those with the least smaller part. Splits whose
    /// smaller part is over `most` are left out.
    pub fn leaves(&self, n: u64, most: u64) -> impl Iterator<Item = [u64; 2]> + Clone {
        let takes = (0..=u64::MAX).map_while(move |place| self.take(place));
        let fitting = takes.map_while(move |(taken, digit)| Some((n.checked_sub(taken)?, digit)));
        fitting.flat_map(move |(left, digit)| {
            let (whole, split) = self.smaller_parts(left, digit);
            (u64::from(!whole)..=split.min(most)).map(move |smaller| [smaller, left - smaller])
        })
    }

    /// Whether a move leaves exactly these parts of pile `n`. It does not try every move.
    pub fn allow(&self, n: u64, [smaller, larger]: [u64; 2]) -> bool {
        let Some(taken) = n
            .checked_sub(larger)
            .and_then(|rest| rest.checked_sub(smaller))
        else {
            return false;
        };
        let place = match self {
            Self::Nim => taken.checked_sub(1),
            Self::Subtraction(keys) => keys
                .as_slice()
                .iter()
                .position(|&key| taken == key.into())
                .map(|at| at as u64),
            Self::Octal(_) | Self::Grundy => Some(taken),
        };
        place
            .and_then(|place| self.take(place))
            .is_some_and(|(_, digit)| {
                let (whole, split) = self.smaller_parts(n - taken, digit);
                (u64::from(!whole)..=split).contains(&smaller)
            })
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

    /// Whether `digit` lets `left` stay whole, and the largest smaller part that it may split off.
    fn smaller_parts(&self, left: u64, digit: u8) -> (bool, u64) {
        let whole = digit & if left == 0 { LEAVES_NONE } else { LEAVES_ONE } != 0;
        match self {
            _ if digit & LEAVES_TWO == 0 => (whole, 0),
            Self::Grundy => (whole, left.saturating_sub(1) / 2),
            _ => (whole, left / 2),
        }
    }
}

/// A move in a game on several piles. It displays as `3->1`, `3->0` or `5->2+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) pile: usize,
    pub(crate) from: u64,
    /// As [`Moves::leaves`] gives them.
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

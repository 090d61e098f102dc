//! What a game on several piles is, and which moves it allows.

use std::ops::RangeInclusive;

use super::code::Code;
use crate::families::custom::Custom;
use crate::families::subtraction::KeyList;
use crate::game::Stuck;

/// The rules of one game on several piles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piles {
    pub cuts: Cuts,
    pub stuck: Stuck,
    /// The largest pile that will be asked about, if there is one. As in any custom game, for
    /// custom piles it says only what a table covers.
    pub up_to: Option<u64>,
    /// The piles that `play` starts from, or none for random ones.
    pub start: Vec<u64>,
}

impl Piles {
    /// The largest pile that may be asked about.
    pub fn largest_pile(&self) -> u64 {
        self.up_to.unwrap_or(u64::MAX)
    }

    /// The rules of one pile, if they are custom.
    pub fn custom(&self) -> Option<&Custom> {
        match &self.cuts {
            Cuts::Custom(rules) => Some(rules),
            _ => None,
        }
    }

    /// How many numbers a pile has.
    pub fn width(&self) -> usize {
        self.custom().map_or(1, |rules| rules.numbers.len())
    }
}

/// What a player may do to one pile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cuts {
    Nim,
    Subtraction(KeyList),
    Octal(Code),
    Grundy,
    /// It has no [`Take`], so only its solver can list its moves.
    Custom(Box<Custom>),
}

/// An octal digit is a sum of these. Each allows a move to leave so many piles.
pub const LEAVES_NONE: u8 = 1;
pub const LEAVES_ONE: u8 = 2;
pub const LEAVES_TWO: u8 = 4;

/// An amount that a move may take from a pile.
#[derive(Clone, Copy, Debug)]
pub struct Take {
    pub amount: u64,
    /// The octal digit that says what it may leave.
    pub digit: u8,
}

impl Take {
    /// Whether it may leave so many piles: one of [`LEAVES_NONE`], [`LEAVES_ONE`] and [`LEAVES_TWO`].
    pub fn may(self, leave: u8) -> bool {
        self.digit & leave != 0
    }
}

/// What is left of a pile after one [`Take`].
#[derive(Clone, Debug)]
pub struct Rest {
    pub size: u64,
    /// The smaller parts that the move may split off it, where 0 leaves it whole.
    pub smaller_parts: RangeInclusive<u64>,
}

impl Rest {
    /// The two parts, when the `smaller` is split off.
    pub fn split(&self, smaller: u64) -> [u64; 2] {
        [smaller, self.size - smaller]
    }
}

impl Cuts {
    /// Whether nim values still decide the game when the last move loses.
    pub fn allow_misere(&self) -> bool {
        matches!(self, Self::Nim | Self::Subtraction(_))
    }

    /// Whether some move leaves more than one pile.
    pub fn can_split(&self) -> bool {
        match self {
            Self::Nim => false,
            Self::Custom(rules) => rules.moves.iter().any(|it| !it.other_pieces.is_empty()),
            _ => self.takes().any(|take| take.may(LEAVES_TWO)),
        }
    }

    /// All that a move may take, in ascending order.
    pub fn takes(&self) -> impl Iterator<Item = Take> + Clone {
        (0..=u64::MAX).map_while(move |place| self.take(place))
    }

    /// What is left of pile `n` after each take that fits in it.
    pub fn rests(&self, n: u64) -> impl Iterator<Item = Rest> + Clone {
        self.takes().map_while(move |take| {
            let size = n.checked_sub(take.amount)?;
            let smaller_parts = self.smaller_parts(size, take);
            Some(Rest {
                size,
                smaller_parts,
            })
        })
    }

    /// What each move leaves of pile `n`: a smaller and a larger part, where 0 is no pile.
    /// Moves that take least come first, and then those with the least smaller part.
    pub fn leaves(&self, n: u64) -> impl Iterator<Item = [u64; 2]> + Clone {
        self.rests(n).flat_map(|rest| {
            let smaller_parts = rest.smaller_parts.clone();
            smaller_parts.map(move |smaller| rest.split(smaller))
        })
    }

    /// How many moves pile `n` has, or `most` if that is fewer.
    pub fn count(&self, n: u64, most: usize) -> usize {
        let count = match self {
            Self::Nim => n,
            Self::Subtraction(keys) => {
                keys.as_slice().partition_point(|&key| n >= key.into()) as u64
            }
            _ => {
                let splits = |rest: Rest| rest.smaller_parts.size_hint().0.min(most) as u64;
                self.rests(n).map(splits).sum()
            }
        };
        count.min(most as u64) as usize
    }

    /// Whether a move leaves exactly these parts of pile `n`.
    pub fn allow(&self, n: u64, [smaller, larger]: [u64; 2]) -> bool {
        if *self == Self::Nim {
            return smaller == 0 && larger < n;
        }
        let Some(size) = smaller.checked_add(larger) else {
            return false;
        };
        self.rests(n)
            .any(|rest| rest.size == size && rest.smaller_parts.contains(&smaller))
    }

    /// The take with the `place`-th smallest amount.
    fn take(&self, place: u64) -> Option<Take> {
        let index = usize::try_from(place).unwrap_or(usize::MAX);
        let unsplit = |amount: u64| Take {
            amount,
            digit: LEAVES_NONE | LEAVES_ONE,
        };
        match self {
            Self::Nim => place.checked_add(1).map(unsplit),
            Self::Subtraction(keys) => keys.as_slice().get(index).map(|&key| unsplit(key.into())),
            Self::Octal(code) => Some(Take {
                amount: place,
                digit: *code.digits().get(index)?,
            }),
            Self::Grundy => (place == 0).then_some(Take {
                amount: 0,
                digit: LEAVES_TWO,
            }),
            Self::Custom(_) => None,
        }
    }

    /// See [`Rest::smaller_parts`]. The range is empty if `take` may not leave so many.
    fn smaller_parts(&self, left: u64, take: Take) -> RangeInclusive<u64> {
        let may_stay_whole = take.may(if left == 0 { LEAVES_NONE } else { LEAVES_ONE });
        let least = if may_stay_whole { 0 } else { 1 };
        let most = match self {
            _ if !take.may(LEAVES_TWO) => 0,
            Self::Grundy => left.saturating_sub(1) / 2,
            _ => left / 2,
        };
        least..=most
    }
}

//! The moves of a game, in the form that the solver reads.

use crate::families::piles::rules::{Cuts, LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};

/// How many a move may take, in ascending order, by what it leaves of the pile.
#[derive(Debug)]
pub struct Takes {
    /// Takes that leave nothing.
    pub clears: Vec<u32>,
    /// Takes that leave one pile.
    pub shrinks: Vec<u32>,
    /// Takes that leave two piles.
    pub splits: Vec<u32>,
    /// Whether those two must differ in size.
    pub unequal: bool,
}

impl Takes {
    /// Not for Nim, whose moves never end.
    pub fn new(cuts: &Cuts) -> Self {
        let with = |bit: u8| -> Vec<u32> {
            let allowed = cuts.takes().filter(|take| take.may(bit));
            allowed.map(|take| take.amount as u32).collect()
        };
        Self {
            clears: with(LEAVES_NONE),
            shrinks: with(LEAVES_ONE),
            splits: with(LEAVES_TWO),
            unequal: *cuts == Cuts::Grundy,
        }
    }

    /// Whether one move can take all of `pile`.
    pub fn can_clear(&self, pile: usize) -> bool {
        let pile: u32 = pile as u32;
        self.clears.last() >= Some(&pile) && self.clears.binary_search(&pile).is_ok()
    }
}

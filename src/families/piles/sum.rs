//! Several piles together: who wins, and by which moves, from the XOR of their nim values.

use super::Solution;
use super::change::Change;
use crate::game::Stuck;

/// A position whose piles are all covered.
#[derive(Clone, Copy)]
pub struct Sum<'a> {
    game: &'a Solution,
    /// Those of each pile in turn.
    pub numbers: &'a [u64],
    pub xor: u64,
    /// How many piles have a value above 1.
    large: usize,
}

impl Solution {
    pub(super) fn sum<'a>(&'a self, numbers: &'a [u64]) -> Sum<'a> {
        let mut xor = 0;
        let mut large = 0;
        for pile in numbers.chunks(self.rules.width()) {
            let value = self.value_of(pile);
            xor ^= value;
            large += usize::from(value > 1);
        }
        Sum {
            game: self,
            numbers,
            xor,
            large,
        }
    }
}

impl<'a> Sum<'a> {
    pub fn piles(self) -> impl Iterator<Item = &'a [u64]> + Clone {
        self.numbers.chunks(self.game.rules.width())
    }

    pub fn wins(self) -> bool {
        self.xor != self.losing_xor(self.large)
    }

    pub fn legal_moves(self) -> impl Iterator<Item = Change> + Clone + use<'a> {
        self.piles().enumerate().flat_map(move |(pile, numbers)| {
            let leaves = self.game.leaves(numbers);
            leaves.map(move |pieces| Change { pile, pieces })
        })
    }

    pub fn winning_moves(self) -> impl Iterator<Item = Change> + Clone + use<'a> {
        let piles = self.piles().enumerate();
        piles.flat_map(move |(pile, numbers)| self.winning_moves_in(pile, numbers))
    }

    /// Those in the pile at this index, which has these `numbers`.
    pub fn winning_moves_in(
        self,
        pile: usize,
        numbers: &[u64],
    ) -> impl Iterator<Item = Change> + Clone + use<'a> {
        let target = self.target(self.game.value_of(numbers));
        let leaves = self.game.leaving(numbers, target);
        leaves.map(move |pieces| Change { pile, pieces })
    }

    /// The first move that lowers a pile's value as a winner must.
    pub fn winning_move(self) -> Option<Change> {
        let all_zero = self.xor == 0 && self.piles().all(|it| self.game.value_of(it) == 0);
        self.piles().enumerate().find_map(|(pile, numbers)| {
            let value = self.game.value_of(numbers);
            let target = self.target(value);
            // A pile can reach every lower value. Raising one is needed only where the last move
            // loses and every value is 0.
            let is_worth_a_search = target < value || (target > value && all_zero);
            if !is_worth_a_search {
                return None;
            }
            let pieces = self.game.leaving(numbers, target).next()?;
            Some(Change { pile, pieces })
        })
    }

    /// [`Self::winning_move`], or else the first legal move.
    pub fn best_move(self) -> Option<Change> {
        self.winning_move().or_else(|| self.legal_moves().next())
    }

    /// Whether the last move loses and no value is above 1, which reverses the usual rule.
    #[cfg(feature = "cli")]
    pub fn is_reversed(self) -> bool {
        self.losing_xor(self.large) == 1
    }

    /// The value that a winning move leaves in place of a pile of this `value`.
    fn target(self, value: u64) -> u64 {
        self.xor ^ value ^ self.losing_xor(self.large - usize::from(value > 1))
    }

    /// The XOR that loses for the player to move, when so many piles are `large`.
    fn losing_xor(self, large: usize) -> u64 {
        u64::from(self.game.rules.stuck == Stuck::Wins && large == 0)
    }
}

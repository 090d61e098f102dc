//! Answers about a game on several piles.
//!
//! ```
//! use takeaway_tables::generate::Rules;
//!
//! let table = Rules::octal("0.77").build()?.solve()?;
//! let turn = table.piles().unwrap().turn(&[5])?;
//! assert_eq!(turn.nim_value(), 4);
//! assert_eq!(turn.winning_move().unwrap().leaves(), [2, 2]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt::{self, Debug, Formatter};

use super::Solution;
pub use super::rules::Move;
use crate::game::{QueryError, Stuck};

/// A solved game, from [`Table::piles`](crate::generate::Table::piles).
#[derive(Clone, Copy, Debug)]
pub struct Answers<'a>(pub(crate) &'a Solution);

impl<'a> Answers<'a> {
    /// The turn with these `piles` left.
    ///
    /// # Errors
    ///
    /// If a pile is past `up_to`.
    pub fn turn(self, piles: &'a [u64]) -> Result<Turn<'a>, QueryError> {
        for &pile in piles {
            QueryError::check(pile, self.0.rules.up_to)?;
        }
        Ok(self.0.turn(piles))
    }
}

impl Solution {
    /// The turn at `piles`, which must all be covered.
    pub(crate) fn turn<'a>(&'a self, piles: &'a [u64]) -> Turn<'a> {
        let mut sum = 0;
        let mut large = 0;
        for &pile in piles {
            let value = self.value(pile);
            sum ^= value;
            large += usize::from(value > 1);
        }
        Turn {
            game: self,
            piles,
            sum,
            large,
        }
    }
}

/// A position of a game on several piles. No question about it allocates or panics.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    game: &'a Solution,
    piles: &'a [u64],
    sum: u64,
    /// How many piles have a value above 1.
    large: usize,
}

impl<'a> Turn<'a> {
    /// The XOR of the piles' nim values.
    #[must_use]
    pub fn nim_value(self) -> u64 {
        self.sum
    }

    /// Whether the player to move wins with best play, or has already won by being stuck.
    #[must_use]
    pub fn wins(self) -> bool {
        self.sum != self.losing_sum(self.large)
    }

    /// Every move, pile by pile, those that take least first. With none, the game is over.
    pub fn legal_moves(self) -> impl Iterator<Item = Move> + Clone + use<'a> {
        (0..).zip(self.piles).flat_map(move |(pile, &from)| {
            let leaves = self.game.rules.cuts.leaves(from);
            leaves.map(move |parts| Move { pile, from, parts })
        })
    }

    /// Every move that wins, in the order of [`Self::legal_moves`]. A huge pile that can be split
    /// may have about as many as it has counters.
    pub fn winning_moves(self) -> impl Iterator<Item = Move> + Clone + use<'a> {
        (0..self.piles.len()).flat_map(move |pile| self.winning_moves_in(pile))
    }

    pub(crate) fn winning_moves_in(
        self,
        pile: usize,
    ) -> impl Iterator<Item = Move> + Clone + use<'a> {
        let from = self.piles[pile];
        let leaves = self.game.leaving(from, self.target(from));
        leaves.map(move |parts| Move { pile, from, parts })
    }

    /// A move that wins, if there is one: the first that lowers a pile's value as it must.
    #[must_use]
    pub fn winning_move(self) -> Option<Move> {
        let all_zero = self.sum == 0 && self.piles.iter().all(|&n| self.game.value(n) == 0);
        self.piles.iter().enumerate().find_map(|(pile, &from)| {
            let value = self.game.value(from);
            let target = self.target(from);
            // A pile can reach every lower value. Raising one is needed only where the last move
            // loses and every value is 0.
            let is_worth_a_search = target < value || (target > value && all_zero);
            if !is_worth_a_search {
                return None;
            }
            let parts = self.game.leaving(from, target).next()?;
            Some(Move { pile, from, parts })
        })
    }

    /// [`Self::winning_move`], or else the first legal move, or `None` if the game is over.
    #[must_use]
    pub fn best_move(self) -> Option<Move> {
        self.winning_move().or_else(|| self.legal_moves().next())
    }

    /// Whether the last move loses and no value is above 1, which reverses the usual rule.
    pub(crate) fn is_reversed(self) -> bool {
        self.losing_sum(self.large) == 1
    }

    /// The value that a winning move leaves in place of pile `n`.
    fn target(self, n: u64) -> u64 {
        let value = self.game.value(n);
        self.sum ^ value ^ self.losing_sum(self.large - usize::from(value > 1))
    }

    /// The XOR that loses for the player to move, when so many piles are `large`.
    fn losing_sum(self, large: usize) -> u64 {
        u64::from(self.game.rules.stuck == Stuck::Wins && large == 0)
    }
}

impl Debug for Turn<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Turn({:?})", self.piles)
    }
}

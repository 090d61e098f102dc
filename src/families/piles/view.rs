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

use std::fmt::{self, Debug, Display, Formatter};

use super::Solution;
use super::change::{Change, Spelt};
use super::sum::Sum;
use crate::game::QueryError;
use crate::language::MAX_PIECES;

/// A solved game, from [`Table::piles`](crate::generate::Table::piles).
#[derive(Clone, Copy, Debug)]
pub struct Answers<'a>(pub(crate) &'a Solution);

impl<'a> Answers<'a> {
    /// The turn with these `piles` left.
    ///
    /// # Errors
    ///
    /// If a pile is past `up_to`, or with custom rules if the table does not cover it.
    pub fn turn(self, piles: &'a [u64]) -> Result<Turn<'a>, QueryError> {
        self.0.check_piles(piles)?;
        Ok(Turn(self.0.sum(piles)))
    }
}

/// A position of a game on several piles. No question about it panics, and only the moves of custom
/// rules allocate.
#[derive(Clone, Copy)]
pub struct Turn<'a>(Sum<'a>);

impl<'a> Turn<'a> {
    /// The XOR of the piles' nim values.
    #[must_use]
    pub fn nim_value(self) -> u64 {
        self.0.xor
    }

    /// Whether the player to move wins with best play, or has already won by being stuck.
    #[must_use]
    pub fn wins(self) -> bool {
        self.0.wins()
    }

    /// Every move, pile by pile: those that take least first, or in the order of custom rules.
    /// With none, the game is over.
    pub fn legal_moves(self) -> impl Iterator<Item = Move> + Clone + use<'a> {
        self.0.legal_moves().map(move |it| self.move_of(&it))
    }

    /// Every move that wins, in the order of [`Self::legal_moves`]. A huge pile that can be split
    /// may have about as many as it has counters.
    pub fn winning_moves(self) -> impl Iterator<Item = Move> + Clone + use<'a> {
        self.0.winning_moves().map(move |it| self.move_of(&it))
    }

    /// A move that wins, if there is one: the first that lowers a pile's value as it must.
    #[must_use]
    pub fn winning_move(self) -> Option<Move> {
        self.0.winning_move().map(|it| self.move_of(&it))
    }

    /// [`Self::winning_move`], or else the first legal move, or `None` if the game is over.
    #[must_use]
    pub fn best_move(self) -> Option<Move> {
        self.0.best_move().map(|it| self.move_of(&it))
    }

    fn move_of(self, change: &Change) -> Move {
        let leaves = change.pieces.leaves();
        let mut pieces = [0; MAX_PIECES];
        pieces[..leaves.len()].copy_from_slice(leaves);
        Move {
            pile: change.pile,
            from: self.0.numbers[change.pile],
            pieces,
            count: leaves.len(),
        }
    }
}

impl Debug for Turn<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Turn({:?})", self.0.numbers)
    }
}

/// A move in a game on several piles. It displays as `3->1`, `3->0` or `5->2+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pile: usize,
    from: u64,
    /// The first `count` are what it leaves, and the others are 0.
    pieces: [u64; MAX_PIECES],
    count: usize,
}

impl Move {
    /// The index of the pile that it changes.
    #[must_use]
    pub fn pile(&self) -> usize {
        self.pile
    }

    /// What it leaves in that pile's place: no pile, one, or two with the smaller first.
    ///
    /// Custom rules leave one to eight, in ascending order. There a 0 is a pile like any other.
    #[must_use]
    pub fn leaves(&self) -> &[u64] {
        &self.pieces[..self.count]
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
        let spelt = Spelt {
            from: &[self.from],
            pieces: &self.pieces[..self.count.max(1)],
        };
        spelt.fmt(f)
    }
}

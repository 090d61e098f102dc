//! The one way to ask about a game on several piles.

use std::fmt::{self, Debug, Formatter};

use super::values::{Recurrence, Solver};
use super::{Move, Moves, Piles};
use crate::families::subtraction::Stuck;
use crate::game::Progress;
use crate::game::limit::Limit;
use crate::storage::Fold;

/// The fewest piles that are solved. Many games repeat within them.
const FEWEST_PILES: u64 = 1024;

/// The nim values of one game, as far as they have been asked for.
#[derive(Debug)]
pub struct Strategy {
    pub rules: Piles,
    /// `None` in Nim, where a pile's value is its size.
    solver: Option<Solver>,
}

impl Strategy {
    /// Solves nothing yet.
    pub fn new(rules: Piles) -> Self {
        let recurrence = match &rules.moves {
            Moves::Nim => None,
            Moves::Subtraction(list) => Some(Recurrence::Subtraction {
                keys: list.as_slice().to_vec(),
                complete: list.is_complete(),
            }),
            Moves::Octal(code) => Some(Recurrence::Octal(*code)),
            Moves::Grundy => Some(Recurrence::Grundy),
        };
        let solver = recurrence.map(Solver::new);
        Self { rules, solver }
    }

    /// The solved values, and how they provably repeat. Nim has none.
    pub fn table(&self) -> Option<(&[u16], Fold)> {
        let solver = self.solver.as_ref()?;
        let values = solver.values();
        let fold = solver.fold().unwrap_or(Fold::finite(values.len()));
        Some((&values[..fold.rows() as usize], fold))
    }

    /// The proven period, if there is one.
    pub fn period(&self) -> Option<Fold> {
        self.solver.as_ref()?.fold()
    }

    /// The largest smaller part that a search need split off. One that lies a period further on
    /// would only repeat an earlier split.
    pub fn largest_split(&self) -> u64 {
        self.period().map_or(u64::MAX, |fold| fold.rows().into())
    }

    /// Whether the value of pile `n` is known.
    pub fn covers(&self, n: u64) -> bool {
        self.table().is_none_or(|(_, fold)| fold.covers(n))
    }

    /// Solves the piles up to `n`, or until a period is proven.
    pub fn prepare(&mut self, n: u64, progress: Progress<'_>) -> Result<(), Limit> {
        let solver = self.solver.as_mut();
        solver.map_or(Ok(()), |solver| {
            solver.solve_to(n.max(FEWEST_PILES), progress)
        })
    }

    /// The nim value of pile `n`, which must be covered.
    pub fn value(&self, n: u64) -> u64 {
        self.table()
            .map_or(n, |(values, fold)| values[fold.row(n) as usize].into())
    }

    /// The turn at `piles`, which must all be covered.
    pub fn turn<'a>(&'a self, piles: &'a [u64]) -> Turn<'a> {
        let values = piles.iter().map(|&n| self.value(n));
        let (sum, large) = values.fold((0, 0), |(sum, large), value| {
            (sum ^ value, large + usize::from(value > 1))
        });
        Turn {
            strategy: self,
            piles,
            sum,
            large,
        }
    }

    /// The first way to leave parts of pile `n` whose values XOR to `target`.
    fn leave(&self, n: u64, target: u64) -> Option<[u64; 2]> {
        if self.solver.is_none() {
            return (target < n).then_some([0, target]);
        }
        let mut options = self.rules.moves.leaves(n, self.largest_split());
        options.find(|&[smaller, larger]| self.value(smaller) ^ self.value(larger) == target)
    }
}

/// A position of a game on several piles. No question about it allocates or panics.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    strategy: &'a Strategy,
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
        self.piles
            .iter()
            .enumerate()
            .flat_map(move |(pile, &from)| {
                let leaves = self.strategy.rules.moves.leaves(from, u64::MAX);
                leaves.map(move |parts| Move { pile, from, parts })
            })
    }

    /// A move that wins, if there is one: the first that lowers a pile's value as it must.
    #[must_use]
    pub fn winning_move(self) -> Option<Move> {
        let all_zero = self.sum == 0 && self.piles.iter().all(|&n| self.strategy.value(n) == 0);
        self.piles.iter().enumerate().find_map(|(pile, &from)| {
            let value = self.strategy.value(from);
            let target = self.sum ^ value ^ self.losing_sum(self.large - usize::from(value > 1));
            // A pile can reach every lower value. Raising one is needed only where the last move
            // loses and every value is 0.
            let is_worth_a_search = target < value || (target > value && all_zero);
            let parts = is_worth_a_search.then(|| self.strategy.leave(from, target))??;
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

    /// The XOR that loses for the player to move, when so many piles are `large`.
    fn losing_sum(self, large: usize) -> u64 {
        u64::from(self.strategy.rules.stuck == Stuck::Wins && large == 0)
    }
}

impl Debug for Turn<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Turn({:?})", self.piles)
    }
}

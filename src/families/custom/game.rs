//! The moves of a custom game, from whichever source has solved a position.

use super::Solution;
use super::pattern::Pattern;
use super::solver::{self, Store, Wanted};
use crate::game::{Game, Worth};

/// What answers for a position.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// The search that weighs every move.
    Lengths(&'a Store),
    Pattern(&'a Pattern),
    /// The search that stops at the first win.
    FirstWin(&'a Store),
}

type Moves<'a> = Box<dyn Iterator<Item = Vec<u64>> + 'a>;

impl Solution {
    /// The moves that are `wanted` from `at`. Without lengths, no winning move is better than another.
    fn list<'a>(&'a self, at: &'a [u64], wanted: Wanted) -> Moves<'a> {
        let wanted = match (wanted, self.worth(at)) {
            (Wanted::Best, Worth::Win(None)) => Wanted::Winning,
            (Wanted::Best, Worth::Loss(None)) => Wanted::All,
            _ => wanted,
        };
        match (self.source(at), wanted) {
            (Source::Pattern(pattern), Wanted::All) => Box::new(pattern.moves(at)),
            (Source::Pattern(pattern), _) => Box::new(pattern.winning_moves(at)),
            (Source::Lengths(store) | Source::FirstWin(store), _) => {
                Box::new(solver::successors(&self.rules, store, at, wanted))
            }
        }
    }

    /// The move of an answer: the fastest win, or without lengths always the same win.
    pub fn winning_move(&self, at: &[u64]) -> Option<Vec<u64>> {
        match self.source(at) {
            Source::Lengths(_) => self.worth(at).wins().then(|| self.best_moves(at).next())?,
            _ => self.who_wins.winning_move(&self.rules, at),
        }
    }
}

/// A move is the position that it leaves. They come rule by rule, in the order written.
impl Game for Solution {
    type Move = Vec<u64>;

    fn moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = Vec<u64>> {
        self.list(at, Wanted::All)
    }

    fn play(&self, _: &[u64], chosen: &Vec<u64>) -> Vec<u64> {
        chosen.clone()
    }

    fn worth(&self, at: &[u64]) -> Worth {
        match solver::outcome(&self.rules, &self.store, at) {
            Some(outcome) => Worth::new(
                outcome.wins,
                self.rules.lengths.then_some(outcome.length.into()),
            ),
            None => Worth::new(self.who_wins.wins(&self.rules, at), None),
        }
    }

    fn winning_moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = Vec<u64>> {
        self.list(at, Wanted::Winning)
    }

    fn best_moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = Vec<u64>> {
        self.list(at, Wanted::Best)
    }

    fn best_move(&self, at: &[u64]) -> Option<Vec<u64>> {
        self.winning_move(at).or_else(|| self.best_moves(at).next())
    }
}

//! One custom game, as far as it has been asked about.

use super::rules::signed;
use super::solver::{self, Outcome, Store, Wanted};
use super::{Custom, Refusal, board, format, lookups};
use crate::codegen::Options;
use crate::codegen::code::Program;
use crate::families::{Family, OnPage};
use crate::format::{Draft, Entry, Kind, Origin};
use crate::game::{Error, Game, Progress, QueryError, Worth};
use crate::text::Joined;

/// Holds the positions that were asked about and all that they reach, and no others. So once it is
/// complete, it holds just what a table covers.
///
/// A position here is whole, as [`Custom::position`] gives it.
#[derive(Debug)]
pub struct Solution {
    pub rules: Custom,
    store: Store,
}

impl Solution {
    /// Solves `position` and all that it reaches. What was solved stays, even after a refusal.
    pub fn solve(&mut self, position: &[u64], progress: Progress<'_>) -> Result<(), Refusal> {
        solver::solve(&self.rules, &mut self.store, position, progress)
    }

    /// `None` if `position` is not solved.
    pub fn outcome(&self, position: &[u64]) -> Option<Outcome> {
        let is_whole = position.len() == self.rules.numbers.len();
        self.store.outcome(&signed(is_whole.then_some(position)?))
    }

    /// Every solved position, in an order that depends only on what was asked.
    pub fn positions(&self) -> impl Iterator<Item = (Vec<u64>, Outcome)> {
        self.store.outcomes()
    }

    /// Where a match on a complete table starts: at `start` if that is covered, and otherwise at
    /// the longest game that the first player wins.
    pub fn opening(&self) -> Vec<u64> {
        if self.outcome(&self.rules.start).is_some() {
            return self.rules.start.clone();
        }
        let ranked = self.positions().map(|(at, it)| (it.wins, it.length, at));
        ranked.max().map(|it| it.2).unwrap_or_default()
    }
}

/// A move is the position that it leaves. They come in the order written.
impl Game for Solution {
    type Move = Vec<u64>;

    fn moves(&self, at: &[u64]) -> impl Iterator<Item = Vec<u64>> {
        solver::successors(&self.rules, &self.store, at, Wanted::All)
    }

    fn play(&self, _: &[u64], chosen: &Vec<u64>) -> Vec<u64> {
        chosen.clone()
    }

    fn worth(&self, at: &[u64]) -> Worth {
        let outcome = solver::outcome(&self.rules, &self.store, at);
        Worth::new(
            outcome.is_some_and(|it| it.wins),
            outcome.map(|it| it.length.into()),
        )
    }

    fn winning_moves(&self, at: &[u64]) -> impl Iterator<Item = Vec<u64>> {
        solver::successors(&self.rules, &self.store, at, Wanted::Winning)
    }

    fn best_moves(&self, at: &[u64]) -> impl Iterator<Item = Vec<u64>> {
        solver::successors(&self.rules, &self.store, at, Wanted::Best)
    }
}

impl Family for Solution {
    type Rules = Custom;
    const KINDS: &[Kind] = format::KINDS;

    fn read_rules(draft: &Draft, game: &Entry) -> Result<Custom, Error> {
        format::read(draft, game)
    }

    fn new(rules: Custom) -> Self {
        let store = Store::new(rules.numbers.len());
        Self { rules, store }
    }

    fn name(&self) -> String {
        "a custom game".to_owned()
    }

    fn in_words(&self) -> String {
        let (rules, stuck) = (&self.rules, self.rules.stuck.name());
        let moves = Joined(&rules.moves, "; or ");
        let endings = String::from_iter(rules.endings().map(|(key, condition)| {
            format!("The player to move {} {condition}. ", key.replace('_', " "))
        }));
        format!(
            "A move changes the numbers, and leaves none below 0: {moves}. \
             {endings}Whoever cannot move {stuck}."
        )
    }

    fn start(&self) -> Option<Vec<u64>> {
        Some(self.rules.start.clone()).filter(|start| !start.is_empty())
    }

    fn check(&self, numbers: &[u64]) -> Result<Vec<u64>, QueryError> {
        let maxima = vec![i64::MAX as u64; self.rules.numbers.len()];
        QueryError::check_shape(numbers, self.rules.fewest(), &maxima)?;
        let at = self.rules.position(numbers).ok();
        at.filter(|at| self.outcome(at).is_some())
            .ok_or(QueryError::NotCovered)
    }

    fn complete(&mut self, progress: Progress<'_>) -> Result<(), Error> {
        let Self { rules, store } = self;
        let solved = match (rules.up_to, &rules.start[..]) {
            (Some(up_to), _) => solver::solve_up_to(rules, store, up_to, progress),
            (None, []) => return Err(Error::Unbounded),
            (None, start) => solver::solve_from(rules, store, start, progress),
        };
        solved.map_err(|refusal| Origin::Code.error(refusal))?;
        let empty = "a default is negative at every position up to `up_to`; raise that";
        let first = store.outcomes().next();
        first.map(drop).ok_or_else(|| Origin::Code.error(empty))
    }

    fn least_size(&self) -> usize {
        lookups::least_size(self, 1)
    }

    fn describe(&self, options: &Options, program: &mut Program) -> Result<(), Error> {
        lookups::describe(self, options, program)
    }

    fn board(&self) -> Result<OnPage<Custom>, Error> {
        board::board(&self.rules)
    }
}

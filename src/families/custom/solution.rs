//! One custom game, as far as it has been asked about.

use super::game::Source;
use super::pattern::Pattern;
use super::refusal::{MAX_BYTES, MAX_STEPS};
use super::rules::{LARGEST, signed};
use super::solver::{self, Outcome, Store};
use super::who_wins::WhoWins;
use super::{Custom, Refusal, board, format, lookups};
use crate::codegen::Options;
use crate::codegen::code::Program;
use crate::families::{Family, OnPage};
use crate::format::{Draft, Entry, Kind, Origin};
use crate::game::wording::Vocabulary;
use crate::game::{Error, Progress, QueryError};
use crate::storage::Cycle;
use crate::text::Joined;

/// The steps for the lengths of a position whose numbers are all at least those of one that was too
/// large for them. With the whole limit, each query of a vast range would take many seconds.
const STEPS_PAST_TOO_LARGE: u64 = MAX_STEPS / 1000;

/// A position here is whole, as [`Custom::position`] gives it.
#[derive(Debug)]
pub struct Solution {
    pub rules: Custom,
    /// The positions that were solved with their lengths and all that they reach, and no others.
    /// So in a complete table with no pattern, these are just what it covers.
    pub(super) store: Store,
    pub(super) who_wins: WhoWins,
    /// The latest position that had the whole limit for its lengths, and was solved without them.
    pub(super) too_large: Option<Vec<u64>>,
}

impl Solution {
    /// Solves `position` as far as the rules ask. What was solved stays, even after a refusal.
    ///
    /// One that is too large for lengths is solved without, and [`Self::too_large`] then says so.
    pub fn solve(&mut self, position: &[u64], progress: Progress<'_>) -> Result<(), Refusal> {
        if !self.rules.lengths {
            return self.who_wins.solve(&self.rules, position, progress);
        }
        let is_at_least = |earlier: &Vec<u64>| position.iter().zip(earlier).all(|(a, b)| a >= b);
        let steps = match self.too_large.as_ref().is_some_and(is_at_least) {
            true => STEPS_PAST_TOO_LARGE,
            false => MAX_STEPS,
        };
        match solver::solve_within(&self.rules, &mut self.store, position, steps, progress) {
            Err(refusal) if refusal.is_for_size() => {
                // The two searches must not both hold all the memory that one may have.
                if self.store.bytes() > MAX_BYTES / 16 {
                    self.store = Store::new(position.len());
                }
                let solved = self.who_wins.solve(&self.rules, position, progress);
                solved.map_err(|second| {
                    if second.is_for_size() {
                        refusal
                    } else {
                        second
                    }
                })?;
                if steps == MAX_STEPS {
                    self.too_large = Some(position.to_vec());
                }
                Ok(())
            }
            solved => solved,
        }
    }

    /// Makes every move from `position` known, where that or a position before it is solved.
    pub fn solve_moves(&mut self, position: &[u64], progress: Progress<'_>) -> Result<(), Refusal> {
        match self.source(position) {
            Source::Lengths(_) => Ok(()),
            _ => self.who_wins.solve_moves(&self.rules, position, progress),
        }
    }

    pub(super) fn source(&self, position: &[u64]) -> Source<'_> {
        match self.pattern() {
            _ if solver::outcome(&self.rules, &self.store, position).is_some() => {
                Source::Lengths(&self.store)
            }
            Some(pattern) => Source::Pattern(pattern),
            None => Source::FirstWin(&self.who_wins.store),
        }
    }

    /// Who wins at every position, if that has been proven.
    pub fn pattern(&self) -> Option<&Pattern> {
        self.who_wins.pattern()
    }

    /// Solves the positions that `up_to` or else `start` covers, each with its length.
    fn solve_covered(&mut self, progress: Progress<'_>) -> Result<(), Error> {
        let Self {
            rules,
            store,
            who_wins,
            ..
        } = self;
        let solved = match (rules.up_to, &rules.start[..]) {
            (Some(up_to), _) => solver::solve_up_to(rules, store, up_to, progress),
            (None, []) => {
                return Err(match who_wins.proof() {
                    Some(Err(why)) => Error::NoPattern {
                        reason: why.to_string(),
                    },
                    _ => Error::Unbounded,
                });
            }
            (None, start) => solver::solve(rules, store, start, progress),
        };
        solved.map_err(|refusal| Origin::Code.error(refusal))?;
        let empty = "a default is negative at every position up to `up_to`; raise that";
        let first = store.outcomes().next();
        first.map(drop).ok_or_else(|| Origin::Code.error(empty))
    }

    /// `None` if `position` is not solved with its length.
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

impl Family for Solution {
    type Rules = Custom;
    const KINDS: &[Kind] = format::KINDS;

    fn read_rules(draft: &Draft, game: &Entry) -> Result<Custom, Error> {
        format::read(draft, game)
    }

    fn new(rules: Custom) -> Self {
        Self {
            store: Store::new(rules.numbers.len()),
            who_wins: WhoWins::new(&rules),
            too_large: None,
            rules,
        }
    }

    fn name(&self) -> String {
        "a custom game".to_owned()
    }

    fn in_words(&self) -> String {
        let rules = &self.rules;
        let stuck = rules.stuck.name();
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
        let maxima = vec![LARGEST; self.rules.numbers.len()];
        QueryError::check_shape(numbers, self.rules.fewest(), &maxima)?;
        let at = self.rules.position(numbers).ok();
        at.filter(|at| self.pattern().is_some() || self.outcome(at).is_some())
            .ok_or(QueryError::NotCovered)
    }

    fn complete(&mut self, progress: Progress<'_>) -> Result<(), Error> {
        if !self.rules.lengths {
            self.who_wins.prove(&self.rules, progress);
        }
        match self.pattern() {
            Some(_) => Ok(()),
            None => self.solve_covered(progress),
        }
    }

    fn period(&self) -> Option<Cycle> {
        self.pattern()?.cycle()
    }

    fn how_to_shrink(&self) -> &'static str {
        match self.rules.up_to {
            Some(_) => "lower up_to",
            None => "lower the numbers of start",
        }
    }

    fn least_size(&self) -> usize {
        lookups::least_size(self, 1)
    }

    fn describe(&self, options: &Options, program: &mut Program) -> Result<(), Error> {
        lookups::describe(self, options, program)
    }

    fn vocabulary(&self) -> Vocabulary {
        board::vocabulary(&self.rules)
    }

    fn names_of_moves(rules: &mut Custom) -> Vec<&mut String> {
        rules.names_of_moves()
    }

    fn board(&self) -> Result<OnPage<Custom>, Error> {
        board::board(&self.rules)
    }
}

//! The nim values of one game, as far as they have been asked for.

use super::rules::{Move, Rest};
use super::values::Solver;
use super::view::Answers;
use super::{Cuts, Piles, board, format, lookups, phrases};
use crate::codegen::Options;
use crate::codegen::code::Program;
use crate::families::{Family, OnPage};
use crate::format::{Draft, Entry, Kind};
use crate::game::limit::Limit;
use crate::game::wording::Vocabulary;
use crate::game::{Error, Game, Progress, QueryError, Worth};
use crate::storage::{Cycle, Fold};

/// The fewest piles that are solved. Many games repeat within them.
const FEWEST_PILES: u64 = 1024;

#[derive(Debug)]
pub struct Solution {
    pub rules: Piles,
    /// `None` in Nim, where a pile's value is its size.
    solver: Option<Solver>,
}

impl Solution {
    /// The solved values, and how they provably repeat. Nim has none.
    pub fn table(&self) -> Option<(&[u16], Fold)> {
        let values = self.solver.as_ref()?.values();
        let fold = self
            .period()
            .map_or(Fold::finite(values.len()), Cycle::fold);
        Some((&values[..fold.rows() as usize], fold))
    }

    /// How many values the table holds.
    pub fn solved(&self) -> u32 {
        self.table().map_or(0, |(_, fold)| fold.rows())
    }

    /// The largest smaller part that a search need split off. One that lies a period further on
    /// would only repeat an earlier split.
    pub fn largest_split(&self) -> u64 {
        self.period().map_or(u64::MAX, |cycle| cycle.rows().into())
    }

    /// Whether the value of pile `n` is known.
    pub fn covers(&self, n: u64) -> bool {
        self.table().is_none_or(|(_, fold)| fold.covers(n))
    }

    /// Solves the piles up to `n`, or until a period is proven.
    pub fn prepare(&mut self, n: u64, progress: Progress<'_>) -> Result<(), Limit> {
        match &mut self.solver {
            Some(solver) => solver.solve_to(n.max(FEWEST_PILES), progress),
            None => Ok(()),
        }
    }

    /// The nim value of pile `n`, which must be covered.
    pub fn value(&self, n: u64) -> u64 {
        self.table()
            .map_or(n, |(values, fold)| values[fold.row(n) as usize].into())
    }

    /// Each way to leave parts of pile `n` whose values XOR to `target`.
    pub fn leaving(&self, n: u64, target: u64) -> impl Iterator<Item = [u64; 2]> + Clone {
        // Nim has too many moves to search, and needs no search: a pile is its own value.
        let is_nim = self.solver.is_none();
        let in_nim = (is_nim && target < n).then_some([0, target]);
        let rests = self.rules.cuts.rests(n).take_while(move |_| !is_nim);
        let searched = rests.flat_map(move |rest| self.splits_of(rest, target));
        in_nim.into_iter().chain(searched)
    }

    /// Each way to split `rest` into parts whose values XOR to `target`.
    fn splits_of(&self, rest: Rest, target: u64) -> impl Iterator<Item = [u64; 2]> + Clone {
        let preperiod = self.period().map_or(0, |cycle| u64::from(cycle.start));
        let end_of_first_period = self.largest_split();
        let mut smaller_parts = rest.smaller_parts.clone();
        let mut will_recur = false;
        std::iter::from_fn(move || {
            for smaller in smaller_parts.by_ref() {
                // If no split of the first period has that value, no later one has.
                if smaller > end_of_first_period && !will_recur {
                    break;
                }
                let [smaller, larger] = rest.split(smaller);
                if self.value(smaller) ^ self.value(larger) == target {
                    will_recur |= smaller > preperiod;
                    return Some([smaller, larger]);
                }
            }
            None
        })
    }
}

/// A position is the piles. One that is emptied keeps its place.
impl Game for Solution {
    type Move = Move;

    fn moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = Move> {
        self.turn(at).legal_moves()
    }

    fn play(&self, at: &[u64], &Move { pile, parts, .. }: &Move) -> Vec<u64> {
        let left = match &parts {
            [0, larger] => std::slice::from_ref(larger),
            both => both,
        };
        [&at[..pile], left, &at[pile + 1..]].concat()
    }

    fn worth(&self, at: &[u64]) -> Worth {
        Worth::new(self.turn(at).wins(), None)
    }

    fn winning_moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = Move> {
        self.turn(at).winning_moves()
    }

    fn best_moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = Move> {
        let turn = self.turn(at);
        // With no lengths to tell them apart, all the moves of a lost position are equally good.
        let if_lost = turn.legal_moves().take_while(move |_| !turn.wins());
        turn.winning_moves().chain(if_lost)
    }

    fn best_move(&self, at: &[u64]) -> Option<Move> {
        self.turn(at).best_move()
    }
}

impl Family for Solution {
    type Rules = Piles;
    const KINDS: &[Kind] = format::KINDS;

    fn read_rules(draft: &Draft, game: &Entry) -> Result<Piles, Error> {
        format::read(draft, game)
    }

    fn new(rules: Piles) -> Self {
        let solver = (rules.cuts != Cuts::Nim).then(|| Solver::new(&rules.cuts));
        Self { rules, solver }
    }

    fn name(&self) -> String {
        let mut name = phrases::name(&self.rules);
        name[..1].make_ascii_uppercase();
        name
    }

    fn in_words(&self) -> String {
        phrases::rules(&self.rules)
    }

    fn start(&self) -> Option<Vec<u64>> {
        Some(self.rules.start.clone()).filter(|piles| !piles.is_empty())
    }

    fn check(&self, piles: &[u64]) -> Result<Vec<u64>, QueryError> {
        Answers(self).turn(piles)?;
        Ok(piles.to_vec())
    }

    fn complete(&mut self, progress: Progress<'_>) -> Result<(), Error> {
        let largest = self.rules.largest_pile();
        // The check below sees a limit, and whichever it was, the fix is the same.
        let _ = self.prepare(largest, progress);
        self.table()
            .map_or(Ok(()), |(_, fold)| Error::unless_covered(fold, largest))
    }

    fn period(&self) -> Option<Cycle> {
        self.solver.as_ref()?.cycle()
    }

    fn how_to_shrink(&self) -> &'static str {
        match self.rules.up_to {
            Some(_) => "lower up_to",
            None => "set a small up_to",
        }
    }

    fn least_size(&self) -> usize {
        lookups::least_size(self)
    }

    fn vocabulary(&self) -> Vocabulary {
        board::vocabulary()
    }

    fn board(&self) -> Result<OnPage<Piles>, Error> {
        board::board(&self.rules)
    }

    fn describe(&self, options: &Options, program: &mut Program) -> Result<(), Error> {
        lookups::describe(self, options, program)
    }
}

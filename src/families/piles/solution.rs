//! The nim values of one game, as far as they have been asked for.

use super::rules::Move;
use super::values::Solver;
use super::view::Answers;
use super::{Cuts, Piles, board, format, lookups, phrases};
use crate::codegen::Options;
use crate::codegen::code::Program;
use crate::families::{Family, OnPage};
use crate::format::{Draft, Entry, Kind};
use crate::game::limit::Limit;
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
        let (solver, n) = (self.solver.as_mut(), n.max(FEWEST_PILES));
        solver.map_or(Ok(()), |solver| solver.solve_to(n, progress))
    }

    /// The nim value of pile `n`, which must be covered.
    pub fn value(&self, n: u64) -> u64 {
        self.table()
            .map_or(n, |(values, fold)| values[fold.row(n) as usize].into())
    }

    /// Each way to leave parts of pile `n` whose values XOR to `target`.
    pub fn leaving(&self, n: u64, target: u64) -> impl Iterator<Item = [u64; 2]> + Clone {
        let in_nim = (self.solver.is_none() && target < n).then_some([0, target]);
        let settled = self.period().map_or(0, |cycle| cycle.start);
        let (last, cuts) = (self.largest_split(), &self.rules.cuts);
        let takes = self.solver.iter().flat_map(move |_| cuts.takes(n));
        let found = takes.flat_map(move |(left, smaller)| {
            // If no split of the first period has that value, no later one has.
            let mut recurs = false;
            let verdicts = smaller.map_while(move |part| {
                (part <= last || recurs).then(|| {
                    let is_hit = self.value(part) ^ self.value(left - part) == target;
                    recurs |= is_hit && part > settled.into();
                    is_hit.then_some([part, left - part])
                })
            });
            verdicts.flatten()
        });
        in_nim.into_iter().chain(found)
    }
}

/// A position is the piles. One that is emptied keeps its place.
impl Game for Solution {
    type Move = Move;

    fn moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = Move> {
        self.turn(at).legal_moves()
    }

    fn play(&self, at: &[u64], &Move { pile, parts, .. }: &Move) -> Vec<u64> {
        let left = &parts[usize::from(parts[0] == 0)..];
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
        turn.winning_moves()
            .chain(turn.legal_moves().take_while(move |_| !turn.wins()))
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

    fn least_size(&self) -> usize {
        lookups::least_size(self)
    }

    fn board(&self) -> Result<OnPage<Piles>, Error> {
        board::board(&self.rules)
    }

    fn describe(&self, options: &Options, program: &mut Program) -> Result<(), Error> {
        lookups::describe(self, options, program)
    }
}

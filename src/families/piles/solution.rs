//! The nim values of one game, as far as they have been asked for.

use super::change::{Change, Pieces};
use super::rules::Rest;
use super::values::Solver;
use super::{Cuts, Piles, board, custom, format, lookups, phrases};
use crate::codegen::Options;
use crate::codegen::code::Program;
use crate::families::custom::NimValues;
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
    pub(super) source: Source,
}

/// Where the nim values come from.
#[derive(Debug)]
pub enum Source {
    /// In Nim, a pile's value is its size.
    Sizes,
    /// Solved in the order of their sizes, until they provably repeat.
    Sequence(Box<Solver>),
    /// Solved as far as the piles that were asked about reach.
    Custom(Box<NimValues>),
}

impl Solution {
    fn solver(&self) -> Option<&Solver> {
        match &self.source {
            Source::Sequence(solver) => Some(solver),
            _ => None,
        }
    }

    /// The solved piles, if the rules are custom.
    pub fn custom(&self) -> Option<&NimValues> {
        match &self.source {
            Source::Custom(values) => Some(values),
            _ => None,
        }
    }

    /// The values of a [`Source::Sequence`], and how they provably repeat.
    pub fn table(&self) -> Option<(&[u16], Fold)> {
        let values = self.solver()?.values();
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

    /// Whether the value of pile `n` is known, where the rules are not custom.
    pub fn covers(&self, n: u64) -> bool {
        self.table().is_none_or(|(_, fold)| fold.covers(n))
    }

    /// Solves a [`Source::Sequence`] up to pile `n`, or until a period is proven.
    pub fn prepare(&mut self, n: u64, progress: Progress<'_>) -> Result<(), Limit> {
        match &mut self.source {
            Source::Sequence(solver) => solver.solve_to(n.max(FEWEST_PILES), progress),
            _ => Ok(()),
        }
    }

    /// Refuses piles of these `numbers` unless a complete table covers them.
    pub fn check_piles(&self, numbers: &[u64]) -> Result<(), QueryError> {
        match self.custom() {
            Some(values) if custom::are_solved(values, numbers) => Ok(()),
            Some(_) => Err(QueryError::NotCovered),
            None => (numbers.iter()).try_for_each(|&n| QueryError::check(n, self.rules.up_to)),
        }
    }

    /// The nim value of any `pile` that is covered.
    #[inline]
    pub fn value_of(&self, pile: &[u64]) -> u64 {
        match self.custom() {
            Some(values) => values.value(pile).unwrap_or(0),
            None => self.value(pile[0]),
        }
    }

    /// What each move leaves of a covered `pile`.
    pub fn leaves(&self, pile: &[u64]) -> impl Iterator<Item = Pieces> + Clone + use<'_> {
        let parts = self.rules.cuts.leaves(pile[0]).map(Pieces::Parts);
        parts.chain(self.custom_moves(pile, None))
    }

    /// Those of [`Self::leaves`] whose values XOR to `target`.
    pub fn leaving(
        &self,
        pile: &[u64],
        target: u64,
    ) -> impl Iterator<Item = Pieces> + Clone + use<'_> {
        let parts = self.parts_leaving(pile[0], target).map(Pieces::Parts);
        parts.chain(self.custom_moves(pile, Some(target)))
    }

    fn custom_moves(
        &self,
        pile: &[u64],
        target: Option<u64>,
    ) -> impl Iterator<Item = Pieces> + Clone + use<'_> {
        // Boxed, so that the other games' iterators stay small.
        let moves = self.custom().map(|it| Box::new(it.moves(pile, target)));
        moves.into_iter().flatten().map(Pieces::Custom)
    }

    /// The nim value of a covered pile `n`, where the rules are not custom.
    pub fn value(&self, n: u64) -> u64 {
        self.table()
            .map_or(n, |(values, fold)| values[fold.row(n) as usize].into())
    }

    /// Each way to leave parts of pile `n` whose values XOR to `target`.
    fn parts_leaving(&self, n: u64, target: u64) -> impl Iterator<Item = [u64; 2]> + Clone {
        // Nim has too many moves to search, and needs no search: a pile is its own value.
        let is_nim = matches!(self.source, Source::Sizes);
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
    type Move = Change;

    fn moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = Change> {
        self.sum(at).legal_moves()
    }

    fn play(&self, at: &[u64], chosen: &Change) -> Vec<u64> {
        let width = self.rules.width();
        let (before, rest) = at.split_at(chosen.pile * width);
        [before, chosen.pieces.numbers(), &rest[width..]].concat()
    }

    fn worth(&self, at: &[u64]) -> Worth {
        Worth::new(self.sum(at).wins(), None)
    }

    fn winning_moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = Change> {
        self.sum(at).winning_moves()
    }

    fn best_moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = Change> {
        let sum = self.sum(at);
        // With no lengths to tell them apart, all the moves of a lost position are equally good.
        let if_lost = sum.legal_moves().take_while(move |_| !sum.wins());
        sum.winning_moves().chain(if_lost)
    }

    fn best_move(&self, at: &[u64]) -> Option<Change> {
        self.sum(at).best_move()
    }
}

impl Family for Solution {
    type Rules = Piles;
    const KINDS: &[Kind] = format::KINDS;

    fn read_rules(draft: &Draft, game: &Entry) -> Result<Piles, Error> {
        format::read(draft, game)
    }

    fn new(rules: Piles) -> Self {
        let source = match &rules.cuts {
            Cuts::Nim => Source::Sizes,
            Cuts::Custom(pile) => Source::Custom(NimValues::new((**pile).clone()).into()),
            cuts => Source::Sequence(Solver::new(cuts).into()),
        };
        Self { rules, source }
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

    fn check(&self, numbers: &[u64]) -> Result<Vec<u64>, QueryError> {
        let piles = match self.rules.custom() {
            Some(rules) => custom::check_shape(rules, numbers)?,
            None => numbers.to_vec(),
        };
        self.check_piles(&piles)?;
        Ok(piles)
    }

    fn complete(&mut self, progress: Progress<'_>) -> Result<(), Error> {
        if let Source::Custom(values) = &mut self.source {
            return custom::complete(values, &self.rules, progress);
        }
        let largest = self.rules.largest_pile();
        // The check below sees a limit, and whichever it was, the fix is the same.
        let _ = self.prepare(largest, progress);
        self.table()
            .map_or(Ok(()), |(_, fold)| Error::unless_covered(fold, largest))
    }

    fn period(&self) -> Option<Cycle> {
        self.solver()?.cycle()
    }

    fn how_to_shrink(&self) -> &'static str {
        match self.rules.up_to {
            Some(_) => "lower up_to",
            None if self.custom().is_some() => "lower the numbers of start",
            None => "set a small up_to",
        }
    }

    fn least_size(&self) -> usize {
        lookups::least_size(self)
    }

    fn vocabulary(&self) -> Vocabulary {
        board::vocabulary(&self.rules)
    }

    fn names_of_moves(rules: &mut Piles) -> Vec<&mut String> {
        match &mut rules.cuts {
            Cuts::Custom(pile) => pile.names_of_moves(),
            _ => Vec::new(),
        }
    }

    fn board(&self) -> Result<OnPage<Piles>, Error> {
        board::board(&self.rules)
    }

    fn describe(&self, options: &Options, program: &mut Program) -> Result<(), Error> {
        lookups::describe(self, options, program)
    }
}

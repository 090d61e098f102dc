//! One round of a position's moves: those that may win, with the ones that leave least first.

use crate::families::custom::Custom;
use crate::families::custom::refusal::Refusal;
use crate::families::custom::solver::cell::{self, SLOWEST_LOSS};
use crate::families::custom::solver::cursor::{Step, Window};
use crate::families::custom::solver::known::Known;
use crate::families::custom::solver::ways::Ways;

/// What to do at a move that is known to leave a loss.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AtKnownLoss {
    /// List nothing, since the position is won.
    Stop,
    /// List it like the unsolved ones.
    GoOn,
}

#[derive(Default)]
pub struct Listed {
    /// Whether the round left no value of a loop out.
    pub is_whole: bool,
    /// Whether it met a legal move, even one that is known to lose.
    pub has_moves: bool,
    /// Whether it ended at a known loss.
    pub has_stopped: bool,
}

/// The fields are in the order that sorts the moves.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// Of the numbers that it leaves.
    sum: u64,
    /// Where those are in [`Lister::numbers`].
    start: usize,
    rule: usize,
}

pub struct Lister<'a> {
    ways: Ways<'a>,
    width: usize,
    candidates: Vec<Candidate>,
    numbers: Vec<i64>,
}

impl<'a> Lister<'a> {
    pub fn new(rules: &'a Custom) -> Self {
        Self {
            ways: Ways::new(rules, &[]),
            width: rules.numbers.len(),
            candidates: Vec::new(),
            numbers: Vec::new(),
        }
    }

    /// Lists the moves from `position` that `window` shows.
    pub fn list(
        &mut self,
        position: &[i64],
        window: Window,
        at_known_loss: AtKnownLoss,
        known: &mut Known<'_>,
    ) -> Result<Listed, Refusal> {
        self.ways.begin(position, window);
        self.candidates.clear();
        self.numbers.clear();
        let mut listed = Listed::default();
        while let step @ (Step::Move | Step::Nothing) = self.ways.step(&mut known.next)? {
            let rule = self.ways.rule();
            known.meter.charge_move(rule);
            if step == Step::Move {
                listed.has_moves = true;
                let cell = known.peek()?;
                if at_known_loss == AtKnownLoss::Stop && cell::is_loss(cell) {
                    self.candidates.clear();
                    listed.has_stopped = true;
                    return Ok(listed);
                }
                if cell <= SLOWEST_LOSS {
                    self.add(rule, known)?;
                }
            }
            let passed = self.ways.skip_above(SLOWEST_LOSS, known.store);
            listed.has_moves |= passed.has_moves;
            known.meter.charge_sweeps(rule, passed.work, known.store);
            known.check()?;
        }
        self.candidates.sort_unstable();
        listed.is_whole = !self.ways.window.has_cut;
        Ok(listed)
    }

    /// What each listed move leaves, and the index of its rule.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (&[i64], usize)> {
        let candidates = self.candidates.iter();
        candidates.map(|it| (&self.numbers[it.start..][..self.width], it.rule))
    }

    /// Lists the move to [`Known::next`].
    fn add(&mut self, rule: usize, known: &mut Known<'_>) -> Result<(), Refusal> {
        /// What it costs to sort a move, and to keep it until its turn.
        const STEPS_PER_CANDIDATE: u64 = 60;
        known.meter.charge(STEPS_PER_CANDIDATE);
        known.reserve(&mut self.candidates, 1)?;
        known.reserve(&mut self.numbers, self.width)?;
        let numbers = known.next.iter().map(|&number| number as u64);
        self.candidates.push(Candidate {
            sum: numbers.fold(0, u64::saturating_add),
            start: self.numbers.len(),
            rule,
        });
        self.numbers.extend_from_slice(&known.next);
        Ok(())
    }
}

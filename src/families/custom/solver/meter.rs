//! Counts the work on one question, and stops it at the limit.
//!
//! A *step* is about half a nanosecond. Steps are counted, and no clock is read, so that a question
//! gets the same answer on every machine.

use super::store::Store;
use super::sweep::Work;
use crate::families::custom::Custom;
use crate::families::custom::refusal::{MAX_BYTES, MAX_STEPS, Refusal};
use crate::game::Progress;
use crate::language::{Binary, Expr, Loop, Move, Unary, Values};

const STEPS_PER_ROOT: u64 = 150;
const STEPS_PER_POSITION: u64 = 40;
const STEPS_PER_TERM: u64 = 5;
const STEPS_PER_SWEPT_TERM: u64 = 35;
const LANES_PER_STEP: u64 = 7;
const STEPS_PER_REPORT: u64 = MAX_STEPS / 1000;

/// A new position is read and written, and so are the cells that its moves leave.
const READS_PER_POSITION: u64 = 12;

/// Within so many cells of the last new position, all that is cached already.
const NEAR: usize = 64;

pub struct Meter<'a> {
    progress: Progress<'a>,
    steps: u64,
    limit: u64,
    next_report: u64,
    /// The share of a table's first positions that are solved, out of [`MAX_STEPS`].
    done: u64,
    /// How many terms each move has.
    move_terms: Vec<u64>,
    /// How many `wins_if` and `loses_if` have.
    ending_terms: u64,
    /// Where in the box the last new position lay.
    last_place: usize,
}

impl<'a> Meter<'a> {
    pub fn new(rules: &Custom, progress: Progress<'a>) -> Self {
        Self {
            progress,
            steps: 0,
            limit: MAX_STEPS,
            next_report: STEPS_PER_REPORT,
            done: 0,
            move_terms: rules.moves.iter().map(move_terms).collect(),
            ending_terms: rules.endings().map(|(_, test)| terms(test)).sum(),
            last_place: 0,
        }
    }

    /// Stops the work sooner than [`MAX_STEPS`] would.
    pub fn limit_to(&mut self, steps: u64) {
        self.limit = steps;
    }

    #[inline(always)]
    pub fn charge(&mut self, steps: u64) {
        self.steps += steps;
    }

    /// One way through the move at this index was tried.
    #[inline(always)]
    pub fn charge_move(&mut self, rule: usize) {
        self.steps += STEPS_PER_TERM * self.move_terms[rule];
    }

    /// `wins_if` and `loses_if` were tested.
    #[inline(always)]
    pub fn charge_ending(&mut self) {
        self.steps += STEPS_PER_TERM * self.ending_terms;
    }

    /// A position was met for the first time, at this `place` if it is in the box.
    #[inline(always)]
    pub fn charge_position(&mut self, place: Option<usize>, store: &Store) {
        let is_near = place.is_some_and(|place| place.abs_diff(self.last_place) <= NEAR);
        let steps_per_read = if is_near { 1 } else { store.steps_per_read() };
        self.steps += STEPS_PER_POSITION + READS_PER_POSITION * steps_per_read;
        self.last_place = place.unwrap_or(0);
    }

    /// Runs of the move at this index were swept.
    pub fn charge_sweeps(&mut self, rule: usize, work: Work, store: &Store) {
        let per_term = work.runs * STEPS_PER_SWEPT_TERM + work.lanes / LANES_PER_STEP;
        self.steps += per_term * self.move_terms[rule] + work.lanes;
        self.steps += work.reads.close / LANES_PER_STEP + work.reads.apart * store.steps_per_read();
    }

    /// A table's first positions are solved up to the one at `index`, of `count`.
    pub fn finish_root(&mut self, index: u64, count: u64) {
        self.done = index * (MAX_STEPS / count);
        self.steps += STEPS_PER_ROOT;
    }

    /// Whether it is time to [`report`](Self::report).
    #[inline(always)]
    pub fn is_due(&self) -> bool {
        self.steps >= self.next_report
    }

    /// Tells how near the nearest end is, the last position or a limit, and refuses past the limit.
    #[cold]
    pub fn report(&mut self, bytes: usize) -> Result<(), Refusal> {
        if self.steps > self.limit {
            return Err(Refusal::Steps);
        }
        let memory = bytes as u64 * (MAX_STEPS / MAX_BYTES as u64);
        (self.progress)(self.steps.max(self.done).max(memory), MAX_STEPS);
        self.next_report = self.steps + STEPS_PER_REPORT;
        Ok(())
    }
}

/// What it counts for to try one way through `rule`.
pub fn steps_per_way(rule: &Move) -> u64 {
    STEPS_PER_TERM * move_terms(rule)
}

/// The size of an expression, where the slow functions count for many operators.
fn terms(expr: &Expr) -> u64 {
    let own = match expr {
        Expr::Unary(Unary::IsPrime, _) => 100,
        Expr::Binary(Binary::Gcd, ..) => 20,
        _ => 1,
    };
    own + expr.operands().map(terms).sum::<u64>()
}

fn loop_terms(each: &Loop) -> u64 {
    let values = match &each.values {
        Values::Range(first, last) => terms(first) + terms(last),
        Values::List(items) => items.iter().map(terms).max().unwrap_or(0),
    };
    values + each.conditions.iter().map(terms).sum::<u64>()
}

fn move_terms(rule: &Move) -> u64 {
    let values = rule.pieces().flatten().map(|assignment| &assignment.value);
    let outside_loops: u64 = values.chain(&rule.conditions).map(terms).sum();
    2 + outside_loops + rule.loops.iter().map(loop_terms).sum::<u64>()
}

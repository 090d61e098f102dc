//! The valuation that gives a pile the least value that none of its moves leaves.
//!
//! That needs a whole set of values, which is too much for each waiting pile to keep. So all share
//! one. A pile that has waited goes on from where it was, and at the end goes back over the moves
//! before that, whose marks are lost. No move is thus tried more than twice.

use super::ZERO;
use super::marks::Marks;
use super::pieces::Pieces;
use crate::families::custom::Custom;
use crate::families::custom::refusal::Refusal;
use crate::families::custom::solver::cell::Cell;
use crate::families::custom::solver::cursor::{Cursor, Step};
use crate::families::custom::solver::known::Known;
use crate::families::custom::solver::search::{Status, Valuation};
use crate::families::custom::solver::sweep::{LANES, Sweep, Xors};

/// The fewest values of a loop for which a sweep is quicker than going move by move.
const SHORTEST_RUN: usize = 8;

/// What it counts for to mark the value of one swept move.
const STEPS_PER_MARK: u64 = 2;

pub struct Mex<'a> {
    marks: &'a mut Marks,
    pieces: Pieces,
    /// Made when the first long loop is met, since it is large.
    xors: Option<Box<Xors>>,
}

#[derive(Default)]
pub struct Frame {
    cursor: Cursor,
    /// How many ways through the rules the cursor has passed.
    ways: u64,
}

/// Whether some moves have all been marked.
#[derive(PartialEq)]
enum Marked {
    All,
    /// Only those before one that leaves [`Known::next`], which is unsolved.
    Some,
}

impl Valuation for Mex<'_> {
    type Frame = Frame;

    fn resume(
        &mut self,
        frame: &mut Frame,
        slots: &mut [i64],
        known: &mut Known<'_>,
    ) -> Result<Status, Refusal> {
        self.marks.clear();
        let ways_before = frame.ways;
        if ways_before > 0 {
            // The move that it waited for may have more unsolved pieces.
            self.pieces.recall(frame.cursor, known.rules, slots)?;
            known.meter.charge_move(frame.cursor.rule());
            if self.mark_move(frame.cursor, slots, known)? == Marked::Some {
                return Ok(Status::Waits);
            }
        }
        if self.mark_until(u64::MAX, frame, slots, known)? == Marked::Some {
            return Ok(Status::Waits);
        }
        let lost_ways = ways_before.saturating_sub(1);
        self.mark_until(lost_ways, &mut Frame::default(), slots, known)?;
        let value = self.marks.least_missing(known)?;
        known.meter.charge(value.into());
        Ok(Status::Solved(ZERO + value))
    }

    fn learn(&mut self, _: &mut Frame, _: Cell) {}

    fn moves_owed(frame: &Frame, slots: &[i64]) -> u64 {
        frame.cursor.values_owed(slots)
    }
}

impl<'a> Mex<'a> {
    pub fn new(rules: &Custom, marks: &'a mut Marks) -> Self {
        Self {
            marks,
            pieces: Pieces::new(rules),
            xors: None,
        }
    }

    /// Marks the coming moves, until at least so many `ways` are passed or none is left.
    fn mark_until(
        &mut self,
        ways: u64,
        frame: &mut Frame,
        slots: &mut [i64],
        known: &mut Known<'_>,
    ) -> Result<Marked, Refusal> {
        // The steps to take one by one before a sweep is tried again.
        let mut pause = 0;
        while frame.ways < ways {
            known.check()?;
            let step = self.pieces.step(&mut frame.cursor, known.rules, slots)?;
            if step == Step::End {
                break;
            }
            frame.ways += 1;
            known.meter.charge_move(frame.cursor.rule());
            if step == Step::Move && self.mark_move(frame.cursor, slots, known)? == Marked::Some {
                return Ok(Marked::Some);
            }
            if pause > 0 {
                pause -= 1;
            } else if frame.cursor.values_left(known.rules, slots) >= SHORTEST_RUN {
                pause = self.sweep_until(ways, frame, slots, known)?;
            }
        }
        Ok(Marked::All)
    }

    /// Marks the move whose pieces were made last.
    #[inline(always)]
    fn mark_move(
        &mut self,
        cursor: Cursor,
        slots: &[i64],
        known: &mut Known<'_>,
    ) -> Result<Marked, Refusal> {
        let Some(xor) = self
            .pieces
            .joined_values(|a, b| a ^ b, cursor, slots, known)?
        else {
            return Ok(Marked::Some);
        };
        self.marks.add(&[xor as i32]);
        Ok(Marked::All)
    }

    /// Marks what it can of the innermost loop, and gives the count of values that it could not.
    #[inline(never)]
    fn sweep_until(
        &mut self,
        ways: u64,
        frame: &mut Frame,
        slots: &mut [i64],
        known: &mut Known<'_>,
    ) -> Result<usize, Refusal> {
        let cursor = frame.cursor;
        let rule = &known.rules.moves[cursor.rule()];
        while frame.ways < ways {
            known.check()?;
            let count = cursor.values_left(known.rules, slots).min(LANES);
            if count < SHORTEST_RUN || !Sweep::suits(rule) {
                return Ok(count);
            }
            let xors = self.xors.get_or_insert_with(Xors::new);
            let values = xors.sweep(rule, slots, count, &known.store.dense);
            let settled = values.len();
            self.marks.add(values);
            let meter = &mut known.meter;
            meter.charge_sweeps(cursor.rule(), xors.take_work(), known.store);
            meter.charge(STEPS_PER_MARK * settled as u64);
            cursor.skip(rule, slots, settled);
            frame.ways += settled as u64;
            if settled < count {
                return Ok(count - settled);
            }
        }
        Ok(0)
    }
}

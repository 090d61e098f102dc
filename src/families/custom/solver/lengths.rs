//! The valuation that weighs every move, and so finds who wins and in how many moves.
//!
//! The best move leaves the least [`Cell`], so a position only has to remember the least so far.

use super::cell::{self, Cell, NO_MOVE, OPEN, UNSEEN};
use super::cursor::{Cursor, Step, Window};
use super::known::{Finished, Known};
use super::search::{Status, Valuation};
use super::sweep::{LANES, Sweep};
use crate::families::custom::refusal::Refusal;
use crate::game::Stuck;

/// The fewest values of a loop for which a sweep is quicker than going move by move.
const SHORTEST_RUN: usize = 6;

pub struct Lengths {
    /// What becomes of the finished games that a move without a loop leaves.
    finished: Finished,
    /// Made when the first long loop is met, since it is large.
    sweep: Option<Box<Sweep>>,
}

#[derive(Clone, Copy)]
pub struct Frame {
    cursor: Cursor,
    /// The least cell that the moves so far have left.
    best: Cell,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            cursor: Cursor::default(),
            best: NO_MOVE,
        }
    }
}

impl Valuation for Lengths {
    type Frame = Frame;

    #[inline(always)]
    fn resume(
        &mut self,
        saved: &mut Frame,
        slots: &mut [i64],
        known: &mut Known<'_>,
    ) -> Result<Status, Refusal> {
        let rules = known.rules;
        // A copy can stay in registers.
        let mut frame = *saved;
        // The steps to take one by one before a sweep is tried again.
        let mut pause = 0;
        loop {
            known.check()?;
            let step = frame
                .cursor
                .step(rules, &mut Window::whole(), slots, &mut known.next)?;
            if step == Step::End {
                return Ok(Status::Solved(match frame.best {
                    NO_MOVE => cell::over(rules.stuck == Stuck::Wins),
                    best => cell::before(best),
                }));
            }
            known.meter.charge_move(frame.cursor.rule());
            let is_in_loop = frame.cursor.is_in_loop();
            if step == Step::Move {
                let finished = if is_in_loop {
                    Finished::Kept
                } else {
                    self.finished
                };
                match known.look_up(finished)? {
                    UNSEEN => {
                        *saved = frame;
                        return Ok(Status::Waits);
                    }
                    OPEN => return Err(known.cycle(frame.cursor.rule(), slots)),
                    cell => frame.best = frame.best.min(cell),
                }
            }
            if pause > 0 {
                pause -= 1;
            } else if is_in_loop && frame.cursor.values_left(rules, slots) >= SHORTEST_RUN {
                *saved = frame;
                pause = self.sweep(saved, slots, known)?;
                frame = *saved;
            }
        }
    }

    #[inline(always)]
    fn learn(&mut self, frame: &mut Frame, cell: Cell) {
        frame.best = frame.best.min(cell);
    }

    fn moves_owed(frame: &Frame, slots: &[i64]) -> u64 {
        frame.cursor.values_owed(slots)
    }
}

impl Lengths {
    pub fn new(finished: Finished) -> Self {
        let sweep = None;
        Self { finished, sweep }
    }

    /// Settles what it can of the innermost loop, and gives the count of values that it could not.
    #[inline(never)]
    fn sweep(
        &mut self,
        frame: &mut Frame,
        slots: &mut [i64],
        known: &mut Known<'_>,
    ) -> Result<usize, Refusal> {
        let cursor = frame.cursor;
        let rule = &known.rules.moves[cursor.rule()];
        // The whole loop is tried first, since lines need no rows.
        let mut longest = usize::MAX;
        loop {
            known.check()?;
            let count = cursor.values_left(known.rules, slots).min(longest);
            if count < SHORTEST_RUN || !Sweep::suits(rule) {
                return Ok(count);
            }
            longest = LANES;
            let sweep = self.sweep.get_or_insert_with(Sweep::new);
            let swept = sweep.best(rule, slots, count, &known.store.dense);
            known
                .meter
                .charge_sweeps(cursor.rule(), sweep.take_work(), known.store);
            let swept = match swept {
                Some(swept) => swept,
                None if count > LANES => continue,
                None => return Ok(count),
            };
            frame.best = frame.best.min(swept.best);
            cursor.skip(rule, slots, swept.settled);
            if swept.settled < count {
                return Ok(count - swept.settled);
            }
        }
    }
}

//! The valuation that weighs every move, and so finds who wins and in how many moves.
//!
//! The best move leaves the least [`Cell`], so a position only has to remember the least so far.

use super::cell::{self, Cell, NO_MOVE, OPEN, UNSEEN};
use super::cursor::{Cursor, Step, Window};
use super::known::{Finished, Known};
use super::meter;
use super::nudge::Nudge;
use super::search::{Status, Valuation};
use super::sweep::{LANES, Sweep};
use crate::families::custom::Custom;
use crate::families::custom::refusal::Refusal;
use crate::game::Stuck;
use crate::language::Move;

/// The fewest values of a loop for which a sweep is quicker than going move by move.
const SHORTEST_RUN: usize = 6;

/// A move without a loop.
struct Plain {
    nudge: Option<Nudge>,
    steps: u64,
}

pub struct Lengths {
    /// For each of the rules' moves.
    plain: Vec<Option<Plain>>,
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

impl Frame {
    /// Takes in the move to [`Known::next`], unless it has to wait for that.
    #[inline(always)]
    fn weigh(
        &mut self,
        finished: Finished,
        slots: &[i64],
        known: &mut Known<'_>,
    ) -> Result<Option<Status>, Refusal> {
        match known.look_up(finished)? {
            UNSEEN => return Ok(Some(Status::Waits)),
            OPEN => return Err(known.cycle(self.cursor.rule(), slots)),
            cell => self.best = self.best.min(cell),
        }
        Ok(None)
    }
}

impl Valuation for Lengths {
    type Frame = Frame;

    #[inline(always)]
    fn resume(
        &mut self,
        frame: &mut Frame,
        slots: &mut [i64],
        known: &mut Known<'_>,
    ) -> Result<Status, Refusal> {
        known.check()?;
        let rules = known.rules;
        loop {
            // A move without a loop is only one way, which needs little of the cursor.
            while let Some(plain) = self.next_plain(frame.cursor) {
                frame.cursor.begin_plain();
                known.meter.charge(plain.steps);
                let is_move = match plain
                    .nudge
                    .as_ref()
                    .and_then(|it| it.try_on(slots, &mut known.next))
                {
                    Some(is_move) => is_move,
                    None => frame.cursor.try_plain(rules, slots, &mut known.next)?,
                };
                if is_move && let Some(waits) = frame.weigh(self.finished, slots, known)? {
                    return Ok(waits);
                }
            }
            if frame.cursor.is_at_end(rules) {
                return Ok(Status::Solved(match frame.best {
                    NO_MOVE => cell::over(rules.stuck == Stuck::Wins),
                    best => cell::before(best),
                }));
            }
            if let Some(waits) = self.resume_loops(frame, slots, known)? {
                return Ok(waits);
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
    pub fn new(rules: &Custom, finished: Finished) -> Self {
        let plain = |rule: &Move| {
            rule.loops.is_empty().then(|| Plain {
                nudge: Nudge::of(rule),
                steps: meter::steps_per_way(rule),
            })
        };
        Self {
            plain: rules.moves.iter().map(plain).collect(),
            finished,
            sweep: None,
        }
    }

    /// The move that `cursor` comes to next, if it has no loop.
    #[inline(always)]
    fn next_plain(&self, cursor: Cursor) -> Option<&Plain> {
        self.plain.get(cursor.coming_rule()?)?.as_ref()
    }

    /// Goes on until the cursor is out of every loop, unless it has to wait.
    #[inline(never)]
    fn resume_loops(
        &mut self,
        frame: &mut Frame,
        slots: &mut [i64],
        known: &mut Known<'_>,
    ) -> Result<Option<Status>, Refusal> {
        let rules = known.rules;
        // The steps to take one by one before a sweep is tried again.
        let mut pause = 0;
        loop {
            known.check()?;
            let step = frame
                .cursor
                .step(rules, &mut Window::whole(), slots, &mut known.next)?;
            if step == Step::End {
                return Ok(None);
            }
            known.meter.charge_move(frame.cursor.rule());
            let is_in_loop = frame.cursor.is_in_loop();
            let finished = if is_in_loop {
                Finished::Kept
            } else {
                self.finished
            };
            if step == Step::Move
                && let Some(waits) = frame.weigh(finished, slots, known)?
            {
                return Ok(Some(waits));
            }
            if !is_in_loop {
                return Ok(None);
            } else if pause > 0 {
                pause -= 1;
            } else if frame.cursor.values_left(rules, slots) >= SHORTEST_RUN {
                pause = self.sweep(frame, slots, known)?;
            }
        }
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

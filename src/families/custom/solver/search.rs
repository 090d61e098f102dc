//! Solves a position and all that it reaches, depth first, on a stack of its own.
//!
//! A position waits on the stack with its [`Cursor`] while a successor is solved, so each move is
//! looked at once. A position that is met while it waits is a cycle.

use super::cell::{self, Cell, NO_MOVE, OPEN, UNSEEN};
use super::cursor::{Cursor, Step, copy, slot_count};
use super::lanes::{LANES, Run};
use super::sparse::more;
use super::store::Store;
use super::sweep::Sweep;
use crate::families::custom::Custom;
use crate::families::custom::refusal::{MAX_BYTES, MAX_STEPS, Refusal};
use crate::game::{Progress, Stuck};
use crate::language::{Expr, Move, Values};

/// The fewest values of a loop for which a sweep is quicker than going move by move.
const SHORTEST_RUN: usize = 6;

// What each kind of work counts for. A step is about half a nanosecond.
const STEPS_PER_ROOT: u64 = 150;
const STEPS_PER_POSITION: u64 = 40;
const READS_PER_POSITION: u64 = 12;
const STEPS_PER_TERM: u64 = 5;
const STEPS_PER_SWEPT_TERM: u64 = 35;
const LANES_PER_STEP: u64 = 7;
const STEPS_PER_REPORT: u64 = MAX_STEPS / 1000;

/// The work on one question.
pub struct Search<'a> {
    rules: &'a Custom,
    store: &'a mut Store,
    progress: Progress<'a>,
    /// The share of a table's first positions that are solved, out of [`MAX_STEPS`].
    done: u64,
    steps: u64,
    next_report: u64,
    /// How many terms each move has, and the end of the game.
    terms: (Vec<u64>, u64),
    /// Each waiting position's cursor, and the best of its moves so far.
    frames: Vec<(Cursor, Cell)>,
    /// Their slots, `frame` for each.
    slots: Vec<i64>,
    frame: usize,
    /// The position that is looked at.
    next: Vec<i64>,
    sweep: Option<Box<Sweep>>,
}

impl<'a> Search<'a> {
    pub fn new(rules: &'a Custom, store: &'a mut Store, progress: Progress<'a>) -> Self {
        store.begin_question();
        let ending = rules.wins_if.iter().chain(&rules.loses_if).map(terms).sum();
        Self {
            rules,
            store,
            progress,
            done: 0,
            steps: 0,
            next_report: STEPS_PER_REPORT,
            terms: (rules.moves.iter().map(move_terms).collect(), ending),
            frames: Vec::new(),
            slots: Vec::new(),
            frame: slot_count(rules),
            next: Vec::new(),
            sweep: None,
        }
    }

    /// Notes that a table's first positions are solved up to the one at `index`, of `count`.
    pub fn advance(&mut self, index: u64, count: u64) -> Result<(), Refusal> {
        self.done = index * (MAX_STEPS / count);
        self.steps += STEPS_PER_ROOT;
        self.check()
    }

    pub fn solve(&mut self, position: Vec<i64>) -> Result<(), Refusal> {
        self.next = position;
        self.run().inspect_err(|_| {
            let width = self.rules.numbers.len();
            let open = self.slots.chunks(self.frame).take(self.frames.len());
            self.store.abandon(open.map(|slots| &slots[..width]));
        })
    }

    fn run(&mut self) -> Result<(), Refusal> {
        if self.visit()? != UNSEEN {
            return self.check();
        }
        let rules = self.rules;
        let (mut cursor, mut best) = (Cursor::default(), NO_MOVE);
        // The steps to take one by one before a sweep is tried again.
        let mut pause = 0;
        loop {
            self.check()?;
            let top = (self.frames.len() - 1) * self.frame;
            let slots = &mut self.slots[top..top + self.frame];
            match cursor.step(rules, slots, &mut self.next, &mut self.steps)? {
                Step::End => {
                    let cell = match best {
                        NO_MOVE => cell::over(rules.stuck == Stuck::Wins),
                        best => cell::before(best),
                    };
                    self.store.set(&slots[..self.next.len()], cell);
                    self.frames.pop();
                    let Some(&waiting) = self.frames.last() else {
                        return Ok(());
                    };
                    (cursor, best, pause) = (waiting.0, waiting.1.min(cell), 0);
                }
                step => {
                    self.steps += STEPS_PER_TERM * self.terms.0[cursor.rule()];
                    let left = cursor.values_left(&rules.moves[cursor.rule()], slots);
                    let depth = self.frames.len() - 1;
                    match if let Step::Move = step {
                        self.visit()?
                    } else {
                        NO_MOVE
                    } {
                        UNSEEN => {
                            self.frames[depth] = (cursor, best);
                            (cursor, best, pause) = (Cursor::default(), NO_MOVE, 0);
                            continue;
                        }
                        OPEN => return Err(self.cycle(cursor)),
                        cell => best = best.min(cell),
                    }
                    if pause > 0 {
                        pause -= 1;
                    } else if left >= SHORTEST_RUN {
                        pause = self.sweep(cursor, top, &mut best)?;
                    }
                }
            }
        }
    }

    /// The cell of `next`. If that is [`UNSEEN`], the position is now on top of the stack.
    #[inline(always)]
    fn visit(&mut self) -> Result<Cell, Refusal> {
        let cell = match self.store.dense.place(&self.next) {
            Some(place) => self.store.dense.cells[place],
            None => {
                self.steps += self.store.steps_per_search();
                let elsewhere = self.stack_bytes();
                *self.store.outside(&self.next, elsewhere)?
            }
        };
        if cell == UNSEEN {
            self.discover()
        } else {
            Ok(cell)
        }
    }

    #[inline(always)]
    fn discover(&mut self) -> Result<Cell, Refusal> {
        self.steps += STEPS_PER_POSITION + STEPS_PER_TERM * self.terms.1;
        self.steps += READS_PER_POSITION * self.store.steps_per_read();
        if let Some(cell) = self.rules.ending(&self.next)?.map(cell::over) {
            self.store.set(&self.next, cell);
            return Ok(cell);
        }
        let depth = self.frames.len();
        if depth == self.frames.capacity() {
            let room = MAX_BYTES.saturating_sub(self.store.bytes() + self.stack_bytes());
            let more = more(depth, 8 * self.frame + size_of::<(Cursor, Cell)>(), room)?;
            self.frames.reserve_exact(more);
            self.slots.reserve_exact(more * self.frame);
            self.slots.resize(self.frames.capacity() * self.frame, 0);
        }
        self.frames.push(Default::default());
        copy(
            &self.next,
            &mut self.slots[depth * self.frame..][..self.next.len()],
        );
        self.store.set(&self.next, OPEN);
        Ok(UNSEEN)
    }

    /// Settles what it can of the innermost loop, and gives the count of values that it could not.
    #[inline(never)]
    fn sweep(&mut self, cursor: Cursor, top: usize, best: &mut Cell) -> Result<usize, Refusal> {
        let rule = &self.rules.moves[cursor.rule()];
        let innermost = &rule.loops[rule.loops.len() - 1];
        // The whole loop is tried first, since lines need no rows.
        let mut width = usize::MAX;
        loop {
            self.check()?;
            let slots = &mut self.slots[top..top + self.frame];
            let count = cursor.values_left(rule, slots).min(width);
            if count < SHORTEST_RUN || matches!(innermost.values, Values::List(_)) {
                return Ok(count);
            }
            let slot = innermost.variable.slot;
            let (sweep, run) = (
                self.sweep.get_or_insert_with(Sweep::new),
                Run { slots, slot, count },
            );
            let swept = sweep.best(rule, &innermost.conditions, run, &self.store.dense);
            let [close, apart] = std::mem::take(&mut sweep.lines.reads);
            let is_line = !sweep.has_rows() && swept.is_some_and(|it| it.1 != NO_MOVE);
            let lanes = if is_line { 0 } else { count.min(LANES) as u64 };
            self.steps +=
                (STEPS_PER_SWEPT_TERM + lanes / LANES_PER_STEP) * self.terms.0[cursor.rule()];
            self.steps += close / LANES_PER_STEP + apart * self.store.steps_per_read();
            width = LANES;
            let (settled, cell) = match swept {
                None if count > LANES => continue,
                swept => swept.unwrap_or((0, NO_MOVE)),
            };
            // The loop's values were paid for when it was opened, but a line does not visit them.
            self.steps -= if is_line { settled as u64 } else { 0 };
            *best = cell.min(*best);
            cursor.skip(innermost, slots, settled);
            if settled < count {
                return Ok(count - settled);
            }
        }
    }

    #[inline(always)]
    fn check(&mut self) -> Result<(), Refusal> {
        if self.steps < self.next_report {
            Ok(())
        } else {
            self.report()
        }
    }

    /// Tells how near the nearest end is: the last position or a limit.
    #[cold]
    fn report(&mut self) -> Result<(), Refusal> {
        let bytes = (self.store.bytes() + self.stack_bytes()) as u64;
        let memory = bytes * (MAX_STEPS / MAX_BYTES as u64);
        (self.progress)(self.steps.max(self.done).max(memory), MAX_STEPS);
        self.next_report = self.steps + STEPS_PER_REPORT;
        if self.steps > MAX_STEPS {
            Err(Refusal::Steps)
        } else {
            Ok(())
        }
    }

    fn stack_bytes(&self) -> usize {
        self.frames.capacity() * (8 * self.frame + size_of::<(Cursor, Cell)>())
    }

    #[cold]
    fn cycle(&self, cursor: Cursor) -> Refusal {
        Refusal::Cycle {
            rule: self.rules.moves[cursor.rule()].to_string(),
            at: self.rules.spell(&self.next),
        }
    }
}

fn terms(expr: &Expr) -> u64 {
    1 + expr.operands().map(terms).sum::<u64>()
}

fn move_terms(rule: &Move) -> u64 {
    let loops = rule.loops.iter().map(|each| {
        let values = match &each.values {
            Values::Range(first, last) => terms(first) + terms(last),
            Values::List(items) => items.iter().map(terms).max().unwrap_or(0),
        };
        values + each.conditions.iter().map(terms).sum::<u64>()
    });
    let values = rule.assignments.iter().map(|assignment| &assignment.value);
    2 + loops.sum::<u64>() + values.chain(&rule.conditions).map(terms).sum::<u64>()
}

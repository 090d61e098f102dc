//! Goes through the ways to move from one position, and passes over runs that hold nothing wanted.

use super::cell::{Cell, NO_MOVE};
use super::cursor::{Cursor, Step, Window, slot_count};
use super::store::Store;
use super::sweep::{LANES, Sweep, Work};
use crate::families::custom::Custom;
use crate::families::custom::refusal::Refusal;

/// The fewest values of a loop that are worth setting up a sweep for.
const SHORTEST_RUN: usize = 32;

/// What [`Ways::skip_above`] did.
#[derive(Default)]
pub struct Passed {
    /// Whether it passed over a legal move.
    pub has_moves: bool,
    pub work: Work,
}

pub struct Ways<'a> {
    rules: &'a Custom,
    cursor: Cursor,
    pub window: Window,
    slots: Vec<i64>,
    /// The steps to take one by one before a sweep is tried again.
    pause: usize,
    sweep: Option<Box<Sweep>>,
}

impl<'a> Ways<'a> {
    /// At the first way to move from `position`, where the game must not have ended.
    pub fn new(rules: &'a Custom, position: &[i64]) -> Self {
        let mut ways = Self {
            rules,
            cursor: Cursor::default(),
            window: Window::whole(),
            slots: vec![0; slot_count(rules)],
            pause: 0,
            sweep: None,
        };
        ways.begin(position, Window::whole());
        ways
    }

    /// Starts again, from any `position`.
    pub fn begin(&mut self, position: &[i64], window: Window) {
        self.slots[..position.len()].copy_from_slice(position);
        self.cursor = Cursor::default();
        self.window = window;
        self.pause = 0;
    }

    /// Tries one more way, and writes the position that it leaves to `next`.
    pub fn step(&mut self, next: &mut [i64]) -> Result<Step, Refusal> {
        self.cursor
            .step(self.rules, &mut self.window, &mut self.slots, next)
    }

    /// Which of the rules' moves the last step tried.
    pub fn rule(&self) -> usize {
        self.cursor.rule()
    }

    /// Passes over coming values of the innermost loop, as far as they are illegal or leave a
    /// solved cell above `worst`. It may pass over none.
    pub fn skip_above(&mut self, worst: Cell, store: &Store) -> Passed {
        let mut passed = Passed::default();
        if self.pause > 0 {
            self.pause -= 1;
            return passed;
        }
        let rule = &self.rules.moves[self.cursor.rule()];
        let mut longest = LANES;
        self.pause = loop {
            let left = self.cursor.values_left(self.rules, &self.slots);
            let count = self.window.before_gap(left).min(longest);
            if count < SHORTEST_RUN || !Sweep::suits(rule) {
                break count;
            }
            let sweep = self.sweep.get_or_insert_with(Sweep::new);
            match sweep.best(rule, &self.slots, count, &store.dense) {
                None => break count,
                Some(swept) if swept.settled < count => break count,
                // Halving the run homes in on the wanted cell.
                Some(swept) if swept.best <= worst => longest = count / 2,
                Some(swept) => {
                    passed.has_moves |= swept.best != NO_MOVE;
                    self.cursor.skip(rule, &mut self.slots, count);
                }
            }
        };
        if let Some(sweep) = &mut self.sweep {
            passed.work = sweep.take_work();
        }
        passed
    }
}

//! The moves of a solved position. A walk would end early at a fault, but none has one.

use super::cell::{self, Cell, NO_MOVE};
use super::cursor::{Cursor, Step, slot_count};
use super::lanes::{LANES, Run};
use super::sparse::Sparse;
use super::store::Store;
use super::sweep::Sweep;
use crate::families::custom::Custom;
use crate::families::custom::rules::{signed, unsigned};
use crate::language::Values;

/// The fewest values of a loop that are worth setting up a sweep for.
const SHORTEST_RUN: usize = 32;

#[derive(Clone, Copy)]
pub enum Wanted {
    All,
    Winning,
    Best,
}

/// A walk through every way to move from one position.
struct Walk<'a> {
    rules: &'a Custom,
    is_on: bool,
    cursor: Cursor,
    slots: Vec<i64>,
    /// The position that the last move left.
    next: Vec<i64>,
    steps: u64,
}

impl<'a> Walk<'a> {
    fn new(rules: &'a Custom, position: &[u64]) -> Self {
        let mut slots = signed(position);
        let is_on = rules.ending(&slots) == Ok(None);
        slots.resize(slot_count(rules), 0);
        Self {
            rules,
            is_on,
            cursor: Cursor::default(),
            slots,
            next: signed(position),
            steps: 1,
        }
    }

    /// Whether one more step made a move. `None` at the end.
    fn step(&mut self) -> Option<bool> {
        let (rules, slots, next) = (self.rules, &mut self.slots, &mut self.next);
        match self
            .is_on
            .then(|| self.cursor.step(rules, slots, next, &mut self.steps))?
        {
            Ok(Step::Move) => Some(true),
            Ok(Step::Nothing) => Some(false),
            Ok(Step::End) | Err(_) => None,
        }
    }

    /// Skips values of the innermost loop that leave no cell up to `worst`, halving the run that
    /// has one. Gives how many steps to take before it is worth trying again.
    fn skip(&mut self, sweep: &mut Option<Box<Sweep>>, store: &Store, worst: Cell) -> usize {
        let (rule, mut width) = (&self.rules.moves[self.cursor.rule()], LANES);
        loop {
            let count = self.cursor.values_left(rule, &self.slots).min(width);
            let innermost = rule.loops.last().filter(|_| count >= SHORTEST_RUN);
            let Some(innermost) = innermost.filter(|it| matches!(it.values, Values::Range(..)))
            else {
                return count;
            };
            let (slots, slot) = (&self.slots[..], innermost.variable.slot);
            let (sweep, run) = (
                sweep.get_or_insert_with(Sweep::new),
                Run { slots, slot, count },
            );
            match sweep.best(rule, &innermost.conditions, run, &store.dense) {
                Some((settled, _)) if settled < count => return count,
                Some((_, best)) if best <= worst => width = count / 2,
                Some(_) => self.cursor.skip(innermost, &mut self.slots, count),
                None => return count,
            }
        }
    }
}

/// Each `wanted` position that one move from `position` can leave, once, in the order written.
pub fn successors(
    rules: &Custom,
    store: &Store,
    position: &[u64],
    wanted: Wanted,
) -> impl Iterator<Item = Vec<u64>> {
    let mut walk = Walk::new(rules, position);
    let worst = match (wanted, store.outcome(&walk.next)) {
        (Wanted::All, _) => NO_MOVE,
        (Wanted::Winning, Some(now)) if now.wins => cell::SLOWEST_LOSS,
        (Wanted::Best, Some(now)) if now.length > 0 => cell::after(now),
        _ => cell::OPEN,
    };
    walk.is_on &= worst != cell::OPEN;
    let (mut seen, mut sweep, mut pause) = (Sparse::new(position.len()), None, 0_usize);
    std::iter::from_fn(move || {
        loop {
            let is_wanted = walk.step()? && (worst == NO_MOVE || store.cell(&walk.next) <= worst);
            if is_wanted && seen.place(&walk.next).is_none() {
                seen.push(&walk.next, cell::UNSEEN);
                return Some(unsigned(&walk.next));
            }
            pause = match pause {
                0 if worst != NO_MOVE => walk.skip(&mut sweep, store, worst),
                _ => pause.saturating_sub(1),
            };
        }
    })
}

/// Visits each way to move from `position`, with its rule's index. Gives the steps taken.
pub fn each_way(rules: &Custom, position: &[u64], mut visit: impl FnMut(usize, &[u64])) -> u64 {
    let (mut walk, mut left) = (Walk::new(rules, position), position.to_vec());
    while let Some(is_move) = walk.step() {
        if is_move {
            (left.iter_mut().zip(&walk.next)).for_each(|(to, &from)| *to = from as u64);
            visit(walk.cursor.rule(), &left);
        }
    }
    walk.steps
}

//! The moves of a solved pile. A list would end early at a fault, but none has one.

use std::collections::HashSet;

use super::pieces::Pieces;
use super::{NimValues, ZERO};
use crate::families::custom::solver::cursor::{Cursor, Step, slot_count};
use crate::families::custom::solver::sweep::{LANES, Sweep, Xors};

/// The fewest values of a loop that are worth setting up a sweep for.
const SHORTEST_RUN: usize = 64;

/// A move is the numbers of its pieces in turn, with the pieces in ascending order. Each comes once,
/// in the order of the rules.
#[derive(Clone)]
pub struct PileMoves<'a> {
    values: &'a NimValues,
    /// The XOR that the pieces must have, unless any will do.
    target: Option<u64>,
    cursor: Cursor,
    slots: Vec<i64>,
    pieces: Pieces,
    seen: HashSet<Vec<u64>>,
    /// The steps to take one by one before a sweep is tried again.
    pause: usize,
    xors: Option<Box<Xors>>,
}

impl<'a> PileMoves<'a> {
    pub(super) fn new(values: &'a NimValues, pile: &[u64], target: Option<u64>) -> Self {
        let mut slots = vec![0; slot_count(&values.rules)];
        slots[..pile.len()].copy_from_slice(bytemuck::cast_slice(pile));
        Self {
            values,
            target,
            cursor: Cursor::default(),
            slots,
            pieces: Pieces::new(&values.rules),
            seen: HashSet::new(),
            pause: 0,
            xors: None,
        }
    }

    fn step(&mut self) -> Step {
        let rules = &self.values.rules;
        let step = self.pieces.step(&mut self.cursor, rules, &mut self.slots);
        step.unwrap_or(Step::End)
    }

    fn is_wanted(&self) -> bool {
        let value = |piece| self.values.store.cell(piece).wrapping_sub(ZERO);
        let xor = || self.pieces.iter().fold(0, |xor, piece| xor ^ value(piece));
        self.target.is_none_or(|target| target == u64::from(xor()))
    }

    /// Passes over coming values of the innermost loop, as far as a sweep shows that they miss
    /// the `target`. It gives the count of values to try one by one after that.
    fn skip_misses(&mut self, target: u64) -> usize {
        let NimValues { rules, store, .. } = self.values;
        let rule = &rules.moves[self.cursor.rule()];
        loop {
            let count = self.cursor.values_left(rules, &self.slots).min(LANES);
            if count < SHORTEST_RUN || !Sweep::suits(rule) {
                return count;
            }
            let xors = self.xors.get_or_insert_with(Xors::new);
            let values = xors.sweep(rule, &self.slots, count, &store.dense);
            let is_hit = |&value: &i32| u64::try_from(value) == Ok(target);
            let hit = values.iter().position(is_hit);
            let misses = hit.unwrap_or(values.len());
            self.cursor.skip(rule, &mut self.slots, misses);
            match hit {
                // Hits may lie close together, and then a sweep for each would be slow.
                Some(_) => return SHORTEST_RUN,
                None if misses < count => return count - misses,
                None => {}
            }
        }
    }
}

impl Iterator for PileMoves<'_> {
    type Item = Vec<u64>;

    fn next(&mut self) -> Option<Vec<u64>> {
        loop {
            match self.step() {
                Step::End => return None,
                Step::Move if self.is_wanted() => {
                    let pieces = self.pieces.sorted();
                    if self.seen.insert(pieces.clone()) {
                        return Some(pieces);
                    }
                }
                _ if self.pause > 0 => self.pause -= 1,
                _ => self.pause = self.target.map_or(0, |target| self.skip_misses(target)),
            }
        }
    }
}

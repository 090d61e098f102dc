//! What a valuation may ask while it works: the cell of a position that a move leaves.

use super::cell::{self, Cell, UNSEEN};
use super::memory;
use super::meter::Meter;
use super::store::Store;
use crate::families::custom::Custom;
use crate::families::custom::refusal::{MAX_BYTES, Refusal};
use crate::game::Progress;

/// What becomes of a position outside the box where `wins_if` or `loses_if` ends the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finished {
    /// It gets a cell, as a table and a sweep need.
    Kept,
    /// It is tested each time. In a game that grows, such positions would stretch the box.
    Dropped,
}

pub struct Known<'a> {
    pub rules: &'a Custom,
    pub store: &'a mut Store,
    pub meter: Meter<'a>,
    /// The position that is asked about.
    pub next: Vec<i64>,
    /// The bytes that the search holds outside the store.
    pub other_bytes: usize,
}

impl<'a> Known<'a> {
    pub fn new(rules: &'a Custom, store: &'a mut Store, progress: Progress<'a>) -> Self {
        store.begin_question();
        Self {
            rules,
            store,
            meter: Meter::new(rules, progress),
            next: vec![0; rules.numbers.len()],
            other_bytes: 0,
        }
    }

    /// The cell of `next`. If that is [`UNSEEN`], the store now has room for its value.
    #[inline(always)]
    pub fn look_up(&mut self, finished: Finished) -> Result<Cell, Refusal> {
        let Some(place) = self.store.dense.place(&self.next) else {
            if finished == Finished::Dropped
                && let cell @ cell::LOST.. = self.ending()?
            {
                return Ok(cell);
            }
            return self.look_outside_box(finished);
        };
        let mut cell = self.store.dense.cells[place];
        if cell == UNSEEN {
            self.meter.charge_position(Some(place), self.store);
            cell = self.ending()?;
            self.store.dense.cells[place] = cell;
        }
        Ok(cell)
    }

    #[inline(never)]
    fn look_outside_box(&mut self, finished: Finished) -> Result<Cell, Refusal> {
        self.meter.charge(self.store.steps_per_search());
        let cell = self.store.find_or_add(&self.next, self.room())?;
        if cell != UNSEEN {
            return Ok(cell);
        }
        self.meter.charge_position(None, self.store);
        if finished == Finished::Kept
            && let cell @ cell::LOST.. = self.ending()?
        {
            self.store.set(&self.next, cell);
            return Ok(cell);
        }
        Ok(UNSEEN)
    }

    /// The cell of `next`, without making room for it.
    pub fn peek(&mut self) -> Result<Cell, Refusal> {
        if self.store.dense.place(&self.next).is_none() {
            self.meter.charge(self.store.steps_per_search());
        }
        match self.store.cell(&self.next) {
            UNSEEN => self.ending(),
            cell => Ok(cell),
        }
    }

    /// The cell of `next` if `wins_if` or `loses_if` ends the game there, or else [`UNSEEN`].
    #[inline(always)]
    fn ending(&mut self) -> Result<Cell, Refusal> {
        self.meter.charge_ending();
        Ok(self.rules.ending(&self.next)?.map_or(UNSEEN, cell::over))
    }

    /// Refuses once the work is past its limit.
    #[inline(always)]
    pub fn check(&mut self) -> Result<(), Refusal> {
        match self.meter.is_due() {
            true => self.meter.report(MAX_BYTES - self.room()),
            false => Ok(()),
        }
    }

    /// The bytes that the limit on memory has left.
    pub fn room(&self) -> usize {
        MAX_BYTES.saturating_sub(self.store.bytes() + self.other_bytes)
    }

    /// Makes sure that `count` more items fit in a `list` of the search's own.
    #[inline]
    pub fn reserve<T>(&mut self, list: &mut Vec<T>, count: usize) -> Result<(), Refusal> {
        while list.capacity() - list.len() < count {
            let more = memory::growth(list.capacity(), size_of::<T>(), self.room())?;
            memory::reserve(list, list.capacity() - list.len() + more)?;
            self.other_bytes += more * size_of::<T>();
        }
        Ok(())
    }

    /// The move at this index has led from the position in `slots` to `next`, which is waiting.
    #[cold]
    pub fn cycle(&self, rule: usize, slots: &[i64]) -> Refusal {
        let made_by = &self.rules.moves[rule];
        let rule = made_by.to_string();
        if slots.starts_with(&self.next) {
            let at = self.rules.spell_with(&made_by.loops, slots);
            return Refusal::Idle { rule, at };
        }
        let at = self.rules.spell(&self.next);
        Refusal::Cycle { rule, at }
    }
}

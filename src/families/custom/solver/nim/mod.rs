//! Nim values, where the rules describe one pile of several.
//!
//! The search is that of any custom game, and a pile is its position. The valuation is [`mex`],
//! which reads all the [`pieces`] of each move. [`moves`] lists the moves of a solved pile,
//! and a [`survey`] goes over them for generated code.

mod marks;
mod mex;
mod moves;
mod pieces;
mod survey;

use super::cell::{Cell, LOST};
use super::known::Known;
use super::search::Search;
use super::store::Store;
use crate::families::custom::Custom;
use crate::families::custom::refusal::Refusal;
use crate::game::Progress;
use marks::Marks;
use mex::Mex;
pub use moves::PileMoves;
#[cfg(feature = "cli")]
pub(super) use pieces::Pieces;

/// The cell of a pile of value 0. Each further value adds one.
pub const ZERO: Cell = LOST;

/// The piles of one game that have been solved. Each is whole, and no number is past `i64::MAX`.
#[derive(Debug)]
pub struct NimValues {
    pub rules: Custom,
    store: Store,
    marks: Marks,
}

impl NimValues {
    /// Solves nothing yet.
    pub fn new(rules: Custom) -> Self {
        Self {
            store: Store::new(rules.numbers.len()),
            marks: Marks::default(),
            rules,
        }
    }

    /// Solves the piles that have these `numbers` in turn, and all that they reach, as one question.
    pub fn solve(&mut self, numbers: &[u64], progress: Progress<'_>) -> Result<(), Refusal> {
        let known = Known::new(&self.rules, &mut self.store, progress);
        let mut search = Search::new(known, Mex::new(&self.rules, &mut self.marks));
        for pile in numbers.chunks(self.rules.numbers.len()) {
            // One vast pile must not keep the others out of the box.
            search.known.store.begin_question();
            search.solve(bytemuck::cast_slice(pile))?;
        }
        Ok(())
    }

    /// The same for the piles that a table with this bound covers.
    pub fn solve_up_to(&mut self, up_to: u64, progress: Progress<'_>) -> Result<(), Refusal> {
        let known = Known::new(&self.rules, &mut self.store, progress);
        let search = Search::new(known, Mex::new(&self.rules, &mut self.marks));
        super::search_up_to(search, up_to)
    }

    /// `None` if `pile` is not solved.
    pub fn value(&self, pile: &[u64]) -> Option<u64> {
        let cell = self.store.cell(bytemuck::cast_slice(pile));
        cell.checked_sub(ZERO).map(u64::from)
    }

    /// Every solved pile and its value, in an order that depends only on what was asked.
    pub fn solved(&self) -> impl Iterator<Item = (Vec<u64>, u32)> {
        self.store.solved(|cell| cell.checked_sub(ZERO))
    }

    /// The moves of a solved `pile`: all of them, or those whose pieces' values XOR to a `target`.
    pub fn moves(&self, pile: &[u64], target: Option<u64>) -> PileMoves<'_> {
        PileMoves::new(self, pile, target)
    }
}

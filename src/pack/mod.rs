//! Writers of the compact layouts, shared by the build script and the `generate` feature.

pub mod cells;
pub mod moves;
mod overlap;
pub mod trie;

use crate::layout::slot::slot;
use crate::rules::counting::{Counting, Skills};
use crate::solve::counting::{Chance, Solution};
use trie::TrieBuf;

/// The best count, less one, for each position of a counting game.
pub fn best_counts<C: Chance>(solution: &Solution<C>) -> TrieBuf {
    let extra = |last, skills| u32::from(solution.best_count(last, skills) - 1);
    TrieBuf::smallest(&by_slot(solution.rules, extra))
}

/// Lays out one value for each position.
///
/// # Panics
///
/// If positions that share a slot differ, which would make the table wrong.
pub fn by_slot(rules: Counting, value: impl Fn(u8, Skills) -> u32) -> Vec<u32> {
    let mut slots = Vec::new();
    for (last, skills) in rules.positions() {
        let (at, value) = (slot(rules, last, skills), value(last, skills));
        slots.resize(slots.len().max(at + 1), None);
        let stored = *slots[at].get_or_insert(value);
        assert_eq!(stored, value, "positions that share slot {at} differ");
    }
    slots.into_iter().map(Option::unwrap_or_default).collect()
}

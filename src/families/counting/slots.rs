//! Fills the slots of a table, for its writers.

use super::table::slot;
use super::{Counting, Position};

/// The cells of [`Counts`](super::table::Counts), which hold each position's `best_count`.
pub fn counts(rules: Counting, best_count: impl Fn(Position) -> u8) -> Vec<u32> {
    by_slot(rules, |position| u32::from(best_count(position) - 1))
}

/// Lays out one value for each position.
///
/// # Panics
///
/// If positions that share a slot differ, which would make the table wrong.
pub fn by_slot(rules: Counting, value: impl Fn(Position) -> u32) -> Vec<u32> {
    let mut slots = Vec::new();
    for position in rules.positions() {
        let at = slot(rules, position);
        let value = value(position);
        slots.resize(slots.len().max(at + 1), None);
        let stored = *slots[at].get_or_insert(value);
        assert_eq!(stored, value, "positions that share slot {at} differ");
    }
    slots.into_iter().map(Option::unwrap_or_default).collect()
}

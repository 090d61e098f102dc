//! The numbering of a counting game's positions in its compact tables.

use crate::rules::counting::{Counting, Skills};

/// The place of a position in a compact table.
///
/// If `last + players` reaches the target, saying one number is safe whatever the others do,
/// or else is the only move left. All such positions share slot 0.
///
/// The others follow by player count, then last number, then skills, with the nearest
/// opponent in the lowest bit. A slot is a leading digit followed by one bit for each opponent,
/// and that digit is offset so that each player count starts where the one before it ends.
#[inline(always)]
pub const fn slot(rules: Counting, last: u8, skills: Skills) -> usize {
    let (last, players) = (last as usize, skills.players() as usize);
    if last + players >= rules.target as usize {
        return 0;
    }
    // The length mark in `bits` supplies the last 1 of the leading digit.
    let lead = last + lead_base(rules) - players - 1;
    (lead << (players - 1)) + skills.bits() as usize
}

/// A slot's leading digit is `lead_base + last - players`.
pub const fn lead_base(rules: Counting) -> usize {
    rules.target as usize + 2
}

//! The layout of a counting game's compact tables: one cell for each slot.

use super::{Counting, Position};
use crate::storage::Trie;

/// The place of a position in a table.
///
/// If `last + players` reaches the target, saying one number is safe whatever the others do,
/// or else is the only move left. All such positions share slot 0.
///
/// The others are in groups, one for each player count and last number, in that order. In binary,
/// a slot is the number of its group, followed by one bit for each opponent, the nearest lowest.
/// So each extra player doubles the size of a group. Its number is [`group_offset`]` + last -
/// players`, since with that offset each player count starts near where the one before it ended.
#[inline(always)]
pub const fn slot(rules: Counting, Position { last, skills }: Position) -> usize {
    let last = last as usize;
    let players = skills.players() as usize;
    let is_shared = last + players >= rules.target as usize;
    // A large processor would mispredict this branch, so there a mask takes its place.
    if usize::BITS < 64 && is_shared {
        return 0;
    }
    // `bits` has a 1 above the opponents' levels, which adds back the 1 that is taken off here.
    // The arithmetic wraps only for a shared position, whose result is masked away.
    let group = (last + group_offset(rules)).wrapping_sub(players + 1);
    let own = (group << (players - 1)).wrapping_add(skills.bits() as usize);
    own & (is_shared as usize).wrapping_sub(1)
}

/// The constant part of the number of a [`slot`]'s group.
pub const fn group_offset(rules: Counting) -> usize {
    rules.target as usize + 2
}

/// The best counts: for each slot, how many numbers to say, less one.
#[derive(Clone, Copy, Debug)]
pub struct Counts<'a>(pub Trie<'a>);

impl Counts<'_> {
    /// How many numbers to say.
    #[inline(always)]
    pub const fn get(self, slot: usize) -> u8 {
        self.0.get(slot) as u8 + 1
    }
}

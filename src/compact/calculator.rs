//! The [calculator game](crate::calculator), folded at its proven period.

pub use crate::calculator::{Key, KeyError, Keys, KeysIter, presses_left};
use crate::layout::cells::Cells;
use crate::layout::fold::Fold;

/// [`Keys::bits`] of the winning moves, for each row of [`FOLD`].
pub(crate) const MOVES: Cells<'static> = include!(baked!("moves.rs"));

pub(crate) const FOLD: Fold = include!(baked!("fold.rs"));

/// The opening moves that win with `n` on the display.
#[inline]
#[must_use]
pub const fn winning_moves(n: u64) -> Keys {
    Keys::from_bits(MOVES.get(FOLD.row(n) as usize) as u16)
}

/// The moves that win with `n` on the display, after the opponent pressed `last`.
#[inline]
#[must_use]
pub const fn winning_replies(n: u64, last: Key) -> Keys {
    winning_moves(n).intersection(last.neighbours())
}

/// Whether the player to move wins with best play. `last` is `None` at the opening.
#[inline]
#[must_use]
pub const fn can_win(n: u64, last: Option<Key>) -> bool {
    match last {
        Some(last) => !winning_replies(n, last).is_empty(),
        None => !winning_moves(n).is_empty(),
    }
}

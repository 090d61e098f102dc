//! Lookups in the bitvec blob.

use super::{Key, Keys};
use crate::layout::blob::{self, Blob};
use crate::layout::fold::Fold;

pub(crate) static BLOB: [u8; blob::BYTES as usize] = *include_bytes!(baked!("calculator.bin"));

/// Carries the blob past its last row, by the period that the build proved.
const FOLD: Fold = include!(baked!("blob_fold.rs"));

/// The opening moves that win with `n` on the display.
#[inline]
#[must_use]
pub fn winning_moves(n: u64) -> Keys {
    Keys::from_bits(Blob(&BLOB).winning_moves(n, FOLD))
}

/// The moves that win with `n` on the display, after the opponent pressed `last`.
#[inline]
#[must_use]
pub fn winning_replies(n: u64, last: Key) -> Keys {
    winning_moves(n).intersection(last.neighbours())
}

/// Whether the player to move wins with best play. `last` is `None` at the opening.
#[inline]
#[must_use]
pub fn can_win(n: u64, last: Option<Key>) -> bool {
    Blob(&BLOB).cell(FOLD.row(n), Key::column(last).into())
}

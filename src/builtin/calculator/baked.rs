//! The calculator's tables, and the lookups in them.

use super::{Key, Keys};
use crate::families::subtraction::table::{Column, Lengths};
use crate::storage::{Cells, Cycle, Folded};

/// Lookups in the bitvec blob.
#[cfg(not(target_pointer_width = "16"))]
pub mod full {
    use super::{Key, Keys};
    use crate::builtin::shared::blob::{self, Blob};
    use crate::storage::{Cycle, Fold};

    pub static BLOB: [u8; blob::BYTES as usize] = *include_bytes!(baked!("calculator.bin"));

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
}

/// Lookups in the rows up to the end of the first period.
pub mod compact {
    use super::{Cells, Cycle, Folded, Key, Keys};

    /// [`Keys::bits`] of the winning moves.
    pub const MOVES: Folded<'static> = include!(baked!("moves.rs"));

    /// The opening moves that win with `n` on the display.
    #[inline]
    #[must_use]
    pub const fn winning_moves(n: u64) -> Keys {
        Keys::from_bits(MOVES.get(n) as u16)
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
}

pub const LENGTHS: Lengths<'static> = include!(baked!("lengths.rs"));

/// How many more presses keep the display at 0 or above, when the winner hurries and the loser
/// delays. It is odd exactly when the player to move wins. `last` is `None` at the opening.
///
/// ```
/// use takeaway_tables::calculator::presses_left;
///
/// assert_eq!(presses_left(20, None), 3);
/// assert_eq!(presses_left(100_000, None), 14_299);
/// ```
#[inline]
#[must_use]
pub const fn presses_left(n: u64, last: Option<Key>) -> u64 {
    LENGTHS.get(n, Key::column(last) as usize)
}

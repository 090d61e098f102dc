//! How long the game lasts.

use super::Key;
use crate::layout::cells::Cells;
use crate::layout::fold::Fold;
use crate::layout::growth::{Column, Growth};

pub(crate) const LENGTHS: (&[Column], Cells<'static>) = include!(baked!("lengths.rs"));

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
    let (columns, lengths) = LENGTHS;
    let column = Key::column(last) as usize;
    // Never true, but it shows the compiler that indexing cannot panic.
    if column >= columns.len() {
        return 0;
    }
    let Column { offset, growth } = columns[column];
    let stored = lengths.get(offset.wrapping_add(growth.fold.row(n)) as usize);
    growth.gain(n).wrapping_add(stored as u64)
}

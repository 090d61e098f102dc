//! The proof that a subtraction game repeats.
//!
//! A row is a fixed function of the window of rows before it, as long as the largest key. If a
//! window occurs twice, everything after the second copy repeats what followed the first.

use super::Subtraction;
use super::rows::Rows;
use crate::engine::Progress;
use crate::engine::storage::Fold;
use crate::engine::storage::pack::FoldedBuf;

/// The search gives up after this many rows, which bounds its memory at 64 MiB.
pub const MAX_ROWS: usize = 1 << 24;

/// Solves a game until it provably repeats, or else for `most` rows. A period is the shortest,
/// from its earliest start.
pub fn solve(rules: &Subtraction, most: usize, progress: Progress<'_>) -> FoldedBuf {
    let window = rules.largest_key() as usize;
    let mut solver = Rows::new(rules);
    let earliest = solver.uniform_from() - window;
    let mut len = solver.uniform_from();
    // Growing geometrically keeps the total work in proportion to the rows needed.
    while len < most {
        len = most.min(len + len.div_ceil(4));
        let rows = solver.solve_to(len);
        if let Some(period) = last_repeat(&rows[earliest..], window) {
            let differs = |&n: &usize| rows[n] != rows[n + period];
            let start = (0..len - period).rfind(differs).map_or(0, |n| n + 1);
            let (start, period) = (start as u32, period as u32);
            return FoldedBuf::new(Fold { start, period }, rows);
        }
        progress(len as u64, most as u64);
    }
    FoldedBuf::new(Fold::finite(most), solver.solve_to(most))
}

/// How far back the final `window` of `rows` last occurred.
fn last_repeat(rows: &[u32], window: usize) -> Option<usize> {
    let mut windows = rows.windows(window).rev();
    let last = windows.next()?;
    Some(windows.position(|earlier| earlier == last)? + 1)
}

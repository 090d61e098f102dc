//! Solves a subtraction game until it repeats.
//!
//! A row is a fixed function of the rows before it, as far back as the largest key.

use super::Subtraction;
use super::rows::Rows;
use crate::game::{Progress, repeat};
use crate::storage::Fold;
use crate::storage::pack::FoldedBuf;

/// The search gives up after this many rows.
pub const MAX_ROWS: usize = 1 << 24;

/// Solves a game until it provably repeats, or else for `most` rows. A period is the shortest,
/// from its earliest start.
pub fn solve(rules: &Subtraction, most: usize, progress: Progress<'_>) -> FoldedBuf {
    let mut solver = Rows::new(rules);
    let uniform_from = solver.uniform_from();
    let mut len = uniform_from;
    // Growing geometrically keeps the total work in proportion to the rows needed.
    while len < most {
        len = most.min(len + len.div_ceil(4));
        let rows = solver.solve_to(len);
        if rules.keys.is_complete()
            && let Some(cycle) = repeat::by_window(rows, rules.largest_key() as usize, uniform_from)
        {
            return FoldedBuf::new(cycle.fold(), rows);
        }
        progress(len as u64, most as u64);
    }
    FoldedBuf::new(Fold::finite(most), solver.solve_to(most))
}

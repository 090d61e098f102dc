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

/// The same with a bit for each pile, which is set if the pile loses, for a game of many keys.
/// It may stop short of `most`, at the limit on work.
#[cfg(run_time)]
pub fn solve_losers(rules: &Subtraction, most: usize, progress: Progress<'_>) -> FoldedBuf {
    use crate::storage::pack::CellsBuf;

    let stuck_wins = rules.stuck == crate::game::Stuck::Wins;
    let (largest, may_repeat) = (rules.largest_key() as usize, rules.keys.is_complete());
    let mut solved = FoldedBuf::new(Fold::finite(0), &[]);
    // No period can be proven before the largest key, nor in a series.
    let mut len = most.min(if may_repeat { 4 * largest } else { most });
    loop {
        let Ok(bytes) = super::sieve::losing_piles(rules.keys(), stuck_wins, len, progress) else {
            return solved;
        };
        let (fold, cells) = (Fold::finite(len), CellsBuf { bytes, bits: 1 });
        if may_repeat {
            let rows = Vec::from_iter((0..len).map(|n| cells.view().get(n)));
            if let Some(cycle) = repeat::by_window(&rows, largest, largest) {
                return FoldedBuf::new(cycle.fold(), &rows);
            }
        }
        solved = FoldedBuf { fold, cells };
        if len == most {
            return solved;
        }
        len = most.min(4 * len);
    }
}

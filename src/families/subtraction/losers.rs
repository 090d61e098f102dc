//! Solves a game of many keys until it repeats, with one bit for each pile.

use super::{Subtraction, sieve};
use crate::game::{Progress, Stuck, repeat};
use crate::storage::Fold;
use crate::storage::pack::{CellsBuf, FoldedBuf};

/// A bit for each of the first `most` piles, which is set if the pile loses. It stops sooner at a
/// proven period, or at the limit on work.
pub fn solve(rules: &Subtraction, most: usize, progress: Progress<'_>) -> FoldedBuf {
    let stuck_wins = rules.stuck == Stuck::Wins;
    let largest = rules.largest_key() as usize;
    let may_repeat = rules.keys.is_complete();
    let mut solved = FoldedBuf::new(Fold::finite(0), &[]);
    // No period can be proven before the largest key, nor in a series.
    let mut len = most.min(if may_repeat { 4 * largest } else { most });
    loop {
        let Ok(bytes) = sieve::losing_piles(rules.keys(), stuck_wins, len, progress) else {
            return solved;
        };
        let fold = Fold::finite(len);
        let cells = CellsBuf { bytes, bits: 1 };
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

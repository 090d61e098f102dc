//! The proof that a subtraction game repeats.
//!
//! A row is a fixed function of the window of rows before it, as long as the largest key. If a
//! window occurs twice, everything after the second copy repeats what followed the first.

use super::Subtraction;
use super::rows::Rows;
use crate::game::Progress;
use crate::storage::Fold;
use crate::storage::pack::FoldedBuf;

/// The search gives up after this many rows, which bounds its memory at 64 MiB.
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
        if let Some(fold) = prove(rules, rows, uniform_from) {
            return FoldedBuf::new(fold, rows);
        }
        progress(len as u64, most as u64);
    }
    FoldedBuf::new(Fold::finite(most), solver.solve_to(most))
}

/// The same for a wide game, whose rows say only who loses. It may stop short of `most`, at the
/// limit on work.
#[cfg(run_time)]
pub fn solve_wide(rules: &Subtraction, most: usize, progress: Progress<'_>) -> FoldedBuf {
    use crate::storage::pack::CellsBuf;

    let (stuck_wins, largest) = (
        rules.stuck == super::Stuck::Wins,
        rules.largest_key() as usize,
    );
    let mut solved = FoldedBuf::new(Fold::finite(0), &[]);
    // No period can be proven before the largest key, nor in a series.
    let mut len = if rules.keys.is_complete() {
        most.min(4 * largest)
    } else {
        most
    };
    loop {
        let Ok(bytes) = super::sieve::losing_piles(rules.keys(), stuck_wins, len, progress) else {
            return solved;
        };
        let cells = CellsBuf { bytes, bits: 1 };
        if rules.keys.is_complete() {
            let rows = Vec::from_iter((0..len).map(|n| cells.view().get(n)));
            if let Some(fold) = prove(rules, &rows, largest) {
                return FoldedBuf::new(fold, &rows);
            }
        }
        solved = FoldedBuf {
            fold: Fold::finite(len),
            cells,
        };
        if len == most {
            return solved;
        }
        len = most.min(4 * len);
    }
}

/// The period that `rows` prove, if each from `uniform_from` on follows from the window before it.
fn prove(rules: &Subtraction, rows: &[u32], uniform_from: usize) -> Option<Fold> {
    let window = rules
        .keys
        .is_complete()
        .then_some(rules.largest_key() as usize)?;
    let period = last_repeat(rows.get(uniform_from - window..)?, window)?;
    let differs = |&n: &usize| rows[n] != rows[n + period];
    let start = (0..rows.len() - period).rfind(differs).map_or(0, |n| n + 1);
    let (start, period) = (start as u32, period as u32);
    Some(Fold { start, period })
}

/// How far back the final `window` of `rows` last occurred.
fn last_repeat(rows: &[u32], window: usize) -> Option<usize> {
    // A rolling hash, since comparing long windows of like rows would take quadratic time.
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let push = |hash: u64, row: &u32| hash.wrapping_mul(BASE).wrapping_add((*row).into());
    let from = rows.len().checked_sub(window)?;
    let (last, oldest) = (&rows[from..], BASE.wrapping_pow(window as u32));
    let wanted = last.iter().rev().fold(0, push);
    let mut hash = wanted;
    let found = (0..from).rfind(|&at| {
        hash = push(hash, &rows[at]).wrapping_sub(oldest.wrapping_mul(rows[at + window].into()));
        hash == wanted && rows[at..][..window] == *last
    });
    found.map(|at| from - at)
}

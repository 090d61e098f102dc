//! The proof that a subtraction game repeats.
//!
//! A row is a fixed function of the window of rows before it, as long as the largest key. If a
//! window occurs twice, everything after the second copy repeats what followed the first.

use super::Progress;
use super::subtraction::Rows;
use crate::layout::fold::Fold;
use crate::rules::subtraction::Subtraction;

/// The search gives up after this many rows, which bounds its memory at 64 MiB.
pub const MAX_ROWS: usize = 1 << 24;

/// A game's winning moves for every `u64`.
#[derive(Debug)]
pub struct Periodic {
    /// The shortest period, from its earliest start.
    pub fold: Fold,
    /// The rows up to the end of the first period.
    pub rows: Vec<u32>,
}

impl Periodic {
    /// The set of keys that win with `n` on the display.
    pub fn row(&self, n: u64) -> u32 {
        self.rows[self.fold.row(n) as usize]
    }
}

/// Solves a game until it provably repeats, or returns `None` after [`MAX_ROWS`] rows.
pub fn prove(rules: &Subtraction, progress: Progress<'_>) -> Option<Periodic> {
    let window = usize::from(rules.largest_key());
    let mut solver = Rows::new(rules);
    let earliest = solver.uniform_from() - window;
    let mut len = solver.uniform_from();
    // Growing geometrically keeps the total work in proportion to the rows needed.
    while len < MAX_ROWS {
        len = MAX_ROWS.min(len + len.div_ceil(4));
        let rows = solver.solve_to(len);
        if let Some(period) = last_repeat(&rows[earliest..], window) {
            let differs = |&n: &usize| rows[n] != rows[n + period];
            let start = (0..len - period).rfind(differs).map_or(0, |n| n + 1);
            let mut rows = solver.into_vec();
            rows.truncate(start + period);
            let (start, period) = (start as u32, period as u32);
            let fold = Fold { start, period };
            return Some(Periodic { fold, rows });
        }
        progress(len as u64, MAX_ROWS as u64);
    }
    None
}

/// How far back the final `window` of `rows` last occurred.
fn last_repeat(rows: &[u32], window: usize) -> Option<usize> {
    let mut windows = rows.windows(window).rev();
    let last = windows.next()?;
    Some(windows.position(|earlier| earlier == last)? + 1)
}

//! A subtraction game that is solved at run time.

use super::lengths::{self, LengthsBuf};
use super::table::Lengths;
use super::{Need, Strategy, Subtraction, period};
use crate::game::Progress;
use crate::storage::Fold;
use crate::storage::pack::FoldedBuf;

/// The fewest piles that are solved. Most games repeat within them.
const FEWEST_PILES: u64 = 1024;

/// As much of a game as has been asked for.
#[derive(Debug)]
pub struct Solution {
    rules: Subtraction,
    rows: FoldedBuf,
    lengths: Option<LengthsBuf>,
    /// For each [`Need`], the pile up to which no more solving would help.
    ready: [Option<u64>; 2],
}

impl Solution {
    /// Solves nothing yet.
    pub fn new(rules: Subtraction) -> Self {
        Self {
            rules,
            rows: FoldedBuf::new(Fold::finite(0), &[]),
            lengths: None,
            ready: [None; 2],
        }
    }
}

impl Strategy for Solution {
    fn rules(&self) -> &Subtraction {
        &self.rules
    }

    fn fold(&self) -> Fold {
        self.rows.fold
    }

    fn row(&self, n: u64) -> u32 {
        self.rows.view().get(n)
    }

    fn lengths(&self) -> Option<Lengths<'_>> {
        self.lengths.as_ref().map(LengthsBuf::view)
    }

    fn is_ready(&self, n: u64, need: Need) -> bool {
        Some(n) <= self.ready[Need::Moves as usize] && Some(n) <= self.ready[need as usize]
    }

    fn prepare(&mut self, n: u64, need: Need, progress: Progress<'_>) {
        // Each solving starts afresh, so rounding up keeps a rising batch to twice the work.
        let rounded = u64::MAX >> n.max(FEWEST_PILES - 1).leading_zeros();
        let last = rounded.min(self.rules.largest_pile().max(FEWEST_PILES - 1));
        let piles = |limit: usize| last.min(limit as u64 - 1) as usize + 1;
        // Once a proof is found or a limit is met, asking again would change nothing.
        let ready = |fold: Fold| {
            Some(if fold.period == 0 && fold.covers(last) {
                last
            } else {
                u64::MAX
            })
        };
        if !self.is_ready(n, Need::Moves) {
            let solve = if self.rules.is_wide() {
                period::solve_wide
            } else {
                period::solve
            };
            self.rows = solve(&self.rules, piles(period::MAX_ROWS), progress);
            self.ready[Need::Moves as usize] = ready(self.rows.fold);
        }
        if !self.is_ready(n, need) && self.rows.fold.covers(n) {
            let lengths = lengths::solve(&self.rules, piles(lengths::MAX_PILES), progress);
            self.ready[need as usize] = ready(lengths.columns[0].fold);
            self.lengths = Some(lengths);
        }
    }
}

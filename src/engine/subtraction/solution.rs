//! A subtraction game that is solved at run time.

use super::table::Lengths;
use super::{Need, Strategy, Subtraction, period};
use crate::engine::Progress;
use crate::engine::storage::Fold;
use crate::engine::storage::pack::FoldedBuf;

/// As much of a game as has been asked for.
#[derive(Debug)]
pub struct Solution {
    rules: Subtraction,
    rows: FoldedBuf,
}

impl Solution {
    /// Solves nothing yet.
    pub fn new(rules: Subtraction) -> Self {
        let rows = FoldedBuf::new(Fold::finite(0), &[]);
        Self { rules, rows }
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
        None
    }

    fn is_ready(&self, _: u64, _: Need) -> bool {
        self.fold().rows() > 0
    }

    fn prepare(&mut self, _: u64, _: Need, progress: Progress<'_>) {
        self.rows = period::solve(&self.rules, period::MAX_ROWS, progress);
    }
}

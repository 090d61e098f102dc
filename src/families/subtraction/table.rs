//! The layout of game lengths, which grow for ever, in a finite table.

use crate::storage::{Cells, Fold};

/// The lengths after one last key. They gain `step` with each period of `fold`.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// Where the column's cells start.
    pub offset: u32,
    pub fold: Fold,
    pub step: u32,
}

/// How many moves each position lasts, when the winner hurries and the loser delays.
#[derive(Clone, Copy, Debug)]
pub struct Lengths<'a> {
    /// By [`super::Subtraction::column`].
    pub columns: &'a [Column],
    /// The columns' stored rows, end to end.
    pub cells: Cells<'a>,
    /// A step for each cell, in place of its column's, if a column's rows grow at different rates.
    pub steps: Option<Cells<'a>>,
}

impl Lengths<'_> {
    /// The length from pile `n`, which the column's fold must cover.
    #[inline(always)]
    pub const fn get(self, n: u64, column: usize) -> u64 {
        // Never true, but it shows the compiler that indexing cannot panic.
        if column >= self.columns.len() {
            return 0;
        }
        let Column { offset, fold, step } = self.columns[column];
        let at = offset.wrapping_add(fold.row(n)) as usize;
        let step = match self.steps {
            Some(steps) => steps.get(at),
            None => step,
        };
        let gain = fold.laps(n).wrapping_mul(step as u64);
        gain.wrapping_add(self.cells.get(at) as u64)
    }

    /// Whether every column knows pile `n`.
    pub fn covers(self, n: u64) -> bool {
        self.columns
            .first()
            .is_some_and(|column| column.fold.covers(n))
    }
}

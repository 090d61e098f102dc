//! How a finite table gives game lengths for every `u64`.

use super::fold::Fold;

/// A sequence that gains `step` with each period of `fold`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    pub fold: Fold,
    pub step: u32,
}

impl Growth {
    /// How much element `n` exceeds the stored element `fold.row(n)`.
    #[inline(always)]
    pub const fn gain(self, n: u64) -> u64 {
        let past_start = n.saturating_sub(self.fold.start as u64);
        match past_start.checked_div(self.fold.period as u64) {
            Some(periods) => periods.wrapping_mul(self.step as u64),
            None => 0,
        }
    }
}

/// One last key's game lengths, within a table that holds all the columns end to end.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub offset: u32,
    pub growth: Growth,
}

//! How a finite table answers every `u64`.

use super::Cells;

/// A sequence that repeats every `period` rows from row `start` on.
///
/// A `period` of 0 says that no repeat is known: the sequence ends before `start`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fold {
    pub start: u32,
    pub period: u32,
}

impl Fold {
    /// A sequence of which only the first `rows` are known.
    pub const fn finite(rows: usize) -> Self {
        let (start, period) = (rows as u32, 0);
        Self { start, period }
    }

    /// This fold, if it repeats.
    pub const fn periodic(self) -> Option<Self> {
        if self.period == 0 { None } else { Some(self) }
    }

    /// Whether row `n` is known.
    #[inline]
    pub const fn covers(self, n: u64) -> bool {
        self.period != 0 || n < self.start as u64
    }

    /// How many rows a table must store.
    pub const fn rows(self) -> u32 {
        self.start + self.period
    }

    /// The stored row that stands for row `n`.
    #[inline(always)]
    pub const fn row(self, n: u64) -> u32 {
        if n < self.start as u64 {
            return n as u32;
        }
        match (n - self.start as u64).checked_rem(self.period as u64) {
            Some(offset) => self.start.wrapping_add(offset as u32),
            None => self.start,
        }
    }

    /// How many periods row `n` lies past its stored row.
    #[inline(always)]
    pub const fn laps(self, n: u64) -> u64 {
        let past_start = n.saturating_sub(self.start as u64);
        match past_start.checked_div(self.period as u64) {
            Some(laps) => laps,
            None => 0,
        }
    }
}

/// A sequence, stored up to the end of its first period.
#[derive(Clone, Copy, Debug)]
pub struct Folded<'a> {
    pub fold: Fold,
    pub cells: Cells<'a>,
}

impl Folded<'_> {
    /// Element `n`, which the fold must cover.
    #[inline(always)]
    pub const fn get(self, n: u64) -> u32 {
        self.cells.get(self.fold.row(n) as usize)
    }
}

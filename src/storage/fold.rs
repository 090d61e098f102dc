//! How a finite table answers every `u64`.

use core::fmt;
use core::num::NonZeroU32;

use super::Cells;

/// A repeat of every `period` rows, which is at least 1, from row `start` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub start: u32,
    pub period: u32,
}

impl Cycle {
    pub const fn new(start: usize, period: usize) -> Self {
        Self {
            start: start as u32,
            period: period as u32,
        }
    }

    /// The rows up to the end of the first period.
    pub const fn rows(self) -> u32 {
        self.start + self.period
    }

    pub const fn fold(self) -> Fold {
        Fold {
            start: self.start,
            period: NonZeroU32::new(self.period),
        }
    }
}

/// Which rows of a sequence are known: all, through a [`Cycle`], or only the first few.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fold {
    start: u32,
    period: Option<NonZeroU32>,
}

impl Fold {
    /// A sequence of which only the first `rows` are known.
    pub const fn finite(rows: usize) -> Self {
        Self {
            start: rows as u32,
            period: None,
        }
    }

    #[inline(always)]
    pub const fn cycle(self) -> Option<Cycle> {
        match self.period {
            Some(period) => Some(Cycle {
                start: self.start,
                period: period.get(),
            }),
            None => None,
        }
    }

    /// Whether row `n` is known.
    #[inline]
    pub const fn covers(self, n: u64) -> bool {
        self.period.is_some() || n < self.start as u64
    }

    /// How many rows a table must store.
    pub const fn rows(self) -> u32 {
        match self.cycle() {
            Some(cycle) => cycle.rows(),
            None => self.start,
        }
    }

    /// The stored row that stands for row `n`.
    #[inline(always)]
    pub const fn row(self, n: u64) -> u32 {
        if n < self.start as u64 {
            return n as u32;
        }
        match self.period {
            Some(period) => {
                let offset = (n - self.start as u64) % period.get() as u64;
                self.start.wrapping_add(offset as u32)
            }
            None => self.start,
        }
    }

    /// How many periods row `n` lies past its stored row.
    #[inline(always)]
    pub const fn laps(self, n: u64) -> u64 {
        match self.period {
            Some(period) => n.saturating_sub(self.start as u64) / period.get() as u64,
            None => 0,
        }
    }
}

/// As an expression, which the build script writes out.
impl fmt::Debug for Fold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cycle() {
            Some(cycle) => write!(f, "{cycle:?}.fold()"),
            None => write!(f, "Fold::finite({})", self.start),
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

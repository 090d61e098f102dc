//! How a finite table answers every `u64`.

/// A sequence that repeats every `period` rows from row `start` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fold {
    pub start: u32,
    pub period: u32,
}

impl Fold {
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
}

//! The limit on work, counted in steps so that every machine stops at the same place.

/// The most 32-bit words that the states of one automaton may take while it is built. With the
/// tables that find them again, that is about 200 MiB.
const MAX_WORDS: usize = 1 << 24;

/// The steps that are left. A step is about the cost of following one transition.
#[derive(Debug)]
pub struct Budget {
    left: u64,
}

/// The work is past its [`Budget`], in steps or in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

impl Budget {
    pub fn new(steps: u64) -> Self {
        Self { left: steps }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn charge(&mut self, steps: usize) -> Result<(), Spent> {
        let left = self.left.checked_sub(steps as u64);
        self.left = left.unwrap_or(0);
        left.map(drop).ok_or(Spent)
    }

    /// Does `work` with at most so many of the `steps`.
    pub fn share<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.left.saturating_sub(steps);
        self.left -= kept;
        let result = work(self);
        self.left += kept;
        result
    }

    /// Checks that one operation may hold so many 32-bit `words`.
    pub(super) fn hold(&self, words: usize) -> Result<(), Spent> {
        if words <= MAX_WORDS {
            Ok(())
        } else {
            Err(Spent)
        }
    }
}

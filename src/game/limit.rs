//! The limits that several families, or their messages, share.
//!
//! Every limit is a count, never a clock, so a question gets the same answer on every machine.

use std::fmt;

/// The largest pile that is solved. Larger ones are answered only through a proven period.
pub const MAX_PILE: u64 = 1 << 25;

/// The most steps that are spent on one game. A step is about the cost of looking at one move,
/// and this many take 10 to 20 seconds on a current processor.
pub const MAX_WORK: u64 = 40_000_000_000;

/// The largest nim value that is stored.
pub const MAX_VALUE: u16 = u16::MAX;

/// The most characters in a prefix of generated names.
pub const MAX_PREFIX: usize = 64;

/// The limit that stopped a solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The pile is past [`MAX_PILE`].
    Piles,
    /// [`MAX_WORK`] is spent.
    Work,
    /// A nim value is past [`MAX_VALUE`].
    Value,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Piles => write!(f, "the solver stops at pile {MAX_PILE}"),
            Self::Work => write!(f, "the solver stops after {MAX_WORK} steps of work"),
            Self::Value => write!(f, "the solver stops at nim values above {MAX_VALUE}"),
        }
    }
}

/// How near a solver is to stopping, out of [`MAX_WORK`]: its share of the piles `wanted` or its
/// share of the work allowed, whichever is larger.
pub fn nearness(solved: usize, wanted: usize, work: u64) -> u64 {
    let by_piles: u64 = solved as u64 * MAX_WORK / wanted.max(1) as u64;
    by_piles.max(work).min(MAX_WORK)
}

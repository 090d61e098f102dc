//! The list of families, and the way from any rules to their strategy.

use super::Error;
use crate::builtin::shared::{CALCULATOR, TWENTY_ONE};
use crate::builtin::{calculator, twenty_one};
use crate::engine::Progress;
use crate::engine::counting::{self, Counting};
use crate::engine::subtraction::{self, Need, Subtraction};

/// Something that each family of games has its own type for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Family<S, C> {
    Subtraction(S),
    Counting(C),
}

/// The rules of any game.
pub type AnyRules = Family<Subtraction, Counting>;

/// The answers of any game.
pub type AnyStrategy = Family<Box<dyn subtraction::Strategy>, Box<dyn counting::Strategy>>;

impl AnyRules {
    /// The baked strategy if there is one, and otherwise one that has solved nothing yet.
    pub fn strategy(self) -> AnyStrategy {
        match self {
            Self::Subtraction(CALCULATOR) => {
                Family::Subtraction(Box::new(calculator::baked::Baked))
            }
            Self::Subtraction(rules) => {
                Family::Subtraction(Box::new(subtraction::Solution::new(rules)))
            }
            Self::Counting(TWENTY_ONE) => Family::Counting(Box::new(twenty_one::baked::Baked)),
            Self::Counting(rules) => Family::Counting(Box::new(counting::Solution::new(rules))),
        }
    }
}

impl AnyStrategy {
    /// Solves every position that the rules allow, as a table must.
    pub fn complete(&mut self, progress: Progress<'_>) -> Result<(), Error> {
        match self {
            Self::Subtraction(strategy) => {
                strategy.prepare(u64::MAX, Need::Moves, progress);
                let fold = strategy.fold();
                let searched = fold.rows() as usize;
                fold.periodic().ok_or(Error::Unproven { searched })?;
            }
            Self::Counting(strategy) => strategy.prepare(progress),
        }
        Ok(())
    }
}

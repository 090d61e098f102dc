//! The list of families, and the way from any rules to their strategy.

use super::Error;
use crate::builtin::shared::{CALCULATOR, TWENTY_ONE};
use crate::builtin::{calculator, twenty_one};
use crate::families::counting::{self, Counting};
use crate::families::piles::{self, Piles};
use crate::families::subtraction::{self, Need, Subtraction};
use crate::game::Progress;
use crate::storage::Fold;

/// Something that each family of games has its own type for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Family<S, C, P> {
    Subtraction(S),
    Counting(C),
    Piles(P),
}

/// The rules of any game.
pub type AnyRules = Family<Subtraction, Counting, Piles>;

/// The answers of any game.
pub type AnyStrategy =
    Family<Box<dyn subtraction::Strategy>, Box<dyn counting::Strategy>, Box<piles::Strategy>>;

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
            Self::Piles(rules) => Family::Piles(Box::new(piles::Strategy::new(rules))),
        }
    }
}

impl AnyStrategy {
    pub fn rules(&self) -> AnyRules {
        match self {
            Self::Subtraction(strategy) => Family::Subtraction(strategy.rules().clone()),
            Self::Counting(strategy) => Family::Counting(strategy.rules()),
            Self::Piles(strategy) => Family::Piles(strategy.rules.clone()),
        }
    }

    /// The proven period, if there is one.
    pub fn period(&self) -> Option<Fold> {
        match self {
            Self::Subtraction(strategy) => strategy.fold().periodic(),
            Self::Counting(_) => None,
            Self::Piles(strategy) => strategy.period(),
        }
    }

    /// Solves every position that the rules allow, as a table must.
    pub fn complete(&mut self, progress: Progress<'_>) -> Result<(), Error> {
        let (largest, fold) = match self {
            Self::Subtraction(strategy) => {
                let largest = strategy.rules().largest_pile();
                strategy.prepare(largest, Need::Moves, progress);
                (largest, Some(strategy.fold()))
            }
            Self::Counting(strategy) => {
                strategy.prepare(progress);
                return Ok(());
            }
            Self::Piles(strategy) => {
                let largest = strategy.rules.largest_pile();
                // The check below sees a limit, and whichever it was, the fix is the same.
                let _ = strategy.prepare(largest, progress);
                (largest, strategy.table().map(|(_, fold)| fold))
            }
        };
        match fold.filter(|fold| !fold.covers(largest)) {
            Some(fold) => Err(Error::Unproven {
                searched: fold.rows() as usize,
            }),
            None => Ok(()),
        }
    }
}

//! A solved game.

use std::sync::{Arc, OnceLock};

use super::family::{AnyRules, AnyStrategy, Family};
use super::{Error, Options, Prefix, counting, emit, piles, subtraction};
use crate::families::subtraction::{Need, Solution, Strategy};
use crate::game::Progress;

/// A solved game, which answers questions and writes itself as source. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Table {
    strategy: Arc<AnyStrategy>,
    /// A subtraction game solved again with its lengths, which only questions need.
    with_lengths: Arc<OnceLock<Solution>>,
}

/// How a game's table provably repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Period {
    /// The least `p` for which pile `n + p` has the answer of pile `n`.
    pub period: u64,
    /// The least pile from which that holds for ever.
    pub preperiod: u64,
}

impl Table {
    pub(crate) fn new(rules: AnyRules, progress: Progress<'_>) -> Result<Self, Error> {
        let mut strategy = rules.strategy();
        strategy.complete(progress)?;
        let (strategy, with_lengths) = (strategy.into(), Arc::default());
        Ok(Self {
            strategy,
            with_lengths,
        })
    }

    /// The answers, if this is a subtraction game on one pile.
    ///
    /// The first call solves the game's lengths, so that no question has to.
    #[must_use]
    pub fn subtraction(&self) -> Option<subtraction::Answers<'_>> {
        let Family::Subtraction(strategy) = &*self.strategy else {
            return None;
        };
        if strategy.lengths().is_some() {
            return Some(subtraction::Answers(&**strategy));
        }
        Some(subtraction::Answers(self.with_lengths.get_or_init(|| {
            let mut solution = Solution::new(strategy.rules().clone());
            solution.prepare(
                strategy.rules().largest_pile(),
                Need::Lengths,
                &mut |_, _| {},
            );
            solution
        })))
    }

    /// The answers, if this is a counting game.
    #[must_use]
    pub fn counting(&self) -> Option<counting::Answers<'_>> {
        match &*self.strategy {
            Family::Counting(strategy) => Some(counting::Answers(&**strategy)),
            _ => None,
        }
    }

    /// The answers, if this is a game on several piles.
    #[must_use]
    pub fn piles(&self) -> Option<piles::Answers<'_>> {
        match &*self.strategy {
            Family::Piles(strategy) => Some(piles::Answers(strategy)),
            _ => None,
        }
    }

    /// The period, if one was proven: of the nim values on several piles, and on one pile of the
    /// winning moves, or past 32 keys of who wins.
    #[must_use]
    pub fn period(&self) -> Option<Period> {
        self.strategy.period().map(|fold| Period {
            period: fold.period.into(),
            preperiod: fold.start.into(),
        })
    }

    /// The table and its lookups, as one self-contained file.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if the table is past the limit for source code.
    pub fn source(&self, options: &Options) -> Result<String, Error> {
        emit::check_size(&self.strategy)?;
        Ok(emit::source(&self.strategy, options))
    }

    /// The bytes of table in [`Self::to_rust`] and [`Self::to_c`]. A formula needs none.
    #[must_use]
    pub fn size(&self) -> usize {
        emit::size(&self.strategy, &Options::default())
    }

    /// [`Self::source`] with [`Options::rust`], and no limit on size.
    #[must_use]
    pub fn to_rust(&self, prefix: Option<&Prefix>) -> String {
        let prefix = prefix.cloned();
        emit::source(
            &self.strategy,
            &Options {
                prefix,
                ..Options::rust()
            },
        )
    }

    /// [`Self::source`] with [`Options::c`], and no limit on size.
    #[must_use]
    pub fn to_c(&self, prefix: &Prefix) -> String {
        emit::source(&self.strategy, &Options::c().prefix(prefix.clone()))
    }
}

//! A solved game.

use std::sync::Arc;

use super::{Error, Options, Prefix, Rules, counting, page, piles, source, subtraction};
use crate::builtin;
use crate::codegen::{Language, MAX_TABLE};
use crate::families::{AnySolution, Family, with_family};
use crate::game::Progress;

/// A solved game, which answers questions and writes itself as source. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) rules: Arc<Rules>,
    pub(crate) solution: Arc<AnySolution>,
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

impl Rules {
    /// The game, ready to be solved as far as it is asked about.
    pub(crate) fn solution(&self) -> AnySolution {
        builtin::solution(self.game.clone())
    }
}

impl Table {
    pub(crate) fn new(rules: Rules, progress: Progress<'_>) -> Result<Self, Error> {
        let mut solution = rules.solution();
        with_family!(&mut solution, |game| game.complete(progress))?;
        Ok(Self {
            rules: Arc::new(rules),
            solution: Arc::new(solution),
        })
    }

    /// The period, if one was proven: of the nim values on several piles, and on one pile of the
    /// winning moves, or past 32 keys of who wins.
    #[must_use]
    pub fn period(&self) -> Option<Period> {
        with_family!(&*self.solution, |game| game.period()).map(|cycle| Period {
            period: cycle.period.into(),
            preperiod: cycle.start.into(),
        })
    }

    /// The answers, if this is a subtraction game on one pile.
    ///
    /// The first call solves the game's lengths, so that no question has to.
    #[must_use]
    pub fn subtraction(&self) -> Option<subtraction::Answers<'_>> {
        match &*self.solution {
            AnySolution::Subtraction(game) => Some(game.answers()),
            _ => None,
        }
    }

    /// The answers, if this is a counting game.
    #[must_use]
    pub fn counting(&self) -> Option<counting::Answers<'_>> {
        match &*self.solution {
            AnySolution::Counting(game) => Some(counting::Answers(game)),
            _ => None,
        }
    }

    /// The answers, if this is a game on several piles, each of one number.
    #[must_use]
    pub fn piles(&self) -> Option<piles::Answers<'_>> {
        match &*self.solution {
            AnySolution::Piles(game) if game.rules.width() == 1 => Some(piles::Answers(game)),
            _ => None,
        }
    }

    /// The table and its lookups, as one self-contained file.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if the table is past the limit for source code. With
    /// [`Options::play`], [`Error::Rules`] if the rules have no bound, and [`Error::Unproven`] if the
    /// lengths of a subtraction game cannot be solved up to it. With [`Options::html`],
    /// [`Error::Rules`] if the start is too large for a page, or if the language has
    /// no catalogue or a faulty one.
    pub fn source(&self, options: &Options) -> Result<String, Error> {
        match options.language {
            Language::Html => page::write(&self.rules, options, &mut |_, _| {}),
            _ => source::write(self, options, MAX_TABLE),
        }
    }

    /// The bytes of table in [`Self::to_rust`] and [`Self::to_c`]. A formula needs none.
    #[must_use]
    pub fn size(&self) -> usize {
        source::size(&self.solution, &Options::default()).unwrap_or(0)
    }

    /// [`Self::source`] with [`Options::rust`], and no limit on size.
    #[must_use]
    pub fn to_rust(&self, prefix: Option<&Prefix>) -> String {
        let prefix = prefix.cloned();
        self.unlimited(&Options {
            prefix,
            ..Options::rust()
        })
    }

    /// [`Self::source`] with [`Options::c`], and no limit on size.
    #[must_use]
    pub fn to_c(&self, prefix: &Prefix) -> String {
        self.unlimited(&Options::c().prefix(prefix.clone()))
    }

    fn unlimited(&self, options: &Options) -> String {
        source::write(self, options, usize::MAX).expect("only a limit or --play can fail")
    }
}

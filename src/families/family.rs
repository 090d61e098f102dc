//! What a family gives the library.

use std::fmt::{Debug, Display};

use crate::codegen::Options;
use crate::codegen::code::Program;
use crate::format::{Draft, Entry, Kind};
use crate::game::wording::Vocabulary;
use crate::game::{Error, Game, Progress, QueryError};
use crate::page::board::Board;
use crate::storage::Cycle;

/// Implemented by each family's `Solution`: one game, solved as far as it has been asked about.
pub trait Family: Game {
    /// They display as the lines of a rules file.
    type Rules: Clone + Debug + Eq + Display;

    /// The values of `game` that it reads.
    const KINDS: &[Kind];

    /// Checks a `draft` that has only the keys of its `game`.
    fn read_rules(draft: &Draft, game: &Entry) -> Result<Self::Rules, Error>;

    /// Solves nothing yet.
    fn new(rules: Self::Rules) -> Self;

    /// Our own name for the game, where the author gives no title.
    fn name(&self) -> String;

    /// The rules in plain words, where the author gives no description.
    fn in_words(&self) -> String;

    /// The position that the rules say a match starts from, if they do.
    fn start(&self) -> Option<Vec<u64>> {
        None
    }

    /// Checks a question to a complete table, and fills in the numbers that it leaves out.
    fn check(&self, numbers: &[u64]) -> Result<Vec<u64>, QueryError>;

    /// Solves every position that a table must hold.
    fn complete(&mut self, progress: Progress<'_>) -> Result<(), Error>;

    /// The proven period, if there is one.
    fn period(&self) -> Option<Cycle> {
        None
    }

    /// About the size of a complete table, found without packing it. It may be 0 if that is quick.
    fn least_size(&self) -> usize {
        0
    }

    /// What to change in the rules when their table is too large, such as "lower up_to".
    fn how_to_shrink(&self) -> &'static str;

    /// Adds the lookups of a complete table to `program`. Only those of `--play` may fail.
    fn describe(&self, options: &Options, program: &mut Program) -> Result<(), Error>;

    /// The numbers and the endings that an author can word.
    fn vocabulary(&self) -> Vocabulary;

    /// The author's names for the moves of some `rules`, for a page to translate.
    fn names_of_moves(_rules: &mut Self::Rules) -> Vec<&mut String> {
        Vec::new()
    }

    /// How the page shows the game, and a bound and a start that suit play. Nothing need be solved.
    fn board(&self) -> Result<OnPage<Self::Rules>, Error>;
}

/// A game, made ready for a page.
pub struct OnPage<R> {
    /// The rules to solve, which have a bound even if the author gave none.
    pub rules: R,
    pub board: Board,
}

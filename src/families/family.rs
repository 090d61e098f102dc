//! What a family gives the library, and the types that hold a game of any family.

use std::fmt::{Debug, Display};

use crate::game::{Game, Progress};
use crate::generate::emit::code::Program;
use crate::generate::rules::Kind;
use crate::generate::{Error, Options, QueryError};
use crate::page::board::Board;
use crate::storage::Cycle;

/// Implemented by each family's `Solution`: one game, solved as far as it has been asked about.
pub trait Family: Game {
    /// They display as the lines of a rules file.
    type Rules: Clone + Debug + Eq + Display;

    /// The values of `game` that it reads.
    const KINDS: &[Kind];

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

    /// The keys to lower when the table is too large for a chip.
    fn bound_keys(&self) -> &'static str {
        "up_to"
    }

    /// Adds the lookups of a complete table to `program`. Only those of `--play` may fail.
    fn describe(&self, options: &Options, program: &mut Program) -> Result<(), Error>;

    /// How the page shows the game, and a bound and a start that suit play. Nothing need be solved.
    fn board(&self) -> Result<Board, Error>;
}

/// Defines all that names every family. The first argument is a `$`, for the macro inside.
macro_rules! families {
    ($d:tt $($name:ident in $folder:ident,)+) => {
        /// The rules of any game. This is a closed type, so that constants of it are patterns.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum AnyRules {
            $($name(<$folder::Solution as Family>::Rules),)+
        }

        /// The answers of any game.
        #[derive(Debug)]
        pub enum AnySolution {
            $($name(Box<$folder::Solution>),)+
        }

        /// Every value of `game`, family by family.
        pub const KINDS: &[&[crate::generate::rules::Kind]] = &[$($folder::Solution::KINDS),+];

        impl AnyRules {
            /// Solves nothing yet.
            pub fn solution(self) -> AnySolution {
                match self {
                    $(Self::$name(rules) => AnySolution::$name(Box::new(Family::new(rules))),)+
                }
            }
        }

        impl std::fmt::Display for AnyRules {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $(Self::$name(rules) => rules.fmt(f),)+
                }
            }
        }

        /// Evaluates `$body` with `$game` bound to whichever family's solution `$any` holds.
        macro_rules! with_family {
            ($d any:expr, |$d game:pat_param| $d body:expr) => {
                match $d any {
                    $(crate::families::AnySolution::$name($d game) => $d body,)+
                }
            };
        }
        pub(crate) use with_family;
    };
}

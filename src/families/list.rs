//! The one list of the families, and the types that hold a game of any of them.

use std::fmt::{self, Display, Formatter};

use super::{Family, counting, custom, piles, subtraction};
use crate::format::{Draft, Entry, Kind};
use crate::game::Error;

/// Defines all that names every family. The first argument is a `$`, for the macro inside.
macro_rules! families {
    ($d:tt $($name:ident($rules:ty) in $folder:ident,)+) => {
        /// The rules of any game. This is a closed type, so that constants of it are patterns.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum AnyRules {
            $($name($rules),)+
        }

        /// The answers of any game.
        #[derive(Debug)]
        pub enum AnySolution {
            $($name(Box<$folder::Solution>),)+
        }

        /// Every value of `game`, family by family.
        pub const KINDS: &[&[Kind]] = &[$($folder::Solution::KINDS),+];

        $(impl From<$rules> for AnyRules {
            fn from(rules: $rules) -> Self {
                Self::$name(rules)
            }
        })+

        impl AnyRules {
            /// Checks a `draft` that has only the keys of its `game`, which is one of [`KINDS`].
            pub fn read(draft: &Draft, game: &Entry) -> Result<Self, Error> {
                if !draft.has_piles()? {
                    $(if $folder::Solution::KINDS.iter().any(|kind| game.text() == Some(kind.name)) {
                        return $folder::Solution::read_rules(draft, game).map(Self::$name);
                    })+
                }
                // With `piles = true`, another family's rules describe one pile of several.
                piles::Solution::read_rules(draft, game).map(Self::Piles)
            }

            /// Solves nothing yet.
            pub fn unsolved(self) -> AnySolution {
                match self {
                    $(Self::$name(rules) => AnySolution::$name(Box::new(Family::new(rules))),)+
                }
            }
        }

        impl Display for AnyRules {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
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

families! { $
    Subtraction(subtraction::Subtraction) in subtraction,
    Counting(counting::Counting) in counting,
    Piles(piles::Piles) in piles,
    Custom(custom::Custom) in custom,
}

//! From rules to answers to a compact table.

use num_bigint::BigUint;

use super::rules::Game;
use super::{Error, Prefix, Rules, emit};
use crate::pack;
use crate::pack::moves::MovesBuf;
use crate::pack::trie::TrieBuf;
use crate::rules::counting::Counting;
use crate::rules::subtraction::Subtraction;
use crate::solve::Progress;
use crate::solve::counting::Solution;
use crate::solve::period::{self, Periodic};

/// Every answer of a game, before packing.
pub enum Solved {
    Subtraction(Box<Subtraction>, Periodic),
    Counting(Solution<BigUint>),
}

impl Solved {
    pub fn new(rules: &Rules, progress: Progress<'_>) -> Result<Self, Error> {
        Ok(match &rules.0 {
            Game::Subtraction(rules) => {
                Self::Subtraction(rules.clone().into(), prove(rules, progress)?)
            }
            Game::Counting(rules) => Self::Counting(Solution::new(*rules, progress)),
        })
    }

    pub fn pack(&self) -> Table {
        Table(match self {
            Self::Subtraction(rules, solved) => {
                Packed::Subtraction(rules.clone(), MovesBuf::smallest(rules, solved))
            }
            Self::Counting(solution) => {
                Packed::Counting(solution.rules, pack::best_counts(solution))
            }
        })
    }
}

pub fn prove(rules: &Subtraction, progress: Progress<'_>) -> Result<Periodic, Error> {
    let searched = period::MAX_ROWS;
    period::prove(rules, progress).ok_or(Error::Unproven { searched })
}

/// A solved game, packed and ready to be written as source.
#[derive(Clone, Debug)]
pub struct Table(pub(super) Packed);

#[derive(Clone, Debug)]
pub enum Packed {
    Subtraction(Box<Subtraction>, MovesBuf),
    Counting(Counting, TrieBuf),
}

impl Table {
    /// The bytes of data that the generated code holds.
    #[must_use]
    pub fn size(&self) -> usize {
        match &self.0 {
            Packed::Subtraction(_, moves) => moves.size(),
            Packed::Counting(_, counts) => counts.size(),
        }
    }

    /// A `no_std` Rust file with a `const fn` lookup, for `mod` or `include!`.
    #[must_use]
    pub fn to_rust(&self, prefix: Option<&Prefix>) -> String {
        emit::rust::file(self, prefix)
    }

    /// A C99 header, which is also valid C++.
    #[must_use]
    pub fn to_c(&self, prefix: &Prefix) -> String {
        emit::c::header(self, prefix)
    }

    pub(super) fn rules(&self) -> Rules {
        Rules(match &self.0 {
            Packed::Subtraction(rules, _) => Game::Subtraction(*rules.clone()),
            Packed::Counting(rules, _) => Game::Counting(*rules),
        })
    }
}

//! A quick look for flaws in a guess, at scattered positions.
//!
//! It checks the equation at one position at a time, so it needs no solver, and can look much
//! further out than the examples do. It can only ever find flaws, and never rule them out.

use super::equation::Trial;
use crate::automata::{Budget, Spent};

/// One position is tried for so many steps that are at stake.
const STEPS_PER_TRY: u64 = 4000;

/// The positions come in so many sizes, each twice the one before.
const SIZES: u32 = 5;

/// The most flaws that are sought in one guess.
const MAX_FLAWS: usize = 32;

/// How often a flaw is tried with one of its numbers smaller.
const SHRINKS: usize = 24;

#[derive(Default)]
pub struct Probe {
    /// The steps that a proof is expected to take, and so may be saved.
    pub at_stake: u64,
    /// Of a generator of numbers that look random, and are the same on every run.
    seed: u64,
}

impl Probe {
    /// Some flaws in `width` numbers, from just past `side` on.
    pub fn flaws(
        &mut self,
        trial: &Trial,
        width: usize,
        side: u64,
        budget: &mut Budget,
    ) -> Result<Vec<Vec<u64>>, Spent> {
        let mut flaws = Vec::new();
        for size in 1..=SIZES {
            for _ in 0..self.at_stake / STEPS_PER_TRY / u64::from(SIZES) {
                let position = Vec::from_iter((0..width).map(|_| self.below(side << size)));
                if trial.fails_at(&position, budget)? {
                    flaws.push(self.shrink(position, trial, budget)?);
                }
                if flaws.len() == MAX_FLAWS {
                    break;
                }
            }
            if !flaws.is_empty() {
                break;
            }
        }
        Ok(flaws)
    }

    fn shrink(
        &mut self,
        mut flaw: Vec<u64>,
        trial: &Trial,
        budget: &mut Budget,
    ) -> Result<Vec<u64>, Spent> {
        for place in (0..flaw.len()).cycle().take(SHRINKS) {
            let mut smaller = flaw.clone();
            smaller[place] = self.below(flaw[place].max(1));
            if trial.fails_at(&smaller, budget)? {
                flaw = smaller;
            }
        }
        Ok(flaw)
    }

    /// One in four is of any shorter length, since patterns are often odd near an edge.
    fn below(&mut self, bound: u64) -> u64 {
        let number = self.random() % bound;
        match self.random() % 4 {
            0 => number >> (self.random() % u64::from(bound.ilog2() + 2)),
            _ => number,
        }
    }

    /// A linear congruential generator, whose low bits are poor.
    fn random(&mut self) -> u64 {
        self.seed = self
            .seed
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        self.seed >> 32
    }
}

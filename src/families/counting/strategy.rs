//! The one way to ask about a counting game, whether its tables are baked or freshly solved.

use std::fmt::{self, Debug, Formatter};
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use num_bigint::BigUint;

use super::chances::Chances;
use super::table::{Counts, slot};
use super::{Counting, Fraction, Position};
use crate::game::{Progress, Shareable};
use crate::storage::pack::TrieBuf;

/// The answers of one game.
pub trait Strategy: Shareable {
    fn rules(&self) -> Counting;

    /// How many numbers player 0 should say.
    fn best_count(&self, position: Position) -> u8;

    /// Player 0's chance of losing after saying `count` numbers, from 1 to `max_say`.
    fn risk(&self, position: Position, count: u8) -> Fraction;

    /// Whether there is nothing left to solve.
    fn is_ready(&self) -> bool {
        true
    }

    /// Solves the game now, rather than at the first question.
    fn prepare(&self, _progress: Progress<'_>) {}
}

impl dyn Strategy {
    #[inline]
    pub fn turn(&self, position: Position) -> Turn<'_> {
        let strategy = self;
        Turn { strategy, position }
    }
}

/// A position of a counting game, with player 0 to move. Only its odds allocate.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    strategy: &'a (dyn Strategy + 'static),
    position: Position,
}

impl Turn<'_> {
    /// How many numbers to say for the least chance of losing; of equal options, the fewest.
    #[inline]
    #[must_use]
    pub fn best_count(self) -> u8 {
        self.strategy.best_count(self.position)
    }

    /// The numbers that [`Self::best_count`] says.
    #[inline]
    #[must_use]
    pub fn best_numbers(self) -> RangeInclusive<u8> {
        // Saying more than the target is never better than saying it, so this cannot overflow.
        self.position.last + 1..=self.position.last + self.best_count()
    }

    /// The exact chance of losing after saying one number, two numbers, and so on to `max_say`.
    pub fn losing_odds(self) -> impl ExactSizeIterator<Item = Fraction> {
        let counts = 1..=self.strategy.rules().max_say;
        counts.map(move |count| self.strategy.risk(self.position, count))
    }
}

impl Debug for Turn<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let skills = Vec::from_iter(self.position.skills.levels());
        write!(f, "Turn({}, {skills:?})", self.position.last)
    }
}

/// A game that is solved at run time.
#[derive(Debug)]
pub struct Solution {
    rules: Counting,
    tables: OnceLock<(Chances<BigUint>, TrieBuf)>,
}

impl Solution {
    /// Solves nothing yet.
    pub fn new(rules: Counting) -> Self {
        let tables = OnceLock::new();
        Self { rules, tables }
    }

    fn tables(&self, progress: Progress<'_>) -> &(Chances<BigUint>, TrieBuf) {
        self.tables.get_or_init(|| {
            let chances = Chances::new(self.rules, progress);
            let counts = Counts::cells(self.rules, |at| chances.best_count(at));
            (chances, TrieBuf::unshared(&counts))
        })
    }
}

impl Strategy for Solution {
    fn rules(&self) -> Counting {
        self.rules
    }

    fn best_count(&self, position: Position) -> u8 {
        let (_, counts) = self.tables(&mut |_, _| {});
        Counts(counts.view()).get(slot(self.rules, position))
    }

    fn risk(&self, position: Position, count: u8) -> Fraction {
        let (chances, _) = self.tables(&mut |_, _| {});
        Fraction::reduced(chances.risk(position, count), &chances.certain)
    }

    fn is_ready(&self) -> bool {
        self.tables.get().is_some()
    }

    fn prepare(&self, progress: Progress<'_>) {
        self.tables(progress);
    }
}

//! The nim value of every pile of a game, up to a proven period.
//!
//! A pile's value is the least one that no move reaches, and two piles together have the XOR of
//! their values. A pile of n has about n / 2 splits, so trying them all takes quadratic time. The
//! solver avoids most of that in one of two ways, which it chooses as it goes:
//!
//! - One pile at a time ([`exact`]), which works in every game.
//! - A block at a time, when few piles have rare values ([`sparse`]). It guesses that no pile of
//!   the block has one ([`guess`]), and keeps the guesses up to the first wrong one ([`verify`]).
//!
//! Between steps it looks for a proof that the values repeat ([`period`]).

mod bitmaps;
mod census;
mod exact;
mod guess;
mod marks;
mod period;
mod sparse;
mod splits;
mod takes;
#[cfg(test)]
mod tests;
mod threads;
mod verify;

use super::Cuts;

use crate::game::Progress;
use crate::game::limit::{Limit, MAX_PILE, MAX_WORK, nearness};
use crate::storage::Cycle;
use bitmaps::Bitmaps;
use census::Census;
use guess::{Ending, Guesser};
use marks::Marks;
use period::Theorem;
use sparse::{Common, Space};
use takes::Takes;
use threads::Threads;
use verify::{Guessed, TILE};

/// The most values that are stored.
const MAX_LEN: usize = MAX_PILE as usize + 1;

/// Guessing starts after this many common piles in a row. It is more than an octal move can take.
const MIN_STREAK: usize = 2 * super::code::MAX_DIGITS;

/// The most piles in a block.
const MAX_BLOCK: usize = 1 << 16;

/// The most probes that a block follows, so that progress is told and work is checked often.
const MAX_BLOCK_PROBES: usize = 1 << 28;

/// The values of a game, as far as they have been asked for.
#[derive(Debug)]
pub struct Solver {
    moves: Takes,
    theorem: Option<Theorem>,
    values: Vec<u16>,
    cycle: Option<Cycle>,
    census: Census,
    space: Space,
    bitmaps: Bitmaps,
    marks: Marks,
    threads: Threads,
    /// How many of the latest piles in a row are common.
    streak: usize,
    /// How many values there are when the method is next chosen.
    next_survey: usize,
    /// How many values there are when a period is next sought.
    next_proof: usize,
    /// The steps of work so far.
    work: u64,
}

impl Solver {
    /// Solves nothing yet.
    pub fn new(cuts: &Cuts) -> Self {
        let theorem: Option<Theorem> = Theorem::covering(cuts);
        let moves: Takes = Takes::new(cuts);
        Self {
            space: Space::new(&moves, Common::None, &[]),
            moves,
            theorem,
            values: Vec::new(),
            cycle: None,
            census: Census::new(),
            bitmaps: Bitmaps::new(Vec::new()),
            marks: Marks::new(),
            threads: Threads::default(),
            streak: 0,
            next_survey: 0,
            next_proof: 0,
            work: 0,
        }
    }

    /// The values solved so far, from pile 0.
    pub fn values(&self) -> &[u16] {
        &self.values
    }

    /// The least period and its least start, once they are proven. The values cover both.
    pub fn cycle(&self) -> Option<Cycle> {
        self.cycle
    }

    /// Solves until a period is proven or `last_pile` is solved, and perhaps a little further.
    /// What was solved stays valid after an error.
    pub fn solve_to(&mut self, last_pile: u64, progress: Progress<'_>) -> Result<(), Limit> {
        if last_pile > MAX_PILE && self.theorem.is_none() {
            return Err(Limit::Piles);
        }
        let wanted: usize = last_pile.min(MAX_PILE) as usize + 1;
        while self.cycle.is_none() && self.values.len() as u64 <= last_pile {
            if self.values.len() >= MAX_LEN {
                return Err(Limit::Piles);
            }
            if self.work > MAX_WORK {
                return Err(Limit::Work);
            }
            if self.values.len() >= self.next_survey {
                self.survey();
            }
            if self.streak < MIN_STREAK || self.solve_block(wanted) == Ending::Stuck {
                self.solve_pile()?;
            }
            if self.values.len() >= self.next_proof {
                self.seek_proof();
            }
            progress(nearness(self.values.len(), wanted, self.work), MAX_WORK);
        }
        Ok(())
    }

    /// Chooses the method afresh from the values so far. That reads them all, so it is done only
    /// each time that their number doubles.
    fn survey(&mut self) {
        let common: Common = Common::choose(&self.moves, &self.census, self.values.len());
        if common != self.space.common {
            self.space = Space::new(&self.moves, common, &self.values);
            self.streak = 0;
        }
        self.bitmaps = Bitmaps::new(self.census.frequent());
        self.next_survey = 2 * self.values.len();
    }

    /// Solves the next pile.
    fn solve_pile(&mut self) -> Result<(), Limit> {
        let pile: usize = self.values.len();
        let width: usize = self.census.width();
        let moves = &self.moves;
        let row = &mut self.marks.rows()[0];
        let value = exact::next_value(moves, &self.space, &self.values, width, row, &mut self.work);
        let value: u16 = value.ok_or(Limit::Value)?;
        self.values.push(value);
        self.census.add(&self.values, pile);
        self.space.add(moves, pile, value);
        let common: bool = self.space.common.has(value, pile);
        self.streak = if common { self.streak + 1 } else { 0 };
        Ok(())
    }

    /// Solves a block of piles by guessing.
    fn solve_block(&mut self, wanted: usize) -> Ending {
        let moves = &self.moves;
        let space = &self.space;
        let census = &self.census;
        let start: usize = self.values.len();
        // Blocks grow with the streak, so a wrong guess wastes no more than the right ones solved.
        let affordable: usize = MAX_BLOCK_PROBES.div_ceil(space.probes_of(start).len() + 1);
        let piles: usize = self.streak.min(MAX_BLOCK).min(affordable);
        // At least a tile is solved ahead, so that asking pile by pile is no slower.
        let useful: usize = wanted.max(start + TILE).min(self.next_proof);
        let end: usize = useful.min(start + piles);

        let guesser: Guesser<'_> = Guesser::new(moves, space, census);
        self.work += guess::extend(guesser, &mut self.values, end, self.marks.rows());
        if space.common != Common::All {
            self.bitmaps.extend(&self.values, census.width(), TILE);
            let guessed: Guessed<'_> = Guessed {
                moves,
                common: space.common,
                census,
                bitmaps: &self.bitmaps,
                values: &self.values,
            };
            if let Some(wrong) = guessed.first_wrong(start, &mut self.threads, &mut self.work) {
                self.values.truncate(wrong);
                self.bitmaps.truncate(wrong);
            }
        }
        self.census.add(&self.values, start);
        self.streak += self.values.len() - start;
        if self.values.len() == end {
            Ending::Done
        } else {
            Ending::Stuck
        }
    }

    /// Looks for the proof of a period, and plans when to look again.
    fn seek_proof(&mut self) {
        match self.theorem.map(|theorem| theorem.prove(&self.values)) {
            Some(Ok(cycle)) => self.cycle = Some(cycle),
            Some(Err(len)) => self.next_proof = len.min(MAX_LEN),
            None => self.next_proof = MAX_LEN,
        }
    }
}

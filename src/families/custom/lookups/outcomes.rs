//! The table of who wins each covered position, and how soon.

use super::coverage::{Coverage, Storage};
use super::expression::Visit;
use super::verdicts::{Covered, Verdicts};
use super::walk::Walk;
use super::{best_move, repeats};
use crate::codegen::code::{Block, Expr, Items};
use crate::codegen::store::Bounds;
use crate::codegen::{MAX_TABLE, Optimize, Options};
use crate::families::custom::solver::Repeats;
use crate::families::custom::{Custom, Solution};
use crate::game::Error;
use crate::text::Joined;

/// What each move of a game's length adds to its value, above the bit for a win.
const PER_MOVE: u64 = 2;

pub struct Outcomes<'a> {
    pub game: &'a Solution,
    /// Its values are 1 for a win, plus twice the length if the file has that.
    pub coverage: Coverage<'a>,
    /// Whether it stores a move for each position.
    has_best_moves: bool,
    optimize: Optimize,
}

/// What one pass over the positions shows of a table's size.
pub struct Census {
    pub bounds: Bounds,
    /// The length of the longest game.
    longest: u32,
}

impl Census {
    pub fn of(game: &Solution) -> Self {
        let mut longest = 0;
        let positions = game.positions().map(|(at, outcome)| {
            longest = longest.max(outcome.length);
            at
        });
        let bounds = Bounds::new(game.rules.numbers.len(), positions);
        Self { bounds, longest }
    }

    /// The least bytes that results and lengths take unpacked, if slots are chosen for about `bits`.
    fn flat_size(&self, bits: u64) -> usize {
        let largest = 2 * u64::from(self.longest) + 1;
        let width = (largest.ilog2() + 1).next_power_of_two();
        let slots = match self.bounds.suits_a_hash(bits) {
            true => self.bounds.points,
            false => self.bounds.volume(),
        };
        usize::try_from(slots * u64::from(width) / 8).unwrap_or(usize::MAX)
    }
}

impl<'a> Outcomes<'a> {
    pub fn new(game: &'a Solution, options: &Options) -> Result<Self, Error> {
        let census = Census::of(game);
        let has_lengths = game.rules.lengths && options.play;
        let has_best_moves = game.rules.lengths && options.opponent;
        // About the bits that a position's length and its best move add.
        let bits = 1 + 6 * u64::from(has_lengths) + 6 * u64::from(has_best_moves);
        if bits > 1 {
            Error::unless_small(census.bounds.least_size(bits), MAX_TABLE)?;
        }
        if has_lengths && options.optimize == Optimize::Speed {
            Error::unless_small(census.flat_size(bits), MAX_TABLE).map_err(Error::packable)?;
        }
        let entries = || {
            game.positions().map(|(at, outcome)| {
                let length = if has_lengths { outcome.length } else { 0 };
                (at, u32::from(outcome.wins) + 2 * length)
            })
        };
        let storage = Storage {
            name: "outcomes",
            bits,
            optimize: options.optimize,
        };
        Ok(Self {
            game,
            coverage: Coverage::new(&game.rules, census.bounds, entries, &storage)?,
            has_best_moves,
            optimize: options.optimize,
        })
    }
}

impl Verdicts for Outcomes<'_> {
    fn rules(&self) -> &Custom {
        &self.game.rules
    }

    fn position(&self) -> Items {
        self.coverage.position
    }

    fn coverage(&self) -> String {
        let rules = &self.game.rules;
        let roots = match rules.up_to {
            Some(up_to) => format!("numbers of at most {up_to}"),
            None => Joined(&rules.start, ", ").to_string(),
        };
        format!("It must be one that play can reach from {roots}.")
    }

    fn check(&self, b: &mut Block) -> Covered {
        let found = self.coverage.check(b);
        Covered {
            numbers: found.numbers,
            outcome: found.value,
            slot: self.has_best_moves.then_some(found.slot),
        }
    }

    fn opening(&self) -> Result<Vec<u64>, Error> {
        Ok(self.game.opening())
    }

    fn walk(&self) -> Walk<'_> {
        Walk::over(&self.coverage)
    }

    fn repeats(&self) -> Repeats {
        repeats::surveyed(self.game, &self.coverage.points)
    }

    /// A best move turns the result round. With lengths, it leaves a game that is one move shorter.
    fn is_best(&self, at: &Covered, next: &[Expr]) -> Expr {
        let table = &self.coverage;
        let stored = table.stored.at(table.finder.of(next));
        // The table holds each value plus this, and a loss with no length is the value 0.
        let offset = u64::from(table.points.has_gaps());
        if !self.game.rules.lengths {
            return at.wins().not().or(stored.is(offset));
        }
        let one_move_longer = stored + (PER_MOVE - offset);
        let turned_round = &at.outcome ^ 1;
        one_move_longer.is(turned_round)
    }

    fn best_move(&self, b: &mut Block, at: &Covered, visit: Visit<'_>) {
        let Some(slot) = &at.slot else {
            return self.try_moves(b, at, visit);
        };
        let next = best_move::next(b, self, &at.numbers, slot, self.optimize);
        visit(b, &next);
    }
}

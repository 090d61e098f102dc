//! The table of who wins each covered position, and how soon.

use super::coverage::{Coverage, Storage};
use crate::codegen::code::{Block, Checked, Expr};
use crate::codegen::store::Bounds;
use crate::codegen::{MAX_TABLE, Optimize, Options};
use crate::families::custom::Solution;
use crate::game::Error;
use crate::text::Joined;

pub struct Outcomes<'a> {
    pub game: &'a Solution,
    /// Its values are 1 for a win, plus twice the length if the file plays.
    pub coverage: Coverage<'a>,
    has_best_moves: bool,
}

/// A covered position.
pub struct Covered {
    pub numbers: Vec<Expr>,
    /// 1 for a win, plus twice the length if the file plays.
    pub outcome: Expr,
    /// Only `best_move` needs it, so a file without that has none.
    pub slot: Option<Expr>,
}

impl Covered {
    pub fn wins(&self) -> Expr {
        (&self.outcome & 1).is(1)
    }

    pub fn length(&self) -> Expr {
        &self.outcome >> 1
    }
}

impl Checked for Covered {
    fn values(&self) -> Vec<&Expr> {
        let numbers = self.numbers.iter();
        numbers.chain([&self.outcome]).chain(&self.slot).collect()
    }
}

/// What one pass over the positions shows of a table's size.
pub struct Extent {
    pub bounds: Bounds,
    /// The length of the longest game.
    longest: u32,
}

impl Extent {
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
        let extent = Extent::of(game);
        // About the bits that a position's length and its best move add.
        let bits = 1 + 6 * u64::from(options.play) + 6 * u64::from(options.opponent);
        if bits > 1 {
            Error::unless_small(extent.bounds.least_size(bits), MAX_TABLE)?;
        }
        if options.play && options.optimize == Optimize::Speed {
            Error::unless_small(extent.flat_size(bits), MAX_TABLE).map_err(Error::packable)?;
        }
        let entries = || {
            game.positions().map(|(at, outcome)| {
                let length = if options.play { outcome.length } else { 0 };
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
            coverage: Coverage::new(&game.rules, extent.bounds, entries, &storage)?,
            has_best_moves: options.opponent,
        })
    }

    /// What a position is, and which are covered.
    pub fn docs(&self) -> String {
        let rules = &self.game.rules;
        let form = self.coverage.form();
        let roots = match rules.up_to {
            Some(up_to) => format!("numbers of at most {up_to}"),
            None => Joined(&rules.start, ", ").to_string(),
        };
        format!("A position is {form}\nIt must be one that play can reach from {roots}.")
    }

    /// Reads the caller's position, and refuses it unless it is covered.
    pub fn check(&self, b: &mut Block) -> Covered {
        let found = self.coverage.check(b);
        Covered {
            numbers: found.numbers,
            outcome: found.value,
            slot: self.has_best_moves.then_some(found.slot),
        }
    }

    /// Whether a move to `next` is one of the best: it turns the result round, and leaves a game
    /// that is one move shorter.
    pub fn is_best(&self, at: &Covered, next: &[Expr]) -> Expr {
        let table = &self.coverage;
        let stored = table.stored.at(table.finder.of(next));
        (stored + (2 - u64::from(table.points.has_gaps()))).is(&at.outcome ^ 1)
    }
}

//! The table of covered positions, and the code that finds a caller's position in it.

use std::rc::Rc;

use super::defaults;
use crate::codegen::code::{Block, Checked, Expr, Items, Lookup, Range, Type, safe_name};
use crate::codegen::store::{Bounds, Points, column};
use crate::codegen::{MAX_TABLE, Optimize, Options};
use crate::families::custom::Solution;
use crate::game::Error;
use crate::text::Joined;

const UNCOVERED: &str = "the table does not cover this position";

pub struct Outcomes<'a> {
    pub game: &'a Solution,
    pub points: Rc<Points>,
    /// Of each number, over all covered positions.
    pub ranges: Vec<Range>,
    /// The parameter that each function takes.
    pub position: Items,
    /// By slot: 1 for a win, plus twice the length if the file plays. Where there are gaps, those
    /// have 0 and all others one more.
    stored: Lookup,
    /// From a position's numbers, its slot.
    finder: Lookup,
    /// For each number that may be left out, its default.
    defaults: Vec<Lookup>,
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
        let positions = game.positions().map(|(at, _)| at);
        let points = Rc::new(Points::new(extent.bounds, positions, bits)?);
        let mut outcomes = vec![0; points.len()];
        let first = u32::from(points.has_gaps());
        for (at, outcome) in game.positions() {
            let length = if options.play { outcome.length } else { 0 };
            outcomes[points.slot(&at)] = first + u32::from(outcome.wins) + 2 * length;
        }
        let rules = &game.rules;
        let mut defaults = Vec::new();
        for (index, number) in rules.numbers.iter().enumerate().skip(rules.fewest()) {
            if let Some(default) = &number.default {
                defaults.push(defaults::lookup(
                    game,
                    &points.bounds,
                    index,
                    default,
                    options.optimize,
                )?);
            }
        }
        let maxima = points.bounds.sides.iter().map(|side| side.max);
        let largest = maxima.fold(rules.up_to.unwrap_or(0), u64::max);
        Ok(Self {
            game,
            ranges: points.bounds.ranges().collect(),
            position: Items {
                name: "position",
                ty: Type::holding(0..=largest),
                len: "count",
            },
            stored: column("outcomes", &outcomes, options.optimize),
            finder: points.finder("positions"),
            defaults,
            points,
            has_best_moves: options.opponent,
        })
    }

    /// What a position is, and which are covered.
    pub fn docs(&self) -> String {
        let rules = &self.game.rules;
        let names = Joined(rules.numbers.iter().map(|number| &number.name), ", ");
        let optional = match rules.fewest() < rules.numbers.len() {
            true => " The last ones may be left out, if they have defaults.",
            false => "",
        };
        let roots = match rules.up_to {
            Some(up_to) => format!("numbers of at most {up_to}"),
            None => Joined(&rules.start, ", ").to_string(),
        };
        format!(
            "A position is [{names}].{optional}\nIt must be one that play can reach from {roots}."
        )
    }

    /// Reads the caller's position, and refuses it unless it is covered.
    pub fn check(&self, b: &mut Block) -> Covered {
        let count = self.position.count();
        self.check_count(b, &count);
        let rules = &self.game.rules;
        let mut numbers = Vec::new();
        for (index, (number, &range)) in rules.numbers.iter().zip(&self.ranges).enumerate() {
            let mut value = self.position.at(index as u64);
            if let Some(optional) = index.checked_sub(rules.fewest()) {
                let default = self.defaults[optional].of(&numbers);
                value = count.is_above(index as u64).choose(value, default);
            }
            let value = b.bind(&safe_name(&number.name, index), value);
            b.refuse_if(is_outside(&value, range), UNCOVERED);
            numbers.push(value.assume(range));
        }
        let slot = b.bind("slot", self.finder.of(&numbers));
        let stored = b.bind("stored", self.stored.at(&slot));
        let has_gaps = self.points.has_gaps();
        b.refuse_if(Expr::from(has_gaps).and(stored.is(0)), UNCOVERED);
        let outcome = b.bind("result", stored.unchecked_sub(u64::from(has_gaps)));
        Covered {
            numbers,
            outcome,
            slot: self.has_best_moves.then_some(slot),
        }
    }

    fn check_count(&self, b: &mut Block, count: &Expr) {
        let fewest = self.game.rules.fewest() as u64;
        let most = self.ranges.len() as u64;
        let rule = match fewest == most {
            true => format!("a position has length {most}"),
            false => format!("a position has a length from {fewest} to {most}"),
        };
        b.refuse_if(is_outside(count, (fewest..=most).into()), &rule);
    }

    /// Whether a move to `next` is one of the best: it turns the result round, and leaves a game
    /// that is one move shorter.
    pub fn is_best(&self, at: &Covered, next: &[Expr]) -> Expr {
        let stored = self.stored.at(self.finder.of(next));
        (stored + (2 - u64::from(self.points.has_gaps()))).is(&at.outcome ^ 1)
    }
}

fn is_outside(value: &Expr, range: Range) -> Expr {
    let [min, max] = [range.min, range.max].map(Expr::integer);
    match range.min == range.max {
        true => value.is_not(min),
        false => value.is_below(min).or(value.is_above(max)),
    }
}

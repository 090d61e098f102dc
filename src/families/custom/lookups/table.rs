//! The table of covered positions, and the code that finds a caller's position in it.

use std::collections::BTreeMap;

use crate::codegen::code::{Block, Expr, Items, Lookup, Range, Type, safe_name};
use crate::codegen::store::{Bounds, Points, column};
use crate::codegen::{Optimize, Options};
use crate::families::custom::Solution;
use crate::families::custom::rules::signed;
use crate::language;
use crate::text::Joined;

const UNCOVERED: &str = "the table does not cover this position";

pub struct Table<'a> {
    pub game: &'a Solution,
    pub points: Points,
    /// Of each number, over all covered positions.
    pub ranges: Vec<Range>,
    /// The parameter that each function takes.
    pub position: Items,
    /// By slot: 1 for a win, plus twice the length if the file plays. Where there are gaps, those
    /// have 0 and all others one more.
    outcomes: Lookup,
    optimize: Optimize,
}

/// A covered position.
pub struct At {
    pub numbers: Vec<Expr>,
    pub slot: Expr,
    /// 1 for a win, plus twice the length if the file plays.
    pub outcome: Expr,
}

impl At {
    pub fn wins(&self) -> Expr {
        (&self.outcome & 1).is(1)
    }

    pub fn length(&self) -> Expr {
        &self.outcome >> 1
    }
}

pub fn bounds(game: &Solution) -> Bounds {
    Bounds::new(game.rules.numbers.len(), game.positions().map(|it| it.0))
}

impl<'a> Table<'a> {
    /// Each position will take about so many `bits`.
    pub fn new(game: &'a Solution, options: &Options, bits: u64) -> Self {
        let points = Points::new(bounds(game), game.positions().map(|it| it.0), bits);
        let mut outcomes = vec![0; points.len()];
        let first = u32::from(points.has_gaps());
        for (at, outcome) in game.positions() {
            let length = if options.play { outcome.length } else { 0 };
            outcomes[points.slot(&at)] = first + u32::from(outcome.wins) + 2 * length;
        }
        let largest = points.bounds.ends.iter().map(|ends| ends.1);
        let largest = largest.fold(game.rules.up_to.unwrap_or(0), u64::max);
        Self {
            game,
            ranges: points.bounds.ranges().collect(),
            points,
            position: Items {
                name: "position",
                ty: Type::holding(0..=largest),
                len: "count",
            },
            outcomes: column("outcomes", &outcomes, options.optimize),
            optimize: options.optimize,
        }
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
            "A position is {names}.{optional}\nIt must be one that play can reach from {roots}."
        )
    }

    /// Reads the caller's position, and refuses it unless it is covered.
    pub fn check(&self, b: &mut Block) -> At {
        let (rules, count) = (&self.game.rules, self.position.count());
        let (fewest, most) = (rules.fewest() as u64, rules.numbers.len() as u64);
        match fewest == most {
            true => b.refuse_if(count.is_not(most), &format!("a position has length {most}")),
            false => b.refuse_if(
                count.is_below(fewest).or(count.is_above(most)),
                &format!("a position has a length from {fewest} to {most}"),
            ),
        }
        let mut numbers = Vec::new();
        for (index, (number, &range)) in (0_u64..).zip(rules.numbers.iter().zip(&self.ranges)) {
            let given = self.position.at(index);
            let value = match &number.default {
                Some(default) if index >= fewest => {
                    (count.is_above(index)).choose(given, self.default(default, &numbers))
                }
                _ => given,
            };
            let value = b.bind(&safe_name(&number.name, index as usize), value);
            let [min, max] = [range.min, range.max].map(Expr::integer);
            let is_outside = match range.min == range.max {
                true => value.is_not(min),
                false => value.is_below(min).or(value.is_above(max)),
            };
            b.refuse_if(is_outside, UNCOVERED);
            numbers.push(value.assume(range));
        }
        let slot = b.bind("slot", self.points.slot_in_code("positions", &numbers));
        let stored = b.bind("stored", self.outcomes.at(&slot));
        b.refuse_if(
            Expr::from(self.points.has_gaps()).and(stored.is(0)),
            UNCOVERED,
        );
        At {
            numbers,
            slot,
            outcome: stored.unchecked_sub(u64::from(self.points.has_gaps())),
        }
    }

    /// Whether a move to `next` is one of the best: it turns the result round, and leaves a game
    /// that is one move shorter.
    pub fn is_best(&self, at: &At, next: &[Expr]) -> Expr {
        let stored = self
            .outcomes
            .at(self.points.slot_in_code("positions", next));
        (stored + (2 - u64::from(self.points.has_gaps()))).is(&at.outcome ^ 1)
    }

    /// The default of the number after the `earlier` ones. It comes from a table of its own, since
    /// the solver proved its arithmetic safe only on covered positions, which this may not be.
    fn default(&self, default: &language::Expr, earlier: &[Expr]) -> Expr {
        let read = Vec::from_iter((0..earlier.len()).filter(|&slot| default.reads(slot)));
        // Where it has no value, or one that is never covered, it gets one that is then refused.
        let past = self.points.bounds.ends[earlier.len()].1 + 1;
        let mut values = BTreeMap::new();
        for (at, _) in self
            .game
            .positions()
            .take(if read.is_empty() { 1 } else { usize::MAX })
        {
            let entry = values.entry(Vec::from_iter(read.iter().map(|&slot| at[slot])));
            entry.or_insert_with(|| default.value(&signed(&at)).map_or(past, |it| it as u64));
        }
        let points = Points::new(Bounds::new(read.len(), values.keys()), values.keys(), 8);
        let mut all = vec![past; points.len()];
        for (key, &value) in &values {
            all[points.slot(key)] = value.min(past);
        }
        let name = format!("defaults{}", earlier.len());
        let key = Vec::from_iter(read.iter().map(|&slot| earlier[slot].clone()));
        column(&name, &all, self.optimize).at(points.slot_in_code(&name, &key))
    }
}

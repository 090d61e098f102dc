//! The moves of a covered position as code, with a test for those that repeat an earlier one.

use std::collections::BTreeMap;

use super::coverage::Coverage;
use super::walk::Walk;
use crate::codegen::code::{Block, Expr, Lookup, safe_name};
use crate::families::custom::solver::Repeats;
use crate::language::Move;

pub struct Ways<'a> {
    pub(super) walk: Walk<'a>,
    pub(super) repeats: Repeats,
    /// How many rules there are up to the last that may repeat. The ways through those are counted.
    counted: usize,
}

/// One legal way through the rules.
pub struct Way<'a> {
    /// The index of its rule.
    pub rule: usize,
    /// What it leaves: a position, or the pieces of a pile in ascending order.
    pub next: &'a [Expr],
    /// Whether no earlier way left the same.
    pub is_new: Expr,
}

impl<'a> Ways<'a> {
    pub fn new(table: &'a Coverage<'a>, repeats: Repeats) -> Self {
        Self::along(Walk::over(table), repeats)
    }

    pub(super) fn along(walk: Walk<'a>, repeats: Repeats) -> Self {
        let last_to_repeat = repeats.by_rule.iter().rposition(|&it| it);
        Self {
            walk,
            counted: last_to_repeat.map_or(0, |at| at + 1),
            repeats,
        }
    }

    /// Visits each way to move from the position with these `numbers`.
    pub fn each(&self, b: &mut Block, numbers: &[Expr], visit: &dyn Fn(&mut Block, Way<'_>)) {
        let way = self.counter(b);
        let first_ways = self.first_ways();
        self.walk.each_way(b, numbers, &|b, rule, next| {
            if rule < self.counted {
                b.set(&way, &way + 1);
            }
            let is_new = match &first_ways[rule] {
                Some(first_way) => first_way.of(&[numbers, next].concat()).is(&way),
                None => true.into(),
            };
            visit(b, Way { rule, next, is_new });
        });
    }

    /// A count of the ways through the rules.
    fn counter(&self, b: &mut Block) -> Expr {
        b.variable("way", 0, 0..=self.repeats.most_ways)
    }

    /// For each rule that may repeat a move, its `first_way`.
    fn first_ways(&self) -> Vec<Option<Lookup>> {
        // By the count of pieces. Each holds all the rules, so none may be built twice.
        let mut built = BTreeMap::new();
        let mut for_rule = |rule: &Move| {
            let pieces = rule.pieces().count();
            let entry = built.entry(pieces);
            entry.or_insert_with(|| self.first_way(pieces)).clone()
        };
        let rules = self.walk.moves.iter().zip(&self.repeats.by_rule);
        Vec::from_iter(rules.map(|(rule, repeats)| repeats.then(|| for_rule(rule))))
    }

    /// From a position and what a move leaves of it in so many `pieces`, the number of the first way
    /// through the rules that leaves that. Walking them again needs no memory.
    fn first_way(&self, pieces: usize) -> Lookup {
        let numbers = self.walk.rules.numbers.iter().enumerate();
        let own = Vec::from_iter(numbers.map(|(index, number)| safe_name(&number.name, index)));
        let numbered = |stem: &str, count: usize| match count {
            1 => stem.to_owned(),
            _ => format!("{stem}{count}"),
        };
        let mut names = own.clone();
        for piece in 1..=pieces {
            let to = numbered("to", piece);
            names.extend(own.iter().map(|name| format!("{to}_{name}")));
        }
        let ranges = self.walk.ranges.iter().cycle();
        let parameters = Vec::from_iter(names.iter().zip(ranges).map(|(a, &b)| (&**a, b)));
        Lookup::of_several(&numbered("first_way", pieces), &parameters, |b, given| {
            let (from, to) = given.split_at(own.len());
            let way = self.counter(b);
            for rule in &self.walk.moves[..self.counted] {
                self.walk.scope(from).each_way(b, rule, &|b, next| {
                    let same = next.iter().zip(to).map(|(a, b)| a.is(b));
                    let are_as_many = Expr::from(next.len() == to.len());
                    b.set(&way, &way + 1);
                    b.give_if(same.fold(are_as_many, Expr::and), &way);
                });
            }
            way
        })
    }
}

//! A custom game as `--play` plays it: the moves are its own expressions, and the table weighs them.

use super::expression::Scope;
use super::outcomes::{Covered, Outcomes};
use crate::codegen::Options;
use crate::codegen::code::{Block, Expr, Items, Lookup, Program, safe_name};
use crate::codegen::play::{self, Moves, Playable, Setting, Verdict};
use crate::families::custom::refusal::MAX_STEPS;
use crate::families::custom::solver;
use crate::language::Move;

/// The most steps to spend on learning which moves never repeat another: a few seconds' worth.
const SURVEY_STEPS: u64 = 200_000_000;

pub fn describe(table: &Outcomes<'_>, options: &Options, program: &mut Program) {
    let rules = &table.game.rules;
    let setting = Setting {
        docs: table.docs(),
        players: 2,
        up_to: rules.up_to,
        largest: table.position.ty.range().max as u64,
        room: rules.numbers.len() as u64,
        longest_run: 1,
        start: table.game.opening(),
    };
    play::describe(&Match::new(table), &setting, options, program);
}

struct Match<'a> {
    table: &'a Outcomes<'a>,
    /// Whether each rule may leave a position that an earlier move from the same one left too.
    repeats: Vec<bool>,
    /// The rules up to the last that may. The ways through those are counted.
    counted: &'a [Move],
    /// No position has more ways to move.
    most_ways: u64,
}

impl<'a> Match<'a> {
    /// Surveys the moves. If they are too many, it assumes the worst.
    fn new(table: &'a Outcomes<'a>) -> Self {
        let rules = &table.game.rules;
        let mut repeats = vec![false; rules.moves.len()];
        let mut most_ways = 0;
        let mut steps = 0;
        // For each slot, the last position that led there.
        let mut sources = vec![0_u32; table.points.len()];
        for (source, (at, _)) in (1..).zip(table.game.positions()) {
            let mut ways = 0;
            steps += solver::each_way(rules, &at, |rule, next| {
                let last = std::mem::replace(&mut sources[table.points.slot(next)], source);
                repeats[rule] |= last == source;
                ways += 1;
            });
            most_ways = most_ways.max(ways);
            if steps > SURVEY_STEPS {
                repeats.fill(true);
                most_ways = MAX_STEPS;
                break;
            }
        }
        let last_to_repeat = repeats.iter().rposition(|&it| it);
        Self {
            table,
            counted: &rules.moves[..last_to_repeat.map_or(0, |at| at + 1)],
            repeats,
            most_ways,
        }
    }

    /// A count of the ways through the rules.
    fn ways(&self, b: &mut Block) -> Expr {
        b.variable("way", 0, 0..=self.most_ways)
    }

    fn scope(&self, numbers: &[Expr]) -> Scope<'_> {
        Scope {
            variables: numbers.to_vec(),
            ranges: &self.table.ranges,
        }
    }

    /// From a position and one that it leads to, the number of the first way through the rules
    /// that leads there. Walking them again needs no memory.
    fn first_way(&self) -> Lookup {
        let numbers = self.table.game.rules.numbers.iter().enumerate();
        let names = numbers.map(|(index, number)| safe_name(&number.name, index));
        let names = Vec::from_iter(names.clone().chain(names.map(|name| format!("to_{name}"))));
        let ranges = self.table.ranges.iter().cycle();
        let parameters = Vec::from_iter(names.iter().zip(ranges).map(|(a, &b)| (&**a, b)));
        Lookup::of_several("first_way", &parameters, |b, given| {
            let (from, to) = given.split_at(given.len() / 2);
            let way = self.ways(b);
            for rule in self.counted {
                self.scope(from).each_way(b, rule, &|b, next| {
                    let same = next.iter().zip(to).map(|(a, b)| a.is(b));
                    b.set(&way, &way + 1);
                    b.give_if(same.fold(true.into(), Expr::and), &way);
                });
            }
            way
        })
    }
}

impl Playable for Match<'_> {
    type At = Covered;

    fn check(&self, b: &mut Block, _: Items) -> Covered {
        self.table.check(b)
    }

    fn verdict(&self, _: &mut Block, at: &Covered) -> Verdict {
        Verdict::Length {
            wins: at.wins(),
            length: at.length(),
        }
    }

    fn each_move(&self, b: &mut Block, at: &Covered, only_best: &Expr, moves: &Moves) {
        let rules = &self.table.game.rules;
        // The table knows where `wins_if` or `loses_if` ends the game.
        let is_on = Expr::from(rules.endings().count() == 0).or(at.outcome.is_above(1));
        b.when(is_on, |b| {
            let way = self.ways(b);
            let first_way = self.first_way();
            for (index, rule) in rules.moves.iter().enumerate() {
                self.scope(&at.numbers).each_way(b, rule, &|b, next| {
                    if index < self.counted.len() {
                        b.set(&way, &way + 1);
                    }
                    let is_new = match self.repeats[index] {
                        true => first_way.of(&[&at.numbers, next].concat()).is(&way),
                        false => true.into(),
                    };
                    let is_wanted = only_best.not().or(self.table.is_best(at, next));
                    b.when(is_wanted.and(is_new), |b| moves.offer(b, next));
                });
            }
        });
    }
}

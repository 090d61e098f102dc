//! A custom game as `--play` plays it: the moves are its own expressions, and the table weighs them.

use super::outcomes::{Covered, Outcomes};
use super::ways::Ways;
use crate::codegen::Options;
use crate::codegen::code::{Block, Expr, Items, Program};
use crate::codegen::play::{self, Moves, Playable, Setting, Verdict};
use crate::families::custom::solver::{self, Repeats};

/// The most steps to spend on learning which moves never repeat another: a few seconds' worth.
const SURVEY_STEPS: u64 = 200_000_000;

pub fn describe(table: &Outcomes<'_>, options: &Options, program: &mut Program) {
    let rules = &table.game.rules;
    let setting = Setting {
        docs: table.docs(),
        players: 2,
        up_to: rules.up_to,
        largest: table.coverage.position.ty.range().max as u64,
        room: rules.numbers.len() as u64,
        longest_run: 1,
        start: table.game.opening(),
    };
    let ways = Ways::new(&table.coverage, survey(table));
    play::describe(&Match { table, ways }, &setting, options, program);
}

/// Goes over the moves of every position. If they are too many, it assumes the worst.
fn survey(table: &Outcomes<'_>) -> Repeats {
    let rules = &table.game.rules;
    let points = &table.coverage.points;
    let mut repeats = Repeats::none(rules);
    let mut steps = 0;
    // For each slot, the last position that led there.
    let mut sources = vec![0_u32; points.len()];
    for (source, (at, _)) in (1..).zip(table.game.positions()) {
        let mut ways = 0;
        steps += solver::each_way(rules, &at, |rule, next| {
            let last = std::mem::replace(&mut sources[points.slot(next)], source);
            repeats.by_rule[rule] |= last == source;
            ways += 1;
        });
        repeats.most_ways = repeats.most_ways.max(ways);
        if steps > SURVEY_STEPS {
            return Repeats::worst(rules);
        }
    }
    repeats
}

struct Match<'a> {
    table: &'a Outcomes<'a>,
    ways: Ways<'a>,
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
            self.ways.each(b, &at.numbers, &|b, way| {
                let is_wanted = only_best.not().or(self.table.is_best(at, way.next));
                b.when(is_wanted.and(way.is_new), |b| moves.offer(b, way.next));
            });
        });
    }
}

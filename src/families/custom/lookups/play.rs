//! A custom game as `--play` plays it: the moves are its own expressions, and the table weighs them.

use super::names::add_move_name;
use super::verdicts::{Covered, Verdicts};
use super::walk::MAX_WALKED;
use super::ways::Ways;
use crate::codegen::code::{Block, Expr, Items, Parameter, Program, Type};
use crate::codegen::play::{self, Moves, Playable, Setting, Verdict};
use crate::codegen::{Language, Options};
use crate::game::Error;

pub fn describe(
    table: &impl Verdicts,
    options: &Options,
    program: &mut Program,
) -> Result<(), Error> {
    let rules = table.rules();
    let setting = Setting {
        docs: table.docs(),
        players: 2,
        up_to: rules.up_to,
        largest: table.position().ty.range().max as u64,
        room: rules.numbers.len() as u64,
        longest_run: 1,
        start: table.opening()?,
    };
    let repeats = table.repeats();
    let game = Match {
        table,
        most_ways: repeats.most_ways,
        ways: Ways::along(table.walk(), repeats),
    };
    play::describe(&game, &setting, options, program);
    if options.language.is_script() && rules.has_named_moves() {
        // A page has a button for each name of a move, and so asks for the `nth`.
        let is_page = options.language == Language::Html;
        let more = Vec::from_iter(is_page.then(|| Parameter::any("nth", Type::U8)));
        add_move_name(
            program,
            table.position(),
            more,
            &setting.docs,
            |b, after| {
                let at = super::check(b, table, options);
                let skip = is_page
                    .then(|| b.variable("skip", Expr::any("nth", Type::U8), Type::U8.range()));
                game.give_name(b, &at, after, skip.as_ref());
            },
        );
    }
    Ok(())
}

struct Match<'a, T> {
    table: &'a T,
    ways: Ways<'a>,
    most_ways: u64,
}

impl<T: Verdicts> Match<'_, T> {
    fn give_name(&self, b: &mut Block, at: &Covered, after: Items, skip: Option<&Expr>) {
        let width = at.numbers.len() as u64;
        let rule = format!("after must have length {width}");
        b.refuse_if(after.count().is_not(width), &rule);
        let is_meant = |next: &[Expr]| {
            let same = (0_u64..)
                .zip(next)
                .map(|(place, it)| it.is(after.at(place)));
            same.fold(true.into(), Expr::and)
        };
        let goes_on = self.table.walk().goes_on(b, &at.numbers);
        b.when(goes_on, |b| {
            self.ways.give_name(b, &at.numbers, skip, &is_meant)
        });
    }

    fn walk(&self, b: &mut Block, at: &Covered, only_best: &Expr, moves: &Moves) {
        let rules = self.table.rules();
        let goes_on = match rules.lengths {
            // The table knows where `wins_if` or `loses_if` ends the game.
            true => Expr::from(rules.endings().count() == 0).or(at.outcome.is_above(1)),
            false => self.table.walk().goes_on(b, &at.numbers),
        };
        // A table of lengths is small enough for the moves of any of its positions to be listed.
        let most_listed = if rules.lengths { 0 } else { self.most_ways };
        b.when(goes_on, |b| {
            let tally = moves.tally(b, most_listed);
            self.ways.each(b, &at.numbers, &|b, way| {
                let is_wanted = only_best.not().or(self.table.is_best(at, way.next));
                b.when(is_wanted.and(way.is_new), |b| {
                    tally.count(b);
                    moves.offer(b, way.next);
                });
            });
        });
    }
}

impl<T: Verdicts> Playable for Match<'_, T> {
    type At = Covered;

    fn check(&self, b: &mut Block, _: Items) -> Covered {
        self.table.check(b)
    }

    fn verdict(&self, _: &mut Block, at: &Covered) -> Verdict {
        let wins = at.wins();
        match self.table.rules().lengths {
            true => Verdict::Length {
                wins,
                length: at.length(),
            },
            false => Verdict::Wins(wins),
        }
    }

    fn is_slow_to_skip(&self) -> bool {
        !self.table.rules().lengths && self.most_ways > MAX_WALKED
    }

    fn each_move(&self, b: &mut Block, at: &Covered, only_best: &Expr, moves: &Moves) {
        let offer = |b: &mut Block, next: &[Expr]| moves.offer(b, next);
        let walk = |b: &mut Block| self.walk(b, at, only_best, moves);
        self.table.leap_or(b, at, only_best, &offer, walk);
    }
}

//! The chart of a counting game: the best option after each number, at one table of players.

use std::ops::RangeInclusive;

use crate::families::counting::Solution;
use crate::families::screens::Screens;
use crate::game::words::seats;
use crate::game::{Fraction, Game};
use crate::term::choices::{self, NamedRisk};
use crate::term::failure::Failure;
use crate::term::input::{self, Grammar};
use crate::term::output::{GOOD, Output};
use crate::term::picture::{Cell, Figure, Picture};

/// What a chart shows.
pub struct View {
    /// A position with the players' levels.
    seating: Vec<u64>,
    last_numbers: RangeInclusive<u64>,
}

/// What was `typed` is the skill levels alone, or follows a range of last numbers. It solves them.
pub fn view(game: &mut Solution, typed: &[String]) -> Result<View, Failure> {
    let Some(ranges) = input::ranges(&game.rules, typed)? else {
        return Ok(View {
            seating: game.opening(typed)?,
            last_numbers: 0..=u64::from(game.rules.target) - 1,
        });
    };
    let highest = game.rules.query(&ranges.values)?;
    game.reach(&highest, true, None)?;
    Ok(View {
        seating: game.position(&highest),
        last_numbers: ranges.first_range(),
    })
}

/// The best option after one last number.
struct Best {
    say: String,
    count: u8,
    risk: Fraction,
}

fn best(game: &Solution, view: &View) -> impl Iterator<Item = Best> {
    view.last_numbers.clone().map_while(move |last| {
        let at = [&[last], &view.seating[1..]].concat();
        let position = game.read(&at)?;
        let count = game.best_count(position);
        Some(Best {
            say: game.spell(&at, &count),
            count,
            risk: game.risk(position, count),
        })
    })
}

pub fn write(game: &Solution, view: &View, out: &mut Output) {
    let chances = best(game, view).map(|Best { say, risk, .. }| NamedRisk { name: say, risk });
    let lines = choices::odds("say", &Vec::from_iter(chances));
    writeln!(out, "Players: {}.", seats(&game.seats(&view.seating)));
    writeln!(out, "last  {}", lines[0].join("  "));
    for (last, [say, odds]) in view.last_numbers.clone().zip(&lines[1..]) {
        writeln!(out, "{last:4}  {GOOD}{say}{GOOD:#}  {odds}");
    }
}

pub fn draw(game: &Solution, view: &View) -> Picture {
    let cells = best(game, view).map(|best| Cell::new(best.count, best.risk.parts_in(1) == 1));
    Picture {
        notes: vec![
            format!("Players: {}.", seats(&game.seats(&view.seating))),
            "How many numbers to say, by the last number said.".to_owned(),
            "Dark: even so, your chance of losing is a half or more.".to_owned(),
        ],
        figure: Figure::rows(*view.last_numbers.start(), 10, cells.collect()),
    }
}

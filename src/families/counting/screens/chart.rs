//! The chart of a counting game: the best option after each number, at one table of players.

use crate::families::counting::Solution;
use crate::families::screens::Screens;
use crate::game::words::seats;
use crate::game::{Fraction, Game};
use crate::term::choices;
use crate::term::output::{GOOD, Output};
use crate::term::picture::{Cell, Figure, Picture};

/// After each last number: what to say, how many numbers that is, and its chance of losing.
fn best(game: &Solution, opening: &[u64]) -> impl Iterator<Item = (String, u8, Fraction)> {
    (0..).map_while(move |last| {
        let at = [&[last], &opening[1..]].concat();
        let position = game.read(&at)?;
        let count = game.best_count(position);
        Some((game.spell(&at, &count), count, game.risk(position, count)))
    })
}

pub fn write(game: &Solution, opening: &[u64], out: &mut Output) {
    let chances = Vec::from_iter(best(game, opening).map(|(say, _, risk)| (say, risk)));
    let lines = choices::odds("say", &chances);
    writeln!(out, "Players: {}.", seats(&game.seats(opening)));
    writeln!(out, "last  {}", lines[0].join("  "));
    for (last, [say, odds]) in lines[1..].iter().enumerate() {
        writeln!(out, "{last:4}  {GOOD}{say}{GOOD:#}  {odds}");
    }
}

pub fn draw(game: &Solution, opening: &[u64]) -> Picture {
    let cells = best(game, opening).map(|(_, count, risk)| Cell::new(count, risk.parts_in(1) == 1));
    Picture {
        notes: vec![
            format!("Players: {}.", seats(&game.seats(opening))),
            "How many numbers to say, by the last number said.".to_owned(),
            "Dark: even so, your chance of losing is a half or more.".to_owned(),
        ],
        figure: Figure::rows(0, 10, cells.collect()),
    }
}

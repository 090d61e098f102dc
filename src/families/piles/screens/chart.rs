//! The chart of a game on several piles: the nim value of each pile.

use std::ops::RangeInclusive;

use super::PileList;
use crate::families::Family;
use crate::families::piles::{Cuts, Solution};
use crate::families::screens::Screens;
use crate::game::Stuck;
use crate::game::words::COLUMNS;
use crate::storage::Cycle;
use crate::term::failure::Failure;
use crate::term::output::{BAD, DIM, Output};
use crate::term::picture::{Cell, Figure, Picture};
use crate::term::{input, sequence};

/// The most rows of values on a screen.
const ROWS: u64 = 16;

/// The piles to show, from the one that was typed and over a `span`. It solves them.
pub fn view(
    game: &mut Solution,
    typed: &[String],
    span: u64,
) -> Result<RangeInclusive<u64>, Failure> {
    let query = (!typed.is_empty()).then(|| input::query(&PileList, typed));
    let [first] = query.transpose()?.unwrap_or(vec![0])[..] else {
        let message = "a chart starts from one pile; give only one";
        return Err(Failure::Input(message.to_owned()));
    };
    // Nim's pattern is plain from a few.
    let (is_nim, last) = (game.rules.cuts == Cuts::Nim, game.rules.largest_pile());
    let reach = |n| (game.reach(&vec![n], false), game.solved());
    sequence::in_view(first, if is_nim { 29 } else { span }, last, reach)
}

pub fn write(game: &Solution, piles: RangeInclusive<u64>, out: &mut Output) {
    let (first, cycle) = (*piles.start(), game.period());
    let in_sight = piles.clone().take(COLUMNS * ROWS as usize);
    let highest = in_sight.clone().map(|n| game.value(n)).max();
    let width = highest.unwrap_or(0).to_string().len();
    let label = in_sight.last().unwrap_or(0).to_string().len();
    let room = ((COLUMNS - label - 1) / (width + 1)) as u64;
    let columns = match cycle.map(|cycle| u64::from(cycle.period)) {
        Some(period) if period <= room => {
            (period * 10_u64.div_ceil(period)).min(room / period * period)
        }
        _ => [20, 10, 5, 2].into_iter().find(|&n| n <= room).unwrap_or(1),
    };
    // Far enough to show a period twice.
    let wanted = cycle.map_or(u64::MAX, |Cycle { start, period }| {
        u64::from(start).saturating_sub(first) + 2 * u64::from(period)
    });
    let count = wanted.div_ceil(columns).min(ROWS) * columns;
    let shown = Vec::from_iter(piles.clone().take(count as usize));
    write!(out, "The nim value of each pile, {columns} to a row ");
    writeln!(out, "from pile N on\n\n{:>label$}", "N");
    for row in shown.chunks(columns as usize) {
        write!(out, "{DIM}{:label$}{DIM:#} ", row[0]);
        for &n in row {
            match game.value(n) {
                0 => write!(out, " {BAD}{:width$}{BAD:#}", 0),
                value => write!(out, " {value:width$}"),
            }
        }
        writeln!(out);
    }
    writeln!(out, "\n{}", period(game, &piles));
    writeln!(out, "{}", how_to_win(game).join("\n"));
}

pub fn draw(game: &Solution, piles: RangeInclusive<u64>) -> Picture {
    let cell = |n| Cell::new(game.value(n), game.value(n) == 0);
    let grid = Figure::wrapped(&piles, game.period(), cell);
    let key = match (&grid, game.period()) {
        (Some(_), Some(_)) => " Dark: 0. Underlined: one period.",
        (Some(_), None) => " Dark: 0.",
        (None, _) => "",
    };
    let mut notes = vec![format!("The nim value of each pile.{key}")];
    notes.push(period(game, &piles));
    let figure = grid.unwrap_or_else(|| {
        // Two periods, if they are fewer.
        let span = |cycle: Cycle| u64::from(cycle.rows() + cycle.period);
        let (first, last) = piles.into_inner();
        let piles = first..=last.min(first.saturating_add(game.period().map_or(u64::MAX, span)));
        let points = Vec::from_iter(piles.clone().map(|n| (n, game.value(n))));
        let highest = points.iter().map(|&(_, value)| value).max().unwrap_or(0);
        let axes = [
            ("pile".to_owned(), piles),
            ("nim value".to_owned(), 0..=highest),
        ];
        Figure::Scatter { points, axes }
    });
    notes.extend(how_to_win(game));
    Picture { notes, figure }
}

fn how_to_win(game: &Solution) -> Vec<String> {
    let mut lines = vec!["To win, make the XOR of the piles' values 0.".to_owned()];
    if game.rules.stuck == Stuck::Wins {
        lines.push("But when that would leave no value above 1, make it 1.".to_owned());
    }
    lines
}

fn period(game: &Solution, piles: &RangeInclusive<u64>) -> String {
    match game.period() {
        Some(Cycle { start, period }) => {
            format!("From pile {start} on, the values repeat every {period}.")
        }
        None if game.rules.cuts == Cuts::Nim => "Every pile's value is its size.".to_owned(),
        None => format!("No period is proven up to pile {}.", piles.end()),
    }
}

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
use crate::term::input::{self, Run};
use crate::term::output::{BAD, DIM, Output};
use crate::term::picture::{Axis, Cell, Figure, Picture};
use crate::term::sequence::{self, Asked, View};

/// The most rows of values on a screen.
const ROWS: u64 = 16;

/// Nim's pattern is plain from the piles in a span of this size.
const NIM_SPAN: u64 = 29;

/// The piles to show: the range that was `typed`, or a `span` from one pile. It solves them.
pub fn view(game: &mut Solution, typed: &[String], span: u64) -> Result<View, Failure> {
    let span = if game.rules.cuts == Cuts::Nim {
        NIM_SPAN
    } else {
        span
    };
    let asked = match typed {
        [] => Asked::From(0),
        _ => match input::run(&PileList, typed)? {
            Run::One(piles) if piles.len() == 1 => Asked::From(piles[0]),
            Run::Many(ranges) if ranges.values.len() == 1 => Asked::Range(ranges.first_range()),
            _ => {
                let message = "a chart starts from one pile; give only one";
                return Err(Failure::Input(message.to_owned()));
            }
        },
    };
    let largest = game.rules.largest_pile();
    sequence::in_view(asked, span, largest, |n| {
        game.reach(&vec![n], false, None)
            .map_err(|fault| sequence::Unreached {
                fault,
                solved: game.solved(),
            })
    })
}

/// How many values stand in a row that has `room` for so many: whole periods, or a round number.
fn row_length(cycle: Option<Cycle>, room: u64) -> u64 {
    match cycle.map(|cycle| u64::from(cycle.period)) {
        Some(period) if period <= room => {
            let at_least_ten = 10_u64.next_multiple_of(period);
            at_least_ten.min(room / period * period)
        }
        _ => [20, 10, 5, 2].into_iter().find(|&n| n <= room).unwrap_or(1),
    }
}

pub fn write(game: &Solution, view: &View, out: &mut Output) {
    let piles = &view.piles;
    let in_sight = piles.clone().take(view.cut_to(COLUMNS * ROWS as usize));
    let highest = in_sight.clone().map(|n| game.value(n)).max();
    let width = highest.unwrap_or(0).to_string().len();
    let label = in_sight.last().unwrap_or(0).to_string().len();
    let room = (COLUMNS - label - 1) / (width + 1);
    let columns = row_length(game.period(), room as u64);
    // Far enough to show a period twice.
    let wanted = game.period().map_or(u64::MAX, |Cycle { start, period }| {
        u64::from(start).saturating_sub(*piles.start()) + 2 * u64::from(period)
    });
    let count = wanted.div_ceil(columns).min(ROWS) * columns;
    let shown = Vec::from_iter(piles.clone().take(view.cut_to(count as usize)));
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
    writeln!(out, "\n{}", period(game, piles));
    writeln!(out, "{}", how_to_win(game).join("\n"));
}

pub fn draw(game: &Solution, view: &View) -> Picture {
    let cell = |n| Cell::new(game.value(n), game.value(n) == 0);
    let grid = Figure::wrapped(view, game.period(), cell);
    let key = match (&grid, game.period()) {
        (Some(_), Some(_)) => " Dark: 0. Underlined: one period.",
        (Some(_), None) => " Dark: 0.",
        (None, _) => "",
    };
    let mut notes = vec![format!("The nim value of each pile.{key}")];
    notes.push(period(game, &view.piles));
    notes.extend(how_to_win(game));
    let figure = grid.unwrap_or_else(|| scatter(game, view));
    Picture { notes, figure }
}

/// A dot for each pile, at the height of its value.
fn scatter(game: &Solution, view: &View) -> Figure {
    let first = *view.piles.start();
    let mut last = *view.piles.end();
    if let Some(cycle) = game.period().filter(|_| !view.is_exact) {
        let two_periods = u64::from(cycle.rows() + cycle.period);
        last = last.min(first.saturating_add(two_periods));
    }
    let points = Vec::from_iter((first..=last).map(|n| (n, game.value(n))));
    let highest = points.iter().map(|&(_, value)| value).max().unwrap_or(0);
    let axes = [
        Axis::new("pile", first..=last),
        Axis::new("nim value", 0..=highest),
    ];
    Figure::Scatter { points, axes }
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

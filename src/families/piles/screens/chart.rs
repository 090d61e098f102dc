//! The chart of a game on several piles: the nim value of each pile.

use std::ops::RangeInclusive;

use super::PileList;
use crate::cli::failure::Failure;
use crate::cli::input;
use crate::cli::output::{BAD, DIM, Output};
use crate::cli::picture::{Cell, Figure, Picture};
use crate::cli::screens::Screens;
use crate::families::Family;
use crate::families::piles::{Cuts, Solution};
use crate::game::Stuck;
use crate::storage::Cycle;
use crate::words::COLUMNS;

/// The most rows of values on a screen.
const ROWS: u64 = 16;

/// The piles to show, from the one that was typed and over a `span`. It solves them.
pub fn view(
    game: &mut Solution,
    start: &[String],
    span: u64,
) -> Result<RangeInclusive<u64>, Failure> {
    let first = match start {
        [] => 0,
        _ => match input::query(&PileList, start)?[..] {
            [first] => first,
            _ => {
                return Err(Failure::Input(
                    "a chart starts from one pile; give only one".to_owned(),
                ));
            }
        },
    };
    game.reach(&vec![first], false)?;
    // Nim's pattern is plain from a few.
    let span = if game.rules.cuts == Cuts::Nim {
        29
    } else {
        span
    };
    let last = first.saturating_add(span).min(game.rules.largest_pile());
    Ok(match game.reach(&vec![last], false) {
        Ok(()) => first..=last,
        Err(_) => {
            first
                ..=game
                    .table()
                    .map_or(first, |(values, _)| values.len() as u64 - 1)
        }
    })
}

pub fn write(game: &Solution, piles: RangeInclusive<u64>, out: &mut Output) {
    let (first, cycle) = (*piles.start(), game.period());
    let in_sight = piles.clone().take(COLUMNS * ROWS as usize);
    let width = in_sight
        .clone()
        .map(|n| game.value(n))
        .max()
        .unwrap_or(0)
        .to_string()
        .len();
    let label = in_sight.last().unwrap_or(0).to_string().len();
    let room = ((COLUMNS - label - 1) / (width + 1)) as u64;
    let columns = match cycle.map(|cycle| u64::from(cycle.period)) {
        Some(period) if period <= room => {
            (period * 10_u64.div_ceil(period)).min(room / period * period)
        }
        _ => [20, 10, 5, 2, 1]
            .into_iter()
            .find(|&columns| columns <= room)
            .unwrap_or(1),
    };
    // Far enough to show a period twice.
    let wanted = cycle.map_or(u64::MAX, |Cycle { start, period }| {
        u64::from(start).saturating_sub(first) + 2 * u64::from(period)
    });
    let shown = Vec::from_iter(
        piles
            .clone()
            .take((wanted.div_ceil(columns).min(ROWS) * columns) as usize),
    );
    writeln!(
        out,
        "The nim value of each pile, {columns} to a row from pile N on\n"
    );
    writeln!(out, "{:>label$}", "N");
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
    let grid = Figure::wrapped(&piles, game.period(), |n| {
        Cell::new(game.value(n), game.value(n) == 0)
    });
    let mut notes = vec![
        "The nim value of each pile.".to_owned(),
        period(game, &piles),
    ];
    if grid.is_some() {
        notes[0] += if game.period().is_some() {
            " Dark: 0. Underlined: one period."
        } else {
            " Dark: 0."
        };
    }
    let figure = grid.unwrap_or_else(|| {
        // Two periods, if they are fewer.
        let ends = game.period().map(|cycle| {
            piles
                .start()
                .saturating_add((cycle.rows() + cycle.period).into())
        });
        let piles = *piles.start()..=ends.unwrap_or(u64::MAX).min(*piles.end());
        let points = Vec::from_iter(piles.clone().map(|n| (n, game.value(n))));
        let highest = points.iter().map(|&(_, value)| value).max().unwrap_or(0);
        let axes = [
            ("pile".to_owned(), piles),
            ("nim value".to_owned(), 0..=highest),
        ];
        Figure::Scatter { points, axes }
    });
    notes.extend(how_to_win(game));
    let title = game.name();
    Picture {
        title,
        notes,
        figure,
    }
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

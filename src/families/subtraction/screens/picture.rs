//! The picture of a subtraction game: who wins each pile.

use std::ops::RangeInclusive;

use crate::families::Family;
use crate::families::subtraction::{Position, Solution};
use crate::game::{Stuck, words};
use crate::storage::Cycle;
use crate::term::picture::{Band, Cell, Figure, Picture};

/// A scatter plot has a row for each period, if that is no longer than this.
const WIDEST_ROW: u64 = 2000;

/// The piles in a band of the picture by last key, and the most rows of that picture.
const BAND: usize = 25;
const MOST_ROWS: usize = 40;

pub fn draw(game: &Solution, piles: RangeInclusive<u64>) -> Picture {
    let (rules, cycle) = (&game.rules, game.period());
    let by_last_key = rules.is_restricted().then(|| by_last_key(game, &piles));
    let grid = by_last_key
        .or_else(|| Figure::wrapped(&piles, cycle, |n| cell(game, Position::opening(n))));
    let mut notes = vec![String::from(match &grid {
        Some(_) if rules.is_restricted() => {
            "The least key that wins each pile, by the key before it. L: it is lost."
        }
        Some(_) => "The least key that wins each pile at the opening. L: it is lost.",
        None => "A dot marks each pile that is lost at the opening.",
    })];
    if rules.stuck == Stuck::Wins && grid.is_some() {
        notes.push("W: there is no move, and that wins.".to_owned());
    }
    notes.push(match (cycle, &grid) {
        (None, _) => format!("No period is proven up to pile {}.", piles.end()),
        (Some(Cycle { start, period }), grid) => {
            let is = grid
                .as_ref()
                .map_or("The period is", |_| "Underlined: the period of");
            format!("{is} {period}, proven from pile {start} on.")
        }
    });
    let figure = grid.unwrap_or_else(|| {
        let (first, period) = (*piles.start(), cycle.map(|cycle| u64::from(cycle.period)));
        let (width, rows) = match period {
            Some(period @ ..=WIDEST_ROW) => (period * 100_u64.div_ceil(period), 20),
            _ => (200, 100),
        };
        let last = first.saturating_add(width * rows - 1).min(*piles.end());
        let lost = (first..=last).filter(|&n| !game.wins(Position::opening(n)));
        let points = lost.map(|n| (n % width, n - n % width)).collect();
        let across = format!("plus the remainder of division by {width}");
        let rows = first - first % width..=last - last % width;
        let axes = [(across, 0..=width - 1), ("pile".to_owned(), rows)];
        Figure::Scatter { points, axes }
    });
    Picture { notes, figure }
}

fn cell(game: &Solution, position: Position) -> Cell {
    let wins = game.wins(position);
    match game.turn(position).winning_moves().next() {
        Some(key) => Cell::new(key, false),
        None => Cell::new(if wins { "W" } else { "L" }, !wins),
    }
}

/// A row for each class of last key, in bands of piles, as far as a period if that fits.
fn by_last_key(game: &Solution, piles: &RangeInclusive<u64>) -> Figure {
    let (rules, first) = (&game.rules, *piles.start());
    let (classes, leaders) = rules.classes(rules.lasts());
    let period = game.period().map(|Cycle { start, period }| {
        let start = first.max(start.into());
        start..=start.saturating_add(u64::from(period) - 1)
    });
    let wanted = period.as_ref().map_or(piles.end(), RangeInclusive::end) - first;
    let bands = (wanted as usize / BAND + 1).min((MOST_ROWS / leaders.len()).max(1));
    let shown = Vec::from_iter(piles.clone().take(bands * BAND));
    let band = |piles: &[u64]| Band {
        corner: format!("pile {}", piles[0]),
        columns: Band::offsets(piles.len()),
        rows: Vec::from_iter(leaders.iter().enumerate().map(|(class, &last)| {
            let keys = rules.keys().iter().zip(&classes[1..]);
            let keys = keys.filter(|pair| *pair.1 == class);
            let label = match (last, words::short_list(keys.map(|pair| *pair.0))) {
                (None, keys) if keys.is_empty() => "opening".to_owned(),
                (None, keys) => format!("opening, after {keys}"),
                (_, keys) => format!("after {keys}"),
            };
            let cells = piles.iter().map(|&n| Cell {
                is_underlined: class == 0
                    && period.as_ref().is_some_and(|period| period.contains(&n)),
                ..cell(game, Position { n, last })
            });
            (label, cells.collect())
        })),
    };
    Figure::Grid(shown.chunks(BAND).map(band).collect())
}

//! The picture of a subtraction game: who wins each pile.

use std::ops::RangeInclusive;

use crate::families::Family;
use crate::families::subtraction::{Position, Solution};
use crate::game::{Stuck, words};
use crate::storage::Cycle;
use crate::term::picture::{Axis, Band, Cell, Figure, Picture, Row};
use crate::term::sequence::View;

/// A scatter plot has a row for each period, if that is no longer than this.
const WIDEST_ROW: u64 = 2000;

/// The piles in a band of the picture by last key, and the most rows of that picture.
const BAND: usize = 25;
const MOST_ROWS: usize = 40;

pub fn draw(game: &Solution, view: &View) -> Picture {
    let rules = &game.rules;
    let cycle = game.period();
    let grid = match rules.is_restricted() {
        true => Some(by_last_key(game, view)),
        false => Figure::wrapped(view, cycle, |n| cell(game, Position::opening(n))),
    };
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
        (None, _) => format!("No period is proven up to pile {}.", view.piles.end()),
        (Some(Cycle { start, period }), grid) => {
            let is = match grid {
                Some(_) => "Underlined: the period of",
                None => "The period is",
            };
            format!("{is} {period}, proven from pile {start} on.")
        }
    });
    let figure = grid.unwrap_or_else(|| scatter(game, view));
    Picture { notes, figure }
}

/// A dot for each lost pile, in rows of whole periods if those are short enough.
fn scatter(game: &Solution, view: &View) -> Figure {
    let (width, rows) = match game.period().map(|cycle| u64::from(cycle.period)) {
        Some(period @ ..=WIDEST_ROW) => (100_u64.next_multiple_of(period), 20),
        _ => (200, 100),
    };
    let first = *view.piles.start();
    let count = view.cut_to(width as usize * rows) as u64;
    let last = first.saturating_add(count - 1).min(*view.piles.end());
    let lost = (first..=last).filter(|&n| !game.wins(Position::opening(n)));
    let across = format!("plus the remainder of division by {width}");
    let row_of = |n: u64| n - n % width;
    Figure::Scatter {
        points: lost.map(|n| (n % width, row_of(n))).collect(),
        axes: [
            Axis::new(across, 0..=width - 1),
            Axis::new("pile", row_of(first)..=row_of(last)),
        ],
    }
}

fn cell(game: &Solution, position: Position) -> Cell {
    let wins = game.wins(position);
    match game.turn(position).winning_moves().next() {
        Some(key) => Cell::new(key, false),
        None => Cell::new(if wins { "W" } else { "L" }, !wins),
    }
}

/// A row for each class of last key, in bands of piles, as far as a period if that fits.
fn by_last_key(game: &Solution, view: &View) -> Figure {
    let rules = &game.rules;
    let piles = &view.piles;
    let first = *piles.start();
    let (classes, leaders) = rules.classes(rules.lasts());
    let period = game.period().map(|Cycle { start, period }| {
        let start = first.max(start.into());
        start..=start.saturating_add(u64::from(period) - 1)
    });
    let wanted = period.as_ref().map_or(piles.end(), RangeInclusive::end) - first;
    let bands = (wanted as usize / BAND + 1).min((MOST_ROWS / leaders.len()).max(1));
    let shown = Vec::from_iter(piles.clone().take(view.cut_to(bands * BAND)));
    let band = |piles: &[u64]| Band {
        corner: format!("pile {}", piles[0]),
        columns: Band::offsets(piles.len()),
        rows: Vec::from_iter(leaders.iter().enumerate().map(|(class, &last)| {
            let keys = rules.keys().iter().zip(&classes[1..]);
            let keys = keys.filter_map(|(&key, &own)| (own == class).then_some(key));
            let label = match (last, words::short_list(keys)) {
                (None, keys) if keys.is_empty() => "opening".to_owned(),
                (None, keys) => format!("opening, after {keys}"),
                (_, keys) => format!("after {keys}"),
            };
            let cells = piles.iter().map(|&n| Cell {
                is_underlined: class == 0
                    && period.as_ref().is_some_and(|period| period.contains(&n)),
                ..cell(game, Position { n, last })
            });
            let cells = cells.collect();
            Row { label, cells }
        })),
    };
    Figure::Grid(shown.chunks(BAND).map(band).collect())
}

//! The picture of a subtraction game: who wins each pile at the opening.

use std::ops::RangeInclusive;

use crate::cli::picture::{Cell, Figure, Picture};
use crate::cli::words;
use crate::families::Family;
use crate::families::subtraction::{Position, Solution};
use crate::game::Stuck;
use crate::storage::Cycle;

/// A scatter plot has a row for each period, if that is no longer than this.
const WIDEST_ROW: u64 = 2000;

pub fn draw(game: &Solution, piles: RangeInclusive<u64>) -> Picture {
    let (rules, cycle) = (&game.rules, game.period());
    let turn = |n| game.turn(Position::opening(n));
    let grid = Figure::wrapped(&piles, cycle, |n| Cell {
        label: match turn(n).winning_moves().next() {
            Some(key) => key.to_string(),
            None => String::from(if turn(n).wins() { "W" } else { "L" }),
        },
        is_dark: !turn(n).wins(),
    });
    let mut notes = vec![String::from(match grid {
        Some(_) => "The least key that wins each pile at the opening. L: it is lost.",
        None => "A dot marks each pile that is lost at the opening.",
    })];
    if rules.stuck == Stuck::Wins && grid.is_some() {
        notes.push("W: there is no move, and that wins.".to_owned());
    }
    notes.push(match (cycle, &grid) {
        (None, _) => format!("No period is proven up to pile {}.", piles.end()),
        (Some(Cycle { start, period }), Some(_)) => {
            format!("Underlined: the period of {period}, proven from pile {start} on.")
        }
        (Some(Cycle { start, period }), None) => {
            format!("The period is {period}, proven from pile {start} on.")
        }
    });
    let figure = grid.unwrap_or_else(|| {
        let (first, period) = (*piles.start(), cycle.map(|cycle| u64::from(cycle.period)));
        let (width, rows) = match period {
            Some(period @ ..=WIDEST_ROW) => (period * 100_u64.div_ceil(period), 20),
            _ => (200, 100),
        };
        let last = first.saturating_add(width * rows - 1).min(*piles.end());
        let lost = (first..=last).filter(|&n| !turn(n).wins());
        Figure::Scatter {
            points: lost.map(|n| (n % width, n - n % width)).collect(),
            axes: [
                (
                    format!("plus the remainder of division by {width}"),
                    0..=width - 1,
                ),
                (
                    "pile".to_owned(),
                    first - first % width..=last - last % width,
                ),
            ],
        }
    });
    let keys = match rules.keys.is_complete() {
        true => words::short_list(rules.keys().iter().copied()),
        false => words::keys(&rules.keys),
    };
    let title = format!("Subtraction, keys {keys}");
    Picture {
        title,
        notes,
        figure,
    }
}

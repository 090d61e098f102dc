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
        _ => match input::run(&PileList::new(&game.rules), typed)? {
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

/// The values of the piles in a view.
pub struct Strip<'a> {
    pub game: &'a Solution,
    pub view: View,
    /// `None` where there is no such pile.
    pub value: &'a dyn Fn(u64) -> Option<u64>,
    /// A sentence on these piles.
    pub note: Option<String>,
}

/// Shows the piles in `view`, where the rules are not custom.
pub fn with_strip<T>(game: &Solution, view: View, show: impl FnOnce(&Strip<'_>) -> T) -> T {
    show(&Strip {
        game,
        note: Some(period(game, &view.piles)),
        view,
        value: &|n| Some(game.value(n)),
    })
}

impl Strip<'_> {
    pub fn write(&self, out: &mut Output) {
        let Self { game, view, .. } = self;
        let piles = &view.piles;
        let in_sight = piles.clone().take(view.cut_to(COLUMNS * ROWS as usize));
        let highest = in_sight.clone().filter_map(self.value).max();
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
                write_value((self.value)(n), width, out);
            }
            writeln!(out);
        }
        writeln!(out, "\n{}", self.last_lines().join("\n"));
    }

    pub fn draw(&self) -> Picture {
        let period = self.game.period();
        let grid = Figure::wrapped(&self.view, period, |n| cell((self.value)(n)));
        let key = match (&grid, period) {
            (Some(_), Some(_)) => " Dark: 0. Underlined: one period.",
            (Some(_), None) => " Dark: 0.",
            (None, _) => "",
        };
        let mut notes = vec![format!("The nim value of each pile.{key}")];
        notes.extend(self.last_lines());
        let figure = grid.unwrap_or_else(|| self.scatter());
        Picture { notes, figure }
    }

    /// A dot for each pile, at the height of its value.
    fn scatter(&self) -> Figure {
        let first = *self.view.piles.start();
        let mut last = *self.view.piles.end();
        if let Some(cycle) = self.game.period().filter(|_| !self.view.is_exact) {
            let two_periods = u64::from(cycle.rows() + cycle.period);
            last = last.min(first.saturating_add(two_periods));
        }
        let points = Vec::from_iter((first..=last).filter_map(|n| Some((n, (self.value)(n)?))));
        let highest = points.iter().map(|&(_, value)| value).max().unwrap_or(0);
        let axes = [
            Axis::new("pile", first..=last),
            Axis::new("nim value", 0..=highest),
        ];
        Figure::Scatter { points, axes }
    }

    fn last_lines(&self) -> Vec<String> {
        let note = self.note.clone();
        note.into_iter().chain(how_to_win(self.game)).collect()
    }
}

/// One cell of text, and the space before it.
pub fn write_value(value: Option<u64>, width: usize, out: &mut Output) {
    match value {
        Some(0) => write!(out, " {BAD}{:width$}{BAD:#}", 0),
        Some(value) => write!(out, " {value:width$}"),
        None => write!(out, " {:>width$}", "-"),
    }
}

pub fn cell(value: Option<u64>) -> Cell {
    match value {
        Some(value) => Cell::new(value, value == 0),
        None => Cell::new("-", false),
    }
}

pub fn how_to_win(game: &Solution) -> Vec<String> {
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

//! Who wins as one or two numbers of a position vary: a strip for one, and a grid for two.

use std::ops::{Range, RangeInclusive};

use super::failure::Failure;
use super::output::{BAD, DIM, Output};
use super::picture::{Axis, Cell, Figure, Picture};
use crate::game::{Worth, words};

/// The most values that a chart's range may hold, if it has one range and if it has two.
pub const MAX_STRIP: u64 = 10_000;
pub const MAX_SIDE: u64 = 500;

/// How many cells stand in a line of text.
pub const STRIP_LINE: usize = 70;
pub const GRID_LINE: usize = 35;

/// Refuses a `range` of more than `most` values.
pub fn check_size(range: &RangeInclusive<u64>, most: u64) -> Result<(), Failure> {
    if range.end() - range.start() < most {
        return Ok(());
    }
    Err(Failure::Input(format!(
        "a chart draws at most {MAX_STRIP} values of one number, or {MAX_SIDE} of each of two; \
         give a shorter range"
    )))
}

pub struct Slice<T> {
    pub across: Axis,
    /// A strip has none.
    pub up: Option<Axis>,
    /// Lowest first. `None` is no position, as where a default would be negative.
    pub rows: Vec<Vec<Option<T>>>,
    /// What the other numbers are, as a sentence.
    pub note: Option<String>,
}

impl<T> Slice<T> {
    pub fn map<U>(self, change: impl Fn(&T) -> U) -> Slice<U> {
        let row = |row: &Vec<Option<T>>| row.iter().map(|it| it.as_ref().map(&change)).collect();
        Slice {
            rows: self.rows.iter().map(row).collect(),
            across: self.across,
            up: self.up,
            note: self.note,
        }
    }
}

impl Slice<Worth> {
    pub fn write(&self, out: &mut Output) {
        let key = match self.has_chances() {
            true => "can lose at # and cannot at .",
            false => "loses at # and wins at .",
        };
        writeln!(out, "With best play, the player to move {key}");
        if let Some(note) = &self.note {
            writeln!(out, "{}", words::wrap(note, 0));
        }
        let width = self.rows[0].len();
        let line = if self.up.is_some() {
            GRID_LINE
        } else {
            STRIP_LINE
        };
        for first in (0..width).step_by(line) {
            writeln!(out);
            self.write_band(first..width.min(first + line), out);
        }
    }

    /// These `columns` of every row, over a ruler.
    fn write_band(&self, columns: Range<usize>, out: &mut Output) {
        // Two characters to a cell make a grid about square.
        let gap = if self.up.is_some() { " " } else { "" };
        let label = self
            .up
            .as_ref()
            .map_or(0, |up| up.values.end().to_string().len());
        if let Some(up) = &self.up {
            writeln!(out, "{}", up.name);
        }
        for (index, row) in self.rows.iter().enumerate().rev() {
            if let Some(up) = &self.up {
                write!(
                    out,
                    "{DIM}{:label$}{DIM:#}",
                    up.values.start() + index as u64
                );
            }
            let marks = row[columns.clone()].iter().map(|worth| match worth {
                Some(worth) if worth.wins() => format!("{gap}."),
                Some(_) => format!("{gap}{BAD}#{BAD:#}"),
                None => format!("{gap} "),
            });
            writeln!(out, "{}", String::from_iter(marks).trim_end());
        }
        let cell = 1 + gap.len();
        let mut ruler = String::new();
        for (index, column) in columns.enumerate().step_by(10 / cell) {
            let indent = label + gap.len() + index * cell;
            if index == 0 || ruler.len() < indent {
                let value = self.across.values.start() + column as u64;
                ruler = format!("{ruler:indent$}{value}");
            }
        }
        writeln!(out, "{DIM}{ruler}{DIM:#}  {}", self.across.name);
    }

    pub fn draw(self) -> Picture {
        let colours = match self.has_chances() {
            true => "Dark: the player to move can lose. Light: with best play they cannot.",
            false => "Dark: the player to move loses. Light: they win with best play.",
        };
        let Self {
            across,
            up,
            rows,
            note,
        } = self;
        let mut notes = Vec::new();
        let figure = match up {
            Some(up) => {
                notes.push(format!(
                    "Each square is a position, with {} across and {} up.",
                    across.name, up.name
                ));
                let is_dark = |worth: &Option<Worth>| worth.as_ref().map(|it| !it.wins());
                let rows = rows.iter().map(|row| row.iter().map(is_dark).collect());
                Figure::Squares {
                    rows: rows.collect(),
                    axes: [across, up],
                }
            }
            None => {
                let name = &across.name;
                notes.push(format!(
                    "Each cell is a position. Its {name} is its row's number plus its column's."
                ));
                if rows[0].iter().flatten().any(|it| it.length().is_some()) {
                    notes.push("It shows how many moves the game lasts with best play.".to_owned());
                }
                let cells = rows[0].iter().map(|worth| cell(worth.as_ref()));
                Figure::rows(*across.values.start(), 10, cells.collect())
            }
        };
        notes.push(colours.to_owned());
        notes.extend(note);
        Picture { notes, figure }
    }

    /// Whether some players may move at random, so that a position need not be simply won or lost.
    fn has_chances(&self) -> bool {
        matches!(self.rows[0][0], Some(Worth::Risk(_)))
    }
}

fn cell(worth: Option<&Worth>) -> Cell {
    let Some(worth) = worth else {
        return Cell::new("-", false);
    };
    match worth.length() {
        Some(length) => Cell::new(length, !worth.wins()),
        None if worth.wins() => Cell::new("W", false),
        None => Cell::new("L", true),
    }
}

//! The chart of a custom pile: its nim value as one or two of its numbers vary.

use std::ops::Range;

use super::chart::{self, Strip};
use super::query::PileList;
use crate::families::custom::screens::chart::{Size, Sizes, in_sight};
use crate::families::custom::{Custom, Refusal};
use crate::families::piles::Solution;
use crate::families::screens::Screens;
use crate::families::slice;
use crate::game::words::{self, COLUMNS};
use crate::term::failure::Failure;
use crate::term::input::{self, Ranges};
use crate::term::output::{DIM, Output};
use crate::term::picture::{Axis, Band, Figure, Picture, Row};
use crate::term::sequence::View;
use crate::term::slice::Slice;

/// What is drawn when no range is given.
const SIZES: Sizes = Sizes {
    strip: Size {
        usual: 200,
        most: 320,
    },
    side: Size {
        usual: 16,
        most: 32,
    },
};

/// Each cell is a pile's nim value.
pub struct Chart(Slice<u64>);

impl Chart {
    /// Solves the piles that were `typed`, in a game with these custom `rules`.
    pub fn solve(game: &mut Solution, rules: &Custom, typed: &[String]) -> Result<Self, Failure> {
        let ranges = match input::ranges(&PileList::new(&game.rules), typed)? {
            Some(ranges) => ranges,
            None => {
                let bounded = Custom {
                    up_to: game.rules.up_to,
                    ..rules.clone()
                };
                in_sight(&bounded, typed, &SIZES)?
            }
        };
        let label = |place: usize| rules.numbers[place].name.clone();
        let pile = |given: &[Option<u64>]| match rules.fill(|place| *given.get(place)?) {
            Ok(pile) => Ok(Some(pile)),
            Err(Refusal::NegativeDefault { .. }) => Ok(None),
            Err(refusal) => Err(Failure::Input(refusal.to_string())),
        };
        let piles = slice::fill(&ranges, label, note(rules, &ranges), pile)?;
        // As one question, they share one limit.
        let numbers = piles.rows.iter().flatten().flatten().flatten();
        game.reach(&numbers.copied().collect(), false, None)?;
        Ok(Self(piles.map(|pile| game.value_of(pile))))
    }

    pub fn write(&self, game: &Solution, out: &mut Output) {
        let Some(up) = &self.0.up else {
            return self.with_strip(game, |strip| strip.write(out));
        };
        writeln!(out, "{}", self.caption(up));
        if let Some(note) = &self.0.note {
            writeln!(out, "{}", words::wrap(note, 0));
        }
        let numbers = self.0.rows.iter().flatten().flatten();
        let highest = numbers.fold(self.0.across.values.end(), Ord::max);
        let cell = highest.to_string().len();
        let label = up.values.end().to_string().len();
        let room = (COLUMNS - label - 1) / (cell + 1);
        let count = self.0.rows[0].len();
        for first in (0..count).step_by(room) {
            self.write_band(up, first..count.min(first + room), cell, out);
        }
        writeln!(out, "\n{}", chart::how_to_win(game).join("\n"));
    }

    /// These `columns` of every row, each a `cell` wide, over a ruler.
    fn write_band(&self, up: &Axis, columns: Range<usize>, cell: usize, out: &mut Output) {
        let label = up.values.end().to_string().len();
        writeln!(out, "\n{}", up.name);
        for (y, row) in up.values.clone().rev().zip(self.0.rows.iter().rev()) {
            write!(out, "{DIM}{y:label$}{DIM:#} ");
            for &value in &row[columns.clone()] {
                chart::write_value(value, cell, out);
            }
            writeln!(out);
        }
        write!(out, "{DIM}{:label$} ", "");
        for column in columns {
            write!(
                out,
                " {:cell$}",
                self.0.across.values.start() + column as u64
            );
        }
        writeln!(out, "{DIM:#}  {}", self.0.across.name);
    }

    pub fn draw(&self, game: &Solution) -> Picture {
        let Some(up) = &self.0.up else {
            return self.with_strip(game, |strip| strip.draw());
        };
        let rows = up.values.clone().zip(&self.0.rows).map(|(y, values)| Row {
            label: y.to_string(),
            cells: values.iter().copied().map(chart::cell).collect(),
        });
        let mut rows = Vec::from_iter(rows);
        rows.reverse();
        let band = Band {
            corner: up.name.clone(),
            columns: self
                .0
                .across
                .values
                .clone()
                .map(|x| x.to_string())
                .collect(),
            rows,
        };
        let mut notes = vec![format!("{} Dark: 0.", self.caption(up))];
        notes.extend(self.0.note.clone());
        notes.extend(chart::how_to_win(game));
        let figure = Figure::Grid(vec![band]);
        Picture { notes, figure }
    }

    fn caption(&self, up: &Axis) -> String {
        let across = &self.0.across.name;
        let up = &up.name;
        format!("The nim value of each pile, with {across} across and {up} up.")
    }

    /// The only row, as the chart of any other pile.
    fn with_strip<T>(&self, game: &Solution, show: impl FnOnce(&Strip<'_>) -> T) -> T {
        let first = *self.0.across.values.start();
        let note = self.0.note.as_ref();
        show(&Strip {
            game,
            view: View {
                piles: self.0.across.values.clone(),
                is_exact: true,
            },
            value: &|n| self.0.rows[0][(n - first) as usize],
            note: note.map(|note| format!("A pile goes by its {}. {note}", self.0.across.name)),
        })
    }
}

/// `With h = 3, most = n - 1.`
fn note(rules: &Custom, ranges: &Ranges) -> Option<String> {
    let mut settings = Vec::new();
    for (place, number) in rules.numbers.iter().enumerate() {
        match ranges.values.get(place) {
            _ if ranges.varying.iter().any(|it| it.index == place) => {}
            Some(Some(value)) => settings.push(format!("{} = {value}", number.name)),
            _ => settings.push(number.to_string()),
        }
    }
    (!settings.is_empty()).then(|| format!("With {}.", settings.join(", ")))
}

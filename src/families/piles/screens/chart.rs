//! The chart of a game on several piles: the nim value of each pile.

use std::ops::RangeInclusive;

use super::PileList;
use super::SAMPLE;
use crate::cli::commands::chart::Chart;
use crate::cli::commands::solve::Answer;
use crate::cli::failure::Failure;
use crate::cli::input;
use crate::cli::output::{BAD, DIM, Output};
use crate::cli::picture::{Cell, Figure, Picture};
use crate::cli::words::COLUMNS;
use crate::families::piles::{Moves, Strategy};
use crate::families::subtraction::Stuck;
use crate::storage::Fold;

/// The most rows of values on a screen.
const ROWS: u64 = 16;

/// The most piles in a scatter plot.
const POINTS: u64 = 1 << 20;

impl Chart for Strategy {
    type View = RangeInclusive<u64>;

    fn view(&mut self, start: &[String]) -> Result<Self::View, Failure> {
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
        self.reach(&vec![first], false)?;
        let span = match self.rules.up_to {
            // Nim's pattern is plain from a few.
            _ if self.rules.moves == Moves::Nim => 29,
            Some(_) => POINTS,
            None => SAMPLE,
        };
        let last = first.saturating_add(span).min(self.rules.largest_pile());
        Ok(match self.reach(&vec![last], false) {
            Ok(()) => first..=last,
            Err(_) => {
                first
                    ..=self
                        .table()
                        .map_or(first, |(values, _)| values.len() as u64 - 1)
            }
        })
    }

    fn chart(&self, piles: Self::View, out: &mut Output) {
        let (first, fold) = (*piles.start(), self.period());
        let in_sight = piles.clone().take(COLUMNS * ROWS as usize);
        let width = in_sight
            .clone()
            .map(|n| self.value(n))
            .max()
            .unwrap_or(0)
            .to_string()
            .len();
        let label = in_sight.last().unwrap_or(0).to_string().len();
        let room = ((COLUMNS - label - 1) / (width + 1)) as u64;
        let columns = match fold.map(|fold| u64::from(fold.period)) {
            Some(period) if period <= room => {
                (period * 10_u64.div_ceil(period)).min(room / period * period)
            }
            _ => [20, 10, 5, 2, 1]
                .into_iter()
                .find(|&columns| columns <= room)
                .unwrap_or(1),
        };
        // Far enough to show a period twice.
        let wanted = fold.map_or(u64::MAX, |Fold { start, period }| {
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
                match self.value(n) {
                    0 => write!(out, " {BAD}{:width$}{BAD:#}", 0),
                    value => write!(out, " {value:width$}"),
                }
            }
            writeln!(out);
        }
        writeln!(out, "\n{}", period(self, &piles));
        writeln!(out, "To win, make the XOR of the piles' values 0.");
        if self.rules.stuck == Stuck::Wins {
            writeln!(
                out,
                "But when that would leave no value above 1, make it 1."
            );
        }
    }

    fn picture(&self, piles: Self::View) -> Picture {
        let grid = Figure::wrapped(&piles, self.period().unwrap_or(Fold::finite(0)), |n| Cell {
            label: self.value(n).to_string(),
            is_dark: self.value(n) == 0,
        });
        let mut notes = vec![
            "The nim value of each pile.".to_owned(),
            period(self, &piles),
        ];
        if grid.is_some() {
            notes[0] += if self.period().is_some() {
                " Dark: 0. Underlined: one period."
            } else {
                " Dark: 0."
            };
        }
        let figure = grid.unwrap_or_else(|| {
            // Two periods, if they are fewer.
            let ends = self.period().map(|fold| {
                piles
                    .start()
                    .saturating_add((fold.rows() + fold.period).into())
            });
            let piles = *piles.start()..=ends.unwrap_or(u64::MAX).min(*piles.end());
            let points = Vec::from_iter(piles.clone().map(|n| (n, self.value(n))));
            let highest = points.iter().map(|&(_, value)| value).max().unwrap_or(0);
            let axes = [
                ("pile".to_owned(), piles),
                ("nim value".to_owned(), 0..=highest),
            ];
            Figure::Scatter { points, axes }
        });
        let mut title = super::name(&self.rules);
        title[..1].make_ascii_uppercase();
        Picture {
            title,
            notes,
            figure,
        }
    }
}

fn period(strategy: &Strategy, piles: &RangeInclusive<u64>) -> String {
    match strategy.period() {
        Some(Fold { start, period }) => {
            format!("From pile {start} on, the values repeat every {period}.")
        }
        None if strategy.rules.moves == Moves::Nim => "Every pile's value is its size.".to_owned(),
        None => format!("No period is proven up to pile {}.", piles.end()),
    }
}

//! Who wins at each value of the numbers that have no default: a strip for one, a grid for two.

use std::ops::RangeInclusive;

use super::query::Numbers;
use crate::families::custom::solver::Outcome;
use crate::families::custom::{Refusal, Solution};
use crate::game::words;
use crate::term::failure::Failure;
use crate::term::output::{BAD, DIM, Output};
use crate::term::picture::{Cell, Figure, Picture};
use crate::term::{input, progress};
use crate::text::Joined;

/// How many values a strip shows, and each side of a grid: usually, and at most with `up_to`.
type Sizes = [(u64, u64); 2];
pub const SCREEN: Sizes = [(70, 70), (30, 35)];
pub const PICTURE: Sizes = [(100, 320), (50, 201)];

pub struct Chart {
    /// The name and the values of the number that runs across, and of any that runs up.
    axes: Vec<(String, RangeInclusive<u64>)>,
    /// Lowest first. A position whose default would be negative has no outcome.
    rows: Vec<Vec<Option<Outcome>>>,
    /// The defaults, as a sentence.
    note: Option<String>,
}

impl Chart {
    /// Solves what is in sight, from the corner that was `typed`.
    pub fn new(game: &mut Solution, typed: &[String], sizes: Sizes) -> Result<Self, Failure> {
        let rules = game.rules.clone();
        let places = Vec::from_iter(rules.chosen());
        let refuse = |message: String| Err(Failure::Input(message));
        let Some(&(usual, most)) = sizes.get(places.len().wrapping_sub(1)) else {
            return refuse(format!(
                "a chart needs one or two numbers without a default, but this game has {}; \
                 change the defaults in `position`",
                places.len()
            ));
        };
        let corner = match typed {
            [] => vec![0; places.len()],
            _ => input::query(&Numbers::new(&rules), typed)?,
        };
        let names = Vec::from_iter(places.iter().map(|&at| rules.numbers[at].name.clone()));
        if corner.len() != places.len() {
            let names = names.join(" and ");
            return refuse(format!(
                "this chart starts from a value of {names}; give just that"
            ));
        }
        let values = |&first: &u64| match rules.up_to {
            Some(up_to) => first..=first.saturating_add(most - 1).min(up_to.max(first)),
            None => first..=first.saturating_add(usual - 1),
        };
        let axes = Vec::from_iter(names.into_iter().zip(corner.iter().map(values)));
        let rows = progress::show(|progress| {
            let mut outcome = |values: [u64; 2]| match rules
                .fill(|at| Some(values[places.iter().position(|&it| it == at)?]))
            {
                Err(Refusal::NegativeDefault { .. }) => Ok(None),
                Err(refusal) => Err(refusal),
                Ok(at) => game.solve(&at, progress).map(|()| game.outcome(&at)),
            };
            let ups = axes.get(1).map_or(0..=0, |axis| axis.1.clone());
            let rows = ups.map(|y| axes[0].1.clone().map(|x| outcome([x, y])).collect());
            rows.collect::<Result<_, Refusal>>()
        });
        let rows = rows.map_err(|refusal| Failure::Input(refusal.to_string()))?;
        let defaults = rules.numbers.iter().filter(|it| it.default.is_some());
        let note = (places.len() < rules.numbers.len())
            .then(|| format!("With {}.", Joined(defaults, ", ")));
        Ok(Self { axes, rows, note })
    }

    pub fn write(&self, out: &mut Output) {
        let ((across, xs), up) = (&self.axes[0], self.axes.get(1));
        writeln!(
            out,
            "With best play, the player to move loses at # and wins at ."
        );
        self.note
            .iter()
            .for_each(|note| writeln!(out, "{}", words::wrap(note, 0)));
        writeln!(
            out,
            "{}",
            up.map_or(String::new(), |(name, _)| format!("\n{name}"))
        );
        // Two columns to a cell make a grid about square.
        let (gap, label) = up.map_or(("", 0), |(_, ys)| (" ", ys.end().to_string().len()));
        for (index, row) in self.rows.iter().enumerate().rev() {
            if let Some((_, ys)) = up {
                write!(out, "{DIM}{:label$}{DIM:#}", ys.start() + index as u64);
            }
            let marks = row.iter().map(|outcome| match outcome.map(|it| it.wins) {
                Some(true) => format!("{gap}."),
                Some(false) => format!("{gap}{BAD}#{BAD:#}"),
                None => format!("{gap} "),
            });
            writeln!(out, "{}", String::from_iter(marks).trim_end());
        }
        let (mut ruler, cell) = (String::new(), 1 + gap.len());
        for (index, x) in xs.clone().enumerate().step_by(10 / cell) {
            let column = label + gap.len() + index * cell;
            if index == 0 || ruler.len() < column {
                ruler = format!("{ruler:column$}{x}");
            }
        }
        writeln!(out, "{DIM}{ruler}{DIM:#}  {across}");
    }

    pub fn draw(self) -> Picture {
        let Self { axes, rows, note } = self;
        let mut notes = vec!["Dark: the player to move loses.".to_owned()];
        let figure = match <[_; 2]>::try_from(axes) {
            Ok(axes) => {
                let is_dark = |outcome: &Option<Outcome>| outcome.map(|it| !it.wins);
                let rows = rows
                    .iter()
                    .map(|row| row.iter().map(is_dark).collect())
                    .collect();
                Figure::Squares { axes, rows }
            }
            Err(axes) => {
                notes.push(format!(
                    "Each cell is one {}, and shows the moves left.",
                    axes[0].0
                ));
                let cells = rows[0].iter().map(|outcome| match outcome {
                    Some(Outcome { wins, length }) => Cell::new(length, !wins),
                    None => Cell::new("-", false),
                });
                Figure::rows(*axes[0].1.start(), 10, cells.collect())
            }
        };
        notes.extend(note);
        Picture { notes, figure }
    }
}

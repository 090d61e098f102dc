//! A chart as a picture in SVG. Its text is digits and fixed words, so nothing needs escaping.
//!
//! It paints its own background, so it reads the same on a light page and a dark one. Cells differ
//! in lightness and in their labels, never in hue alone.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::output::Output;
use crate::storage::Cycle;

const PAPER: &str = "#fdfdf8";
const INK: &str = "#1c2733";
const TINT: &str = "#d9e8f5";
const ACCENT: &str = "#c2410c";

/// In pixels: the space round the picture, a line of text, and about one character of it.
const MARGIN: u64 = 16;
const LINE: u64 = 20;
const CHARACTER: u64 = 8;

/// The most columns and rows of cells that stay legible.
const GRID: (u64, u64) = (48, 32);

/// The width and height of a scatter plot.
const PLOT: (u64, u64) = (640, 320);

pub struct Picture {
    pub title: String,
    /// Lines under the figure that say how to read it.
    pub notes: Vec<String>,
    pub figure: Figure,
}

pub enum Figure {
    /// A cell for each number from `first` on.
    Grid {
        first: u64,
        columns: u64,
        cells: Vec<Cell>,
        /// The cells to underline.
        period: Option<RangeInclusive<u64>>,
    },
    Scatter {
        points: Vec<(u64, u64)>,
        /// What each axis shows, and its ends.
        axes: [(String, RangeInclusive<u64>); 2],
    },
}

pub struct Cell {
    pub label: String,
    pub is_dark: bool,
}

impl Figure {
    /// Some of `piles`, wrapped so that a period is a row. `None` if that would not be legible.
    pub fn wrapped(
        piles: &RangeInclusive<u64>,
        cycle: Option<Cycle>,
        cell: impl Fn(u64) -> Cell,
    ) -> Option<Self> {
        let (first, period) = (*piles.start(), cycle.map(|cycle| u64::from(cycle.period)));
        let columns = period.map_or(10, |period| {
            if period < 5 {
                10_u64.next_multiple_of(period)
            } else {
                period
            }
        });
        // No period is needed to show all of a small table.
        let settled = cycle.map_or(*piles.end(), |cycle| first.max(cycle.start.into()));
        let rows = (settled - first).div_ceil(columns) + 3;
        (columns <= GRID.0 && rows <= GRID.1).then(|| Self::Grid {
            first,
            columns,
            cells: piles
                .clone()
                .take((rows * columns) as usize)
                .map(cell)
                .collect(),
            period: period.map(|period| settled..=settled.saturating_add(period - 1)),
        })
    }

    /// Writes the figure with its top left corner at the origin, and returns its size.
    fn draw(&self, svg: &mut String) -> (u64, u64) {
        match self {
            Self::Grid {
                first,
                columns,
                cells,
                period,
            } => {
                let longest = cells
                    .iter()
                    .map(|cell| cell.label.len() as u64)
                    .max()
                    .unwrap_or(0);
                let (width, height) = ((longest * CHARACTER + 8).max(26), 26);
                let left = room_for(first.saturating_add(cells.len() as u64));
                for column in 0..*columns {
                    *svg += &text(
                        (left + column * width + width / 2, 12),
                        "middle",
                        INK,
                        format!("+{column}"),
                        11,
                    );
                }
                for (at, Cell { label, is_dark }) in (0..).zip(cells) {
                    let (x, y) = (left + at % columns * width, LINE + at / columns * height);
                    if at % columns == 0 {
                        *svg += &text((left - CHARACTER, y + 17), "end", INK, first + at, 13);
                    }
                    let (fill, ink) = if *is_dark { (INK, PAPER) } else { (TINT, INK) };
                    *svg += &rectangle((x, y), (width - 2, height - 2), fill);
                    *svg += &text((x + width / 2 - 1, y + 17), "middle", ink, label, 13);
                    if period
                        .as_ref()
                        .is_some_and(|period| period.contains(&(first + at)))
                    {
                        *svg += &rectangle((x, y + height - 5), (width, 4), ACCENT);
                    }
                }
                (
                    left + columns * width,
                    LINE + (cells.len() as u64).div_ceil(*columns) * height,
                )
            }
            Self::Scatter {
                points,
                axes: [(across, xs), (up, ys)],
            } => {
                let (left, bottom) = (room_for(*ys.end()), LINE + PLOT.1);
                let scale = |value: u64, ends: &RangeInclusive<u64>, pixels: u64| {
                    let span = u128::from(ends.end() - ends.start()).max(1);
                    (u128::from(value - ends.start()) * u128::from(pixels) / span) as u64
                };
                let x = |value| left + 4 + scale(value, xs, PLOT.0 - 8);
                let y = |value| bottom - 4 - scale(value, ys, PLOT.1 - 8);
                *svg += &rectangle((left, LINE), PLOT, TINT);
                *svg += &text((0, 12), "start", INK, up, 13);
                *svg += &text(
                    (left + PLOT.0 / 2, bottom + 2 * LINE - 4),
                    "middle",
                    INK,
                    across,
                    13,
                );
                for tick in ticks(xs) {
                    *svg += &rectangle((x(tick), LINE), (1, PLOT.1), PAPER);
                    *svg += &text((x(tick), bottom + 16), "middle", INK, tick, 13);
                }
                for tick in ticks(ys) {
                    *svg += &rectangle((left, y(tick)), (PLOT.0, 1), PAPER);
                    *svg += &text((left - CHARACTER, y(tick) + 4), "end", INK, tick, 13);
                }
                // One dot for each square of two pixels, however many points fall in it.
                let dots = BTreeSet::from_iter(points.iter().map(|&(a, b)| (x(a) & !1, y(b) & !1)));
                let size = if dots.len() < 1000 { 4 } else { 2 };
                let path = String::from_iter(dots.iter().map(|(x, y)| format!("M{x} {y}h0")));
                *svg += &format!(
                    "<path stroke='{INK}' stroke-width='{size}' stroke-linecap='round' d='{path}'/>\n"
                );
                (left + PLOT.0 + room_for(*xs.end()) / 2, bottom + 2 * LINE)
            }
        }
    }
}

impl Picture {
    pub fn write_svg(&self, out: &mut Output) {
        let Self {
            title,
            notes,
            figure,
        } = self;
        let mut drawing = String::new();
        let (width, height) = figure.draw(&mut drawing);
        let longest = notes
            .iter()
            .map(|note| note.len() as u64 * 7)
            .chain([title.len() as u64 * 9])
            .max();
        let top = MARGIN + LINE + 8;
        let (width, bottom) = (2 * MARGIN + width.max(longest.unwrap_or(0)), top + height);
        let height = bottom + notes.len() as u64 * LINE + MARGIN;
        writeln!(
            out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {width} {height}' role='img' font-family='sans-serif'>\n\
             <title>{title}</title>\n<desc>{}</desc>\n\
             <rect x='0.5' y='0.5' width='{}' height='{}' rx='8' fill='{PAPER}' stroke='#8a949e'/>",
            notes.join(" "),
            width - 1,
            height - 1,
        );
        write!(
            out,
            "{}",
            text((MARGIN, MARGIN + 14), "start", INK, title, 16)
        );
        writeln!(
            out,
            "<g transform='translate({MARGIN} {top})'>\n{drawing}</g>"
        );
        for (line, note) in (1..).zip(notes) {
            write!(
                out,
                "{}",
                text((MARGIN, bottom + line * LINE), "start", INK, note, 13)
            );
        }
        writeln!(out, "</svg>");
    }
}

/// The pixels that a label of this number takes, with a gap.
fn room_for(number: u64) -> u64 {
    (number.to_string().len() as u64 + 1) * CHARACTER + 4
}

/// A few round numbers between `ends`; fewer if they are long.
fn ticks(ends: &RangeInclusive<u64>) -> impl Iterator<Item = u64> {
    let most = if *ends.end() < 1_000_000_000 { 8 } else { 2 };
    let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let step = steps
        .find(|step| (ends.end() - ends.start()) / step <= most)
        .unwrap_or(u64::MAX);
    (ends.start().div_ceil(step)..=ends.end() / step).map(move |index| index * step)
}

fn rectangle((x, y): (u64, u64), (width, height): (u64, u64), fill: &str) -> String {
    format!("<rect x='{x}' y='{y}' width='{width}' height='{height}' fill='{fill}'/>\n")
}

fn text(
    (x, y): (u64, u64),
    anchor: &str,
    fill: &str,
    text: impl std::fmt::Display,
    size: u8,
) -> String {
    format!(
        "<text x='{x}' y='{y}' text-anchor='{anchor}' fill='{fill}' font-size='{size}'>{text}</text>\n"
    )
}

//! A chart as a picture in SVG.
//!
//! It paints its own background, so it reads the same on a light page and a dark one. Cells differ
//! in lightness and in their labels, never in hue alone.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use super::output::Output;
use super::sequence::View;
use crate::storage::Cycle;
use crate::text::Escaped;

const PAPER: &str = "#fdfdf8";
const INK: &str = "#1c2733";
const TINT: &str = "#d9e8f5";
const ACCENT: &str = "#c2410c";

#[derive(Clone, Copy)]
struct Font {
    fill: &'static str,
    size: u8,
}

const PLAIN: Font = Font {
    fill: INK,
    size: 13,
};
const SMALL: Font = Font { size: 11, ..PLAIN };
const LARGE: Font = Font { size: 16, ..PLAIN };
const ON_DARK: Font = Font {
    fill: PAPER,
    ..PLAIN
};

/// In pixels: the space round the picture, a line of text, and about one character of it.
const MARGIN: u64 = 16;
const LINE: u64 = 20;
const CHARACTER: u64 = 8;

/// The most columns and rows of cells that stay legible.
const MOST_COLUMNS: u64 = 48;
const MOST_ROWS: u64 = 32;

/// The size of a scatter plot.
const PLOT_WIDTH: u64 = 640;
const PLOT_HEIGHT: u64 = 320;

pub struct Picture {
    /// Lines under the figure that say how to read it.
    pub notes: Vec<String>,
    pub figure: Figure,
}

pub enum Figure {
    /// Tables of cells, one under another.
    Grid(Vec<Band>),
    /// A square for each pair of numbers, which is dark, light or missing. The lowest row is first.
    Squares {
        rows: Vec<Vec<Option<bool>>>,
        axes: [Axis; 2],
    },
    Scatter {
        points: Vec<(u64, u64)>,
        axes: [Axis; 2],
    },
}

/// What an axis shows, and its ends.
pub struct Axis {
    pub name: String,
    pub values: RangeInclusive<u64>,
}

impl Axis {
    pub fn new(name: impl Into<String>, values: RangeInclusive<u64>) -> Self {
        let name = name.into();
        Self { name, values }
    }
}

pub struct Band {
    /// The labels above the rows' own, and above each column.
    pub corner: String,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub label: String,
    pub cells: Vec<Cell>,
}

impl Band {
    /// `+0`, `+1` and so on.
    pub fn offsets(columns: usize) -> Vec<String> {
        (0..columns).map(|column| format!("+{column}")).collect()
    }
}

#[derive(Clone)]
pub struct Cell {
    pub label: String,
    pub is_dark: bool,
    pub is_underlined: bool,
}

impl Cell {
    pub fn new(label: impl Display, is_dark: bool) -> Self {
        Self {
            label: label.to_string(),
            is_dark,
            is_underlined: false,
        }
    }
}

impl Figure {
    /// A cell for each number from `first` on, in rows of so many `columns`.
    pub fn rows(first: u64, columns: usize, cells: Vec<Cell>) -> Self {
        let label = |row: usize| (first + (row * columns) as u64).to_string();
        let rows = cells.chunks(columns).enumerate().map(|(row, cells)| Row {
            label: label(row),
            cells: cells.to_vec(),
        });
        Self::Grid(vec![Band {
            corner: String::new(),
            columns: Band::offsets(columns),
            rows: rows.collect(),
        }])
    }

    /// Piles in `view`, wrapped so that a period is a row. `None` if that would not be legible.
    pub fn wrapped(view: &View, cycle: Option<Cycle>, cell: impl Fn(u64) -> Cell) -> Option<Self> {
        let piles = &view.piles;
        let first = *piles.start();
        let period = cycle.map(|cycle| u64::from(cycle.period));
        let columns = match period.unwrap_or(10) {
            short @ ..5 => 10_u64.next_multiple_of(short),
            long => long,
        };
        // No period is needed to show all of a small table.
        let settled = cycle.map_or(*piles.end(), |cycle| first.max(cycle.start.into()));
        let rows = match view.is_exact {
            true => (piles.end() - first) / columns + 1,
            false => (settled - first).div_ceil(columns) + 3,
        };
        let cell = |n: u64| Cell {
            is_underlined: period.is_some_and(|period| n >= settled && n - settled < period),
            ..cell(n)
        };
        (columns <= MOST_COLUMNS && rows <= MOST_ROWS).then(|| {
            let cells = piles.clone().take((rows * columns) as usize).map(cell);
            Self::rows(first, columns as usize, cells.collect())
        })
    }
}

/// Elements of SVG. Each figure has its top left corner at the origin, and gives its size.
#[derive(Default)]
struct Canvas(String);

impl Canvas {
    fn rectangle(&mut self, (x, y): (u64, u64), (width, height): (u64, u64), fill: &str) {
        self.0 +=
            &format!("<rect x='{x}' y='{y}' width='{width}' height='{height}' fill='{fill}'/>\n");
    }

    fn text(&mut self, (x, y): (u64, u64), anchor: &str, font: Font, text: impl Display) {
        let look = format!("fill='{}' font-size='{}'", font.fill, font.size);
        let text = markup(text);
        self.0 += &format!("<text x='{x}' y='{y}' text-anchor='{anchor}' {look}>{text}</text>\n");
    }

    fn grid(&mut self, bands: &[Band]) -> (u64, u64) {
        const HEIGHT: u64 = 26;
        let rows = || bands.iter().flat_map(|band| &band.rows);
        let cells = rows().flat_map(|row| &row.cells);
        let longest = cells.map(|cell| cell.label.len()).fold(0, usize::max);
        let width = (longest as u64 * CHARACTER + 8).max(HEIGHT);
        let corners = bands.iter().map(|band| &band.corner);
        let labels = rows().map(|row| &row.label).chain(corners);
        let left = labels.map(room_for).fold(0, u64::max);
        let mut y = 0;
        for band in bands {
            y += if y == 0 { LINE } else { LINE + CHARACTER };
            self.text((left - CHARACTER, y - 8), "end", SMALL, &band.corner);
            let places = || (left..).step_by(width as usize);
            for (x, label) in places().zip(&band.columns) {
                self.text((x + width / 2, y - 8), "middle", SMALL, label);
            }
            for Row { label, cells } in &band.rows {
                self.text((left - CHARACTER, y + 17), "end", PLAIN, label);
                for (x, cell) in places().zip(cells) {
                    let fill = if cell.is_dark { INK } else { TINT };
                    let font = if cell.is_dark { ON_DARK } else { PLAIN };
                    self.rectangle((x, y), (width - 2, HEIGHT - 2), fill);
                    let middle = (x + width / 2 - 1, y + 17);
                    self.text(middle, "middle", font, &cell.label);
                    if cell.is_underlined {
                        self.rectangle((x, y + HEIGHT - 5), (width, 4), ACCENT);
                    }
                }
                y += HEIGHT;
            }
        }
        (left + bands[0].columns.len() as u64 * width, y)
    }

    fn squares(&mut self, rows: &[Vec<Option<bool>>], axes: &[Axis; 2]) -> (u64, u64) {
        let [across, up] = axes;
        let xs = &across.values;
        let ys = &up.values;
        let counts = [rows[0].len() as u64, rows.len() as u64];
        let side = (450 / counts[0].max(counts[1])).clamp(3, 26);
        let [width, height] = counts.map(|count| count * side);
        let left = room_for(ys.end());
        let bottom = LINE + height;
        // Lines of paper part the squares, where there is room.
        let gap = u64::from(side > 4);
        let x = |value| left + (value - xs.start()) * side;
        let y = |value| bottom - (value - ys.start() + 1) * side;
        self.rectangle((left, LINE), (width, height), TINT);
        for a in xs.clone() {
            self.rectangle((x(a), LINE), (gap, height), PAPER);
        }
        for (b, row) in ys.clone().zip(rows) {
            self.rectangle((left, y(b)), (width, gap), PAPER);
            for (a, is_dark) in xs.clone().zip(row) {
                let fill = match is_dark {
                    Some(false) => continue,
                    Some(true) => INK,
                    None => PAPER,
                };
                self.rectangle((x(a) + gap, y(b) + gap), (side - gap, side - gap), fill);
            }
        }
        for tick in ticks(xs) {
            self.text((x(tick) + side / 2, bottom + 16), "middle", PLAIN, tick);
        }
        for tick in ticks(ys) {
            self.text(
                (left - CHARACTER, y(tick) + side / 2 + 5),
                "end",
                PLAIN,
                tick,
            );
        }
        let foot = (left + width / 2, bottom + 2 * LINE - 4);
        self.text((0, 12), "start", PLAIN, &up.name);
        self.text(foot, "middle", PLAIN, &across.name);
        (left + width + room_for(xs.end()) / 2, bottom + 2 * LINE)
    }

    fn scatter(&mut self, points: &[(u64, u64)], axes: &[Axis; 2]) -> (u64, u64) {
        let [across, up] = axes;
        let xs = &across.values;
        let ys = &up.values;
        let left = room_for(ys.end());
        let bottom = LINE + PLOT_HEIGHT;
        let scale = |value: u64, ends: &RangeInclusive<u64>, pixels: u64| {
            let span = u128::from(ends.end() - ends.start()).max(1);
            (u128::from(value - ends.start()) * u128::from(pixels) / span) as u64
        };
        let x = |value| left + 4 + scale(value, xs, PLOT_WIDTH - 8);
        let y = |value| bottom - 4 - scale(value, ys, PLOT_HEIGHT - 8);
        let foot = (left + PLOT_WIDTH / 2, bottom + 2 * LINE - 4);
        self.rectangle((left, LINE), (PLOT_WIDTH, PLOT_HEIGHT), TINT);
        self.text((0, 12), "start", PLAIN, &up.name);
        self.text(foot, "middle", PLAIN, &across.name);
        for tick in ticks(xs) {
            self.rectangle((x(tick), LINE), (1, PLOT_HEIGHT), PAPER);
            self.text((x(tick), bottom + 16), "middle", PLAIN, tick);
        }
        for tick in ticks(ys) {
            self.rectangle((left, y(tick)), (PLOT_WIDTH, 1), PAPER);
            self.text((left - CHARACTER, y(tick) + 4), "end", PLAIN, tick);
        }
        // One dot for each square of two pixels, however many points fall in it.
        let dots = BTreeSet::from_iter(points.iter().map(|&(a, b)| (x(a) & !1, y(b) & !1)));
        let size = if dots.len() < 1000 { 4 } else { 2 };
        let path = String::from_iter(dots.iter().map(|(x, y)| format!("M{x} {y}h0")));
        let pen = format!("stroke='{INK}' stroke-width='{size}' stroke-linecap='round'");
        self.0 += &format!("<path {pen} d='{path}'/>\n");
        (
            left + PLOT_WIDTH + room_for(xs.end()) / 2,
            bottom + 2 * LINE,
        )
    }
}

impl Picture {
    pub fn write_svg(&self, title: &str, out: &mut Output) {
        let mut figure = Canvas::default();
        let (width, height) = match &self.figure {
            Figure::Grid(bands) => figure.grid(bands),
            Figure::Squares { rows, axes } => figure.squares(rows, axes),
            Figure::Scatter { points, axes } => figure.scatter(points, axes),
        };
        let top = MARGIN + LINE + 8;
        let mut words = Canvas::default();
        words.text((MARGIN, MARGIN + 14), "start", LARGE, title);
        let mut widest = title.width() as u64 * 9;
        let mut bottom = top + height;
        for note in &self.notes {
            bottom += LINE;
            widest = widest.max(note.len() as u64 * 7);
            words.text((MARGIN, bottom), "start", PLAIN, note);
        }
        let width = 2 * MARGIN + width.max(widest);
        let height = bottom + MARGIN;
        let title = markup(title);
        let notes = markup(self.notes.join(" "));
        let frame = format!("width='{}' height='{}' rx='8'", width - 1, height - 1);
        writeln!(
            out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {width} {height}' role='img' font-family='sans-serif'>\n\
             <title>{title}</title>\n<desc>{notes}</desc>\n\
             <rect x='0.5' y='0.5' {frame} fill='{PAPER}' stroke='#8a949e'/>\n{}\
             <g transform='translate({MARGIN} {top})'>\n{}</g>\n</svg>",
            words.0, figure.0
        );
    }
}

/// Any text as the content of an element.
fn markup(text: impl Display) -> String {
    let text = Escaped(&text.to_string()).to_string();
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

/// The pixels that this label takes, with a gap.
fn room_for(label: impl Display) -> u64 {
    (label.to_string().len() as u64 + 1) * CHARACTER + 4
}

/// A few round numbers between `ends`; fewer if they are long.
fn ticks(ends: &RangeInclusive<u64>) -> impl Iterator<Item = u64> {
    let most = if *ends.end() < 1_000_000_000 { 8 } else { 2 };
    let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let step = steps.find(|step| (ends.end() - ends.start()) / step <= most);
    let step = step.unwrap_or(u64::MAX);
    (ends.start().div_ceil(step)..=ends.end() / step).map(move |index| index * step)
}

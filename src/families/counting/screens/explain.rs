//! Options and their odds, for people: `--explain` and the chart.

use std::ops::RangeInclusive;

use crate::cli::commands::chart::Chart;
use crate::cli::failure::Failure;
use crate::cli::output::{GOOD, Output};
use crate::cli::picture::{Cell, Figure, Picture};
use crate::families::counting::{Fraction, Position, Skills, Strategy};
use crate::text::Joined;

/// Lists what may be said at `position`.
pub fn options(strategy: &(dyn Strategy + 'static), position: Position, out: &mut Output) {
    let (turn, last) = (strategy.turn(position), u16::from(position.last));
    writeln!(
        out,
        "The count stands at {last}. Players: {}.",
        seats(position.skills)
    );
    let odds = Vec::from_iter(turn.losing_odds());
    let rows = Vec::from_iter(
        (last + 1..)
            .zip(&odds)
            .map(|(to, odds)| (last + 1..=to, odds)),
    );
    let (layout, best) = (Layout::new(&rows), usize::from(turn.best_count()) - 1);
    writeln!(out, "  {}", layout.heading());
    for (index, row) in rows.iter().enumerate() {
        let (say, odds) = layout.cells(row);
        match index == best {
            true => writeln!(out, "{GOOD}> {say}  {odds}  best{GOOD:#}"),
            false => writeln!(out, "  {say}  {odds}"),
        }
    }
    write!(out, "Say {}", numbers(rows[best].0.clone()));
    match odds.iter().filter(|&chance| *chance == odds[best]).count() {
        1 => writeln!(out, "."),
        tied => writeln!(
            out,
            ": {tied} options tie, and the tie rule takes the fewest numbers."
        ),
    }
}

impl Chart for dyn Strategy {
    type View = Skills;

    fn view(&mut self, start: &[String]) -> Result<Skills, Failure> {
        super::seat(self, start)
    }

    fn chart(&self, skills: Skills, out: &mut Output) {
        let best = Vec::from_iter((0..self.rules().target).map(|last| {
            let position = Position { last, skills };
            let count = self.best_count(position);
            let say = u16::from(last) + 1..=u16::from(last + count);
            (say, self.risk(position, count))
        }));
        let rows = Vec::from_iter(best.iter().map(|(say, odds)| (say.clone(), odds)));
        let layout = Layout::new(&rows);
        writeln!(out, "Players: {}.", seats(skills));
        writeln!(out, "last  {}", layout.heading());
        for (last, row) in rows.iter().enumerate() {
            let (say, odds) = layout.cells(row);
            writeln!(out, "{last:4}  {GOOD}{say}{GOOD:#}  {odds}");
        }
    }

    fn picture(&self, skills: Skills) -> Picture {
        let target = self.rules().target;
        let cells = (0..target).map(|last| {
            let position = Position { last, skills };
            let count = self.best_count(position);
            let is_dark = self.risk(position, count).parts_in(1) == 1;
            Cell {
                label: count.to_string(),
                is_dark,
            }
        });
        Picture {
            title: format!("Counting to {target}. Players: {}", seats(skills)),
            notes: vec![
                "How many numbers to say, by the last number said.".to_owned(),
                "Dark: even so, your chance of losing is a half or more.".to_owned(),
            ],
            figure: Figure::Grid {
                first: 0,
                columns: 10,
                cells: cells.collect(),
                period: None,
            },
        }
    }
}

/// Numbers to say, and the chance of losing after them.
type Row<'a> = (RangeInclusive<u16>, &'a Fraction);

/// The column widths of some [`Row`]s.
struct Layout {
    say: usize,
    /// `None` if the fractions are too long for a screen, and so are left out.
    fraction: Option<usize>,
}

impl Layout {
    fn new(rows: &[Row<'_>]) -> Self {
        let widest = |text: fn(&Row<'_>) -> String| rows.iter().map(|row| text(row).len()).max();
        Self {
            say: widest(|(say, _)| numbers(say.clone()))
                .unwrap_or(0)
                .max("18 19 20".len()),
            fraction: widest(|(_, odds)| odds.to_string()).filter(|&width| width <= 25),
        }
    }

    fn heading(&self) -> String {
        format!("{:1$}  chance of losing", "say", self.say)
    }

    /// The numbers; and the odds as a fraction, a percentage and a bar.
    fn cells(&self, (say, odds): &Row<'_>) -> (String, String) {
        const BAR: usize = 20;
        // Rounding must not make a chance look like a certainty.
        let percent = match odds.parts_in(1000) {
            0 if !odds.is_certain() => "<0.1".to_owned(),
            1000 if !odds.is_certain() => ">99.9".to_owned(),
            tenths => format!("{}.{}", tenths / 10, tenths % 10),
        };
        let filled = odds.parts_in(BAR as u64) as usize;
        let bar = "#".repeat(if odds.is_certain() {
            filled
        } else {
            filled.clamp(1, BAR - 1)
        });
        let fraction = self
            .fraction
            .map(|width| format!("{:>width$}  ", odds.to_string()));
        (
            format!("{:1$}", numbers(say.clone()), self.say),
            format!(
                "{}{percent:>5}%  {bar:.<BAR$}",
                fraction.unwrap_or_default()
            ),
        )
    }
}

/// `18 19`, or `18 to 25` when there are more than three.
pub fn numbers(numbers: RangeInclusive<u16>) -> String {
    match numbers.len() {
        ..=3 => Joined(numbers, " ").to_string(),
        _ => format!("{} to {}", numbers.start(), numbers.end()),
    }
}

/// `you, random, skilled`, or `you, then levels 0 1 1 0 1` when that would be long.
pub fn seats(skills: Skills) -> String {
    let opponents = skills.levels().skip(1);
    if opponents.len() > 4 {
        return format!("you, then levels {}", Joined(opponents, " "));
    }
    format!("you, {}", Joined(opponents.map(level), ", "))
}

pub fn level(level: u8) -> &'static str {
    if level == 1 { "skilled" } else { "random" }
}

//! The chart of a subtraction game: a line for each key, and a column for each pile.

use std::ops::RangeInclusive;

use crate::cli::commands::chart::Chart;
use crate::cli::commands::solve::Answer;
use crate::cli::failure::Failure;
use crate::cli::input;
use crate::cli::output::{BAD, DIM, GOOD, Output};
use crate::cli::picture::Picture;
use crate::cli::words::{self, COLUMNS};
use crate::families::subtraction::{Position, Strategy, Subtraction};
use crate::storage::Fold;
use crate::text::Joined;

/// No band of piles is begun after this many lines.
const LINES: usize = 40;

/// A chart looks no further than this many piles past its start.
const REACH: u64 = 1 << 16;

impl Chart for dyn Strategy {
    type View = RangeInclusive<u64>;

    fn view(&mut self, start: &[String]) -> Result<Self::View, Failure> {
        let first = match start {
            [] => 0,
            _ => input::query(&self.grammar(None)?, start)?.n,
        };
        self.reach(&Position::opening(first), false)?;
        let last = first.saturating_add(REACH).min(self.rules().largest_pile());
        Ok(match self.reach(&Position::opening(last), false) {
            Ok(()) => first..=last,
            Err(_) => first..=u64::from(self.fold().rows()) - 1,
        })
    }

    fn chart(&self, piles: Self::View, out: &mut Output) {
        let (rules, fold) = (self.rules(), self.fold());
        if rules.is_wide() || !rules.keys.is_complete() {
            return outcomes(self, piles, out);
        }
        let grid = Grid {
            strategy: self,
            label: format!("key {} ", rules.largest_key()).len(),
        };
        writeln!(
            out,
            "The keys that win, by the number N {}\n",
            rules.wording.on_pile
        );
        let (room, last) = ((COLUMNS - grid.label) as u64, *piles.end());
        let rows = u64::from(fold.rows());
        if *piles.start() == 0 && fold.period != 0 && rows <= room && rows - 1 <= last {
            grid.band(0..=last.min(room - 1), rules.keys(), out);
            grid.mark_period(fold, out);
        } else {
            grid.bands(piles, room / 10 * 10, out);
        }
        if rules.is_restricted() {
            writeln!(out);
            grid.settling(fold, out);
            replies(rules, out);
        }
    }

    fn picture(&self, piles: Self::View) -> Picture {
        super::picture::draw(self, piles)
    }
}

/// Who wins, for a game with too many keys to give each a line.
fn outcomes(strategy: &(dyn Strategy + 'static), piles: RangeInclusive<u64>, out: &mut Output) {
    const WIDTH: usize = 50;
    writeln!(
        out,
        "L marks a pile that loses. To win, take a key that leaves one.\n"
    );
    let shown = Vec::from_iter(piles.take(WIDTH * LINES / 2));
    let label = shown.last().map_or(0, |n| n.to_string().len());
    for line in shown.chunks(WIDTH) {
        write!(out, "{:label$} ", line[0]);
        for (at, &n) in line.iter().enumerate() {
            let gap = if at % 10 == 0 { " " } else { "" };
            match strategy.turn(Position::opening(n)).wins() {
                true => write!(out, "{gap}{DIM}.{DIM:#}"),
                false => write!(out, "{gap}{BAD}L{BAD:#}"),
            }
        }
        writeln!(out);
    }
    if let Some(Fold { start, period }) = strategy.fold().periodic() {
        writeln!(
            out,
            "\nFrom N = {start} on, who wins repeats every {period}."
        );
    }
}

struct Grid<'a> {
    strategy: &'a (dyn Strategy + 'static),
    /// The width of `key 1 `.
    label: usize,
}

impl Grid<'_> {
    fn winners(&self, n: u64) -> impl Iterator<Item = u32> + Clone {
        self.strategy.turn(Position::opening(n)).winning_moves()
    }

    /// A ruler, and a line for each of `keys`.
    fn band(&self, piles: RangeInclusive<u64>, keys: &[u32], out: &mut Output) {
        let label = self.label;
        let step = (piles.end().to_string().len() + 1).next_multiple_of(10);
        let ticks = piles.clone().enumerate().step_by(step);
        let fitting = ticks.filter(|(at, n)| label + at + n.to_string().len() <= COLUMNS);
        let ruler = String::from_iter(fitting.map(|(_, n)| format!("{n:<step$}")));
        writeln!(out, "{:label$}{}", "N", ruler.trim_end());
        let columns = Vec::from_iter(piles.map(|n| Vec::from_iter(self.winners(n))));
        for key in keys {
            write!(out, "key {key:>0$} ", label - "key  ".len());
            let mark = char::from_digit(*key, 10).filter(|_| label == "key 1 ".len());
            for winners in &columns {
                match winners.contains(key) {
                    true => write!(out, "{GOOD}{}{GOOD:#}", mark.unwrap_or('#')),
                    false => write!(out, "{DIM}.{DIM:#}"),
                }
            }
            writeln!(out);
        }
    }

    /// Bands of `width` piles, each with only the keys that win in it, until a period is shown.
    fn bands(&self, piles: RangeInclusive<u64>, width: u64, out: &mut Output) {
        let (fold, (mut n, mut last)) = (self.strategy.fold(), piles.into_inner());
        if fold.period != 0 {
            let shown = n
                .max(fold.start.into())
                .saturating_add(u64::from(fold.period) - 1);
            last = last.min(shown.max(n.saturating_add(width - 1)));
        }
        let mut lines = 0;
        let end = loop {
            let idle = (n..=last).take_while(|&n| self.winners(n).next().is_none());
            let (mut end, mut keys) = (last.min(n.saturating_add(width - 1)), Vec::new());
            match idle.last().filter(|&idle| idle >= end) {
                Some(idle) => {
                    end = if idle == last {
                        idle
                    } else {
                        (idle + 1) / 10 * 10 - 1
                    }
                    .max(end);
                    writeln!(out, "No key wins from N = {n} to {end}.");
                }
                None => {
                    keys.extend((n..=end).flat_map(|n| self.winners(n)));
                    keys.sort_unstable();
                    keys.dedup();
                    self.band(n..=end, &keys, out);
                }
            }
            lines += keys.len() + 2;
            if end == last || lines >= LINES {
                break end;
            }
            writeln!(out);
            n = end + 1;
        };
        if let Some(fold) = fold.periodic() {
            writeln!(out, "\n{}", repeats(fold));
        }
        if end < last {
            writeln!(
                out,
                "For more, give a pile to start from, such as {}.",
                end + 1
            );
        }
    }

    /// Points at the first period of a band that starts at 0.
    fn mark_period(&self, fold: Fold, out: &mut Output) {
        let (start, before) = (fold.start, self.label + fold.start as usize);
        if fold.period > 1 {
            let span = "^".repeat(fold.period as usize);
            return writeln!(out, "{:before$}{span}\n{}", "", repeats(fold));
        }
        let text = match words::short_list(self.winners(start.into())) {
            keys if keys.is_empty() => format!("from N = {start} on, no key wins"),
            keys => format!("from N = {start} on, the winning keys are always {keys}"),
        };
        match text.len() < before {
            true => writeln!(out, "{:>before$}^", text + " "),
            false => writeln!(out, "{:before$}^\n{text}", ""),
        }
    }

    /// Says from where the pile stops mattering, if it does.
    fn settling(&self, fold: Fold, out: &mut Output) {
        if fold.period == 1 {
            let rules = self.strategy.rules();
            let settled = u64::from(fold.start.max(rules.largest_key()));
            let wins = |n, last| self.strategy.turn(Position { n, last }).wins();
            let differs = |&n: &u64| {
                rules
                    .lasts()
                    .any(|last| wins(n, last) != wins(settled, last))
            };
            let decided = (0..settled).rfind(differs).map_or(0, |n| n + 1);
            writeln!(
                out,
                "From N = {decided} on, who wins depends only on the last key."
            );
        }
    }
}

fn repeats(Fold { start, period }: Fold) -> String {
    format!("From N = {start} on, the winning keys repeat every {period}.")
}

/// Lists what may follow each key, in three columns if they fit.
fn replies(rules: &Subtraction, out: &mut Output) {
    const CELL: usize = 27;
    let following = rules.wording.following;
    writeln!(
        out,
        "After the opening, choose among the keys that {following} the last one:"
    );
    let cell = |(key, &set): (&u32, &u32)| match Vec::from_iter(rules.keys_in(set)) {
        keys if keys.is_empty() => format!("  after {key}: none"),
        keys if keys.len() < 10 => format!("  after {key}: {}", Joined(keys, " ")),
        keys => format!("  after {key}: {}", words::ranges(&keys)),
    };
    let cells = Vec::from_iter(rules.keys().iter().zip(&rules.replies).map(cell));
    let is_narrow = cells.chunks(3).all(|line| {
        let last_fits = line
            .get(2)
            .is_none_or(|cell| 2 * CELL + cell.len() <= COLUMNS);
        last_fits && line.iter().all(|cell| cell.len() <= CELL)
    });
    for line in cells.chunks(if is_narrow { 3 } else { 1 }) {
        let line = String::from_iter(line.iter().map(|cell| format!("{cell:CELL$}")));
        writeln!(out, "{}", words::wrap(line.trim_end(), 4));
    }
}

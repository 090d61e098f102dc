//! The chart of a subtraction game: a line for each key, and a column for each pile.

use std::ops::RangeInclusive;

use crate::families::Family;
use crate::families::screens::Screens;
use crate::families::subtraction::{Position, Solution, Subtraction};
use crate::game::words::{self, COLUMNS};
use crate::storage::Cycle;
use crate::term::failure::Failure;
use crate::term::input::{self, Run};
use crate::term::output::{BAD, DIM, GOOD, Output};
use crate::term::sequence::{self, Asked, Unreached, View};
use crate::text::Joined;

/// No band of piles is begun after this many lines.
const LINES: usize = 40;

/// The piles to show: the range that was `typed`, or those from one pile on. It solves them.
pub fn view(game: &mut Solution, typed: &[String]) -> Result<View, Failure> {
    let asked = match typed {
        [] => Asked::From(0),
        _ => match input::run(&game.grammar(None)?, typed)? {
            Run::One(position) => Asked::From(position.n),
            Run::Many(ranges) => Asked::Range(ranges.first_range()),
        },
    };
    let largest = game.rules.largest_pile();
    sequence::in_view(asked, sequence::SAMPLE, largest, |n| {
        let reached = game.reach(&Position::opening(n), false, None);
        reached.map_err(|fault| Unreached {
            fault,
            solved: game.fold().rows(),
        })
    })
}

pub fn write(game: &Solution, view: &View, out: &mut Output) {
    let rules = &game.rules;
    if !rules.has_few_keys() {
        return outcomes(game, view, out);
    }
    let label = format!("key {} ", rules.largest_key()).len();
    let grid = Grid { game, label };
    let room = (COLUMNS - label) as u64;
    let last = *view.piles.end();
    let is_one_band = *view.piles.start() == 0 && (!view.is_exact || last < room);
    let place = game.skin.in_the_pile;
    writeln!(out, "The keys that win, by the number N {place}\n");
    match game.period() {
        Some(cycle) if is_one_band && u64::from(cycle.rows()) <= room.min(last + 1) => {
            grid.band(0..=last.min(room - 1), rules.keys(), out);
            grid.mark_period(cycle, out);
        }
        _ => grid.bands(view, room / 10 * 10, out),
    }
    if rules.is_restricted() {
        writeln!(out);
        grid.settling(out);
        replies(rules, game.skin.may_follow, out);
    }
}

/// Who wins, for a game with too many keys to give each a line.
fn outcomes(game: &Solution, view: &View, out: &mut Output) {
    const WIDTH: usize = 50;
    out.bytes(b"L marks a pile that loses. To win, take a key that leaves one.\n\n");
    let shown = Vec::from_iter(view.piles.clone().take(view.cut_to(WIDTH * LINES / 2)));
    let label = shown.last().map_or(0, |n| n.to_string().len());
    for line in shown.chunks(WIDTH) {
        write!(out, "{:label$} ", line[0]);
        for (at, &n) in line.iter().enumerate() {
            let gap = if at % 10 == 0 { " " } else { "" };
            match game.wins(Position::opening(n)) {
                true => write!(out, "{gap}{DIM}.{DIM:#}"),
                false => write!(out, "{gap}{BAD}L{BAD:#}"),
            }
        }
        writeln!(out);
    }
    if let Some(cycle) = game.period() {
        writeln!(out, "\n{}", repeats("who wins repeats", cycle));
    }
}

struct Grid<'a> {
    game: &'a Solution,
    /// The width of `key 1 `.
    label: usize,
}

impl Grid<'_> {
    fn winners(&self, n: u64) -> impl Iterator<Item = u32> + Clone {
        self.game.turn(Position::opening(n)).winning_moves()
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
    fn bands(&self, view: &View, width: u64, out: &mut Output) {
        let cycle = self.game.period();
        let mut first = *view.piles.start();
        let mut last = *view.piles.end();
        if let Some(cycle) = cycle.filter(|_| !view.is_exact) {
            let settled = first.max(cycle.start.into());
            let end_of_period = settled.saturating_add(u64::from(cycle.period) - 1);
            last = last.min(end_of_period.max(first.saturating_add(width - 1)));
        }
        let mut lines = 0;
        let end = loop {
            let mut end = last.min(first.saturating_add(width - 1));
            let idle = (first..=last).take_while(|&n| self.winners(n).next().is_none());
            match idle.last().filter(|&last_idle| last_idle >= end) {
                Some(last_idle) => {
                    // The next band starts at a round number.
                    let spare = if last_idle == last {
                        0
                    } else {
                        (last_idle + 1) % 10
                    };
                    end = end.max(last_idle - spare);
                    writeln!(out, "No key wins from N = {first} to {end}.");
                }
                None => {
                    let mut keys = Vec::from_iter((first..=end).flat_map(|n| self.winners(n)));
                    keys.sort_unstable();
                    keys.dedup();
                    self.band(first..=end, &keys, out);
                    lines += keys.len();
                }
            }
            lines += 2;
            if end == last || lines >= view.cut_to(LINES) {
                break end;
            }
            writeln!(out);
            first = end + 1;
        };
        if let Some(cycle) = cycle {
            writeln!(out, "\n{}", repeats(KEYS_REPEAT, cycle));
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
    fn mark_period(&self, cycle: Cycle, out: &mut Output) {
        let start = cycle.start;
        let before = self.label + start as usize;
        if cycle.period > 1 {
            let span = "^".repeat(cycle.period as usize);
            return writeln!(out, "{:before$}{span}\n{}", "", repeats(KEYS_REPEAT, cycle));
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
    fn settling(&self, out: &mut Output) {
        if let Some(cycle @ Cycle { period: 1, .. }) = self.game.period() {
            let rules = &self.game.rules;
            let settled = u64::from(cycle.start.max(rules.largest_key()));
            let wins = |n, last| self.game.wins(Position { n, last });
            let differs = |&n: &u64| rules.lasts().any(|key| wins(n, key) != wins(settled, key));
            let n = (0..settled).rfind(differs).map_or(0, |n| n + 1);
            writeln!(
                out,
                "From N = {n} on, who wins depends only on the last key."
            );
        }
    }
}

const KEYS_REPEAT: &str = "the winning keys repeat";

fn repeats(what: &str, Cycle { start, period }: Cycle) -> String {
    format!("From N = {start} on, {what} every {period}.")
}

/// Lists what may follow each key, in three columns if they fit.
fn replies(rules: &Subtraction, following: &str, out: &mut Output) {
    const CELL: usize = 27;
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
        let last_fits = line.len() < 3 || 2 * CELL + line[2].len() <= COLUMNS;
        last_fits && line.iter().all(|cell| cell.len() <= CELL)
    });
    for line in cells.chunks(if is_narrow { 3 } else { 1 }) {
        let line = String::from_iter(line.iter().map(|cell| format!("{cell:CELL$}")));
        writeln!(out, "{}", words::wrap(line.trim_end(), 4));
    }
}

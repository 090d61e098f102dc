//! The least of some evenly spaced cells, remembered by the end that they start from.
//!
//! Where a move takes any amount, the cells that it can leave are those of a smaller position and
//! one more. So each line is read once, and not once for each position on it.

use hashbrown::HashTable;
use multiversion::multiversion;

use super::cell::{Cell, LOST, NO_MOVE, OPEN};

/// The fewest cells, side by side and apart, that take longer to read than to look up.
const SHORTEST: [usize; 2] = [256, 32];

/// Past so many lines, which take 13 MiB, all are forgotten.
const MAX_LINES: usize = 400_000;

/// A place in the box, and the step from there.
type Start = (i32, i32);

#[derive(Clone, Copy)]
struct Line {
    start: Start,
    count: usize,
    least: Cell,
}

#[derive(Default)]
pub struct Lines {
    known: HashTable<Line>,
    /// How many cells the box had. Places mean something else once it grows.
    volume: usize,
    /// How many cells have been read side by side, and how many apart.
    pub reads: [u64; 2],
}

fn hash((place, step): Start) -> u64 {
    let product = ((step as u64) << 32 ^ place as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ (product >> 32)
}

impl Lines {
    /// Of `count` cells along a line: how many of the first are solved, and the least of those.
    pub fn least(&mut self, cells: &[Cell], start: Start, count: usize) -> (usize, Cell) {
        if self.volume != cells.len() || self.known.len() > MAX_LINES {
            self.known.clear();
            self.volume = cells.len();
        }
        let is_apart = usize::from(start.1.unsigned_abs() > 1);
        let is_long = count >= SHORTEST[is_apart];
        let end = (after(start, count - 1).0, start.1.wrapping_neg());
        let recall = |from: Start| {
            let is_part = |line: &Line| line.start == from && line.count <= count;
            self.known.find(hash(from), is_part).copied()
        };
        let unknown = Line {
            start,
            count: 0,
            least: NO_MOVE,
        };
        let forwards = is_long.then(|| recall(start)).flatten();
        let known = forwards.or_else(|| is_long.then(|| recall(end))?);
        let mut line = known.unwrap_or(unknown);
        let (from, rest) = (after(line.start, line.count), count - line.count);
        self.reads[is_apart] += rest as u64;
        let least = line.least.min(read(cells, from, rest));
        if least > OPEN {
            (line.count, line.least) = (count, least);
        } else {
            line = forwards.unwrap_or(unknown);
            while let cell @ LOST.. = cells[after(start, line.count).0 as usize] {
                (line.count, line.least) = (line.count + 1, line.least.min(cell));
            }
        }
        if line.count >= SHORTEST[is_apart] {
            self.remember(line);
            // Either end may be the one that stays put.
            if known.is_none() && line.count == count {
                self.remember(Line { start: end, ..line });
            }
        }
        (line.count, line.least)
    }

    fn remember(&mut self, line: Line) {
        let is_same = |other: &Line| other.start == line.start;
        let entry = self
            .known
            .entry(hash(line.start), is_same, |it| hash(it.start));
        entry.insert(line);
    }
}

/// The same line, from so many cells further on.
fn after((place, step): Start, count: usize) -> Start {
    (place.wrapping_add(step.wrapping_mul(count as i32)), step)
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn read(cells: &[Cell], start: Start, count: usize) -> Cell {
    if count == 0 {
        return NO_MOVE;
    }
    let (first, step) = start;
    let last = first + step * (count as i32 - 1);
    let cells = &cells[first.min(last) as usize..=first.max(last) as usize];
    let step = step.unsigned_abs() as usize;
    if step <= 1 {
        return cells.iter().copied().fold(NO_MOVE, Cell::min);
    }
    // Four at a time, so that no load waits for the comparison before it.
    let fours = cells.chunks_exact(step.saturating_mul(4));
    let rest = fours.remainder().iter().copied().step_by(step);
    let fours = fours.map(|it| it[0].min(it[step]).min(it[2 * step].min(it[3 * step])));
    fours.chain(rest).fold(NO_MOVE, Cell::min)
}

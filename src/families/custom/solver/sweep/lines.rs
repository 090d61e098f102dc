//! The least of some evenly spaced cells, remembered by the end that they start from.
//!
//! Where a move takes any amount, the cells that it can leave are those of a smaller position and
//! one more. So each line is read once, and not once for each position on it.

use hashbrown::HashTable;
use multiversion::multiversion;

use super::Swept;
use crate::families::custom::solver::cell::{Cell, LOST, NO_MOVE, OPEN};

/// The fewest cells, side by side and apart, that take longer to read than to look up.
const SHORTEST_CLOSE: usize = 256;
const SHORTEST_APART: usize = 32;

/// Past so many lines, which take 13 MiB, all are forgotten.
const MAX_LINES: usize = 400_000;

/// Evenly spaced places in the box.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ray {
    pub first: i32,
    pub step: i32,
}

impl Ray {
    /// The same, from so many places further on.
    pub fn after(self, count: usize) -> Self {
        let first = self
            .first
            .wrapping_add(self.step.wrapping_mul(count as i32));
        Self { first, ..self }
    }

    /// Its first `count` places, from the last of them back.
    fn reversed(self, count: usize) -> Self {
        Self {
            first: self.after(count - 1).first,
            step: self.step.wrapping_neg(),
        }
    }

    fn hash(self) -> u64 {
        let both = (self.step as u64) << 32 ^ self.first as u64;
        let product = both.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ (product >> 32)
    }
}

/// The first cells of a ray, which are all solved.
#[derive(Clone, Copy)]
struct KnownLine {
    ray: Ray,
    count: usize,
    least: Cell,
}

/// How many cells have been read side by side, and how many apart.
#[derive(Clone, Copy, Default)]
pub struct Reads {
    pub close: u64,
    pub apart: u64,
}

#[derive(Clone, Default)]
pub struct Lines {
    known: HashTable<KnownLine>,
    /// How many cells the box had. Places mean something else once it grows.
    volume: usize,
}

impl Lines {
    /// Of `count` cells along a `ray`: how many of the first are solved, and the least of those.
    pub fn least(&mut self, cells: &[Cell], ray: Ray, count: usize, reads: &mut Reads) -> Swept {
        if self.volume != cells.len() || self.known.len() > MAX_LINES {
            self.known.clear();
            self.volume = cells.len();
        }
        let (shortest, reads) = match ray.step.unsigned_abs() > 1 {
            true => (SHORTEST_APART, &mut reads.apart),
            false => (SHORTEST_CLOSE, &mut reads.close),
        };
        let recall = |ray: Ray| {
            let is_part = |line: &KnownLine| line.ray == ray && line.count <= count;
            (count >= shortest).then(|| self.known.find(ray.hash(), is_part).copied())?
        };
        let unknown = KnownLine {
            ray,
            count: 0,
            least: NO_MOVE,
        };
        let backwards = ray.reversed(count);
        let from_start = recall(ray);
        let known = from_start.or_else(|| recall(backwards));

        let mut line = known.unwrap_or(unknown);
        let unread = count - line.count;
        *reads += unread as u64;
        let least = line
            .least
            .min(read(cells, line.ray.after(line.count), unread));
        if least > OPEN {
            line = KnownLine {
                count,
                least,
                ..line
            };
        } else {
            // Some cell is unsolved, so find the first.
            line = from_start.unwrap_or(unknown);
            while let cell @ LOST.. = cells[ray.after(line.count).first as usize] {
                line.count += 1;
                line.least = line.least.min(cell);
            }
        }
        if line.count >= shortest {
            self.remember(line);
            // Either end may be the one that stays put.
            if known.is_none() && line.count == count {
                self.remember(KnownLine {
                    ray: backwards,
                    ..line
                });
            }
        }
        Swept {
            settled: line.count,
            best: line.least,
        }
    }

    /// If the system lacks the memory, the line will just be read again.
    fn remember(&mut self, line: KnownLine) {
        let hash = |line: &KnownLine| line.ray.hash();
        if self.known.try_reserve(1, hash).is_ok() {
            let is_same = |other: &KnownLine| other.ray == line.ray;
            self.known.entry(hash(&line), is_same, hash).insert(line);
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn read(cells: &[Cell], ray: Ray, count: usize) -> Cell {
    if count == 0 {
        return NO_MOVE;
    }
    let Ray { first, step } = ray;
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

//! Sweeps a run of moves on one pile of several: each lane gets the XOR of its pieces' nim values.

use multiversion::multiversion;

use super::lanes::{Row, Run};
use super::lines::Ray;
use super::{LANES, Path, Sweep, Work};
use crate::families::custom::solver::cell::{Cell, UNSEEN};
use crate::families::custom::solver::nim::ZERO;
use crate::families::custom::solver::store::Dense;
use crate::language::Move;

/// What the lane of an illegal move gets.
const NO_VALUE: i32 = -1;

#[derive(Clone)]
pub struct Xors {
    sweep: Box<Sweep>,
    xors: Row,
    /// Negative in a lane that has an unsolved piece.
    unsolved: Row,
}

impl Xors {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            sweep: Sweep::new(),
            xors: [0; LANES],
            unsolved: [0; LANES],
        })
    }

    pub fn take_work(&mut self) -> Work {
        self.sweep.take_work()
    }

    /// The XOR for each of the next `count` values of the innermost loop of `rule`, which are at
    /// most [`LANES`]. It is negative for an illegal move. The list stops short at a move that must
    /// be tried alone, as one that leaves an unsolved piece must.
    pub fn sweep(&mut self, rule: &Move, slots: &[i64], count: usize, dense: &Dense) -> &[i32] {
        self.sweep.has_rows = false;
        let settled = self.settle(rule, slots, count, dense);
        self.sweep.work.runs += 1;
        if self.sweep.has_rows || settled.is_none() {
            self.sweep.work.lanes += count as u64;
        }
        &self.xors[..settled.unwrap_or(0)]
    }

    /// Fills in the lanes, and gives the count of those before the first that is unsolved.
    fn settle(&mut self, rule: &Move, slots: &[i64], count: usize, dense: &Dense) -> Option<usize> {
        let innermost = rule.loops.last()?;
        let slot = innermost.variable.slot;
        let run = Run { slots, slot, count };
        self.xors[..count].fill(0);
        self.unsolved[..count].fill(0);
        let mut legal = 0..0;
        if self.sweep.may_hold(&innermost.conditions, run)? {
            legal = 0..count;
            for piece in rule.pieces() {
                if self.sweep.has_rows {
                    run.of(&mut self.sweep.places).fill(0);
                }
                let path = self.sweep.locate(piece, run, dense, legal)?;
                legal = path.legal.clone();
                if legal.is_empty() {
                    legal = 0..0;
                    break;
                }
                self.take_in(&dense.cells, path);
            }
        }
        self.xors[..legal.start].fill(NO_VALUE);
        self.xors[legal.end..count].fill(NO_VALUE);
        if self.sweep.has_rows {
            apply_rows(self, count);
        }
        let unsolved = first_negative(&self.unsolved[legal.clone()]);
        Some(unsolved.map_or(count, |lane| legal.start + lane))
    }

    /// Takes in the value of one piece of each legal move.
    fn take_in(&mut self, cells: &[Cell], Path { ray, legal }: Path) {
        let ray = ray.after(legal.start);
        let count = legal.len();
        let lanes = Taken {
            xors: &mut self.xors[legal.clone()],
            unsolved: &mut self.unsolved[legal.clone()],
        };
        let reads = &mut self.sweep.work.reads;
        if self.sweep.has_rows {
            reads.apart += count as u64;
            return gather(lanes, cells, ray, &self.sweep.places[legal]);
        }
        match ray.step.unsigned_abs() {
            ..=1 => reads.close += count as u64,
            _ => reads.apart += count as u64,
        }
        read_line(lanes, cells, ray);
    }
}

/// The lanes that one piece is taken into.
struct Taken<'a> {
    xors: &'a mut [i32],
    unsolved: &'a mut [i32],
}

impl Taken<'_> {
    #[inline(always)]
    fn take(self, cells: impl Iterator<Item = Cell>) {
        for ((xor, unsolved), cell) in self.xors.iter_mut().zip(self.unsolved).zip(cells) {
            // Negative if the piece is unsolved.
            let value = cell.wrapping_sub(ZERO) as i32;
            *xor ^= value;
            *unsolved |= value;
        }
    }
}

/// Takes in the cells along a `ray`, which are all in the box.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn read_line(lanes: Taken<'_>, cells: &[Cell], ray: Ray) {
    let first = ray.first as usize;
    let count = lanes.xors.len();
    match ray.step {
        1 => lanes.take(cells[first..].iter().copied()),
        -1 => lanes.take(cells[..=first].iter().rev().copied()),
        _ => lanes.take((0..count).map(|lane| cells[ray.after(lane).first as usize])),
    }
}

/// The same where each lane adds a place of its own. That of an illegal move may be anything.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn gather(lanes: Taken<'_>, cells: &[Cell], ray: Ray, places: &[i32]) {
    lanes.take(places.iter().enumerate().map(|(lane, place)| {
        let place = place.wrapping_add(ray.after(lane).first);
        *cells.get(place as u32 as usize).unwrap_or(&UNSEEN)
    }));
}

/// Takes in which lanes the rows call illegal, and which outside the box.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn apply_rows(all: &mut Xors, count: usize) {
    for lane in 0..count.min(LANES) {
        let illegal = all.sweep.illegal[lane] >> 31;
        all.xors[lane] |= illegal;
        all.unsolved[lane] = (all.unsolved[lane] | all.sweep.outside[lane]) & !illegal;
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn first_negative(lanes: &[i32]) -> Option<usize> {
    // Most runs have none, which vectors show faster than a search.
    if lanes.iter().fold(0, |any, lane| any | lane) >= 0 {
        return None;
    }
    lanes.iter().position(|&lane| lane < 0)
}

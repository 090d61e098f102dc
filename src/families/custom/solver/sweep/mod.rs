//! Finds the best of a run of moves at once, as far as they lead to solved positions in the box.

mod lanes;
mod lines;
mod xors;

use std::ops::Range;

use multiversion::multiversion;

use super::cell::{Cell, NO_MOVE, OPEN};
use super::store::Dense;
use crate::language::{Assignment, Binary, Expr, MAX_NUMBERS, Move, Values};
pub use lanes::LANES;
use lanes::{Lanes, Line, Row, Run};
use lines::{Lines, Ray, Reads};
pub use xors::Xors;

/// Rows for an expression's operands. One that needs more goes move by move.
const OPERANDS: usize = 12;

/// What is known of each lane's move. In the two flags, a negative lane means yes.
#[derive(Clone)]
pub struct Sweep {
    /// Whether the next three are in use. While all is lines, the moves are evenly spaced in the
    /// box, and need no rows.
    has_rows: bool,
    illegal: Row,
    outside: Row,
    /// The part of the place in the box that is no line.
    places: Row,
    operands: [Row; OPERANDS],
    lines: Lines,
    work: Work,
}

/// The first moves of a run that are illegal or lead to solved positions.
#[derive(Clone, Copy)]
pub struct Swept {
    /// How many they are.
    pub settled: usize,
    /// The least cell that they leave.
    pub best: Cell,
}

/// Where the moves of a run lead in the box, beside what the rows say.
struct Path {
    /// The part of each lane's place that is a line.
    ray: Ray,
    /// The lanes in which no line is negative.
    legal: Range<usize>,
}

/// What sweeps have done, for the meter.
#[derive(Clone, Copy, Default)]
pub struct Work {
    pub runs: u64,
    /// Values that were worked out one to a lane, and not as a line.
    pub lanes: u64,
    pub reads: Reads,
}

impl Sweep {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            has_rows: false,
            illegal: [0; LANES],
            outside: [0; LANES],
            places: [0; LANES],
            operands: [[0; LANES]; OPERANDS],
            lines: Lines::default(),
            work: Work::default(),
        })
    }

    /// Whether the innermost loop of `rule` runs over a range, as a sweep needs.
    pub fn suits(rule: &Move) -> bool {
        let innermost = rule.loops.last();
        innermost.is_some_and(|it| matches!(it.values, Values::Range(..)))
    }

    pub fn take_work(&mut self) -> Work {
        std::mem::take(&mut self.work)
    }

    /// Sweeps the next `count` values of the innermost loop of `rule`. `None` if they must go one
    /// by one. A run of over [`LANES`] is swept only if it is all lines.
    pub fn best(
        &mut self,
        rule: &Move,
        slots: &[i64],
        count: usize,
        dense: &Dense,
    ) -> Option<Swept> {
        let innermost = rule.loops.last()?;
        let slot = innermost.variable.slot;
        self.has_rows = false;
        let swept = self.sweep(
            rule,
            &innermost.conditions,
            Run { slots, slot, count },
            dense,
        );
        let is_line = !self.has_rows && swept.is_some_and(|it| it.best != NO_MOVE);
        self.work.runs += 1;
        self.work.lanes += if is_line { 0 } else { count.min(LANES) as u64 };
        swept
    }

    fn sweep(
        &mut self,
        rule: &Move,
        conditions: &[Expr],
        run: Run<'_>,
        dense: &Dense,
    ) -> Option<Swept> {
        let no_move = Swept {
            settled: run.count,
            best: NO_MOVE,
        };
        if !self.may_hold(conditions, run)? {
            return Some(no_move);
        }
        let Path { ray, legal } = self.locate(&rule.assignments, run, dense, 0..run.count)?;
        if legal.is_empty() {
            return Some(no_move);
        }
        let Swept { settled, best } =
            self.read(&dense.cells, ray.after(legal.start), legal.clone());
        let settled = if settled == legal.len() {
            run.count
        } else {
            legal.start + settled
        };
        Some(Swept { settled, best })
    }

    /// Where `assignments` lead, in the lanes that are `legal` so far.
    #[inline(always)]
    fn locate(
        &mut self,
        assignments: &[Assignment],
        run: Run<'_>,
        dense: &Dense,
        mut legal: Range<usize>,
    ) -> Option<Path> {
        // The numbers that are lines wait until it is known which lanes are legal.
        let mut waiting = [None; MAX_NUMBERS];
        let mut stride = 1;
        for (slot, &side) in dense.sides.iter().enumerate().rev() {
            let values = self.new_number(assignments, slot, run)?;
            match values.line {
                Some(line) if values.least < 0 => legal = not_negative(line, legal),
                Some(_) => {}
                None => self.add_row(values, run, side as i32, stride)?,
            }
            waiting[slot] = values.line.map(|line| (values, line, stride));
            stride *= side as i32;
        }
        // The places may wrap on the way, but not in a legal lane.
        let mut ray = Ray { first: 0, step: 0 };
        if legal.is_empty() {
            return Some(Path { ray, legal });
        }
        for (waiting, &side) in waiting.iter().zip(&dense.sides) {
            let Some((values, line, stride)) = *waiting else {
                continue;
            };
            // A line need only stay in the box while the move is legal.
            let highest = if line.step > 0 {
                legal.end - 1
            } else {
                legal.start
            };
            if line.first + line.step * (highest as i64) < side as i64 {
                ray.first = ray
                    .first
                    .wrapping_add((line.first as i32).wrapping_mul(stride));
                ray.step = ray
                    .step
                    .wrapping_add((line.step as i32).wrapping_mul(stride));
            } else {
                self.add_row(values, run, side as i32, stride)?;
            }
        }
        Some(Path { ray, legal })
    }

    /// Marks the lanes that `conditions` rule out, and says whether any may be left.
    fn may_hold(&mut self, conditions: &[Expr], run: Run<'_>) -> Option<bool> {
        for condition in conditions {
            let values = run.value(condition, &mut self.operands)?;
            if values.as_constant() == Some(0) {
                return Some(false);
            }
            if values.may_be_zero() {
                if all_zero(&run.spread(values, &mut self.operands[0])?[..run.count]) {
                    return Some(false);
                }
                self.use_rows(run);
                forbid(run.of(&mut self.illegal), &self.operands[0]);
            }
        }
        Some(true)
    }

    /// What `assignments` make of the number in `slot`.
    #[inline(always)]
    fn new_number(
        &mut self,
        assignments: &[Assignment],
        slot: usize,
        run: Run<'_>,
    ) -> Option<Lanes> {
        let old = Lanes::constant(run.slots[slot]);
        let Some(assignment) = assignments.iter().find(|it| it.target.slot == slot) else {
            return Some(old);
        };
        match (assignment.operator, &assignment.value) {
            // `n -= k` is most of all moves, and is worth a short cut.
            (Some(Binary::Subtract), Expr::Variable(taken)) if taken.slot == run.slot => {
                run.taken_from(run.slots[slot])
            }
            (Some(operator), value) => run.then(old, operator, value, &mut self.operands),
            (None, value) => run.value(value, &mut self.operands),
        }
    }

    /// Reads the cells that `lanes` lead to. The `ray` starts at the first of them.
    fn read(&mut self, cells: &[Cell], ray: Ray, lanes: Range<usize>) -> Swept {
        if !self.has_rows {
            return self
                .lines
                .least(cells, ray, lanes.len(), &mut self.work.reads);
        }
        let is_read = |&lane: &usize| self.illegal[lane] >= 0;
        self.work.reads.apart += lanes.clone().filter(is_read).count() as u64;
        gather(self, cells, ray, lanes)
    }

    /// Takes in one number of the next positions, lane by lane.
    fn add_row(&mut self, values: Lanes, run: Run<'_>, side: i32, stride: i32) -> Option<()> {
        run.spread(values, &mut self.operands[0])?;
        self.use_rows(run);
        add_number(self, run.count, side, stride);
        Some(())
    }

    fn use_rows(&mut self, run: Run<'_>) {
        if !std::mem::replace(&mut self.has_rows, true) {
            for row in [&mut self.illegal, &mut self.outside, &mut self.places] {
                run.of(row).fill(0);
            }
        }
    }
}

/// Those of `lanes` in which a line is not negative.
fn not_negative(Line { first, step }: Line, lanes: Range<usize>) -> Range<usize> {
    let distance = first.unsigned_abs();
    let pace = step.unsigned_abs();
    let within = |lane: u64| lane.min(lanes.end as u64) as usize;
    match (first >= 0, step > 0) {
        (true, _) => lanes.start..lanes.end.min(within(distance / pace.max(1) + 1)),
        (false, true) => lanes.start.max(within(distance.div_ceil(pace)))..lanes.end,
        (false, false) => 0..0,
    }
}

/// The same as [`Sweep::read`], where each lane has a place of its own.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn gather(sweep: &mut Sweep, cells: &[Cell], ray: Ray, lanes: Range<usize>) -> Swept {
    let illegal = &sweep.illegal[lanes.clone()];
    let outside = &sweep.outside[lanes.clone()];
    let places = &mut sweep.places[lanes.clone()];
    let mut line = ray.first;
    let mut any_outside = 0;
    for ((place, illegal), outside) in places.iter_mut().zip(illegal).zip(outside) {
        *place = place.wrapping_add(line) | illegal >> 31;
        any_outside |= outside & !illegal;
        line = line.wrapping_add(ray.step);
    }
    let cell = |place: i32| *cells.get(place as u32 as usize).unwrap_or(&NO_MOVE);
    if any_outside >= 0 {
        let (fours, rest) = places.as_chunks();
        let fours = fours
            .iter()
            .map(|&[a, b, c, d]| cell(a).min(cell(b)).min(cell(c).min(cell(d))));
        let best = fours
            .chain(rest.iter().copied().map(cell))
            .fold(NO_MOVE, Cell::min);
        if best > OPEN {
            return Swept {
                settled: lanes.len(),
                best,
            };
        }
    }
    let mut best = NO_MOVE;
    for (lane, &place) in places.iter().enumerate() {
        if outside[lane] & !illegal[lane] < 0 || cell(place) <= OPEN {
            return Swept {
                settled: lane,
                best,
            };
        }
        best = best.min(cell(place));
    }
    Swept {
        settled: lanes.len(),
        best,
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn all_zero(lanes: &[i32]) -> bool {
    lanes.iter().fold(0, |any, lane| any | lane) == 0
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn forbid(illegal: &mut [i32], condition: &Row) {
    for (illegal, &holds) in illegal.iter_mut().zip(condition) {
        *illegal |= -i32::from(holds == 0);
    }
}

/// Takes in one number of the next positions, which is in the first row of operands.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn add_number(sweep: &mut Sweep, count: usize, side: i32, stride: i32) {
    for lane in 0..count.next_multiple_of(32).min(LANES) {
        let number = sweep.operands[0][lane];
        sweep.illegal[lane] |= number;
        sweep.outside[lane] |= -i32::from(number >= side);
        sweep.places[lane] = sweep.places[lane].wrapping_add(number.wrapping_mul(stride));
    }
}

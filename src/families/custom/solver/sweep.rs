//! Finds the best of a run of moves at once, as far as they lead to solved positions in the box.

use multiversion::multiversion;
use std::ops::Range;

use super::cell::{Cell, NO_MOVE, OPEN};
use super::lanes::{LANES, Row, Run, Values};
use super::store::Dense;
use crate::families::custom::language::{Expr, Move};

/// Rows for an expression's operands. One that needs more goes move by move.
const OPERANDS: usize = 12;

/// What is known of each lane's move. In the two flags, a negative lane means yes.
pub struct Sweep {
    /// Whether the next three are in use. While all is lines, the moves are evenly spaced in the
    /// box, and need no rows.
    has_rows: bool,
    illegal: Row,
    outside: Row,
    /// The part of the place in the box that is no line.
    places: Row,
    operands: [Row; OPERANDS],
}

impl Sweep {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            has_rows: false,
            illegal: [0; LANES],
            outside: [0; LANES],
            places: [0; LANES],
            operands: [[0; LANES]; OPERANDS],
        })
    }

    /// How many of the first moves of `run` are settled, and the best cell among them.
    /// `conditions` are those of the innermost loop of `rule`.
    pub fn best(
        &mut self,
        rule: &Move,
        conditions: &[Expr],
        run: Run<'_>,
        dense: &Dense,
    ) -> Option<(usize, Cell)> {
        let no_move = Some((run.count, NO_MOVE));
        self.has_rows = false;
        for condition in conditions {
            let values = run.value(condition, &mut self.operands)?;
            if values.as_constant() == Some(0) {
                return no_move;
            } else if values.may_be_zero() {
                if all_zero(&run.spread(values, &mut self.operands[0])?[..run.count]) {
                    return no_move;
                }
                self.use_rows(run);
                forbid(run.of(&mut self.illegal), &self.operands[0]);
            }
        }
        // The place is `first + step * lane`. That may wrap on the way, but not in a legal lane.
        let (mut first, mut step, mut stride) = (0_i32, 0_i32, 1);
        let mut legal = 0..run.count;
        for (slot, &side) in dense.sides.iter().enumerate().rev() {
            let (old, side) = (Values::constant(run.slots[slot]), side as i32);
            let values = match rule.assignments.iter().find(|it| it.target.slot == slot) {
                None => old,
                Some(it) => match it.operator {
                    None => run.value(&it.value, &mut self.operands)?,
                    Some(operator) => run.then(old, operator, &it.value, &mut self.operands)?,
                },
            };
            match values.line {
                Some(line) if values.most < side.into() => {
                    first = first.wrapping_add((line.0 as i32).wrapping_mul(stride));
                    step = step.wrapping_add((line.1 as i32).wrapping_mul(stride));
                    if values.least < 0 {
                        legal = not_negative(line, legal);
                    }
                }
                _ => {
                    run.spread(values, &mut self.operands[0])?;
                    self.use_rows(run);
                    add_number(self, run.count, side, stride);
                }
            }
            stride *= side;
        }
        if legal.is_empty() {
            return no_move;
        }
        let first = first.wrapping_add(step.wrapping_mul(legal.start as i32));
        if !self.has_rows {
            match least_spaced(&dense.cells, first, step, legal.len()) {
                best if best > OPEN => return Some((run.count, best)),
                _ => self.use_rows(run),
            }
        }
        let (unsettled, best) = gather(self, &dense.cells, first, step, legal);
        Some((unsettled.unwrap_or(run.count), best))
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
fn not_negative((first, step): (i64, i64), lanes: Range<usize>) -> Range<usize> {
    let (distance, pace) = (first.unsigned_abs(), step.unsigned_abs());
    let within = |lane: u64| lane.min(LANES as u64) as usize;
    match (first >= 0, step > 0) {
        (true, _) => lanes.start..lanes.end.min(within(distance / pace.max(1) + 1)),
        (false, true) => lanes.start.max(within(distance.div_ceil(pace)))..lanes.end,
        (false, false) => 0..0,
    }
}

/// The least of `count` cells that are `step` apart.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn least_spaced(cells: &[Cell], first: i32, step: i32, count: usize) -> Cell {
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

/// The first of `lanes` that leads to no solved position, and the least cell before it.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn gather(
    sweep: &mut Sweep,
    cells: &[Cell],
    first: i32,
    step: i32,
    lanes: Range<usize>,
) -> (Option<usize>, Cell) {
    let (illegal, outside) = (&sweep.illegal[lanes.clone()], &sweep.outside[lanes.clone()]);
    let places = &mut sweep.places[lanes.clone()];
    let (mut line, mut any_outside) = (first, 0);
    for ((place, illegal), outside) in places.iter_mut().zip(illegal).zip(outside) {
        *place = place.wrapping_add(line) | illegal >> 31;
        any_outside |= outside & !illegal;
        line = line.wrapping_add(step);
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
            return (None, best);
        }
    }
    let mut best = NO_MOVE;
    for (lane, &place) in places.iter().enumerate() {
        if outside[lane] & !illegal[lane] < 0 || cell(place) <= OPEN {
            return (Some(lanes.start + lane), best);
        }
        best = best.min(cell(place));
    }
    (None, best)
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

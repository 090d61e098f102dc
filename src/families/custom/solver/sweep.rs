//! Finds the best of a run of moves at once, as far as they lead to solved positions in the box.

use multiversion::multiversion;
use std::ops::Range;

use super::cell::{Cell, NO_MOVE, OPEN};
use super::lanes::{LANES, Row, Run, Values};
use super::lines::Lines;
use super::store::Dense;
use crate::language::{Expr, MAX_NUMBERS, Move};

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
    pub lines: Lines,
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
        })
    }

    /// How many of the first moves of `run` are settled, and the best cell among them.
    /// `conditions` are those of the innermost loop of `rule`. A run of over [`LANES`] is
    /// settled only if it is all lines.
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
        let (mut legal, mut lines) = (0..run.count, [None; MAX_NUMBERS]);
        for (slot, &side) in dense.sides.iter().enumerate().rev() {
            let old = Values::constant(run.slots[slot]);
            let values = match rule.assignments.iter().find(|it| it.target.slot == slot) {
                None => old,
                Some(it) => match it.operator {
                    None => run.value(&it.value, &mut self.operands)?,
                    Some(operator) => run.then(old, operator, &it.value, &mut self.operands)?,
                },
            };
            match values.line {
                Some(line) if values.least < 0 => legal = not_negative(line, legal),
                Some(_) => {}
                None => self.add_row(values, run, side as i32, stride)?,
            }
            lines[slot] = values.line.map(|line| (values, line, stride));
            stride *= side as i32;
        }
        if legal.is_empty() {
            return no_move;
        }
        // A line need only stay in the box while the move is legal.
        for (line, &side) in lines.iter().zip(&dense.sides) {
            let Some((values, (start, pace), stride)) = *line else {
                continue;
            };
            let last = if pace > 0 { legal.end - 1 } else { legal.start };
            if start + pace * (last as i64) < side as i64 {
                first = first.wrapping_add((start as i32).wrapping_mul(stride));
                step = step.wrapping_add((pace as i32).wrapping_mul(stride));
            } else {
                self.add_row(values, run, side as i32, stride)?;
            }
        }
        let first = first.wrapping_add(step.wrapping_mul(legal.start as i32));
        if !self.has_rows {
            let (solved, best) = self.lines.least(&dense.cells, (first, step), legal.len());
            let settled = if solved == legal.len() {
                run.count
            } else {
                legal.start + solved
            };
            return Some((settled, best));
        }
        let is_read = |&lane: &usize| self.illegal[lane] >= 0;
        self.lines.reads[1] += legal.clone().filter(is_read).count() as u64;
        let (unsettled, best) = gather(self, &dense.cells, first, step, legal);
        Some((unsettled.unwrap_or(run.count), best))
    }

    /// Takes in one number of the next positions, lane by lane.
    fn add_row(&mut self, values: Values, run: Run<'_>, side: i32, stride: i32) -> Option<()> {
        run.spread(values, &mut self.operands[0])?;
        self.use_rows(run);
        add_number(self, run.count, side, stride);
        Some(())
    }

    /// Whether the last run needed rows.
    pub fn has_rows(&self) -> bool {
        self.has_rows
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
    let within = |lane: u64| lane.min(lanes.end as u64) as usize;
    match (first >= 0, step > 0) {
        (true, _) => lanes.start..lanes.end.min(within(distance / pace.max(1) + 1)),
        (false, true) => lanes.start.max(within(distance.div_ceil(pace)))..lanes.end,
        (false, false) => 0..0,
    }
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

//! Walks the moves from one position, and can be put aside between any two.

use crate::families::custom::Custom;
use crate::families::custom::refusal::{MAX_VALUES, Refusal};
use crate::language::{Expr, Fault, Loop, Move, Values};

/// How far a walk has come. The rest of its state is in *slots*, which the caller keeps: the
/// position, then each loop's variable, and then, from the end, how many values each has left.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    /// How many of the rules' moves are begun.
    begun: u32,
    /// How many loops of the last of them are open.
    open: u32,
}

pub enum Step {
    Move,
    /// A clause or a negative number ruled a move out.
    Nothing,
    End,
}

enum Stop {
    Fault(Fault),
    LongLoop,
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// How many slots a walk needs.
pub fn slot_count(rules: &Custom) -> usize {
    let loops = rules.moves.iter().map(|rule| rule.loops.len()).max();
    rules.numbers.len() + 2 * loops.unwrap_or(0)
}

impl Cursor {
    /// Which of the rules' moves the last step tried.
    pub fn rule(self) -> usize {
        self.begun as usize - 1
    }

    /// Tries one more move, and writes the position that it leaves to `next`.
    ///
    /// Opening a loop adds its length to `steps`. A stack of long loops is thus paid for in
    /// advance, and refused long before it would run.
    #[inline(always)]
    pub fn step(
        &mut self,
        rules: &Custom,
        slots: &mut [i64],
        next: &mut [i64],
        steps: &mut u64,
    ) -> Result<Step, Refusal> {
        while self.open > 0 && slots[slots.len() - self.open as usize] == 0 {
            self.open -= 1;
        }
        if self.open == 0 && self.begun as usize == rules.moves.len() {
            return Ok(Step::End);
        }
        self.begun += u32::from(self.open == 0);
        let rule = &rules.moves[self.rule()];
        let step = self.attempt(rule, slots, next, steps);
        step.map_err(|stop| self.refusal(stop, rules, slots))
    }

    #[inline(always)]
    fn attempt(
        &mut self,
        rule: &Move,
        slots: &mut [i64],
        next: &mut [i64],
        steps: &mut u64,
    ) -> Result<Step, Stop> {
        if self.open == 0 && !all_hold(&rule.conditions, slots)? {
            return Ok(Step::Nothing);
        }
        // The innermost open loop takes its next value, and each loop within it its first.
        for depth in (self.open as usize).max(1)..=rule.loops.len() {
            let (each, counter) = (&rule.loops[depth - 1], slots.len() - depth);
            if depth > self.open as usize {
                slots[counter] = open(&rule.loops[depth - 1..], slots)?;
                *steps += slots[counter] as u64;
                if slots[counter] == 0 {
                    return Ok(Step::Nothing);
                }
                self.open += 1;
            }
            slots[each.variable.slot] = match &each.values {
                Values::Range(..) => slots[each.variable.slot].wrapping_add(1),
                Values::List(items) => items[items.len() - slots[counter] as usize].value(slots)?,
            };
            slots[counter] -= 1;
            if !all_hold(&each.conditions, slots)? {
                return Ok(Step::Nothing);
            }
        }
        copy(slots, next);
        let mut is_legal = true;
        for assignment in &rule.assignments {
            let result = assignment.result(slots)?;
            next[assignment.target.slot] = result;
            is_legal &= result >= 0;
        }
        Ok(if is_legal { Step::Move } else { Step::Nothing })
    }

    /// The count of values that the innermost loop has left, if the last step was in it.
    #[inline]
    pub fn values_left(self, rule: &Move, slots: &[i64]) -> usize {
        match self.open as usize {
            open if open > 0 && open == rule.loops.len() => slots[slots.len() - open] as usize,
            _ => 0,
        }
    }

    /// Passes over `count` values of `innermost`, which runs over a range.
    pub fn skip(self, innermost: &Loop, slots: &mut [i64], count: usize) {
        slots[innermost.variable.slot] += count as i64;
        slots[slots.len() - self.open as usize] -= count as i64;
    }

    #[cold]
    fn refusal(self, stop: Stop, rules: &Custom, slots: &[i64]) -> Refusal {
        let rule = &rules.moves[self.rule()];
        match stop {
            Stop::Fault(fault) => rules.blame(fault, format_args!("the move `{rule}`"), slots),
            Stop::LongLoop => Refusal::LongLoop {
                rule: rule.to_string(),
                at: rules.spell(slots),
            },
        }
    }
}

/// Fills `to` from the start of `from`.
#[inline(always)]
pub fn copy(from: &[i64], to: &mut [i64]) {
    match (to, from) {
        // A call of `memcpy` would cost as much as the rest of a simple move.
        ([a], [first, ..]) => *a = *first,
        ([a, b], [first, second, ..]) => (*a, *b) = (*first, *second),
        (to, _) => to.copy_from_slice(&from[..to.len()]),
    }
}

#[inline(always)]
fn all_hold(conditions: &[Expr], slots: &[i64]) -> Result<bool, Fault> {
    for condition in conditions {
        if condition.value(slots)? == 0 {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The length of the first loop of `nest`, whose variable is set to just before its range.
fn open(nest: &[Loop], slots: &mut [i64]) -> Result<i64, Stop> {
    let slot = nest[0].variable.slot;
    let (first, length) = extent(&nest[0].values, slots)?;
    // The loops within it multiply that, as far as no `if` and no variable can cut them short.
    let mut total = length;
    for pair in nest.windows(2) {
        match &pair[1].values {
            _ if total == 0 || !pair[0].conditions.is_empty() => break,
            Values::Range(first, last) if first.reads_from(slot) || last.reads_from(slot) => break,
            values => total = total.saturating_mul(extent(values, slots)?.1),
        }
    }
    if total.max(length) > MAX_VALUES {
        return Err(Stop::LongLoop);
    }
    slots[slot] = first.wrapping_sub(1);
    Ok(length as i64)
}

/// Where a range starts, and the count of values.
fn extent(values: &Values, slots: &[i64]) -> Result<(i64, u64), Fault> {
    Ok(match values {
        Values::List(items) => (0, items.len() as u64),
        Values::Range(first, last) => match (first.value(slots)?, last.value(slots)?) {
            (first, last) if first > last => (first, 0),
            (first, last) => (first, last.abs_diff(first).saturating_add(1)),
        },
    })
}

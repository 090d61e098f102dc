//! Walks the moves from one position, and can be put aside between any two.

use crate::families::custom::Custom;
use crate::families::custom::refusal::{MAX_VALUES, Refusal};
use crate::language::{Assignment, Expr, Fault, Loop, Move, Values};

/// How far a walk has come. The rest of its state is in *slots*, which the caller keeps: the
/// position, then each loop's variable, and then, from the end, how many values each has left.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    /// How many of the rules' moves are begun.
    begun: u32,
    /// How many loops of the last of them are open.
    open: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Move,
    /// A clause or a negative number ruled a move out.
    Nothing,
    End,
}

/// Which values of a long range a walk takes: so many from each end.
#[derive(Clone, Copy)]
pub struct Window {
    ends: i64,
    /// Whether a range has had values left out.
    pub has_cut: bool,
}

impl Window {
    /// A range of at most so many values is taken whole, through any window.
    const SHORT: u64 = 1 << 16;

    #[inline(always)]
    pub const fn whole() -> Self {
        Self::of_ends(i64::MAX)
    }

    pub const fn of_ends(ends: i64) -> Self {
        let has_cut = false;
        Self { ends, has_cut }
    }

    /// How many it takes of a range of this `length`.
    fn taken(self, length: u64) -> u64 {
        match length {
            ..=Self::SHORT => length,
            _ => length.min(2 * self.ends as u64),
        }
    }

    /// Of the values that a range has `left`, how many surely follow on from the last one.
    pub fn before_gap(self, left: usize) -> usize {
        let before = (left as u64).checked_sub(self.ends as u64);
        before.map_or(left, |before| before as usize)
    }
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

    /// Whether every move has been tried.
    #[inline(always)]
    pub fn is_at_end(self, rules: &Custom) -> bool {
        self.open == 0 && self.begun as usize == rules.moves.len()
    }

    /// The index of the move that the next step begins, unless a loop is open.
    #[inline(always)]
    pub fn coming_rule(self) -> Option<usize> {
        (self.open == 0).then_some(self.begun as usize)
    }

    /// Begins that move, which has no loop.
    #[inline(always)]
    pub fn begin_plain(&mut self) {
        self.begun += 1;
    }

    /// Writes the position that the move just begun leaves to `next`, and says whether it is legal.
    #[inline(always)]
    pub fn try_plain(
        self,
        rules: &Custom,
        slots: &[i64],
        next: &mut [i64],
    ) -> Result<bool, Refusal> {
        let rule = &rules.moves[self.rule()];
        let is_legal = match all_hold(&rule.conditions, slots) {
            Ok(true) => assign(&rule.assignments, slots, next),
            otherwise => otherwise,
        };
        is_legal.map_err(|fault| self.refusal(Stop::Fault(fault), rules, slots))
    }

    /// Tries one more move, and writes the position that it leaves to `next`.
    #[inline(always)]
    pub fn step(
        &mut self,
        rules: &Custom,
        window: &mut Window,
        slots: &mut [i64],
        next: &mut [i64],
    ) -> Result<Step, Refusal> {
        while self.open > 0 && slots[counter(self.open as usize, slots)] == 0 {
            self.open -= 1;
        }
        if self.open == 0 {
            if self.begun as usize == rules.moves.len() {
                return Ok(Step::End);
            }
            self.begun += 1;
        }
        let step = self.attempt(&rules.moves[self.rule()], window, slots, next);
        step.map_err(|stop| self.refusal(stop, rules, slots))
    }

    #[inline(always)]
    fn attempt(
        &mut self,
        rule: &Move,
        window: &mut Window,
        slots: &mut [i64],
        next: &mut [i64],
    ) -> Result<Step, Stop> {
        if self.open == 0 && !all_hold(&rule.conditions, slots)? {
            return Ok(Step::Nothing);
        }
        // The innermost open loop takes its next value, and each loop within it its first.
        for index in (self.open as usize).saturating_sub(1)..rule.loops.len() {
            let counter = counter(index + 1, slots);
            if index == self.open as usize {
                slots[counter] = open(&rule.loops[index..], window, slots)?;
                if slots[counter] == 0 {
                    return Ok(Step::Nothing);
                }
                self.open += 1;
            }
            let each = &rule.loops[index];
            let value = next_value(each, slots[counter], *window, slots);
            // A refusal gives the value of each open loop, and this one has none.
            slots[each.variable.slot] = value.inspect_err(|_| self.open -= 1)?;
            slots[counter] -= 1;
            if !all_hold(&each.conditions, slots)? {
                return Ok(Step::Nothing);
            }
        }
        let is_legal = assign(&rule.assignments, slots, next)?;
        Ok(if is_legal { Step::Move } else { Step::Nothing })
    }

    /// Whether the last step was in a loop.
    #[inline(always)]
    pub fn is_in_loop(self) -> bool {
        self.open > 0
    }

    /// The count of values that the innermost loop has left, if the last step was in it.
    #[inline]
    pub fn values_left(self, rules: &Custom, slots: &[i64]) -> usize {
        let open = self.open as usize;
        match open > 0 && open == rules.moves[self.rule()].loops.len() {
            true => slots[counter(open, slots)] as usize,
            false => 0,
        }
    }

    /// The count of values that all the open loops have left.
    pub fn values_owed(self, slots: &[i64]) -> u64 {
        let depths = 1..=self.open as usize;
        depths
            .map(|depth| slots[counter(depth, slots)] as u64)
            .sum()
    }

    /// Passes over `count` values of the innermost loop of `rule`, which runs over a range.
    pub fn skip(self, rule: &Move, slots: &mut [i64], count: usize) {
        let depth = self.open as usize;
        slots[rule.loops[depth - 1].variable.slot] += count as i64;
        slots[counter(depth, slots)] -= count as i64;
    }

    #[cold]
    fn refusal(self, stop: Stop, rules: &Custom, slots: &[i64]) -> Refusal {
        let rule = &rules.moves[self.rule()];
        match stop {
            Stop::Fault(fault) => rules.blame_move(fault, rule, self.open as usize, slots),
            Stop::LongLoop => Refusal::LongLoop {
                rule: rule.to_string(),
                at: rules.spell(slots),
            },
        }
    }
}

/// The slot that counts the values left to a loop. The outermost has a `depth` of 1.
#[inline(always)]
fn counter(depth: usize, slots: &[i64]) -> usize {
    slots.len() - depth
}

/// The next value of a loop that has so many `left`.
#[inline(always)]
fn next_value(each: &Loop, left: i64, window: Window, slots: &[i64]) -> Result<i64, Fault> {
    match &each.values {
        Values::List(items) => items[items.len() - left as usize].value(slots),
        // This leaps the gap, if the window has left one.
        Values::Range(_, last) if left == window.ends => Ok(last.value(slots)? - (left - 1)),
        Values::Range(..) => Ok(slots[each.variable.slot].wrapping_add(1)),
    }
}

/// Writes the position that `assignments` leave to `next`, and says whether it is a legal one.
#[inline(always)]
pub fn assign(assignments: &[Assignment], slots: &[i64], next: &mut [i64]) -> Result<bool, Fault> {
    copy(slots, next);
    let mut is_legal = true;
    for assignment in assignments {
        let result = assignment.result(slots)?;
        next[assignment.target.slot] = result;
        is_legal &= result >= 0;
    }
    Ok(is_legal)
}

/// Fills `to` from the start of `from`.
#[inline(always)]
pub fn copy(from: &[i64], to: &mut [i64]) {
    match (to, from) {
        // A call of `memcpy` would cost as much as the rest of a simple move.
        ([a], [first, ..]) => *a = *first,
        ([a, b], [first, second, ..]) => [*a, *b] = [*first, *second],
        (to, _) => to.copy_from_slice(&from[..to.len()]),
    }
}

#[inline(always)]
pub fn all_hold(conditions: &[Expr], slots: &[i64]) -> Result<bool, Fault> {
    for condition in conditions {
        if condition.value(slots)? == 0 {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Sets the variable of the first loop of `nest` to just before its range, and gives the count of
/// values that `window` takes.
fn open(nest: &[Loop], window: &mut Window, slots: &mut [i64]) -> Result<i64, Stop> {
    let slot = nest[0].variable.slot;
    let extent = Extent::of(&nest[0].values, *window, slots)?;
    // The loops within it multiply that, as far as no `if` and no variable can cut them short.
    let mut total = extent.taken;
    for pair in nest.windows(2) {
        match &pair[1].values {
            _ if total == 0 || !pair[0].conditions.is_empty() => break,
            Values::Range(first, last) if first.reads_from(slot) || last.reads_from(slot) => break,
            values => total = total.saturating_mul(Extent::of(values, *window, slots)?.taken),
        }
    }
    if total.max(extent.taken) > MAX_VALUES {
        return Err(Stop::LongLoop);
    }
    window.has_cut |= extent.taken < extent.length;
    slots[slot] = extent.first.wrapping_sub(1);
    Ok(extent.taken as i64)
}

/// The values of a loop.
struct Extent {
    /// Where a range starts.
    first: i64,
    length: u64,
    /// How many of them a window takes.
    taken: u64,
}

impl Extent {
    fn of(values: &Values, window: Window, slots: &[i64]) -> Result<Self, Fault> {
        match values {
            Values::List(items) => Ok(Self {
                first: 0,
                length: items.len() as u64,
                taken: items.len() as u64,
            }),
            Values::Range(first, last) => {
                let first = first.value(slots)?;
                let last = last.value(slots)?;
                let length = if first > last {
                    0
                } else {
                    last.abs_diff(first).saturating_add(1)
                };
                let taken = window.taken(length);
                Ok(Self {
                    first,
                    length,
                    taken,
                })
            }
        }
    }
}

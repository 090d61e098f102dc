//! The commonest kind of move, such as `a += 1` or `b *= 2 if b > 0`, in a form that is quick to try.

use super::cursor::copy;
use crate::language::{Binary, Expr, Move};

/// A move that scales one number and adds to it, provided that the number is large enough.
#[derive(Clone, Copy)]
pub struct Nudge {
    slot: usize,
    /// The least that the number may be before the move.
    least: i64,
    times: i64,
    plus: i64,
}

impl Nudge {
    /// `None` unless `rule` is such a move.
    pub fn of(rule: &Move) -> Option<Self> {
        let ([assignment], []) = (&rule.assignments[..], &rule.loops[..]) else {
            return None;
        };
        let slot = assignment.target.slot;
        let (times, plus) = match (assignment.operator?, &assignment.value) {
            (Binary::Add, &Expr::Literal(amount)) => (1, amount),
            (Binary::Subtract, &Expr::Literal(amount)) => (1, -amount),
            (Binary::Multiply, &Expr::Literal(factor)) => (factor, 0),
            _ => return None,
        };
        let least = match &rule.conditions[..] {
            [] => 0,
            [condition] => least_allowed(condition, slot)?,
            _ => return None,
        };
        Some(Self {
            slot,
            least,
            times,
            plus,
        })
    }

    /// The same as [`super::cursor::Cursor::try_plain`], or `None` at an overflow.
    #[inline(always)]
    pub fn try_on(&self, slots: &[i64], next: &mut [i64]) -> Option<bool> {
        let old = slots[self.slot];
        if old < self.least {
            return Some(false);
        }
        let new = old.checked_mul(self.times)?.checked_add(self.plus)?;
        copy(slots, next);
        next[self.slot] = new;
        Some(new >= 0)
    }
}

/// The least value of the number in `slot` that passes a `condition` such as `a > 0`.
fn least_allowed(condition: &Expr, slot: usize) -> Option<i64> {
    let Expr::Binary(comparison, left, right) = condition else {
        return None;
    };
    let is_the_number = matches!(&**left, Expr::Variable(variable) if variable.slot == slot);
    match (comparison, &**right) {
        (Binary::Greater, &Expr::Literal(bound)) if is_the_number => bound.checked_add(1),
        (Binary::AtLeast, &Expr::Literal(bound)) if is_the_number => Some(bound),
        _ => None,
    }
}

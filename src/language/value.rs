//! What an expression is worth: Python's value, or a fault where that is no 64-bit integer.

use std::fmt::{self, Display, Formatter};

use super::{Assignment, Binary, Choice, Expr, Member, Unary};

/// Why an expression has no value. It displays as the cause and the fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u64)] // As wide as a value, so that a result of either is returned in two registers.
pub enum Fault {
    Overflow,
    DivisionByZero,
    NegativeShift,
    NegativePower,
    NegativeRoot,
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Overflow => "overflow past signed 64 bits",
            Self::DivisionByZero => "division by zero",
            Self::NegativeShift => "a shift by a negative number",
            Self::NegativePower => "a negative exponent",
            Self::NegativeRoot => "the square root of a negative number",
        })
    }
}

impl Expr {
    /// The value, with each variable's taken from its place in `slots`.
    #[inline(always)] // Most operands are leaves, which so cost no call.
    pub fn value(&self, slots: &[i64]) -> Result<i64, Fault> {
        match self.leaf(slots) {
            Some(value) => Ok(value),
            None => self.value_of_tree(slots),
        }
    }

    /// The value of a literal or a variable.
    #[inline(always)]
    fn leaf(&self, slots: &[i64]) -> Option<i64> {
        match self {
            Self::Literal(value) => Some(*value),
            Self::Variable(variable) => slots.get(variable.slot).copied(),
            _ => None,
        }
    }

    /// Most trees are as small as `a > 0` or `a + b >= 77`. Those take no recursion.
    #[inline(never)]
    fn value_of_tree(&self, slots: &[i64]) -> Result<i64, Fault> {
        if let Self::Binary(operator, left, right) = self
            && let Some(right) = right.leaf(slots)
            && let Some(left) = left.leaf(slots).or_else(|| left.sum_of_leaves(slots))
        {
            return operator.apply(left, right);
        }
        self.value_by_recursion(slots)
    }

    /// The value of `a + b` or `a - b`, unless it overflows.
    #[inline(always)]
    fn sum_of_leaves(&self, slots: &[i64]) -> Option<i64> {
        match self {
            Self::Binary(Binary::Add, a, b) => a.leaf(slots)?.checked_add(b.leaf(slots)?),
            Self::Binary(Binary::Subtract, a, b) => a.leaf(slots)?.checked_sub(b.leaf(slots)?),
            _ => None,
        }
    }

    #[inline(never)]
    fn value_by_recursion(&self, slots: &[i64]) -> Result<i64, Fault> {
        match self {
            Self::Literal(value) => Ok(*value),
            Self::Variable(variable) => Ok(slots[variable.slot]),
            Self::Unary(operator, operand) => operator.apply(operand.value(slots)?),
            Self::Binary(operator, left, right) => match (operator, left.value(slots)?) {
                (Binary::And, 0) => Ok(0),
                (Binary::Or, left) if left != 0 => Ok(left),
                (_, left) => operator.apply(left, right.value(slots)?),
            },
            Self::Chain(first, links) => chain(first, links, slots),
            Self::Choice(choice) => choice.value(slots),
            Self::Member(member) => member.holds(slots).map(i64::from),
        }
    }
}

#[inline(never)]
fn chain(first: &Expr, links: &[(Binary, Expr)], slots: &[i64]) -> Result<i64, Fault> {
    let mut left = first.value(slots)?;
    for (comparison, operand) in links {
        let right = operand.value(slots)?;
        if comparison.apply(left, right)? == 0 {
            return Ok(0);
        }
        left = right;
    }
    Ok(1)
}

impl Choice {
    #[inline(never)]
    fn value(&self, slots: &[i64]) -> Result<i64, Fault> {
        match self.test.value(slots)? {
            0 => self.otherwise.value(slots),
            _ => self.then.value(slots),
        }
    }
}

impl Member {
    #[inline(never)]
    fn holds(&self, slots: &[i64]) -> Result<bool, Fault> {
        let value = self.value.value(slots)?;
        let mut is_listed = false;
        for item in &self.items {
            is_listed |= item.value(slots)? == value;
        }
        Ok(is_listed != self.is_negated)
    }
}

impl Assignment {
    /// What the target becomes.
    #[inline(always)]
    pub fn result(&self, slots: &[i64]) -> Result<i64, Fault> {
        let value = self.value.value(slots)?;
        match self.operator {
            Some(operator) => operator.apply(slots[self.target.slot], value),
            None => Ok(value),
        }
    }
}

impl Unary {
    #[inline(never)]
    pub fn apply(self, a: i64) -> Result<i64, Fault> {
        match self {
            Self::Negate => a.checked_neg().ok_or(Fault::Overflow),
            Self::Not => Ok((a == 0).into()),
            Self::Abs => a.checked_abs().ok_or(Fault::Overflow),
            Self::Isqrt => a.checked_isqrt().ok_or(Fault::NegativeRoot),
            Self::IsPrime => Ok(u64::try_from(a)
                .is_ok_and(primal_check::miller_rabin)
                .into()),
        }
    }
}

impl Binary {
    #[inline(always)]
    pub fn apply(self, a: i64, b: i64) -> Result<i64, Fault> {
        // Rust's division rounds towards zero, which is up if the remainder has the wrong sign.
        let rounds_up = move |rest: i64| rest != 0 && (rest ^ b) < 0;
        let value = match self {
            Self::Or => Some(if a != 0 { a } else { b }),
            Self::And => Some(if a == 0 { a } else { b }),
            Self::Equal => Some((a == b).into()),
            Self::Unequal => Some((a != b).into()),
            Self::Less => Some((a < b).into()),
            Self::AtMost => Some((a <= b).into()),
            Self::Greater => Some((a > b).into()),
            Self::AtLeast => Some((a >= b).into()),
            Self::BitOr => Some(a | b),
            Self::BitXor => Some(a ^ b),
            Self::BitAnd => Some(a & b),
            Self::ShiftLeft | Self::ShiftRight if b < 0 => return Err(Fault::NegativeShift),
            Self::ShiftLeft => (i128::from(a) << b.min(64)).try_into().ok(),
            Self::ShiftRight => Some(a >> b.min(63)),
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide | Self::Remainder if b == 0 => return Err(Fault::DivisionByZero),
            Self::Divide => a
                .checked_div(b)
                .map(move |q| q - i64::from(rounds_up(a % b))),
            Self::Remainder => {
                Some(a.wrapping_rem(b)).map(move |r| r + b * i64::from(rounds_up(r)))
            }
            Self::Power if b < 0 => return Err(Fault::NegativePower),
            Self::Power => power(a, b),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Gcd => gcd(a, b),
        };
        value.ok_or(Fault::Overflow)
    }
}

// These two are not inlined, so that the commoner operators need few registers.

#[inline(never)]
fn power(base: i64, exponent: i64) -> Option<i64> {
    // Only 0, 1 and -1 have a power past 63, and only its parity matters to them.
    base.checked_pow(exponent.min(64 + exponent % 2) as u32)
}

#[inline(never)]
fn gcd(a: i64, b: i64) -> Option<i64> {
    num_integer::gcd(a.unsigned_abs(), b.unsigned_abs())
        .try_into()
        .ok()
}

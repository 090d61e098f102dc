//! The operators, and the range and type of what each gives.

use super::{Expr, Range, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    /// Keeps the bits that fit the type of its left operand, which is unsigned.
    WrappingMul,
    /// Languages round negative numbers differently, so this and `Rem` take none.
    Div,
    Rem,
    Shl,
    /// Rounds down.
    Shr,
    BitAnd,
    BitOr,
    BitXor,
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
    And,
    Or,
}

impl Op {
    pub fn is_shift(self) -> bool {
        matches!(self, Self::Shl | Self::Shr)
    }

    /// The range of an arithmetic result, whether or not a type can hold it.
    pub(super) fn range(self, a: Range, b: Range) -> Range {
        // The extremes of most operators are at the extremes of their operands.
        let corners = |apply: fn(i128, i128) -> i128| {
            Range::spanning([
                apply(a.min, b.min),
                apply(a.min, b.max),
                apply(a.max, b.min),
                apply(a.max, b.max),
            ])
        };
        let is_exact = a.min == a.max && b.min == b.max;
        let both = a.with(b);
        // No bitwise operator sets a bit above these.
        let ones = (u128::MAX.unbounded_shr(both.max.max(!both.min).leading_zeros())) as i128;
        match self {
            Self::Add => corners(i128::saturating_add),
            Self::Sub => corners(i128::saturating_sub),
            Self::Mul => corners(i128::saturating_mul),
            Self::Div => corners(|x, y| x / y.max(1)),
            Self::Shl => corners(|x, y| x.saturating_mul(1 << y.clamp(0, 64))),
            Self::Shr => corners(|x, y| x >> y.clamp(0, 64)),
            Self::Rem if is_exact => corners(|x, y| x % y.max(1)),
            Self::BitAnd if is_exact => corners(|x, y| x & y),
            Self::BitOr if is_exact => corners(|x, y| x | y),
            Self::BitXor if is_exact => corners(|x, y| x ^ y),
            Self::Rem => (0..=a.max.min(b.max - 1)).into(),
            Self::BitAnd if both.min >= 0 => (0..=a.max.min(b.max)).into(),
            Self::BitAnd if a.min >= 0 || b.min >= 0 => (0..=both.max).into(),
            _ => (if both.min < 0 { !ones } else { 0 }..=ones).into(),
        }
    }

    /// The type to work in, so that the operands and a result in `result` all fit.
    pub(super) fn working_type(self, a: &Expr, b: &Expr, result: Range) -> Type {
        let is_signed = a.ty.is_signed() || result.min < 0;
        // A shift needs a type with more bits than its count.
        let reach = 1 << b.range.max.clamp(0, 63);
        let right = match self.is_shift() {
            true => Expr::integer(if is_signed { -reach } else { reach }),
            false => b.clone(),
        };
        match a.ty.wider(right.ty) {
            _ if is_signed || right.ty.is_signed() => {
                Type::holding(result.with(a.range).with(right.range))
            }
            // Nothing that is counted outgrows the address space.
            Type::Size => Type::Size,
            wider if self == Self::Div => wider,
            wider => wider.wider(Type::holding(result)),
        }
    }

    /// The operands in the type that is worked in, given that of the result.
    pub fn operands(self, a: &Expr, b: &Expr, result: Type) -> [Expr; 2] {
        let ty = match (self, result, a.number(), b.number()) {
            (Self::And | Self::Or, ..) => Type::Bool,
            (_, Type::Bool, _, Some(_)) => a.ty.max(Type::U8),
            (_, Type::Bool, Some(_), _) => b.ty.max(Type::U8),
            (_, Type::Bool, ..) => self.working_type(a, b, (0..=0).into()),
            _ => result,
        };
        let right = if self.is_shift() {
            b.narrowed()
        } else {
            b.to(ty)
        };
        [a.to(ty), right]
    }
}

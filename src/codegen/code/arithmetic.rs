//! Arithmetic, with Rust's own operators. Terms that do nothing are dropped as they are built.

use super::{Expr, Kind, Op, Type};

impl Expr {
    /// This minus `other`, which the code before it has shown to be no larger.
    pub fn unchecked_sub(&self, other: impl Into<Self>) -> Self {
        (self - other).assume_at_least(0)
    }

    /// The low bits of this times `factor`: as many as the unsigned `ty` has.
    pub fn wrapping_mul(&self, factor: u64, ty: Type) -> Self {
        let wrapped = |number: i128| number.wrapping_mul(factor.into()) & ty.range().max;
        if let Some(number) = self.number() {
            return Self::integer(wrapped(number));
        }
        let factor = Self::integer(wrapped(1));
        Self::new(
            Kind::Binary(self.clone(), Op::WrappingMul, factor),
            ty,
            ty.range(),
        )
    }

    pub(super) fn arithmetic(self, op: Op, other: Self) -> Self {
        let a = self.range;
        let known = other.number();
        // Two divisions by numbers are one.
        if let (Kind::Binary(whole, Op::Div, first), Op::Div, Some(_)) = (&*self.kind, op, known)
            && first.number().is_some()
            && known <= Some(a.max)
        {
            return whole / (first * other);
        }
        let range = op.range(a, other.range);
        let is_low_bits = |mask: i128| mask & (mask + 1) == 0 && a.is_within(0..=mask.max(0));
        use Op::{Add, BitAnd, BitOr, BitXor, Div, Mul, Rem, Shl, Shr, Sub};
        match (self.number(), op, known) {
            _ if range.min == range.max => Self::integer(range.min),
            _ if self.ty == Type::Bool => self.to(Type::U8).arithmetic(op, other),
            _ if other.ty == Type::Bool => self.arithmetic(op, other.to(Type::U8)),
            (_, Add | Sub | Shl | Shr | BitOr | BitXor, Some(0)) | (_, Mul | Div, Some(1)) => self,
            (Some(0), Add | BitOr | BitXor, _) | (Some(1), Mul, _) => other,
            (_, Rem, Some(modulus)) if a.is_within(0..=modulus - 1) => self,
            (_, BitAnd, Some(mask)) if is_low_bits(mask) => self,
            _ => {
                // A difference of unsigned numbers has no sign until one is assumed.
                let is_unsigned = a.with(other.range).min >= 0;
                let typed = if is_unsigned {
                    (0..=range.max.max(0)).into()
                } else {
                    range
                };
                let ty = op.working_type(&self, &other, typed);
                Self::new(Kind::Binary(self, op, other), ty, range)
            }
        }
    }
}

macro_rules! operators {
    ($($name:ident $method:ident),+) => {$(
        impl<R: Into<Expr>> std::ops::$name<R> for Expr {
            type Output = Expr;

            fn $method(self, other: R) -> Expr {
                self.arithmetic(Op::$name, other.into())
            }
        }

        impl<R: Into<Expr>> std::ops::$name<R> for &Expr {
            type Output = Expr;

            fn $method(self, other: R) -> Expr {
                self.clone().arithmetic(Op::$name, other.into())
            }
        }
    )+};
}

operators! {
    Add add, Sub sub, Mul mul, Div div, Rem rem,
    Shl shl, Shr shr, BitAnd bitand, BitOr bitor, BitXor bitxor
}

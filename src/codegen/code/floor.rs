//! Python's `//` and `%` for either sign, built of the divisions that all languages agree on.

use super::{Block, Expr, Lookup, Op, Range, Type};

impl Expr {
    /// The quotient, rounded down. Whenever it is worked out, `other` is not 0 and it fits an `i64`.
    pub fn floor_div(&self, other: &Self) -> Self {
        self.divide(Op::Div, other)
    }

    /// The remainder, which has the sign of `other`. That is not 0 whenever it is worked out.
    pub fn floor_rem(&self, other: &Self) -> Self {
        self.divide(Op::Rem, other)
    }

    fn divide(&self, op: Op, other: &Self) -> Self {
        let both = self.range.with(other.range);
        if both.min >= 0 {
            return self.clone().arithmetic(op, other.assume_at_least(1));
        }
        let ty = Type::holding(both);
        let name = format!(
            "floor_{}{}",
            if op == Op::Div { "div" } else { "rem" },
            ty.bits()
        );
        let parameters = [("dividend", ty.range()), ("divisor", ty.range())];
        let function = Lookup::of_several(&name, &parameters, |b, given| {
            by_sizes(b, op, &given[0], &given[1])
        });
        let result = function.of(&[self.clone(), other.clone()]);
        result.assume(result_range(self.range, op, other.range))
    }
}

/// A quotient is no further from 0 than its dividend, and a remainder is nearer than its divisor.
fn result_range(x: Range, op: Op, y: Range) -> Range {
    let size = x.max.max(-x.min);
    match op {
        Op::Div if y.min >= 0 => Range::spanning([x.min, 0, x.max / y.min.max(1)]),
        Op::Div => (-size..=size.min(i64::MAX.into())).into(),
        _ => Range::spanning([(y.min + 1).min(0), (y.max - 1).max(0)]),
    }
}

/// Divides the sizes of `x` and `y`, and then gives the result its sign.
fn by_sizes(b: &mut Block, op: Op, x: &Expr, y: &Expr) -> Expr {
    let Range { min, max } = x.range;
    // Mirrored about -1/2, no number overflows.
    let mirrored = |value: &Expr| (Expr::integer(-1) - value).narrowed();
    let size = |value: &Expr| {
        let negated = mirrored(&value.assume(min..=-1)) + 1;
        value.is_below(0).choose(negated, value.assume(0..=max))
    };
    let top = b.bind("top", size(x));
    let bottom = b.bind("bottom", size(y)).assume_at_least(1);
    let is_negative = x.is_below(0).and(y.is_above(0));
    let is_negative = is_negative.or(x.is_above(0).and(y.is_below(0)));
    if op == Op::Div {
        let below = mirrored(&((top.assume_at_least(1) - 1) / &bottom));
        return is_negative.choose(below, (top / bottom).assume(0..=i64::MAX));
    }
    let rest = b.bind("rest", top % &bottom);
    let wraps = is_negative.and(rest.is_not(0));
    let left = wraps.choose(bottom.unchecked_sub(&rest), rest);
    let left = b.bind("left", left.assume(0..=max));
    let negated = (Expr::from(0) - &left).assume(-max..=0);
    y.is_below(0).choose(negated, left)
}

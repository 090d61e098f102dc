//! Works out an expression for a run of a loop's values at once, each in a *lane* of 32 bits.
//!
//! No lane is checked. Instead each operation takes bounds on its result from the bounds on its
//! operands, and gives up unless they prove that no lane can fault or overflow. So lanes that an
//! `if` rules out are harmless, and every fault is left for the [`cursor`](super::super::cursor) to find.

use multiversion::multiversion;

use crate::language::{Binary, Choice, Expr, Member, Unary};

/// The longest run that rows hold. A few rows of this fit the fastest cache, and do not lie a page
/// apart, which would make the processor confuse their addresses.
pub const LANES: usize = 896;

pub type Row = [i32; LANES];

/// The values of an expression over a run.
#[derive(Clone, Copy)]
pub struct Lanes {
    pub least: i64,
    pub most: i64,
    /// If there is none, they are in a row.
    pub line: Option<Line>,
}

/// The values `first + step * lane`.
#[derive(Clone, Copy)]
pub struct Line {
    pub first: i64,
    pub step: i64,
}

/// Consecutive values of the variable in `slot`, which follow the one that it has.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub slots: &'a [i64],
    pub slot: usize,
    pub count: usize,
}

impl Lanes {
    pub const fn constant(value: i64) -> Self {
        Self {
            least: value,
            most: value,
            line: Some(Line {
                first: value,
                step: 0,
            }),
        }
    }

    pub fn as_constant(self) -> Option<i64> {
        (self.least == self.most).then_some(self.least)
    }

    fn fits(self) -> bool {
        self.least > i32::MIN.into() && self.most <= i32::MAX.into()
    }

    pub fn may_be_zero(self) -> bool {
        self.least <= 0 && 0 <= self.most
    }
}

impl Run<'_> {
    /// The lanes of `row` that are worked: the run's, and some more to fill whole vectors.
    pub fn of(self, row: &mut Row) -> &mut [i32] {
        &mut row[..self.count.next_multiple_of(32)]
    }

    /// Leaves its result in the first of `rows`, unless that is a line.
    pub fn value(self, expr: &Expr, rows: &mut [Row]) -> Option<Lanes> {
        match expr {
            Expr::Literal(value) => Some(Lanes::constant(*value)),
            Expr::Variable(variable) => match self.slots[variable.slot] {
                last if variable.slot == self.slot => self.line(last + 1, 1),
                value => Some(Lanes::constant(value)),
            },
            Expr::Unary(operator, operand) => {
                let values = self.value(operand, rows)?;
                self.unary(*operator, values, rows)
            }
            Expr::Binary(operator, left, right) => self.of_two(left, *operator, right, rows),
            Expr::Chain(first, links) => self.chain(first, links, rows),
            Expr::Choice(choice) => self.choice(choice, rows),
            Expr::Member(member) => self.member(member, rows),
        }
    }

    fn chain(self, first: &Expr, links: &[(Binary, Expr)], rows: &mut [Row]) -> Option<Lanes> {
        let mut all = Lanes::constant(1);
        let mut left = first;
        for (comparison, right) in links {
            let holds = self.of_two(left, *comparison, right, rows.get_mut(1..)?)?;
            all = self.binary(Binary::BitAnd, all, holds, rows)?;
            left = right;
        }
        Some(all)
    }

    /// Each side is multiplied by 1 in the lanes that choose it, and by 0 in the others.
    fn choice(self, choice: &Choice, rows: &mut [Row]) -> Option<Lanes> {
        let side = |comparison: Binary, value: &Expr, rows: &mut [Row]| {
            let is_chosen = self.of_two(&choice.test, comparison, &Expr::Literal(0), rows)?;
            match is_chosen.as_constant() {
                Some(0) => Some(is_chosen),
                _ => self.then(is_chosen, Binary::Multiply, value, rows),
            }
        };
        let then = side(Binary::Unequal, &choice.then, rows)?;
        let otherwise = side(Binary::Equal, &choice.otherwise, rows.get_mut(1..)?)?;
        self.binary(Binary::Add, then, otherwise, rows)
    }

    fn member(self, member: &Member, rows: &mut [Row]) -> Option<Lanes> {
        let mut any = Lanes::constant(0);
        for item in &member.items {
            let is_it = self.of_two(&member.value, Binary::Equal, item, rows.get_mut(1..)?)?;
            any = self.binary(Binary::BitOr, any, is_it, rows)?;
        }
        match member.is_negated {
            true => self.unary(Unary::Not, any, rows),
            false => Some(any),
        }
    }

    fn of_two(
        self,
        left: &Expr,
        operator: Binary,
        right: &Expr,
        rows: &mut [Row],
    ) -> Option<Lanes> {
        let left = self.value(left, rows)?;
        self.then(left, operator, right, rows)
    }

    /// Applies `operator` to `left`, which is in the first of `rows`, and to `right`.
    pub fn then(
        self,
        left: Lanes,
        operator: Binary,
        right: &Expr,
        rows: &mut [Row],
    ) -> Option<Lanes> {
        match operator {
            Binary::And if left.as_constant() == Some(0) => Some(left),
            Binary::Or if !left.may_be_zero() => Some(left),
            _ => {
                let right = self.value(right, rows.get_mut(1..)?)?;
                self.binary(operator, left, right, rows)
            }
        }
    }

    /// The lanes of `values`, whose row is `row`.
    pub fn spread(self, values: Lanes, row: &mut Row) -> Option<&mut [i32]> {
        if self.count > LANES {
            return None;
        }
        if let Some(Line { first, step }) = values.line {
            fill(self.of(row), first as i32, step as i32);
        }
        values.fits().then(|| self.of(row))
    }

    /// What each of the run's values leaves of `number`.
    #[inline(always)]
    pub fn taken_from(self, number: i64) -> Option<Lanes> {
        self.line(number.checked_sub(self.slots[self.slot] + 1)?, -1)
    }

    #[inline(always)]
    fn line(self, first: i64, step: i64) -> Option<Lanes> {
        let last = first.checked_add(step.checked_mul(self.count as i64 - 1)?)?;
        Some(Lanes {
            least: first.min(last),
            most: first.max(last),
            line: Some(Line { first, step }),
        })
    }

    fn unary(self, operator: Unary, a: Lanes, rows: &mut [Row]) -> Option<Lanes> {
        let (least, most) = match operator {
            Unary::Negate => return self.binary(Binary::Multiply, a, Lanes::constant(-1), rows),
            Unary::Not => return self.binary(Binary::Equal, a, Lanes::constant(0), rows),
            _ if a.least == a.most => return operator.apply(a.least).ok().map(Lanes::constant),
            Unary::Abs => (0, a.most.max(a.least.checked_neg()?)),
            Unary::Isqrt => (a.least.checked_isqrt()?, a.most.isqrt()),
            Unary::IsPrime => return None,
        };
        for lane in self.spread(a, rows.first_mut()?)? {
            *lane = match operator {
                Unary::Abs => lane.wrapping_abs(),
                // Exact, since a double has more than twice the bits of the root.
                _ => f64::from(*lane).sqrt() as i32,
            };
        }
        let line = None;
        Some(Lanes { least, most, line })
    }

    /// `a` is in the first of `rows`, and `b` in the second.
    fn binary(self, operator: Binary, a: Lanes, b: Lanes, rows: &mut [Row]) -> Option<Lanes> {
        if let (Some(a), Some(b)) = (a.line, b.line) {
            let step = match operator {
                _ if a.step == 0 && b.step == 0 => Some(0),
                Binary::Add | Binary::Subtract => operator.apply(a.step, b.step).ok(),
                Binary::Multiply if a.step == 0 => a.first.checked_mul(b.step),
                Binary::Multiply if b.step == 0 => b.first.checked_mul(a.step),
                _ => None,
            };
            if let Some(step) = step {
                return self.line(operator.apply(a.first, b.first).ok()?, step);
            }
        }
        let (least, most) = bounds(operator, a, b)?;
        if least == most {
            return Some(Lanes::constant(least));
        }
        let [left, right] = rows.first_chunk_mut()?;
        combine(operator, self.spread(a, left)?, self.spread(b, right)?);
        let line = None;
        Some(Lanes { least, most, line }).filter(|values| values.fits())
    }
}

/// The least and the most that a result can be. `None` if it may fault, or has no vector form.
fn bounds(operator: Binary, a: Lanes, b: Lanes) -> Option<(i64, i64)> {
    let least = a.least.min(b.least);
    let most = a.most.max(b.most);
    match operator {
        Binary::Divide | Binary::Remainder if b.may_be_zero() => None,
        Binary::Power if a.least < 0 => None,
        Binary::Gcd => None,
        Binary::Or | Binary::And => Some((least, most)),
        Binary::Equal | Binary::Unequal if a.most < b.least || b.most < a.least => {
            let truth = i64::from(operator == Binary::Unequal);
            Some((truth, truth))
        }
        Binary::Equal | Binary::Unequal => Some((0, 1)),
        Binary::BitAnd if least >= 0 => Some((0, a.most.min(b.most))),
        Binary::BitOr | Binary::BitXor | Binary::BitAnd => {
            let ones = i64::MAX >> (most.max(!least).leading_zeros() - 1);
            Some((if least < 0 { !ones } else { 0 }, ones))
        }
        Binary::Remainder => Some((b.least.min(-1) + 1, b.most.max(1) - 1)),
        // The others only rise or only fall with each operand, so their extremes are at corners.
        _ => {
            let corner = |a, b| operator.apply(a, b).ok();
            let corners = [
                corner(a.least, b.least)?,
                corner(a.least, b.most)?,
                corner(a.most, b.least)?,
                corner(a.most, b.most)?,
            ];
            Some((corners.into_iter().min()?, corners.into_iter().max()?))
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn fill(lanes: &mut [i32], mut value: i32, step: i32) {
    for lane in lanes {
        *lane = value;
        value = value.wrapping_add(step);
    }
}

/// Everything wraps, because the lanes past the run's end hold anything.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn combine(operator: Binary, left: &mut [i32], right: &[i32]) {
    #[inline(always)]
    fn each(left: &mut [i32], right: &[i32], apply: impl Fn(i32, i32) -> i32) {
        for (a, &b) in left.iter_mut().zip(right) {
            *a = apply(*a, b);
        }
    }
    match operator {
        Binary::Or => each(left, right, |a, b| if a != 0 { a } else { b }),
        Binary::And => each(left, right, |a, b| if a == 0 { a } else { b }),
        Binary::Equal => each(left, right, |a, b| (a == b).into()),
        Binary::Unequal => each(left, right, |a, b| (a != b).into()),
        Binary::Less => each(left, right, |a, b| (a < b).into()),
        Binary::AtMost => each(left, right, |a, b| (a <= b).into()),
        Binary::Greater => each(left, right, |a, b| (a > b).into()),
        Binary::AtLeast => each(left, right, |a, b| (a >= b).into()),
        Binary::BitOr => each(left, right, |a, b| a | b),
        Binary::BitXor => each(left, right, |a, b| a ^ b),
        Binary::BitAnd => each(left, right, |a, b| a & b),
        Binary::ShiftLeft => each(left, right, |a, b| a.wrapping_shl(b as u32)),
        Binary::ShiftRight => each(left, right, |a, b| a >> (b as u32).min(31)),
        Binary::Add => each(left, right, i32::wrapping_add),
        Binary::Subtract => each(left, right, i32::wrapping_sub),
        Binary::Multiply => each(left, right, i32::wrapping_mul),
        Binary::Divide => each(left, right, |a, b| divide(a, b).0),
        Binary::Remainder => each(left, right, |a, b| divide(a, b).1),
        Binary::Power => each(left, right, |a, b| a.wrapping_pow(b as u32)),
        Binary::Min => each(left, right, i32::min),
        Binary::Max => each(left, right, i32::max),
        Binary::Gcd => unreachable!("it has no bounds"),
    }
}

/// `a // b` and `a % b`. Vectors can divide only floats, so a double finds the nearest whole
/// quotient, and the exact remainder shows whether that is one too many.
#[inline(always)]
fn divide(a: i32, b: i32) -> (i32, i32) {
    /// Adding this rounds a double to a whole number, which is then in its low bits.
    const ROUNDER: f64 = (3_u64 << 51) as f64;
    let nearest = (f64::from(a) / f64::from(b) + ROUNDER).to_bits() as i32;
    let rest = a.wrapping_sub(nearest.wrapping_mul(b));
    let over = -i32::from((rest != 0) & (rest ^ b < 0));
    (nearest.wrapping_add(over), rest.wrapping_add(b & over))
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::language::{parse_condition, parse_numbers};

    /// Near 0 or a power of two, where bounds and 32 bits are at their edges.
    fn number(rng: &mut Rng) -> i64 {
        let centre = rng
            .choice([0, 0, 0, 1 << 5, 1 << 15, 1 << 30, 1 << 31, 1 << 62])
            .unwrap();
        (centre + rng.i64(-40..40) / rng.i64(1..20)) * rng.choice([1, 1, -1]).unwrap()
    }

    fn text(rng: &mut Rng, depth: u32) -> String {
        let below = |rng: &mut Rng| text(rng, depth - 1);
        match rng.u32(..if depth == 0 { 2 } else { 14 }) {
            0 => format!("({})", number(rng)),
            1 => "k".to_owned(),
            2 => format!(
                "({}({}))",
                rng.choice(Unary::ALL).unwrap().sign(),
                below(rng)
            ),
            4 => format!("({} if {} else {})", below(rng), below(rng), below(rng)),
            5 => format!(
                "({} {} [{}, {}])",
                below(rng),
                ["in", "not in"][rng.usize(..2)],
                below(rng),
                below(rng)
            ),
            3 => format!("({} < {} != {})", below(rng), below(rng), below(rng)),
            _ => match rng.choice(Binary::ALL).unwrap().sign() {
                name @ ("min" | "max" | "gcd") => format!("{name}({}, {})", below(rng), below(rng)),
                sign => format!("({} {sign} {})", below(rng), below(rng)),
            },
        }
    }

    #[test]
    fn every_lane_has_the_plain_value_and_is_within_the_bounds() {
        let mut rng = Rng::with_seed(16);
        let mut rows = [[0; LANES]; 6];
        let mut worked = 0;
        let numbers = parse_numbers("k", &[]).unwrap();
        for _ in 0..60_000 {
            let expr = parse_condition(&text(&mut rng, 3), &numbers).unwrap();
            let before = number(&mut rng);
            let count = rng.usize(2..40);
            let run = Run {
                slots: &[before],
                slot: 0,
                count,
            };
            let Some(values) = run.value(&expr, &mut rows) else {
                continue;
            };
            worked += usize::from(values.line.is_none());
            for (lane, &in_row) in (0..).zip(&rows[0][..count]) {
                let value = values
                    .line
                    .map_or(in_row.into(), |Line { first, step }| first + step * lane);
                let k = before + 1 + lane;
                assert_eq!(expr.value(&[k]), Ok(value), "{expr} at {k}");
                assert!(
                    (values.least..=values.most).contains(&value),
                    "{expr} at {k}"
                );
            }
        }
        assert!(worked > 4_000, "only {worked} expressions needed rows");
    }
}

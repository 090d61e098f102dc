//! The rules' expressions and loops as code, with Python's values in every language.
//!
//! This code runs only where the solver met no fault, or where [`super::faults`] has ruled them out.
//! So every value fits 64 bits, no divisor is 0, and no shift, exponent or root is negative.

use super::functions::{absolute, gcd, is_prime, negated, power, root};
use crate::codegen::code::{Block, Expr, Range, Span, Type, safe_name};
use crate::families::custom::refusal::MAX_VALUES;
use crate::language::{self, Assignment, Binary, Loop, Move, Unary, Values};

/// What to do with each position that a move leaves, or with the pieces of a pile.
pub type Visit<'a> = &'a dyn Fn(&mut Block, &[Expr]);

/// What to do where each loop of a move has a value.
type Trial<'a> = &'a dyn Fn(&mut Block, &Scope<'_>);

/// The value of each variable in sight: the position's numbers, and then those of the open loops.
#[derive(Clone)]
pub struct Scope<'a> {
    pub variables: Vec<Expr>,
    /// The range of each number, over all covered positions.
    pub ranges: &'a [Range],
}

impl Scope<'_> {
    /// Visits each legal way through `rule`.
    pub fn each_way(&self, b: &mut Block, rule: &Move, visit: Visit<'_>) {
        self.each_trial(b, rule, &|b, scope| scope.make(b, rule, visit));
    }

    /// Visits each set of values for the loops of `rule` that passes its conditions.
    pub fn each_trial(&self, b: &mut Block, rule: &Move, visit: Trial<'_>) {
        b.comment(&rule.to_string());
        self.provided(b, &rule.conditions, &|b| self.nest(b, &rule.loops, visit));
    }

    /// Visits what `rule` leaves with these values of its loops, if that is legal.
    pub fn make(&self, b: &mut Block, rule: &Move, visit: Visit<'_>) {
        self.assign(b, &Vec::from_iter(rule.pieces()), &[], visit);
    }

    fn provided(&self, b: &mut Block, conditions: &[language::Expr], then: &dyn Fn(&mut Block)) {
        let test = self.all_hold(b, conditions);
        b.when(test, then);
    }

    /// Tests `conditions` in order, until one fails. Halving keeps a long list shallow.
    fn all_hold(&self, b: &mut Block, conditions: &[language::Expr]) -> Expr {
        match conditions {
            [] => true.into(),
            [only] => self.test(b, only),
            _ => {
                let (earlier, later) = conditions.split_at(conditions.len() / 2);
                let earlier = self.all_hold(b, earlier);
                both(b, earlier, |b| self.all_hold(b, later))
            }
        }
    }

    fn nest(&self, b: &mut Block, loops: &[Loop], visit: Trial<'_>) {
        let Some((outer, inner)) = loops.split_first() else {
            return visit(b, self);
        };
        let name = safe_name(&outer.variable.name, outer.variable.slot);
        self.each_value(b, &name, &outer.values, &|b, value| {
            let mut scope = self.clone();
            scope.variables.push(value);
            scope.provided(b, &outer.conditions, &|b| scope.nest(b, inner, visit));
        });
    }

    fn each_value(&self, b: &mut Block, name: &str, all: &Values, body: &dyn Fn(&mut Block, Expr)) {
        match all {
            Values::Range(first, last) => {
                let first = self.value(b, first);
                let last = self.value(b, last);
                let last = b.bind("last", last);
                let span = Span::through(&first, &last);
                // Counting from one less spares a small chip a type that holds one past the last.
                let is_full = last.range.max == last.ty.range().max && last.ty.bits() < 64;
                if is_full && first.number() == Some(1) {
                    return b.for_each("step", Span::below(0, last), |b, step| {
                        let value = b.bind(name, step + 1);
                        body(b, value);
                    });
                }
                if span.is_countable() {
                    return b.for_each(name, span, body);
                }
                // No type could count past the last value, so count from 0.
                let first = b.bind("first", first);
                b.when(first.is_at_most(&last), |b| {
                    let steps = b.bind("span", (last - &first).assume(0..=MAX_VALUES));
                    b.for_each("step", Span::through(0, steps), |b, step| {
                        let value = b.bind(name, (&first + step).assume(span.values()));
                        body(b, value);
                    });
                });
            }
            Values::List(items) => {
                b.for_each("nth", Span::below(0, items.len() as u64), |b, nth| {
                    let value = self.item(b, items, 0, &nth);
                    let value = b.bind(name, value);
                    body(b, value);
                });
            }
        }
    }

    /// The one of `items` at `nth`, counting from `first`. Halving keeps a long list shallow.
    fn item(&self, b: &mut Block, items: &[language::Expr], first: u64, nth: &Expr) -> Expr {
        let (low, high) = match items {
            [only] => return self.value(b, only),
            _ => items.split_at(items.len() / 2),
        };
        let middle = first + low.len() as u64;
        let low = self.item(b, low, first, nth);
        let high = self.item(b, high, middle, nth);
        nth.is_below(middle).choose(low, high)
    }

    /// Makes the `pieces` that follow the numbers already `made`, as far as they are legal.
    fn assign(&self, b: &mut Block, pieces: &[&[Assignment]], made: &[Expr], visit: Visit<'_>) {
        let Some((&assignments, later)) = pieces.split_first() else {
            return visit(b, made);
        };
        let mut next = self.variables[..self.ranges.len()].to_vec();
        let mut is_legal = Expr::from(true);
        let mut differences = Vec::new();
        for each in assignments {
            let slot = each.target.slot;
            let name = format!("new_{}", safe_name(&each.target.name, slot));
            let old = self.variables[slot].clone();
            let value = self.value(b, &each.value);
            next[slot] = match each.operator {
                // Testing before subtracting needs no signed type, which would be twice as wide.
                Some(Binary::Subtract) if value.range.min >= 0 => {
                    let taken = b.bind("taken", value);
                    is_legal = is_legal.and(taken.is_at_most(&old));
                    differences.push((slot, name));
                    old.unchecked_sub(taken)
                }
                Some(operator) => {
                    let new = apply(b, operator, old, value);
                    b.bind(&name, new)
                }
                None => b.bind(&name, value),
            };
            is_legal = is_legal.and(next[slot].is_at_least(0));
        }
        b.when(is_legal, |b| {
            let covered = next.iter().zip(self.ranges);
            let mut next = Vec::from_iter(covered.map(|(number, &range)| number.assume(range)));
            for (slot, name) in differences {
                next[slot] = b.bind(&name, next[slot].clone());
            }
            let made = match made {
                [] => next,
                _ => insert_in_order(b, made, &next[0]),
            };
            self.assign(b, later, &made, visit);
        });
    }

    /// Whether `expr` is true. What it must work out first is added to `b`.
    pub fn test(&self, b: &mut Block, expr: &language::Expr) -> Expr {
        match expr {
            language::Expr::Unary(Unary::Not, operand) => self.test(b, operand).not(),
            language::Expr::Binary(Binary::And, left, right) => {
                let left = self.test(b, left);
                both(b, left, |b| self.test(b, right))
            }
            language::Expr::Binary(Binary::Or, left, right) => {
                let left = self.test(b, left).not();
                both(b, left, |b| self.test(b, right).not()).not()
            }
            language::Expr::Chain(first, links) => {
                let first = self.value(b, first);
                self.chain(b, first, links)
            }
            _ => {
                // Twice the opposite of a number is the test that it is not 0.
                self.raw_value(b, expr).not().not()
            }
        }
    }

    /// `a < b <= c`. Each operand is worked out once, and only if the links before it hold.
    fn chain(&self, b: &mut Block, first: Expr, links: &[(Binary, language::Expr)]) -> Expr {
        let Some(((last_comparison, last), middle)) = links.split_last() else {
            return true.into();
        };
        let mut holds = Expr::from(true);
        let mut left = first;
        for (comparison, operand) in middle {
            holds = b.bind("holds", holds);
            let right = b.lazily(holds.clone(), |b| self.value(b, operand), 0.into());
            let right = b.bind("middle", right);
            holds = holds.and(apply(b, *comparison, left, right.clone()));
            left = right;
        }
        both(b, holds, |b| {
            let right = self.value(b, last);
            apply(b, *last_comparison, left, right)
        })
    }

    /// Whether `value` is one of `items`. Halving keeps a long list shallow.
    fn is_among(&self, b: &mut Block, value: &Expr, items: &[language::Expr]) -> Expr {
        if let [only] = items {
            return value.is(self.value(b, only));
        }
        let (earlier, later) = items.split_at(items.len() / 2);
        self.is_among(b, value, earlier)
            .or(self.is_among(b, value, later))
    }

    /// The value of `expr` as a number. What it must work out first is added to `b`.
    pub fn value(&self, b: &mut Block, expr: &language::Expr) -> Expr {
        match self.raw_value(b, expr) {
            truth if truth.ty == Type::Bool => truth.to(Type::U8),
            number => number,
        }
    }

    /// A number, or a test that stands for 1 or 0.
    fn raw_value(&self, b: &mut Block, expr: &language::Expr) -> Expr {
        match expr {
            language::Expr::Literal(value) => Expr::integer((*value).into()),
            language::Expr::Variable(variable) => self.variables[variable.slot].clone(),
            language::Expr::Chain(..) | language::Expr::Unary(Unary::Not, _) => self.test(b, expr),
            language::Expr::Choice(choice) => {
                let test = self.test(b, &choice.test);
                let test = b.bind("chosen", test);
                let otherwise =
                    b.lazily(test.not(), |b| self.value(b, &choice.otherwise), 0.into());
                b.lazily(test, |b| self.value(b, &choice.then), otherwise)
            }
            language::Expr::Member(member) => {
                let value = self.value(b, &member.value);
                let value = b.bind("member", value);
                let is_listed = self.is_among(b, &value, &member.items);
                if member.is_negated {
                    is_listed.not()
                } else {
                    is_listed
                }
            }
            language::Expr::Unary(operator, operand) => {
                let operand = self.value(b, operand);
                match operator {
                    Unary::Negate => negated(&operand),
                    Unary::Isqrt => root(b, &operand.assume_at_least(0)),
                    Unary::Abs => absolute(b, operand),
                    Unary::IsPrime => is_prime(b, operand),
                    Unary::Not => unreachable!("`not` is a test"),
                }
            }
            language::Expr::Binary(operator @ (Binary::And | Binary::Or), left, right) => {
                let left = self.value(b, left);
                let left = b.bind("operand", left);
                let (is_needed, otherwise) = match operator {
                    Binary::And => (left.is_not(0), 0.into()),
                    _ => (left.is(0), left),
                };
                b.lazily(is_needed, |b| self.value(b, right), otherwise)
            }
            language::Expr::Binary(operator, left, right) => {
                let left = self.value(b, left);
                let right = self.value(b, right);
                apply(b, *operator, left, right)
            }
        }
    }
}

/// The `sorted` pieces and one more. Only piles of one number are split in generated code.
fn insert_in_order(b: &mut Block, sorted: &[Expr], piece: &Expr) -> Vec<Expr> {
    let mut all = Vec::new();
    let mut largest = piece.clone();
    for other in sorted {
        let is_less = other.is_below(&largest);
        all.push(b.bind("smaller", is_less.clone().choose(other, &largest)));
        largest = b.bind("larger", is_less.choose(&largest, other));
    }
    all.push(largest);
    all
}

/// Whether `left` holds and then `right` does too.
fn both(b: &mut Block, left: Expr, right: impl FnOnce(&mut Block) -> Expr) -> Expr {
    b.lazily(left, right, false.into())
}

/// Every operator that reads both of its operands.
fn apply(b: &mut Block, operator: Binary, x: Expr, y: Expr) -> Expr {
    // Past 63 places, only 0 can be shifted left, and every shift right gives the same.
    let mut places = |y: Expr| match y.assume_at_least(0) {
        near if near.max() < 64 => near,
        far => b.bind("places", far).clamped_to(63),
    };
    let value = match operator {
        Binary::Equal => return x.is(y),
        Binary::Unequal => return x.is_not(y),
        Binary::Less => return x.is_below(y),
        Binary::AtMost => return x.is_at_most(y),
        Binary::Greater => return x.is_above(y),
        Binary::AtLeast => return x.is_at_least(y),
        Binary::BitOr => x | y,
        Binary::BitXor => x ^ y,
        Binary::BitAnd => x & y,
        Binary::ShiftLeft => x << places(y),
        Binary::ShiftRight => x >> places(y),
        Binary::Power if x.number() == Some(2) => Expr::from(1) << places(y),
        Binary::Power => power(b, x, &y.assume_at_least(0)),
        Binary::Gcd => gcd(b, x, y),
        Binary::Add => x + y,
        Binary::Subtract => x - y,
        Binary::Multiply => x * y,
        Binary::Divide => x.floor_div(&y),
        Binary::Remainder => x.floor_rem(&y),
        Binary::And | Binary::Or => unreachable!("{operator:?} may skip its second operand"),
        Binary::Min | Binary::Max => {
            let x = b.bind("operand", x);
            let y = b.bind("operand", y);
            let (is_first, pick): (_, fn(i128, i128) -> i128) = match operator {
                Binary::Min => (x.is_below(&y), i128::min),
                _ => (x.is_above(&y), i128::max),
            };
            let range = pick(x.range.min, y.range.min)..=pick(x.range.max, y.range.max);
            is_first.choose(x, y).assume(range)
        }
    };
    value.assume(Type::I64.range())
}

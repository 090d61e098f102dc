//! An expression as a straight line in the variable of one loop.

use crate::language::{Binary, Expr, Unary};

/// `base + step * k`, where neither part reads the loop's variable `k` or that of a loop within it.
pub struct Line {
    pub base: Sum,
    pub step: Sum,
}

/// A constant, and whole multiples of some expressions. Its arithmetic gives `None` at an overflow.
#[derive(Clone)]
pub struct Sum {
    constant: i64,
    terms: Vec<Term>,
}

#[derive(Clone)]
struct Term {
    times: i64,
    of: Expr,
}

impl Line {
    /// `None` unless `expr` is plainly a line in the variable in `slot`.
    pub fn of(expr: &Expr, slot: usize) -> Option<Self> {
        match expr {
            Expr::Variable(variable) if variable.slot == slot => Some(Self {
                base: Sum::constant(0),
                step: Sum::constant(1),
            }),
            _ if !expr.reads_from(slot) => Some(Self {
                base: Sum::of(expr),
                step: Sum::constant(0),
            }),
            Expr::Unary(Unary::Negate, operand) => Self::of(operand, slot)?.times(-1),
            Expr::Binary(Binary::Add, a, b) => Self::of(a, slot)?.plus(Self::of(b, slot)?),
            Expr::Binary(Binary::Subtract, a, b) => Self::of(a, slot)?.minus(Self::of(b, slot)?),
            Expr::Binary(Binary::Multiply, a, b) => {
                let (line, factor) = if a.reads_from(slot) { (a, b) } else { (b, a) };
                let line = Self::of(line, slot).filter(|_| !factor.reads_from(slot))?;
                Some(Self {
                    base: line.base.scaled(factor)?,
                    step: line.step.scaled(factor)?,
                })
            }
            _ => None,
        }
    }

    pub fn minus(self, other: Self) -> Option<Self> {
        self.plus(other.times(-1)?)
    }

    fn plus(self, other: Self) -> Option<Self> {
        Some(Self {
            base: self.base.plus(other.base)?,
            step: self.step.plus(other.step)?,
        })
    }

    fn times(self, factor: i64) -> Option<Self> {
        Some(Self {
            base: self.base.times(factor)?,
            step: self.step.times(factor)?,
        })
    }
}

impl Sum {
    pub fn constant(constant: i64) -> Self {
        let terms = Vec::new();
        Self { constant, terms }
    }

    fn of(expr: &Expr) -> Self {
        match expr {
            Expr::Literal(value) => Self::constant(*value),
            _ => Self {
                constant: 0,
                terms: vec![Term {
                    times: 1,
                    of: expr.clone(),
                }],
            },
        }
    }

    pub fn as_constant(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    /// A value that it is never below, if each of its terms [`is_natural`].
    pub fn least(&self, first_loop: usize) -> Option<i64> {
        let adds = |term: &Term| term.times > 0 && is_natural(&term.of, first_loop);
        self.terms.iter().all(adds).then_some(self.constant)
    }

    pub fn plus(mut self, other: Self) -> Option<Self> {
        self.constant = negatable(self.constant.checked_add(other.constant))?;
        self.terms.extend(other.terms);
        Some(self)
    }

    pub fn times(mut self, factor: i64) -> Option<Self> {
        self.constant = negatable(self.constant.checked_mul(factor))?;
        for term in &mut self.terms {
            term.times = negatable(term.times.checked_mul(factor))?;
        }
        self.terms.retain(|term| term.times != 0);
        Some(self)
    }

    /// Its product with any `factor`. One of the two must be a constant.
    fn scaled(self, factor: &Expr) -> Option<Self> {
        match *factor {
            Expr::Literal(factor) => self.times(factor),
            _ => Self::of(factor).times(self.as_constant()?),
        }
    }

    /// What is added comes before what is taken away, so that few values on the way are negative.
    pub fn expr(&self) -> Expr {
        let constant = Term {
            times: self.constant,
            of: Expr::Literal(1),
        };
        let all = self.terms.iter().chain([&constant]);
        let added = all.clone().filter(|term| term.times > 0).map(Term::size);
        let taken = all.filter(|term| term.times < 0).map(Term::size);
        let add = |sum: Expr, more: Expr| Expr::Binary(Binary::Add, sum.into(), more.into());
        let take = |sum: Expr, less: Expr| Expr::Binary(Binary::Subtract, sum.into(), less.into());
        taken.fold(added.reduce(add).unwrap_or(Expr::Literal(0)), take)
    }
}

impl Term {
    /// The term without its sign.
    fn size(&self) -> Expr {
        let times = Expr::Literal(self.times.abs());
        match (&times, &self.of) {
            (Expr::Literal(1), of) => of.clone(),
            (_, Expr::Literal(1)) => times,
            (_, of) => Expr::Binary(Binary::Multiply, times.into(), of.clone().into()),
        }
    }
}

/// Whether `expr` is plainly never negative. The slots before `first_loop` hold the position.
pub fn is_natural(expr: &Expr, first_loop: usize) -> bool {
    use Binary::{Add, Divide, Max, Min, Multiply, Remainder};
    match expr {
        Expr::Literal(_) => true,
        Expr::Variable(variable) => variable.slot < first_loop,
        Expr::Binary(Add | Multiply | Divide | Remainder | Min | Max, a, b) => {
            is_natural(a, first_loop) && is_natural(b, first_loop)
        }
        _ => false,
    }
}

/// A literal has no sign, so the one number that has no opposite cannot be written.
fn negatable(number: Option<i64>) -> Option<i64> {
    number.filter(|&it| it != i64::MIN)
}

//! A value as a few cases, in each of which it is linear.
//!
//! `max(a, b)` is `a` where `a >= b`, and `b` elsewhere. `a // 3` is a new number `q`, where
//! `0 <= a - 3 * q <= 2`. Whatever the variables are, just one case holds, in just one way.

use std::cmp::Ordering;

use super::NoProof;
use crate::automata::{Formula, Linear, Track};
use crate::language::{Binary, Expr, Fault, Unary};

#[derive(Clone, Debug)]
pub struct Case {
    /// When this is the case.
    pub guard: Formula,
    /// The new numbers that `guard` defines, and that `value` may read.
    pub helpers: Vec<Track>,
    pub value: Linear,
}

impl Case {
    pub fn always(value: Linear) -> Self {
        Self {
            guard: Formula::constant(true),
            helpers: Vec::new(),
            value,
        }
    }

    /// That this is the case, and `claim` holds. It may read the helpers.
    pub fn with(&self, claim: &Formula) -> Formula {
        self.guard.and(claim).exists(&self.helpers)
    }

    /// This case, narrowed to where `condition` holds.
    pub fn only_if(&self, condition: &Formula) -> Self {
        Self {
            guard: self.guard.and(condition),
            ..self.clone()
        }
    }

    /// This case, worked out within `outer`.
    pub fn within(self, outer: &Self) -> Self {
        Self {
            guard: outer.guard.and(&self.guard),
            helpers: [&outer.helpers[..], &self.helpers].concat(),
            value: self.value,
        }
    }
}

/// Why an operator gives no cases.
pub enum Obstacle {
    NotLinear,
    Fault(Fault),
}

/// That of a form whose factors or constant outgrow 64 bits.
const OVERFLOW: Obstacle = Obstacle::Fault(Fault::Overflow);

impl Obstacle {
    pub fn at(self, expr: &Expr) -> NoProof {
        let expression = expr.to_string();
        match self {
            Self::NotLinear => NoProof::NotLinear(expression),
            Self::Fault(fault) => NoProof::Fault { fault, expression },
        }
    }
}

/// Applies operators to linear forms.
#[derive(Debug)]
pub struct Arithmetic {
    /// The constants that were divided by with `//`.
    pub divisors: Vec<u64>,
    next_track: Track,
}

impl Arithmetic {
    /// New numbers get the tracks from `next_track` on.
    pub fn new(next_track: Track) -> Self {
        let divisors = Vec::new();
        Self {
            divisors,
            next_track,
        }
    }

    pub fn new_track(&mut self) -> Track {
        self.next_track += 1;
        self.next_track - 1
    }

    pub fn binary(
        &mut self,
        operator: Binary,
        a: &Linear,
        b: &Linear,
    ) -> Result<Vec<Case>, Obstacle> {
        let constant = |operator: Binary, a, b| operator.apply(a, b).map_err(Obstacle::Fault);
        let power_of_two = |exponent| constant(Binary::ShiftLeft, 1, exponent);
        let is_low_bits = |mask: i64| (0..i64::MAX).contains(&mask) && mask & (mask + 1) == 0;
        match (operator, a.as_constant(), b.as_constant()) {
            (_, Some(a), Some(b)) => only(Some(Linear::constant(constant(operator, a, b)?))),
            (Binary::Add, ..) => only(a.plus(b)),
            (Binary::Subtract, ..) => only(a.minus(b)),
            (Binary::Multiply, Some(factor), _) => only(b.times(factor)),
            (Binary::Multiply, _, Some(factor)) => only(a.times(factor)),
            (Binary::ShiftLeft, _, Some(places)) => only(a.times(power_of_two(places)?)),
            (Binary::ShiftRight, _, Some(places)) => self.quotient(a, power_of_two(places)?),
            (Binary::Divide, _, Some(divisor)) => {
                self.divisors.push(divisor.unsigned_abs());
                self.quotient(a, divisor)
            }
            (Binary::Remainder, _, Some(divisor)) => self.remainder(a, divisor),
            (Binary::BitAnd, _, Some(mask)) if is_low_bits(mask) => self.remainder(a, mask + 1),
            (Binary::BitAnd, Some(mask), _) if is_low_bits(mask) => self.remainder(b, mask + 1),
            (Binary::Min, ..) => Ok(choice(&at_most(a, b)?, a.clone(), b.clone())),
            (Binary::Max, ..) => Ok(choice(&at_most(a, b)?, b.clone(), a.clone())),
            _ => Err(Obstacle::NotLinear),
        }
    }

    /// Rounded down. A track holds no negative number, so a negative quotient is a second case.
    fn quotient(&mut self, dividend: &Linear, divisor: i64) -> Result<Vec<Case>, Obstacle> {
        if divisor == 0 {
            return Err(Obstacle::Fault(Fault::DivisionByZero));
        }
        let dividend = dividend.times(divisor.signum()).ok_or(OVERFLOW)?;
        let divisor = divisor.checked_abs().ok_or(OVERFLOW)?;
        let track = self.new_track();
        let mut quotients = vec![Linear::track(track)];
        if !dividend.is_never_negative() {
            quotients.extend(Linear::constant(-1).minus(&Linear::track(track)));
        }
        let case = |quotient: Linear| {
            let rest = dividend.plus_times(-divisor, &quotient).ok_or(OVERFLOW)?;
            let is_enough = at_most(&rest, &Linear::constant(divisor - 1))?;
            Ok(Case {
                guard: Formula::test(rest, Ordering::is_ge).and(&is_enough),
                helpers: vec![track],
                value: quotient,
            })
        };
        quotients.into_iter().map(case).collect()
    }

    fn remainder(&mut self, dividend: &Linear, divisor: i64) -> Result<Vec<Case>, Obstacle> {
        let mut cases = self.quotient(dividend, divisor)?;
        for case in &mut cases {
            case.value = dividend.plus_times(-divisor, &case.value).ok_or(OVERFLOW)?;
        }
        Ok(cases)
    }
}

pub fn unary(operator: Unary, a: &Linear) -> Result<Vec<Case>, Obstacle> {
    match (operator, a.as_constant()) {
        (_, Some(a)) => only(Some(Linear::constant(
            operator.apply(a).map_err(Obstacle::Fault)?,
        ))),
        (Unary::Negate, _) => only(a.times(-1)),
        (Unary::Abs, _) => {
            let is_natural = Formula::test(a.clone(), Ordering::is_ge);
            Ok(choice(&is_natural, a.clone(), a.times(-1).ok_or(OVERFLOW)?))
        }
        _ => Err(Obstacle::NotLinear),
    }
}

fn at_most(a: &Linear, b: &Linear) -> Result<Formula, Obstacle> {
    Ok(Formula::test(a.minus(b).ok_or(OVERFLOW)?, Ordering::is_le))
}

/// One case, unless its arithmetic overflowed.
fn only(value: Option<Linear>) -> Result<Vec<Case>, Obstacle> {
    Ok(vec![Case::always(value.ok_or(OVERFLOW)?)])
}

pub fn choice(condition: &Formula, then: Linear, otherwise: Linear) -> Vec<Case> {
    vec![
        Case::always(then).only_if(condition),
        Case::always(otherwise).only_if(&condition.not()),
    ]
}

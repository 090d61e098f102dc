//! A tree as text, with the fewest brackets that make it read back equal.

use std::fmt::{self, Display, Formatter};

use super::syntax::Precedence;
use super::{Assignment, Binary, Expr, Move, Number, Unary, Values};
use crate::text::Joined;

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.default {
            Some(default) => write!(f, "{} = {default}", self.name),
            None => f.write_str(&self.name),
        }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let conditions = |f: &mut Formatter<'_>, conditions: &[Expr]| {
            conditions.iter().try_for_each(|it| write!(f, " if {it}"))
        };
        Joined(&self.assignments, ", ").fmt(f)?;
        conditions(f, &self.conditions)?;
        for each in &self.loops {
            write!(f, " for {} in ", each.variable.name)?;
            match &each.values {
                Values::Range(first, last) => write!(f, "{first}..{last}")?,
                Values::List(items) => write!(f, "[{}]", Joined(items, ", "))?,
            }
            conditions(f, &each.conditions)?;
        }
        Ok(())
    }
}

impl Display for Assignment {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sign = self.operator.map_or("", |operator| operator.grammar().0);
        write!(f, "{} {sign}= {}", self.target.name, self.value)
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let own = self.precedence();
        match self {
            Self::Literal(value) => write!(f, "{value}"),
            Self::Variable(variable) => f.write_str(&variable.name),
            Self::Unary(Unary::Negate, operand) => write!(f, "-{}", Operand(operand, own)),
            Self::Unary(Unary::Not, operand) => write!(f, "not {}", Operand(operand, own)),
            Self::Unary(function, operand) => write!(f, "{}({operand})", function.grammar().0),
            Self::Binary(function @ (Binary::Min | Binary::Max), ..) => {
                let (mut first, mut arguments) = (self, Vec::new());
                while let Self::Binary(inner, left, right) = first
                    && inner == function
                {
                    arguments.insert(0, right);
                    first = left;
                }
                let (name, rest) = (function.grammar().0, Joined(&arguments, ", "));
                write!(f, "{name}({first}, {rest})")
            }
            Self::Binary(operator, left, right) => {
                let (sign, _, loosest) = operator.grammar();
                let left = match own {
                    Precedence::Power => Operand(left, Precedence::Atom),
                    Precedence::Comparison => Operand(left, loosest),
                    _ => Operand(left, own),
                };
                write!(f, "{left} {sign} {}", Operand(right, loosest))
            }
            Self::Chain(first, links) => {
                Operand(first, Precedence::BitOr).fmt(f)?;
                links.iter().try_for_each(|(comparison, operand)| {
                    let (sign, _, loosest) = comparison.grammar();
                    write!(f, " {sign} {}", Operand(operand, loosest))
                })
            }
        }
    }
}

impl Expr {
    fn precedence(&self) -> Precedence {
        match self {
            Self::Literal(_) | Self::Variable(_) => Precedence::Atom,
            Self::Unary(operator, _) => operator.grammar().1,
            Self::Binary(operator, ..) => operator.grammar().1,
            Self::Chain(..) => Precedence::Comparison,
        }
    }
}

/// An expression, in brackets if it is looser than its place allows.
struct Operand<'a>(&'a Expr, Precedence);

impl Display for Operand<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self(expr, loosest) if expr.precedence() < loosest => write!(f, "({expr})"),
            Self(expr, _) => expr.fmt(f),
        }
    }
}

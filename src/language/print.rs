//! A tree as text, with the fewest brackets that make it read back equal.

use std::fmt::{self, Display, Formatter};

use super::operator::Precedence;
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
        let pieces = self.pieces().map(|piece| Joined(piece, ", "));
        Joined(pieces, "; ").fmt(f)?;
        conditions(f, &self.conditions)?;
        for each in &self.loops {
            write!(f, " for {} in ", each.variable.name)?;
            match &each.values {
                Values::Range(first, last) => write!(f, "{first}..{last}")?,
                Values::List(items) => write!(f, "[{}]", Joined(items.iter().map(Item), ", "))?,
            }
            conditions(f, &each.conditions)?;
        }
        Ok(())
    }
}

impl Display for Assignment {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sign = self.operator.map_or("", Binary::sign);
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
            Self::Unary(function, operand) => write!(f, "{}({})", function.sign(), Item(operand)),
            Self::Binary(function, ..) if own == Precedence::Atom => {
                let arguments = self.arguments_of(*function).into_iter().map(Item);
                write!(f, "{}({})", function.sign(), Joined(arguments, ", "))
            }
            Self::Binary(operator, left, right) => {
                let right = Operand(right, operator.loosest_on_right());
                let left = match own {
                    Precedence::Power => Operand(left, Precedence::Atom),
                    Precedence::Comparison => compared(left),
                    _ => Operand(left, own),
                };
                write!(f, "{left} {} {right}", operator.sign())
            }
            Self::Chain(first, links) => {
                compared(first).fmt(f)?;
                for (comparison, operand) in links {
                    write!(f, " {} {}", comparison.sign(), compared(operand))?;
                }
                Ok(())
            }
            Self::Choice(_) => write!(f, "({})", Item(self)),
            Self::Member(member) => {
                let sign = if member.is_negated { "not in" } else { "in" };
                let items = Joined(member.items.iter().map(Item), ", ");
                write!(f, "{} {sign} [{items}]", compared(&member.value))
            }
        }
    }
}

impl Expr {
    fn precedence(&self) -> Precedence {
        match self {
            Self::Literal(_) | Self::Variable(_) | Self::Choice(_) => Precedence::Atom,
            Self::Unary(operator, _) => operator.precedence(),
            Self::Binary(operator, ..) => operator.precedence(),
            Self::Chain(..) | Self::Member(_) => Precedence::Comparison,
        }
    }

    /// The arguments of a call of `function`, which the tree holds two at a time.
    fn arguments_of(&self, function: Binary) -> Vec<&Self> {
        match self {
            Self::Binary(inner, first, last) if *inner == function => {
                let mut arguments = first.arguments_of(function);
                arguments.push(last);
                arguments
            }
            _ => vec![self],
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

/// One side of a comparison.
fn compared(expr: &Expr) -> Operand<'_> {
    Operand(expr, Precedence::BitOr)
}

/// An expression that stands within brackets already, where a choice needs none of its own.
struct Item<'a>(&'a Expr);

impl Display for Item<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Expr::Choice(choice) = self.0 else {
            return self.0.fmt(f);
        };
        let otherwise = Item(&choice.otherwise);
        write!(f, "{} if {} else {otherwise}", choice.then, choice.test)
    }
}

//! Expressions that know their range, and so can take the narrowest type that holds it.
//!
//! A range follows from those of the operands, unless one of the `assume` methods narrows it. Those
//! are the only claims that are taken on trust: all else must pass [`Expr::fault`].

use std::rc::Rc;

use super::{Array, Function, Name, Op, Range, Type};

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: Rc<Kind>,
    pub ty: Type,
    pub range: Range,
}

#[derive(Debug)]
pub enum Kind {
    Number(i128),
    Name(Name),
    Cast(Expr),
    Not(Expr),
    /// The writers convert its operands with [`Op::operands`].
    Binary(Expr, Op, Expr),
    /// A test, and the values if it holds and if not.
    Choose([Expr; 3]),
    /// An argument for each parameter that is a number. Lists are passed on by their names.
    Call(Rc<Function>, Vec<Expr>),
    /// A byte of an array.
    Byte(Rc<Array>, Expr),
    /// An item of a parameter.
    Item(Name, Expr),
    /// A test that always holds, and a value that depends on it. Rust makes the test anyway, which
    /// leaves its compiler no path to a panic.
    Checked([Expr; 2]),
}

impl From<u64> for Expr {
    fn from(number: u64) -> Self {
        Self::integer(number.into())
    }
}

impl From<bool> for Expr {
    fn from(truth: bool) -> Self {
        Self::integer(truth.into()).to(Type::Bool)
    }
}

impl From<&Self> for Expr {
    fn from(expr: &Self) -> Self {
        expr.clone()
    }
}

impl Expr {
    /// With only one value in its range, it is that number.
    pub fn new(kind: Kind, ty: Type, range: impl Into<Range>) -> Self {
        let range = range.into();
        let is_known = range.min == range.max;
        let kind = Rc::new(if is_known {
            Kind::Number(range.min)
        } else {
            kind
        });
        Self { kind, ty, range }
    }

    /// A number of either sign.
    pub fn integer(number: i128) -> Self {
        let range = number..=number;
        Self::new(Kind::Number(number), Type::holding(range.clone()), range)
    }

    /// A variable that may hold any value of its type.
    pub fn any(name: &str, ty: Type) -> Self {
        Self::new(Kind::Name(name.into()), ty, ty.range())
    }

    pub fn number(&self) -> Option<i128> {
        matches!(*self.kind, Kind::Number(_)).then_some(self.range.max)
    }

    /// The largest value, of one that is never negative.
    pub fn max(&self) -> u64 {
        self.range.max.clamp(0, u64::MAX.into()) as u64
    }

    /// The same value as a `ty`, which must hold its range.
    pub fn to(&self, ty: Type) -> Self {
        let kind = match &*self.kind {
            _ if ty == self.ty => self.kind.clone(),
            Kind::Number(_) => self.kind.clone(),
            Kind::Cast(inner) => inner.to(ty).kind,
            Kind::Choose([test, yes, no]) => {
                Kind::Choose([test.clone(), yes.to(ty), no.to(ty)]).into()
            }
            _ => Kind::Cast(self.clone()).into(),
        };
        Self { kind, ty, ..*self }
    }

    /// The same value, in the narrowest type that holds it.
    pub fn narrowed(&self) -> Self {
        match (self.ty, Type::holding(self.range)) {
            (Type::Bool, _) | (Type::Size, Type::U64) => self.clone(),
            (_, narrowest) => self.to(narrowest),
        }
    }

    /// The same value, which is known to lie in `range` whenever it is worked out.
    pub fn assume(&self, range: impl Into<Range>) -> Self {
        let Range { min, max } = range.into();
        // If the two ranges do not meet, this is never worked out, and any number will do.
        let range = Range::spanning([self.range.min, self.range.max].map(|n| n.clamp(min, max)));
        let (kind, ty) = match &*self.kind {
            _ if self.ty == Type::Bool => (self.kind.clone(), Type::Bool),
            _ if range.min == range.max => return Self::integer(range.min),
            Kind::Choose([test, yes, no]) => {
                return test.clone().choose(yes.assume(range), no.assume(range));
            }
            Kind::Cast(inner) if inner.ty != Type::Bool => return inner.assume(range),
            Kind::Binary(a, op, b) if *op != Op::WrappingMul => {
                (self.kind.clone(), op.working_type(a, b, range))
            }
            _ => (self.kind.clone(), self.ty),
        };
        match range.min == range.max {
            true => Self::integer(range.min).to(ty),
            false => Self { kind, ty, range }.narrowed(),
        }
    }

    /// [`Self::assume`] of an upper bound alone. It justifies no subtraction.
    pub fn assume_at_most(&self, max: u64) -> Self {
        match self.range.min < self.ty.range().min {
            true => self.clone(),
            false => self.assume(self.range.min.min(max.into())..=max.into()),
        }
    }

    /// [`Self::assume`] of a lower bound alone.
    pub fn assume_at_least(&self, min: u64) -> Self {
        self.assume(min.into()..=self.range.max.max(min.into()))
    }

    /// The smaller of this and `most`, by a test at run time.
    pub fn clamped_to(&self, most: u64) -> Self {
        self.is_above(most).choose(most, self.assume_at_most(most))
    }

    /// This value, which cannot be worked out unless `test` holds, as it always does.
    pub fn checked(&self, test: Self) -> Self {
        match test.number() {
            Some(_) => self.clone(),
            None => Self::new(Kind::Checked([test, self.clone()]), self.ty, self.range),
        }
    }

    /// The variable that this is, or is an item of.
    pub fn variable(&self) -> Option<&Name> {
        match &*self.kind {
            Kind::Name(name) | Kind::Item(name, _) => Some(name),
            _ => None,
        }
    }

    /// Whether the two are plainly one value, whatever their types.
    pub fn is_same(&self, other: &Self) -> bool {
        match (&*self.kind, &*other.kind) {
            (Kind::Cast(inner), _) => inner.is_same(other),
            (_, Kind::Cast(inner)) => self.is_same(inner),
            (Kind::Number(a), Kind::Number(b)) => a == b,
            (Kind::Name(a), Kind::Name(b)) => a == b,
            _ => Rc::ptr_eq(&self.kind, &other.kind),
        }
    }

    /// Whether [`Self::variable`] is `name`.
    pub(super) fn reads(&self, name: &str) -> bool {
        self.variable().is_some_and(|read| **read == *name)
    }

    /// Calls `visit` on this and on every expression inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        let parts = match &*self.kind {
            Kind::Number(_) | Kind::Name(_) => &[],
            Kind::Cast(one) | Kind::Not(one) | Kind::Byte(_, one) | Kind::Item(_, one) => {
                std::slice::from_ref(one)
            }
            Kind::Binary(a, _, b) => return [a, b].into_iter().for_each(|part| part.walk(visit)),
            Kind::Choose(parts) => parts,
            Kind::Checked(parts) => parts,
            Kind::Call(_, arguments) => arguments,
        };
        parts.iter().for_each(|part| part.walk(visit));
    }

    /// What the ranges leave open to go wrong in the outermost step of this, if anything.
    pub fn fault(&self) -> Option<&'static str> {
        let fits = |value: &Self| value.range.is_within(value.ty.range());
        Some(match &*self.kind {
            Kind::Binary(_, Op::Sub, _) if !fits(self) => "a subtraction may wrap",
            _ if !fits(self) => "a value may not fit its type",
            Kind::Binary(_, op, b) if op.is_shift() && !b.range.is_within(0..=63) => {
                "a shift may be too far"
            }
            Kind::Binary(a, Op::Div | Op::Rem, b) if a.range.min < 0 || b.range.min < 1 => {
                "a division may be by zero, or have a negative operand"
            }
            Kind::Binary(a, op, b) if !op.operands(a, b, self.ty).iter().all(fits) => {
                "no type holds both operands"
            }
            Kind::Byte(array, at) if !at.range.is_within(0..=array.bytes.len() as u64 - 1) => {
                "an index may be out of bounds"
            }
            Kind::Item(_, at) if at.range.min < 0 => "an index may be negative",
            Kind::Call(function, arguments) if !function.accepts(arguments) => {
                "an argument may be out of bounds"
            }
            _ => return None,
        })
    }
}

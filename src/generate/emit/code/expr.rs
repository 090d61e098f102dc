//! Expressions that know their largest value, and so can take the narrowest type that holds it.
//!
//! They are built with Rust's own operators. Terms that do nothing and tests that cannot fail are
//! dropped as they are built, since a compiler would warn of them.

use std::rc::Rc;

use super::Array;

/// The types of values. The unsigned integers are in order of width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Bool,
    U8,
    U16,
    /// `unsigned` in C, and `u32` in Rust.
    Unsigned,
    U32,
    /// `size_t` in C, and `usize` in Rust.
    Size,
    U64,
}

impl Type {
    /// The narrowest type that holds `max`.
    pub fn holding(max: u64) -> Self {
        match max {
            ..=0xff => Self::U8,
            0x100..=0xffff => Self::U16,
            0x1_0000..=0xffff_ffff => Self::U32,
            _ => Self::U64,
        }
    }

    /// The largest value that it has on any target.
    pub fn largest(self) -> u64 {
        u64::MAX >> (u64::BITS - self.bits())
    }

    /// The most bits that it has on any target.
    pub fn bits(self) -> u32 {
        match self {
            Self::Bool => 1,
            Self::U8 => 8,
            Self::U16 => 16,
            Self::Unsigned | Self::U32 => 32,
            Self::Size | Self::U64 => 64,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: Rc<Kind>,
    pub ty: Type,
    /// No value of it is larger.
    pub max: u64,
}

#[derive(Debug)]
pub enum Kind {
    Number(u64),
    Name(&'static str),
    Cast(Expr),
    /// An operator as both languages spell it. The writers widen its operands to one type.
    Binary(Expr, &'static str, Expr),
    /// A test, and the values if it holds and if not.
    Choose([Expr; 3]),
    /// A function of one argument, without its prefix.
    Call(String, Expr),
    /// A byte of an array.
    Byte(Rc<Array>, Expr),
    /// An item of a parameter.
    Item(&'static str, Expr),
    /// A test that always holds, and a value that depends on it. Rust makes the test anyway, which
    /// leaves its compiler no path to a panic.
    Checked([Expr; 2]),
}

impl From<u64> for Expr {
    fn from(number: u64) -> Self {
        let kind = Kind::Number(number).into();
        Self {
            kind,
            ty: Type::holding(number),
            max: number,
        }
    }
}

impl From<bool> for Expr {
    fn from(truth: bool) -> Self {
        Self {
            ty: Type::Bool,
            ..u64::from(truth).into()
        }
    }
}

impl From<&Self> for Expr {
    fn from(expr: &Self) -> Self {
        expr.clone()
    }
}

impl Expr {
    pub fn new(kind: Kind, ty: Type, max: u64) -> Self {
        let kind = if max == 0 { Kind::Number(0) } else { kind };
        Self {
            kind: kind.into(),
            ty,
            max,
        }
    }

    /// A variable that may hold any value of its type.
    pub fn any(name: &'static str, ty: Type) -> Self {
        Self::new(Kind::Name(name), ty, ty.largest())
    }

    pub fn number(&self) -> Option<u64> {
        matches!(*self.kind, Kind::Number(_)).then_some(self.max)
    }

    /// The same value as a `ty`.
    pub fn to(&self, ty: Type) -> Self {
        let kind = match &*self.kind {
            _ if ty == self.ty => self.kind.clone(),
            Kind::Number(_) => self.kind.clone(),
            Kind::Cast(inner) => {
                return Self {
                    max: self.max,
                    ..inner.to(ty)
                };
            }
            Kind::Choose([test, yes, no]) => {
                Kind::Choose([test.clone(), yes.to(ty), no.to(ty)]).into()
            }
            _ => Kind::Cast(self.clone()).into(),
        };
        Self {
            kind,
            ty,
            max: self.max,
        }
    }

    /// The same value, which the code before it has shown to be at most `max`.
    pub fn at_most(&self, max: u64) -> Self {
        let (max, ty) = (max.min(self.max), Type::holding(max.min(self.max)));
        let wide = match &*self.kind {
            _ if max == 0 || self.number().is_some() => return max.into(),
            // These never pass through a value larger than their result.
            Kind::Binary(a, "<<", _) => ty.max(a.ty),
            Kind::Binary(a, "+", b) => ty.max(a.ty).max(b.ty),
            _ => self.ty,
        };
        Self {
            kind: self.kind.clone(),
            ty: wide,
            max,
        }
        .to(ty)
    }

    /// If this test holds `yes`, and otherwise `no`.
    pub fn choose(self, yes: impl Into<Self>, no: impl Into<Self>) -> Self {
        let (yes, no) = (yes.into(), no.into());
        let (ty, max) = (yes.ty.max(no.ty), yes.max.max(no.max));
        match self.number() {
            Some(0) => no,
            Some(_) => yes,
            None if yes.number().is_some() && yes.number() == no.number() => yes,
            None => Self::new(Kind::Choose([self, yes.to(ty), no.to(ty)]), ty, max),
        }
    }

    /// The smaller of this and `most`.
    pub fn capped(&self, most: u64) -> Self {
        self.above(most).choose(most, self.at_most(most))
    }

    pub fn below(&self, other: impl Into<Self>) -> Self {
        self.test("<", other.into())
    }

    pub fn at_least(&self, other: impl Into<Self>) -> Self {
        self.test(">=", other.into())
    }

    pub fn above(&self, other: impl Into<Self>) -> Self {
        self.test(">", other.into())
    }

    pub fn up_to(&self, other: impl Into<Self>) -> Self {
        self.test("<=", other.into())
    }

    pub fn is(&self, other: impl Into<Self>) -> Self {
        self.test("==", other.into())
    }

    pub fn is_not(&self, other: impl Into<Self>) -> Self {
        self.test("!=", other.into())
    }

    pub fn and(self, other: impl Into<Self>) -> Self {
        self.logic("&&", other.into(), 1)
    }

    pub fn or(self, other: impl Into<Self>) -> Self {
        self.logic("||", other.into(), 0)
    }

    /// The opposite test.
    pub fn not(&self) -> Self {
        const OPPOSITES: [[&str; 2]; 3] = [["<", ">="], [">", "<="], ["==", "!="]];
        match &*self.kind {
            Kind::Binary(a, "&&", b) => a.not().or(b.not()),
            Kind::Binary(a, "||", b) => a.not().and(b.not()),
            Kind::Binary(a, op, b) => {
                let mut signs = OPPOSITES
                    .into_iter()
                    .filter(|pair| pair.contains(op))
                    .flatten();
                a.test(signs.find(|sign| sign != op).unwrap_or(op), b.clone())
            }
            _ => (self.max == 0).into(),
        }
    }

    /// Calls `visit` on this and on every expression inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match &*self.kind {
            Kind::Number(_) | Kind::Name(_) => {}
            Kind::Cast(inner)
            | Kind::Call(_, inner)
            | Kind::Byte(_, inner)
            | Kind::Item(_, inner) => inner.walk(visit),
            Kind::Binary(a, _, b) | Kind::Checked([a, b]) => {
                [a, b].into_iter().for_each(|part| part.walk(visit))
            }
            Kind::Choose(parts) => parts.iter().for_each(|part| part.walk(visit)),
        }
    }

    fn test(&self, op: &'static str, other: Self) -> Self {
        // Tests that people would write otherwise.
        match (op, &*other.kind) {
            ("<", Kind::Number(1)) => return self.is(0),
            (">=", Kind::Number(1)) => return self.is_not(0),
            (">=", Kind::Binary(less, "+", one)) if one.number() == Some(1) => {
                return self.above(less);
            }
            _ => {}
        }
        let least = |expr: &Self| expr.number().unwrap_or(0);
        // Which of less, equal and greater can happen, and which of them make the test hold.
        let (less, greater) = (least(self) < other.max, self.max > least(&other));
        let equal = least(self) <= other.max && self.max >= least(&other);
        let holds = match op {
            "!=" => [true, false, true],
            _ => ['<', '=', '>'].map(|sign| op.contains(sign)),
        };
        let can_be = |truth: bool| {
            [less, equal, greater]
                .into_iter()
                .zip(holds)
                .any(|pair| pair == (true, truth))
        };
        // With one outcome ruled out, an order is really a test for equality.
        let op = match op {
            _ if !can_be(true) || !can_be(false) => return can_be(true).into(),
            "<=" if !less => "==",
            ">=" if !greater => "==",
            _ => op,
        };
        Self::new(Kind::Binary(self.clone(), op, other), Type::Bool, 1)
    }

    /// `neutral` is the truth value that leaves the other operand as it is.
    fn logic(self, op: &'static str, other: Self, neutral: u64) -> Self {
        match (self.number(), other.number()) {
            (Some(truth), _) => {
                if truth == neutral {
                    other
                } else {
                    self
                }
            }
            (_, Some(truth)) => {
                if truth == neutral {
                    self
                } else {
                    other
                }
            }
            _ => Self::new(Kind::Binary(self, op, other), Type::Bool, 1),
        }
    }

    fn arithmetic(self, op: &'static str, other: Self) -> Self {
        if let (Kind::Binary(whole, "/", first), "/", Some(second)) =
            (&*self.kind, op, other.number())
        {
            return whole / (first * second);
        }
        let ones = |max: u64| u64::MAX.checked_shr(max.leading_zeros()).unwrap_or(0);
        let (a, b, known) = (self.max, other.max, other.number());
        let (least, is_exact) = (known.unwrap_or(0), known.and(self.number()).is_some());
        let max = match op {
            "+" => a.saturating_add(b),
            "-" => a.saturating_sub(least),
            "*" => a.saturating_mul(b),
            "/" => a / least.max(1),
            "<<" => u64::try_from(u128::from(a) << b.min(64)).unwrap_or(u64::MAX),
            ">>" => a.checked_shr(least as u32).unwrap_or(0),
            "%" if is_exact => a % b,
            "%" => a.min(b - 1),
            "&" if is_exact => a & b,
            "&" => a.min(b),
            "|" if is_exact => a | b,
            _ if is_exact => a ^ b,
            _ => ones(a | b),
        };
        match (self.number(), op, known) {
            _ if is_exact => max.into(),
            (_, "+" | "-" | "<<" | ">>" | "|" | "^", Some(0)) | (_, "*" | "/", Some(1)) => self,
            (Some(0), "+" | "|" | "^", _) | (Some(1), "*", _) => other,
            (_, "%", Some(modulus)) if a < modulus => self,
            (_, "&", Some(mask)) if mask & ones(a) == ones(a) => self,
            _ => {
                let right = if matches!(op, "<<" | ">>") {
                    Type::U8
                } else {
                    other.ty
                };
                // A count of items cannot overflow its type by a step of 1.
                let result = if self.ty == Type::Size {
                    Type::Size
                } else {
                    Type::holding(max)
                };
                let ty = self.ty.max(right).max(result);
                Self::new(Kind::Binary(self, op, other), ty, max)
            }
        }
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $op:literal,)+) => {$(
        impl<R: Into<Expr>> std::ops::$name<R> for Expr {
            type Output = Expr;

            fn $method(self, other: R) -> Expr {
                self.arithmetic($op, other.into())
            }
        }

        impl<R: Into<Expr>> std::ops::$name<R> for &Expr {
            type Output = Expr;

            fn $method(self, other: R) -> Expr {
                self.clone().arithmetic($op, other.into())
            }
        }
    )+};
}

operators! {
    Add add "+", Sub sub "-", Mul mul "*", Div div "/", Rem rem "%",
    Shl shl "<<", Shr shr ">>", BitAnd bitand "&", BitOr bitor "|", BitXor bitxor "^",
}

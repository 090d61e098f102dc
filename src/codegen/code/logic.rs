//! Tests. Those that cannot fail are dropped as they are built, since a compiler would warn of them.

use super::{Expr, Kind, Op, Type};

/// Each comparison, and whether it holds if its left side is less, equal and greater.
const COMPARISONS: [(Op, [bool; 3]); 6] = [
    (Op::Less, [true, false, false]),
    (Op::AtMost, [true, true, false]),
    (Op::Equal, [false, true, false]),
    (Op::Unequal, [true, false, true]),
    (Op::AtLeast, [false, true, true]),
    (Op::Greater, [false, false, true]),
];

fn outcomes(op: Op) -> Option<[bool; 3]> {
    let found = COMPARISONS.into_iter().find(|&(other, _)| other == op);
    found.map(|(_, outcomes)| outcomes)
}

impl Expr {
    pub fn is_below(&self, other: impl Into<Self>) -> Self {
        self.compare(Op::Less, other.into())
    }

    pub fn is_at_most(&self, other: impl Into<Self>) -> Self {
        self.compare(Op::AtMost, other.into())
    }

    pub fn is(&self, other: impl Into<Self>) -> Self {
        self.compare(Op::Equal, other.into())
    }

    pub fn is_not(&self, other: impl Into<Self>) -> Self {
        self.compare(Op::Unequal, other.into())
    }

    pub fn is_at_least(&self, other: impl Into<Self>) -> Self {
        self.compare(Op::AtLeast, other.into())
    }

    pub fn is_above(&self, other: impl Into<Self>) -> Self {
        self.compare(Op::Greater, other.into())
    }

    /// `other` is worked out only if this test holds.
    pub fn and(self, other: impl Into<Self>) -> Self {
        self.join(Op::And, other.into())
    }

    /// `other` is worked out only if this test fails.
    pub fn or(self, other: impl Into<Self>) -> Self {
        self.join(Op::Or, other.into())
    }

    /// The opposite test.
    pub fn not(&self) -> Self {
        match &*self.kind {
            Kind::Number(truth) => (*truth == 0).into(),
            Kind::Not(inner) => inner.clone(),
            Kind::Binary(a, Op::And, b) => a.not().or(b.not()),
            Kind::Binary(a, Op::Or, b) => a.not().and(b.not()),
            Kind::Binary(a, op, b) if self.ty == Type::Bool => {
                let wanted = outcomes(*op).map(|holds| holds.map(|truth| !truth));
                let opposite = COMPARISONS.into_iter().find(|pair| Some(pair.1) == wanted);
                a.compare(opposite.map_or(*op, |(op, _)| op), b.clone())
            }
            _ if self.ty == Type::Bool => Self::test(Kind::Not(self.clone())),
            _ => self.is(0),
        }
    }

    /// If this test holds `yes`, and otherwise `no`. Only that one is worked out.
    pub fn choose(self, yes: impl Into<Self>, no: impl Into<Self>) -> Self {
        let yes = yes.into();
        let no = no.into();
        let range = yes.range.with(no.range);
        let ty = match yes.ty.wider(no.ty) {
            wider if wider.is_signed() => Type::holding(range),
            wider => wider,
        };
        match self.number() {
            Some(0) => no,
            Some(_) => yes,
            None => Self::new(Kind::Choose([self, yes.to(ty), no.to(ty)]), ty, range),
        }
    }

    fn compare(&self, op: Op, other: Self) -> Self {
        let a = self.range;
        let b = other.range;
        // Tests that people would write otherwise.
        match (op, &*other.kind) {
            (Op::Less, Kind::Number(1)) if a.min >= 0 => return self.is(0),
            (Op::AtLeast, Kind::Number(1)) if a.min >= 0 => return self.is_not(0),
            (Op::AtLeast, Kind::Binary(less, Op::Add, one)) if one.number() == Some(1) => {
                return self.is_above(less);
            }
            _ => {}
        }
        let may_be_less = a.min < b.max;
        let may_be_equal = a.min <= b.max && a.max >= b.min;
        let may_be_greater = a.max > b.min;
        let possible = [may_be_less, may_be_equal, may_be_greater];
        let holds = outcomes(op).unwrap_or_default();
        let can_be = |truth: bool| (0..3).any(|at| possible[at] && holds[at] == truth);
        // With one outcome ruled out, an order is really a test for equality.
        let op = match op {
            _ if !can_be(true) || !can_be(false) => return can_be(true).into(),
            Op::AtMost if !may_be_less => Op::Equal,
            Op::AtLeast if !may_be_greater => Op::Equal,
            _ => op,
        };
        Self::test(Kind::Binary(self.clone(), op, other))
    }

    fn join(self, op: Op, other: Self) -> Self {
        // The truth value that leaves the other operand as it is.
        let neutral = Some((op == Op::And).into());
        match (self.number(), other.number()) {
            (None, None) => Self::test(Kind::Binary(self, op, other)),
            (left, _) if left == neutral => other,
            (None, right) if right != neutral => other,
            _ => self,
        }
    }

    fn test(kind: Kind) -> Self {
        Self::new(kind, Type::Bool, 0..=1)
    }
}

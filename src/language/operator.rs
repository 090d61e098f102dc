//! The operators and functions: how each is written, and how tightly it binds.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Not,
    Abs,
    Isqrt,
    IsPrime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    /// Gives an operand, and reads the right one only if the left one is 0.
    Or,
    /// Gives an operand, and reads the right one only if the left one is not 0.
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    BitOr,
    BitXor,
    BitAnd,
    ShiftLeft,
    ShiftRight,
    Add,
    Subtract,
    Multiply,
    /// Rounds down.
    Divide,
    /// Has the sign of the divisor.
    Remainder,
    Power,
    Min,
    Max,
    /// Never negative.
    Gcd,
}

/// How tightly something binds, loosest first, as in Python.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    Or,
    And,
    Not,
    Comparison,
    BitOr,
    BitXor,
    BitAnd,
    Shift,
    Sum,
    Product,
    Negation,
    Power,
    /// A literal, a name, a call, or a choice, which has its own brackets.
    Atom,
}

impl Unary {
    pub const ALL: [Self; 5] = [
        Self::Negate,
        Self::Not,
        Self::Abs,
        Self::Isqrt,
        Self::IsPrime,
    ];

    /// The one that is written as `text`.
    pub fn named(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.sign() == text)
    }

    pub const fn sign(self) -> &'static str {
        match self {
            Self::Negate => "-",
            Self::Not => "not",
            Self::Abs => "abs",
            Self::Isqrt => "isqrt",
            Self::IsPrime => "is_prime",
        }
    }

    pub const fn precedence(self) -> Precedence {
        match self {
            Self::Negate => Precedence::Negation,
            Self::Not => Precedence::Not,
            Self::Abs | Self::Isqrt | Self::IsPrime => Precedence::Atom,
        }
    }
}

impl Binary {
    #[rustfmt::skip]
    pub const ALL: [Self; 22] = [
        Self::Or, Self::And, Self::Equal, Self::Unequal, Self::Less, Self::AtMost, Self::Greater,
        Self::AtLeast, Self::BitOr, Self::BitXor, Self::BitAnd, Self::ShiftLeft, Self::ShiftRight,
        Self::Add, Self::Subtract, Self::Multiply, Self::Divide, Self::Remainder, Self::Power,
        Self::Min, Self::Max, Self::Gcd,
    ];

    /// Those that may stand before the `=` of an assignment.
    #[rustfmt::skip]
    pub const ASSIGNING: [Self; 10] = [
        Self::Add, Self::Subtract, Self::Multiply, Self::Divide, Self::Remainder,
        Self::ShiftLeft, Self::ShiftRight,
        Self::BitOr, Self::BitAnd, Self::BitXor,
    ];

    /// The one that is written as `text`.
    pub fn named(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.sign() == text)
    }

    pub const fn sign(self) -> &'static str {
        match self {
            Self::Or => "or",
            Self::And => "and",
            Self::Equal => "==",
            Self::Unequal => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
            Self::BitOr => "|",
            Self::BitXor => "^",
            Self::BitAnd => "&",
            Self::ShiftLeft => "<<",
            Self::ShiftRight => ">>",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "//",
            Self::Remainder => "%",
            Self::Power => "**",
            Self::Min => "min",
            Self::Max => "max",
            Self::Gcd => "gcd",
        }
    }

    pub const fn precedence(self) -> Precedence {
        match self {
            Self::Or => Precedence::Or,
            Self::And => Precedence::And,
            Self::Equal
            | Self::Unequal
            | Self::Less
            | Self::AtMost
            | Self::Greater
            | Self::AtLeast => Precedence::Comparison,
            Self::BitOr => Precedence::BitOr,
            Self::BitXor => Precedence::BitXor,
            Self::BitAnd => Precedence::BitAnd,
            Self::ShiftLeft | Self::ShiftRight => Precedence::Shift,
            Self::Add | Self::Subtract => Precedence::Sum,
            Self::Multiply | Self::Divide | Self::Remainder => Precedence::Product,
            Self::Power => Precedence::Power,
            Self::Min | Self::Max | Self::Gcd => Precedence::Atom,
        }
    }

    /// The loosest that its right operand may be without brackets.
    pub const fn loosest_on_right(self) -> Precedence {
        match self.precedence() {
            Precedence::Or => Precedence::And,
            Precedence::And | Precedence::Not => Precedence::Not,
            Precedence::Comparison => Precedence::BitOr,
            Precedence::BitOr => Precedence::BitXor,
            Precedence::BitXor => Precedence::BitAnd,
            Precedence::BitAnd => Precedence::Shift,
            Precedence::Shift => Precedence::Sum,
            Precedence::Sum => Precedence::Product,
            Precedence::Product | Precedence::Negation | Precedence::Power => Precedence::Negation,
            Precedence::Atom => Precedence::Or,
        }
    }
}

//! The tree of a move. Its names are resolved, and it is at most [`super::MAX_DEPTH`] deep.

/// One number of a position, as in `most = n - 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    pub name: String,
    /// Reads only the numbers before this one.
    pub default: Option<Expr>,
}

/// One line of `moves`, which stands for a move for each way through its loops.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// Each has its own target, and all of them read the old position.
    pub assignments: Vec<Assignment>,
    /// The `if` clauses before any `for`. Each guards what follows it.
    pub conditions: Vec<Expr>,
    /// Outermost first.
    pub loops: Vec<Loop>,
}

/// `target = value`, or with an operator, `target += value`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub target: Variable,
    pub operator: Option<Binary>,
    pub value: Expr,
}

/// A `for` clause, and the `if` clauses that follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loop {
    pub variable: Variable,
    pub values: Values,
    pub conditions: Vec<Expr>,
}

/// What a loop runs over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    /// Both ends are included.
    Range(Expr, Expr),
    /// Never empty.
    List(Vec<Expr>),
}

/// A number of the position, or the variable of a loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    /// The position's numbers come first, and then the move's loops.
    pub slot: usize,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(u8)] // A tag of its own is quicker to test than one hidden in a field.
pub enum Expr {
    /// Never negative.
    Literal(i64),
    Variable(Variable),
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<Expr>, Box<Expr>),
    /// Two comparisons or more, as in `a < b <= c`. It stops at the first that fails.
    Chain(Box<Expr>, Vec<(Binary, Expr)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Not,
    Abs,
    Isqrt,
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
    /// A literal, a name or a call.
    Atom,
}

impl Unary {
    pub const ALL: [Self; 4] = [Self::Negate, Self::Not, Self::Abs, Self::Isqrt];

    /// How it is written, and how tightly it binds.
    pub const fn grammar(self) -> (&'static str, Precedence) {
        match self {
            Self::Negate => ("-", Precedence::Negation),
            Self::Not => ("not", Precedence::Not),
            Self::Abs => ("abs", Precedence::Atom),
            Self::Isqrt => ("isqrt", Precedence::Atom),
        }
    }
}

impl Binary {
    #[rustfmt::skip]
    pub const ALL: [Self; 21] = [
        Self::Or, Self::And, Self::Equal, Self::Unequal, Self::Less, Self::AtMost, Self::Greater,
        Self::AtLeast, Self::BitOr, Self::BitXor, Self::BitAnd, Self::ShiftLeft, Self::ShiftRight,
        Self::Add, Self::Subtract, Self::Multiply, Self::Divide, Self::Remainder, Self::Power,
        Self::Min, Self::Max,
    ];

    /// How it is written, how tightly it binds, and the loosest that its right operand may be.
    pub const fn grammar(self) -> (&'static str, Precedence, Precedence) {
        use Precedence as P;
        match self {
            Self::Or => ("or", P::Or, P::And),
            Self::And => ("and", P::And, P::Not),
            Self::Equal => ("==", P::Comparison, P::BitOr),
            Self::Unequal => ("!=", P::Comparison, P::BitOr),
            Self::Less => ("<", P::Comparison, P::BitOr),
            Self::AtMost => ("<=", P::Comparison, P::BitOr),
            Self::Greater => (">", P::Comparison, P::BitOr),
            Self::AtLeast => (">=", P::Comparison, P::BitOr),
            Self::BitOr => ("|", P::BitOr, P::BitXor),
            Self::BitXor => ("^", P::BitXor, P::BitAnd),
            Self::BitAnd => ("&", P::BitAnd, P::Shift),
            Self::ShiftLeft => ("<<", P::Shift, P::Sum),
            Self::ShiftRight => (">>", P::Shift, P::Sum),
            Self::Add => ("+", P::Sum, P::Product),
            Self::Subtract => ("-", P::Sum, P::Product),
            Self::Multiply => ("*", P::Product, P::Negation),
            Self::Divide => ("//", P::Product, P::Negation),
            Self::Remainder => ("%", P::Product, P::Negation),
            Self::Power => ("**", P::Power, P::Negation),
            Self::Min => ("min", P::Atom, P::Or),
            Self::Max => ("max", P::Atom, P::Or),
        }
    }
}

impl Expr {
    /// The expressions that this one is made of.
    pub fn operands(&self) -> impl Iterator<Item = &Self> {
        let (first, second, rest): (_, _, &[(Binary, Self)]) = match self {
            Self::Literal(_) | Self::Variable(_) => (None, None, &[]),
            Self::Unary(_, operand) => (Some(&**operand), None, &[]),
            Self::Binary(_, left, right) => (Some(&**left), Some(&**right), &[]),
            Self::Chain(first, links) => (Some(&**first), None, links),
        };
        let rest = rest.iter().map(|(_, operand)| operand);
        first.into_iter().chain(second).chain(rest)
    }

    /// Whether it reads the variable in `slot`.
    pub fn reads(&self, slot: usize) -> bool {
        matches!(self, Self::Variable(variable) if variable.slot == slot)
            || self.operands().any(|operand| operand.reads(slot))
    }

    /// Whether it reads a variable in `slot` or a later one.
    pub fn reads_from(&self, slot: usize) -> bool {
        matches!(self, Self::Variable(variable) if variable.slot >= slot)
            || self.operands().any(|operand| operand.reads_from(slot))
    }
}

//! The tree of a move. Its names are resolved, and it is at most [`super::MAX_DEPTH`] deep.

use super::{Binary, Unary};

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
    /// The assignments after each semicolon, where a move splits its pile. They too read the old one.
    pub other_pieces: Vec<Vec<Assignment>>,
    /// The `if` clauses before any `for`. Each guards what follows it.
    pub conditions: Vec<Expr>,
    /// Outermost first.
    pub loops: Vec<Loop>,
    /// The author's words for it. Between braces they may name the numbers, and these loops' variables.
    pub name: Option<String>,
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
    Choice(Box<Choice>),
    Member(Box<Member>),
}

/// `(then if test else otherwise)`. It reads `test`, and then just one of the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub then: Expr,
    pub test: Expr,
    pub otherwise: Expr,
}

/// `value in [1, 3]`, which gives 1 or 0. It reads every item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub value: Expr,
    /// Whether it is `not in`.
    pub is_negated: bool,
    /// Never empty.
    pub items: Vec<Expr>,
}

impl Assignment {
    /// What the target becomes.
    pub fn as_expr(&self) -> Expr {
        let value = self.value.clone();
        let target = Expr::Variable(self.target.clone());
        match self.operator {
            Some(operator) => Expr::Binary(operator, target.into(), value.into()),
            None => value,
        }
    }
}

impl Move {
    /// The assignments that make each piece. A move that does not split has one.
    pub fn pieces(&self) -> impl Iterator<Item = &[Assignment]> + Clone {
        let others = self.other_pieces.iter().map(Vec::as_slice);
        [self.assignments.as_slice()].into_iter().chain(others)
    }
}

impl Expr {
    /// `(then if test else otherwise)`.
    pub fn choice(then: Self, test: Self, otherwise: Self) -> Self {
        Self::Choice(Box::new(Choice {
            then,
            test,
            otherwise,
        }))
    }

    /// The expressions that this one is made of.
    pub fn operands(&self) -> impl Iterator<Item = &Self> {
        let fixed: [Option<&Self>; 3] = match self {
            Self::Literal(_) | Self::Variable(_) => [None; 3],
            Self::Unary(_, first) | Self::Chain(first, _) => [Some(first), None, None],
            Self::Binary(_, left, right) => [Some(left), Some(right), None],
            Self::Choice(choice) => [&choice.then, &choice.test, &choice.otherwise].map(Some),
            Self::Member(member) => [Some(&member.value), None, None],
        };
        let links: &[(Binary, Self)] = match self {
            Self::Chain(_, links) => links,
            _ => &[],
        };
        let items: &[Self] = match self {
            Self::Member(member) => &member.items,
            _ => &[],
        };
        let linked = links.iter().map(|(_, operand)| operand);
        fixed.into_iter().flatten().chain(linked).chain(items)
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

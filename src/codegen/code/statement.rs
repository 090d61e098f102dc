//! Statements, and the questions that writers ask about a block of them.

use super::{Block, Expr, Name};

#[derive(Debug)]
pub enum Statement {
    Comment(String),
    /// Declares a variable.
    Let {
        name: Name,
        first: Expr,
        /// Whether anything sets it later. [`tidy`](super::tidy) finds that out.
        is_changed: bool,
    },
    /// Declares a variable for each result of a call, except for those that nothing reads.
    Unpack {
        names: Vec<Option<Name>>,
        call: Expr,
    },
    Set(Name, Expr),
    If {
        test: Expr,
        then: Block,
        /// The `else`. It is empty if there is none.
        otherwise: Block,
    },
    While(Expr, Block),
    For(Box<Count>),
    /// Returns the parts of a result. With none, it says that there is no move, or no more.
    Return(Vec<Expr>),
    /// Returns a text of these pieces, which only a script can.
    Say(Vec<Said>),
    /// Returns the function's invalid result, or throws this reason.
    Refuse(String),
    /// Returns a position, or refuses a buffer that is too short for it.
    Forward(Successor),
    /// Adds a position to the list that the function returns.
    Keep(Successor),
    /// Starts a position of so many numbers, or refuses a buffer that is too short.
    Open(Expr),
    /// Writes one of those numbers.
    Store {
        at: Expr,
        number: Expr,
    },
}

/// A loop whose counter goes up by one. Its body changes neither the counter nor the end.
#[derive(Debug)]
pub struct Count {
    pub name: Name,
    pub first: Expr,
    /// The first value that it does not reach.
    pub end: Expr,
    /// It stops early at a value that fails this test.
    pub proviso: Expr,
    /// The test of both the end and the proviso, for a language that has no ranges.
    pub test: Expr,
    /// The counter's next value, for a language that has no `for`.
    pub next: Expr,
    pub body: Block,
}

/// The position that a move leaves.
#[derive(Debug)]
pub enum Successor {
    Numbers(Vec<Expr>),
    /// Whatever this call gives, which is an [`Output::Position`](super::Output).
    Call(Expr),
}

/// A piece of a text.
#[derive(Debug)]
pub enum Said {
    Text(String),
    Number(Expr),
}

impl Statement {
    /// The blocks that it holds.
    pub fn blocks(&self) -> Vec<&Block> {
        match self {
            Self::If {
                then, otherwise, ..
            } => vec![then, otherwise],
            Self::While(_, body) => vec![body],
            Self::For(count) => vec![&count.body],
            _ => Vec::new(),
        }
    }

    /// Whether it always leaves the function.
    pub fn is_exit(&self) -> bool {
        matches!(
            self,
            Self::Return(_) | Self::Say(_) | Self::Refuse(_) | Self::Forward(_)
        )
    }

    /// Its own expressions at any depth, without those of its blocks.
    pub(super) fn exprs(&self) -> Vec<&Expr> {
        let roots = match self {
            Self::Comment(_) | Self::Refuse(_) => Vec::new(),
            Self::Let { first: root, .. }
            | Self::Unpack { call: root, .. }
            | Self::Set(_, root)
            | Self::If { test: root, .. }
            | Self::While(root, _)
            | Self::Forward(Successor::Call(root))
            | Self::Keep(Successor::Call(root))
            | Self::Open(root) => vec![root],
            Self::For(count) => vec![&count.first, &count.test, &count.next],
            Self::Store { at, number } => vec![at, number],
            Self::Say(pieces) => Vec::from_iter(pieces.iter().filter_map(|piece| match piece {
                Said::Number(number) => Some(number),
                Said::Text(_) => None,
            })),
            Self::Return(parts)
            | Self::Forward(Successor::Numbers(parts))
            | Self::Keep(Successor::Numbers(parts)) => parts.iter().collect(),
        };
        let mut all = Vec::new();
        for root in roots {
            root.walk(&mut |expr| all.push(expr));
        }
        all
    }
}

impl Block {
    /// Every statement, at any depth.
    pub fn statements(&self) -> Vec<&Statement> {
        let mut all = Vec::new();
        for statement in &self.lines {
            all.push(statement);
            for inner in statement.blocks() {
                all.extend(inner.statements());
            }
        }
        all
    }

    /// Whether any statement, at any depth, passes a test.
    pub fn has(&self, test: impl Fn(&Statement) -> bool) -> bool {
        self.statements().into_iter().any(test)
    }

    /// Every expression, at any depth.
    pub fn exprs(&self) -> Vec<&Expr> {
        let statements = self.statements().into_iter();
        statements.flat_map(Statement::exprs).collect()
    }

    /// Every value that is returned.
    pub fn results(&self) -> impl Iterator<Item = &Expr> {
        self.statements().into_iter().flat_map(|line| match line {
            Statement::Return(parts) => &parts[..],
            _ => &[],
        })
    }

    pub fn reads(&self, name: &str) -> bool {
        self.exprs().iter().any(|expr| expr.reads(name))
    }

    pub fn changes(&self, name: &str) -> bool {
        self.has(|line| matches!(line, Statement::Set(set, _) if **set == *name))
    }

    /// Whether its last statement leaves the function.
    pub fn exits(&self) -> bool {
        self.lines.last().is_some_and(Statement::is_exit)
    }
}

//! Finds the statements that a person would write as a `for` loop or an `else`.

use crate::codegen::code::{Block, Expr, Kind, Op, Statement};

/// A variable that counts up by one while a test holds, and is of no use after that.
pub struct Count<'a> {
    pub name: &'a str,
    pub first: &'a Expr,
    pub test: &'a Expr,
    /// The loop's block, which ends with the step.
    pub body: &'a Block,
}

impl<'a> Count<'a> {
    /// The one that `lines` start with, if any.
    pub fn find(lines: &'a [Statement]) -> Option<Self> {
        let [
            Statement::Let(name, first),
            Statement::While(test, body),
            later @ ..,
        ] = lines
        else {
            return None;
        };
        let sets = |line: &&Statement| matches!(line, Statement::Set(set, _) if set == name);
        let Some(Statement::Set(_, step)) = body.lines.last().filter(sets) else {
            return None;
        };
        let mut step = step;
        if let Kind::Cast(sum) = &*step.kind {
            step = sum;
        }
        let is_step = matches!(&*step.kind, Kind::Binary(a, Op::Add, one)
            if matches!(&*a.kind, Kind::Name(same) if same == name) && one.number() == Some(1));
        let is_alone = body.statements().into_iter().filter(sets).count() == 1;
        let is_done = !later.iter().any(|line| line.reads(name));
        (is_step && is_alone && is_done && body.lines.len() > 1).then_some(Self {
            name,
            first,
            test,
            body,
        })
    }
}

/// Whether `second` runs just when `first` does not, as they test a variable for one number.
pub fn is_else(first: &Statement, second: &Statement) -> bool {
    let (Statement::If(a, then), Statement::If(b, _)) = (first, second) else {
        return false;
    };
    let (Kind::Binary(x, Op::Equal, m), Kind::Binary(y, Op::Unequal, n)) = (&*a.kind, &*b.kind)
    else {
        return false;
    };
    matches!((&*x.kind, &*y.kind), (Kind::Name(x), Kind::Name(y)) if x == y && !then.changes(x))
        && m.number().is_some_and(|m| n.number() == Some(m))
        && matches!(then.lines.last(), Some(Statement::Set(..)))
}

//! The builder that the lookups are written with.

use std::mem;

use super::names::Names;
use super::{Expr, Kind, Range, Statement, Type};

#[derive(Debug, Default)]
pub struct Block {
    pub lines: Vec<Statement>,
    /// The variables in scope, while it is being built.
    pub(super) names: Names,
}

impl Block {
    pub fn of(fill: impl FnOnce(&mut Self)) -> Self {
        let mut block = Self::default();
        fill(&mut block);
        block
    }

    pub fn comment(&mut self, text: &str) {
        self.push(Statement::Comment(text.to_owned()));
    }

    /// Names a value, in the narrowest type that holds it. A variable keeps its own name, so the
    /// result changes when that does.
    pub fn bind(&mut self, name: &str, value: Expr) -> Expr {
        let value = value.narrowed();
        match *value.kind {
            Kind::Number(_) | Kind::Name(_) => value,
            _ => self.declare(name, value.ty, value.range, value),
        }
    }

    /// A variable, which is assumed to stay in `range`.
    pub fn variable(
        &mut self,
        name: &str,
        first: impl Into<Expr>,
        range: impl Into<Range>,
    ) -> Expr {
        let first = first.into();
        let range = range.into();
        match first.ty {
            Type::Bool => self.declare(name, Type::Bool, range, first),
            _ => self.declare(name, Type::holding(range), range, first),
        }
    }

    /// A variable that indexes items.
    pub fn index(&mut self, name: &str, first: impl Into<Expr>) -> Expr {
        self.declare(name, Type::Size, Range::INDEX, first.into())
    }

    /// A variable of just this type. If `name` is in scope already, it gets a number.
    pub fn declare(&mut self, name: &str, ty: Type, range: Range, first: Expr) -> Expr {
        let name = self.names.claim(name);
        let first = match first.range.is_within(range) {
            true => first,
            false => within(&first, range),
        };
        self.push(Statement::Let {
            name: name.clone(),
            first: first.to(ty),
            is_changed: false,
        });
        Expr::new(Kind::Name(name), ty, range)
    }

    pub fn set(&mut self, variable: &Expr, value: impl Into<Expr>) {
        // A variable with only one value has become that number.
        if let Kind::Name(name) = &*variable.kind {
            let value = within(&value.into(), variable.range).to(variable.ty);
            if !matches!(&*value.kind, Kind::Name(same) if same == name) {
                self.push(Statement::Set(name.clone(), value));
            }
        }
    }

    pub fn when(&mut self, test: Expr, then: impl FnOnce(&mut Self)) {
        self.either(test, then, |_| {});
    }

    /// `if` and `else`.
    pub fn either(
        &mut self,
        test: Expr,
        then: impl FnOnce(&mut Self),
        otherwise: impl FnOnce(&mut Self),
    ) {
        match test.number() {
            Some(0) => otherwise(self),
            Some(_) => then(self),
            None => {
                let then = self.inner(then);
                let otherwise = self.inner(otherwise);
                self.push_if(test, then, otherwise);
            }
        }
    }

    /// An `if` that holds only another is one, with both tests. This is its body, and it has no `else`.
    pub(super) fn lift_only_test(&mut self, test: &mut Expr) {
        if let [only] = &mut self.lines[..]
            && let Some((second, inner)) = plain_if(only)
        {
            *test = test.clone().and(&*second);
            *self = mem::take(inner);
        }
    }

    fn push_if(&mut self, mut test: Expr, mut then: Self, otherwise: Self) {
        if otherwise.lines.is_empty() {
            then.lift_only_test(&mut test);
        }
        if !then.lines.is_empty() || !otherwise.lines.is_empty() {
            self.push(Statement::If {
                test,
                then,
                otherwise,
            });
        }
    }

    /// If `test` holds the `value`, and else `otherwise`. What `value` adds runs only in that case.
    pub fn lazily(
        &mut self,
        test: Expr,
        value: impl FnOnce(&mut Self) -> Expr,
        otherwise: Expr,
    ) -> Expr {
        match test.number() {
            Some(0) => return otherwise,
            Some(_) => return value(self),
            None => {}
        }
        let mut found = otherwise.clone();
        let mut block = self.inner(|block| {
            // Nothing within may hide the variable that gets the result.
            block.names.claim("either");
            found = value(block);
        });
        match (&block.lines[..], otherwise.ty, otherwise.number()) {
            ([], Type::Bool, Some(0)) => test.and(found),
            ([], ..) => test.choose(found, otherwise),
            _ => {
                let range = found.range.with(otherwise.range);
                let result = self.variable("either", otherwise, range);
                block.set(&result, found);
                self.push_if(test, block, Self::default());
                result
            }
        }
    }

    pub fn repeat(&mut self, test: Expr, body: impl FnOnce(&mut Self)) {
        if test.number() != Some(0) {
            let body = self.inner(body);
            self.push(Statement::While(test, body));
        }
    }

    pub fn give(&mut self, value: impl Into<Expr>) {
        let mut value = value.into();
        // "If so, true; otherwise false" is just the test.
        if let Some((test, then)) = self.lines.last_mut().and_then(plain_if)
            && let [Statement::Return(given)] = &then.lines[..]
            && (value.ty, value.number()) == (Type::Bool, Some(0))
            && given[0].number() == Some(1)
        {
            value = test.clone();
            self.lines.pop();
        }
        self.give_parts(vec![value]);
    }

    pub fn give_parts(&mut self, parts: Vec<Expr>) {
        self.push(Statement::Return(parts));
    }

    /// Says that there is no move, or no more.
    pub fn give_nothing(&mut self) {
        self.give_parts(Vec::new());
    }

    pub fn give_if(&mut self, test: Expr, value: impl Into<Expr>) {
        self.when(test, |block| block.give(value));
    }

    /// `reason` is what a script's exception says: a rule that the input breaks.
    pub fn refuse_if(&mut self, test: Expr, reason: &str) {
        let refusal = Statement::Refuse(reason.to_owned());
        self.when(test, |block| block.push(refusal));
    }

    /// Adds a statement, unless it could never be reached.
    pub fn push(&mut self, statement: Statement) {
        if !self.exits() {
            self.lines.push(statement);
        }
    }

    /// A block within this one. It sees these variables, and its own end with it.
    pub(super) fn inner(&mut self, fill: impl FnOnce(&mut Self)) -> Self {
        let outer_count = self.names.count();
        let mut block = Self::default();
        mem::swap(&mut block.names, &mut self.names);
        fill(&mut block);
        mem::swap(&mut block.names, &mut self.names);
        self.names.truncate(outer_count);
        block
    }
}

/// The test and the block of an `if` that has no `else`.
fn plain_if(statement: &mut Statement) -> Option<(&mut Expr, &mut Block)> {
    match statement {
        Statement::If {
            test,
            then,
            otherwise,
        } if otherwise.lines.is_empty() => Some((test, then)),
        _ => None,
    }
}

/// A variable's new value. That the variable is unsigned does not justify a subtraction.
pub(super) fn within(value: &Expr, range: Range) -> Expr {
    match u64::try_from(range.max) {
        Ok(max) if range.min == 0 => value.assume_at_most(max),
        _ => value.assume(range),
    }
}

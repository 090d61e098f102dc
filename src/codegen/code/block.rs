//! Statements, and the builder that the lookups are written with.

use std::slice::from_ref;

use super::{Expr, Kind, Name, Range, Type};

/// The names that the writers give to variables and parameters of their own.
const TAKEN: [&str; 6] = ["after", "leaves", "listed", "next", "room", "worth"];

#[derive(Debug)]
pub enum Statement {
    Comment(String),
    /// A comment that quotes a user's rule, which the lines after it follow as it is written.
    Quote(String),
    /// Declares a variable, with its first value.
    Let(Name, Expr),
    Set(Name, Expr),
    If(Expr, Block),
    While(Expr, Block),
    /// Returns the parts of a result. With none, it says that there is no move, or no more.
    Return(Vec<Expr>),
    /// Returns the function's invalid result, or throws this reason.
    Refuse(String),
    /// Returns a position, or refuses a buffer that is too short for it.
    Forward(Position),
    /// Adds a position to the list that the function returns.
    Keep(Position),
    /// Starts a position of so many numbers, or refuses a buffer that is too short.
    Open(Expr),
    /// The index and the value of one of those numbers.
    Store([Expr; 2]),
}

#[derive(Debug)]
pub enum Position {
    Numbers(Vec<Expr>),
    /// Whatever this call gives, which is an [`Output::Position`](super::Output).
    Call(Expr),
}

impl Statement {
    /// Whether it reads a variable, or anything in its block does.
    pub fn reads(&self, name: &str) -> bool {
        matches!(self, Self::If(_, inner) | Self::While(_, inner) if inner.reads(name))
            || self.exprs().iter().any(|expr| expr.reads(name))
    }

    /// Its own expressions at any depth, without those of its block.
    fn exprs(&self) -> Vec<&Expr> {
        let roots = match self {
            Self::Comment(_) | Self::Quote(_) | Self::Refuse(_) => &[],
            Self::Let(_, root)
            | Self::Set(_, root)
            | Self::If(root, _)
            | Self::While(root, _)
            | Self::Forward(Position::Call(root))
            | Self::Keep(Position::Call(root))
            | Self::Open(root) => from_ref(root),
            Self::Store(parts) => &parts[..],
            Self::Return(parts)
            | Self::Forward(Position::Numbers(parts))
            | Self::Keep(Position::Numbers(parts)) => parts,
        };
        let mut all = Vec::new();
        for root in roots {
            root.walk(&mut |expr| all.push(expr));
        }
        all
    }
}

#[derive(Debug, Default)]
pub struct Block {
    pub lines: Vec<Statement>,
    /// The variables in scope.
    names: Vec<Name>,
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
        let (first, range) = (first.into(), range.into());
        match first.ty {
            Type::Bool => self.declare(name, Type::Bool, range, first),
            _ => self.declare(name, Type::holding(range), range, first),
        }
    }

    /// A variable that counts items.
    pub fn counter(&mut self, name: &str, first: impl Into<Expr>) -> Expr {
        self.declare(name, Type::Size, (0..=i64::MAX).into(), first.into())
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
        match test.number() {
            Some(0) => {}
            Some(_) => then(self),
            None => {
                let mut block = self.inner(then);
                let is_alone = block.lines.len() == 1;
                let is_test = |only: &mut Statement| is_alone && matches!(only, Statement::If(..));
                match block.lines.pop_if(is_test) {
                    Some(Statement::If(second, inner)) => {
                        self.push(Statement::If(test.and(second), inner))
                    }
                    _ if block.lines.is_empty() => {}
                    _ => self.push(Statement::If(test, block)),
                }
            }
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
        // Nothing within may hide the variable that gets the result.
        let (name, mut found) = (self.unique("either"), otherwise.clone());
        let mut block = self.inner(|block| {
            block.names.push(name.clone());
            found = value(block);
        });
        match (&block.lines[..], otherwise.ty, otherwise.number()) {
            ([], Type::Bool, Some(0)) => test.and(found),
            ([], ..) => test.choose(found, otherwise),
            _ => {
                let range = found.range.with(otherwise.range);
                let result = self.variable(&name, otherwise, range);
                block.set(&result, found);
                self.push(Statement::If(test, block));
                result
            }
        }
    }

    pub fn repeat(&mut self, test: Expr, body: impl FnOnce(&mut Self)) {
        if test.number() != Some(0) {
            self.push(Statement::While(test, self.inner(body)));
        }
    }

    /// Runs `body` for each value of `counter` from its present one, while `test` holds.
    pub fn count(&mut self, counter: &Expr, test: Expr, body: impl FnOnce(&mut Self)) {
        self.repeat(test, |block| {
            body(block);
            block.set(counter, counter + 1);
        });
    }

    pub fn give(&mut self, value: impl Into<Expr>) {
        let mut value = value.into();
        // "If so, true; otherwise false" is just the test.
        if let Some(Statement::If(test, then)) = self.lines.last()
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

    pub fn give_if(&mut self, test: Expr, value: impl Into<Expr>) {
        self.when(test, |block| block.give(value));
    }

    /// `reason` is what a script's exception says: a rule that the input breaks.
    pub fn refuse_if(&mut self, test: Expr, reason: &str) {
        self.when(test, |block| {
            block.push(Statement::Refuse(reason.to_owned()))
        });
    }

    /// Adds a statement, unless it could never be reached.
    pub fn push(&mut self, statement: Statement) {
        use Statement::{Forward, Refuse, Return};
        if !matches!(self.lines.last(), Some(Return(_) | Refuse(_) | Forward(_))) {
            self.lines.push(statement);
        }
    }

    /// Every statement, at any depth.
    pub fn statements(&self) -> Vec<&Statement> {
        let with_inner = |statement| match statement {
            &Statement::If(_, ref inner) | &Statement::While(_, ref inner) => {
                [vec![statement], inner.statements()].concat()
            }
            _ => vec![statement],
        };
        self.lines.iter().flat_map(with_inner).collect()
    }

    /// Whether any statement, at any depth, passes a test.
    pub fn has(&self, test: impl Fn(&Statement) -> bool) -> bool {
        self.statements().into_iter().any(test)
    }

    /// Every expression, at any depth.
    pub fn exprs(&self) -> Vec<&Expr> {
        self.statements()
            .into_iter()
            .flat_map(Statement::exprs)
            .collect()
    }

    /// Every value that is returned.
    pub fn results(&self) -> impl Iterator<Item = &Expr> {
        self.statements().into_iter().flat_map(|line| match line {
            Statement::Return(parts) => &parts[..],
            _ => &[],
        })
    }

    pub fn reads(&self, name: &str) -> bool {
        self.lines.iter().any(|line| line.reads(name))
    }

    pub fn changes(&self, name: &str) -> bool {
        self.has(|line| matches!(line, Statement::Set(set, _) if **set == *name))
    }

    /// Drops the variables that simpler rules have left unread, and all that only they needed.
    pub fn tidy(&mut self) {
        let mut kept = Self::default();
        while let Some(mut statement) = self.lines.pop() {
            match &mut statement {
                Statement::Let(name, _) if !kept.needs(name) => {
                    kept.forget(name);
                    kept.tidy();
                    continue;
                }
                Statement::If(_, inner) => {
                    inner.tidy();
                    if inner.lines.is_empty() {
                        continue;
                    }
                }
                Statement::While(_, inner) => inner.tidy(),
                _ => {}
            }
            kept.lines.insert(0, statement);
        }
        *self = kept;
    }

    /// Whether anything reads a variable, apart from its own updates.
    fn needs(&self, name: &str) -> bool {
        let mut others = self.statements();
        others.retain(|line| !matches!(line, Statement::Set(set, _) if **set == *name));
        others
            .iter()
            .flat_map(|line| line.exprs())
            .any(|expr| expr.reads(name))
    }

    /// Drops the updates of a variable.
    fn forget(&mut self, name: &str) {
        self.lines.retain_mut(|line| match line {
            Statement::Set(set, _) => **set != *name,
            Statement::If(_, inner) | Statement::While(_, inner) => {
                inner.forget(name);
                true
            }
            _ => true,
        });
    }

    /// A variable of just this type. If `name` is in scope already, it gets a number.
    pub fn declare(&mut self, name: &str, ty: Type, range: Range, first: Expr) -> Expr {
        let unique = self.unique(name);
        self.names.push(unique.clone());
        let first = if first.range.is_within(range) {
            first
        } else {
            within(&first, range)
        };
        self.push(Statement::Let(unique.clone(), first.to(ty)));
        Expr::new(Kind::Name(unique), ty, range)
    }

    fn unique(&self, name: &str) -> Name {
        let (mut unique, mut number) = (Name::from(name), 1);
        let is_numbered = name.ends_with(|c: char| c.is_ascii_digit());
        let joint = if is_numbered { "_" } else { "" };
        while self.names.contains(&unique) || TAKEN.contains(&&*unique) {
            number += 1;
            unique = format!("{name}{joint}{number}").into();
        }
        unique
    }

    fn inner(&self, fill: impl FnOnce(&mut Self)) -> Self {
        Self::of(|block| {
            block.names.clone_from(&self.names);
            fill(block);
        })
    }
}

/// A variable's new value. That the variable is unsigned does not justify a subtraction.
fn within(value: &Expr, range: Range) -> Expr {
    match u64::try_from(range.max) {
        Ok(max) if range.min == 0 => value.assume_at_most(max),
        _ => value.assume(range),
    }
}

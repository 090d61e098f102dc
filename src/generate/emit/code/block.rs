//! Statements, and the builder that the lookups are written with.

use super::{Expr, Kind, Type};

#[derive(Debug)]
pub enum Statement {
    Comment(&'static str),
    /// Declares a variable, with its first value.
    Let(&'static str, Expr),
    Set(&'static str, Expr),
    If(Expr, Block),
    While(Expr, Block),
    /// Returns the parts of a result. With none, it returns the function's invalid result.
    Return(Vec<Expr>),
}

#[derive(Debug, Default)]
pub struct Block(pub Vec<Statement>);

impl Block {
    pub fn of(fill: impl FnOnce(&mut Self)) -> Self {
        let mut block = Self::default();
        fill(&mut block);
        block
    }

    pub fn comment(&mut self, text: &'static str) {
        self.push(Statement::Comment(text));
    }

    /// Names a value, in the narrowest type that holds it.
    pub fn bind(&mut self, name: &'static str, value: Expr) -> Expr {
        let value = value.at_most(value.max);
        match *value.kind {
            Kind::Number(_) | Kind::Name(_) => value,
            _ => self.declare(name, value.ty, value.max, value),
        }
    }

    /// A variable that will never pass `max`.
    pub fn variable(&mut self, name: &'static str, first: impl Into<Expr>, max: u64) -> Expr {
        self.declare(name, Type::holding(max), max, first.into())
    }

    /// A variable that counts items.
    pub fn counter(&mut self, name: &'static str, first: impl Into<Expr>) -> Expr {
        self.declare(name, Type::Size, u64::MAX, first.into())
    }

    pub fn set(&mut self, variable: &Expr, value: Expr) {
        // A variable that is only ever 0 has become that number.
        if let Kind::Name(name) = *variable.kind {
            let value = if variable.ty == Type::Size {
                value
            } else {
                value.at_most(variable.max)
            };
            if !matches!(*value.kind, Kind::Name(same) if same == name) {
                self.push(Statement::Set(name, value.to(variable.ty)));
            }
        }
    }

    pub fn when(&mut self, test: Expr, then: impl FnOnce(&mut Self)) {
        match test.number() {
            Some(0) => {}
            Some(_) => then(self),
            None => {
                let mut block = Self::of(then);
                let is_alone = block.0.len() == 1;
                match block
                    .0
                    .pop_if(|only| is_alone && matches!(only, Statement::If(..)))
                {
                    Some(Statement::If(second, inner)) => {
                        self.push(Statement::If(test.and(second), inner))
                    }
                    _ if block.0.is_empty() => {}
                    _ => self.push(Statement::If(test, block)),
                }
            }
        }
    }

    pub fn repeat(&mut self, test: Expr, body: impl FnOnce(&mut Self)) {
        if test.number() != Some(0) {
            self.push(Statement::While(test, Self::of(body)));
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
        self.give_parts(vec![value.into()]);
    }

    pub fn give_parts(&mut self, parts: Vec<Expr>) {
        self.push(Statement::Return(parts));
    }

    pub fn give_if(&mut self, test: Expr, value: impl Into<Expr>) {
        self.when(test, |block| block.give(value));
    }

    pub fn refuse_if(&mut self, test: Expr) {
        self.when(test, |block| block.give_parts(Vec::new()));
    }

    /// Every statement, at any depth.
    pub fn statements(&self) -> Vec<&Statement> {
        let with_inner = |statement| match statement {
            &Statement::If(_, ref inner) | &Statement::While(_, ref inner) => {
                [vec![statement], inner.statements()].concat()
            }
            _ => vec![statement],
        };
        self.0.iter().flat_map(with_inner).collect()
    }

    /// Every expression, at any depth.
    pub fn exprs(&self) -> Vec<&Expr> {
        let mut all = Vec::new();
        for statement in self.statements() {
            let roots = match statement {
                Statement::Comment(_) => &[],
                Statement::Let(_, root)
                | Statement::Set(_, root)
                | Statement::If(root, _)
                | Statement::While(root, _) => std::slice::from_ref(root),
                Statement::Return(parts) => parts,
            };
            roots
                .iter()
                .for_each(|root| root.walk(&mut |expr| all.push(expr)));
        }
        all
    }

    pub fn reads(&self, name: &str) -> bool {
        let is_it = |expr: &&Expr| matches!(*expr.kind, Kind::Name(read) | Kind::Item(read, _) if read == name);
        self.exprs().iter().any(is_it)
    }

    pub fn changes(&self, name: &str) -> bool {
        let is_it =
            |statement: &&Statement| matches!(statement, Statement::Set(set, _) if *set == name);
        self.statements().iter().any(is_it)
    }

    /// Drops the variables that simpler rules have left unused.
    pub fn tidy(&mut self) {
        let mut kept = Self::default();
        while let Some(mut statement) = self.0.pop() {
            match &mut statement {
                Statement::Let(name, _) if !kept.reads(name) && !kept.changes(name) => continue,
                Statement::If(_, inner) | Statement::While(_, inner) => inner.tidy(),
                _ => {}
            }
            kept.0.insert(0, statement);
        }
        *self = kept;
    }

    fn declare(&mut self, name: &'static str, ty: Type, max: u64, first: Expr) -> Expr {
        self.push(Statement::Let(name, first.to(ty)));
        Expr::new(Kind::Name(name), ty, max)
    }

    fn push(&mut self, statement: Statement) {
        if !matches!(self.0.last(), Some(Statement::Return(_))) {
            self.0.push(statement);
        }
    }
}

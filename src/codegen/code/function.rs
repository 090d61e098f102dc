//! Functions: what they take and give, and the calls to them.

use std::rc::Rc;

use super::tidy::tidy;
use super::{Array, Block, Expr, Kind, Name, Range, Statement, Successor, Type};

#[derive(Debug)]
pub struct Function {
    /// Without the prefix.
    pub name: String,
    /// A line that sums it up, and then a line for each paragraph. An internal function has none.
    pub docs: String,
    pub parameters: Vec<Parameter>,
    pub output: Output,
    pub body: Block,
}

#[derive(Clone, Debug)]
pub enum Parameter {
    /// Callers keep it in this range.
    Value(Name, Type, Range),
    /// Scripts may leave it out, and then it is 0.
    Optional(Name, Type),
    Items(Items),
    /// A script's `mistakes` and `random`. The body gets the test `errs` and the number `draw`.
    Luck,
}

impl Parameter {
    /// One that may have any value of its type.
    pub fn any(name: &str, ty: Type) -> Self {
        Self::within(name, ty, ty.range()).0
    }

    /// One that callers keep in `range`, and its value.
    pub fn within(name: &str, ty: Type, range: Range) -> (Self, Expr) {
        let value = Expr::new(Kind::Name(name.into()), ty, range);
        (Self::Value(name.into(), ty, range), value)
    }
}

/// A list of numbers: a slice in Rust, and in C a pointer, which may be null, and then the length.
#[derive(Clone, Copy, Debug)]
pub struct Items {
    pub name: &'static str,
    pub ty: Type,
    pub len: &'static str,
}

impl Items {
    /// The item at an `index` that the code before it has shown to be below [`Self::count`].
    pub fn at(self, index: impl Into<Expr>) -> Expr {
        Expr::new(
            Kind::Item(self.name.into(), index.into()),
            self.ty,
            self.ty.range(),
        )
    }

    pub fn count(self) -> Expr {
        Expr::new(Kind::Name(self.len.into()), Type::Size, Range::INDEX)
    }
}

/// What a function returns. For invalid input Rust gives `None`, and scripts throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// No input is invalid.
    Always(Type),
    /// In C, the invalid result is 0.
    OrZero(Type),
    /// In C, the type is signed if it can be, and the invalid result is -1.
    OrMinusOne(Type),
    /// Parts in [`CERTAIN`](super::CERTAIN), as an `OrMinusOne`. Scripts get a fraction.
    Chance,
    /// The index of a pile and the two piles left of it. C returns the first, or else -1, and
    /// stores the others through a last parameter.
    Move(Type),
    /// A position. C and Rust write it to the caller's buffer, and return its length.
    Position(Type),
    /// A list of positions, which only scripts can return.
    Positions(Type),
    /// Whether the player to move wins, the game's length, and their chance of losing.
    Worth(Measure),
    /// A text or none, which only scripts can return.
    Text,
    /// Whatever a script's [check](Block::check) learns.
    Checked,
}

/// Which parts of an [`Output::Worth`] a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Wins,
    Length(Type),
    Chance,
}

impl Function {
    /// # Panics
    ///
    /// In a debug build, if an expression has a [fault](Expr::fault).
    pub fn new(
        name: &str,
        docs: &str,
        parameters: Vec<Parameter>,
        output: Output,
        mut body: Block,
    ) -> Rc<Self> {
        tidy(&mut body);
        if cfg!(debug_assertions) {
            for expr in body.exprs() {
                if let Some(fault) = expr.fault() {
                    panic!("in {name}, {fault}: {:.900}", format!("{expr:?}"));
                }
            }
        }
        Rc::new(Self {
            name: name.to_owned(),
            docs: docs.to_owned(),
            parameters,
            output,
            body,
        })
    }

    /// A call, whose result lies in `range`.
    pub fn call(self: &Rc<Self>, arguments: &[Expr], ty: Type, range: Range) -> Expr {
        let typed = self
            .values()
            .zip(arguments)
            .map(|((ty, _), value)| value.to(ty));
        Expr::new(Kind::Call(self.clone(), typed.collect()), ty, range)
    }

    pub(super) fn accepts(&self, arguments: &[Expr]) -> bool {
        let mut pairs = self.values().zip(arguments);
        pairs.all(|((_, range), argument)| argument.range.is_within(range))
    }

    pub fn arrays(&self) -> Vec<&Array> {
        let mut arrays: Vec<&Rc<Array>> = Vec::new();
        for expr in self.body.exprs() {
            if let Kind::Byte(array, _) = &*expr.kind
                && !arrays.iter().any(|known| Rc::ptr_eq(known, array))
            {
                arrays.push(array);
            }
        }
        arrays.into_iter().map(Rc::as_ref).collect()
    }

    pub fn is_public(&self) -> bool {
        !self.docs.is_empty()
    }

    /// Whether it may say that there is no move.
    pub fn may_give_nothing(&self) -> bool {
        self.body.has(|line| match line {
            Statement::Return(parts) => parts.is_empty(),
            Statement::Forward(Successor::Call(call)) => {
                matches!(&*call.kind, Kind::Call(callee, _) if callee.may_give_nothing())
            }
            _ => false,
        })
    }

    /// Whether any input is invalid.
    pub fn may_refuse(&self) -> bool {
        use Statement::{Forward, Refuse, Unpack};
        matches!(self.output, Output::Move(_))
            || self
                .body
                .has(|line| matches!(line, Refuse(_) | Forward(_) | Unpack { .. }))
    }

    /// Whether it uses the caller's buffer for a position.
    pub fn writes(&self) -> bool {
        let writes = |line: &Statement| matches!(line, Statement::Open(_) | Statement::Forward(_));
        self.body.has(writes)
    }

    /// The parameters that a call has arguments for.
    fn values(&self) -> impl Iterator<Item = (Type, Range)> {
        self.parameters
            .iter()
            .filter_map(|parameter| match *parameter {
                Parameter::Value(_, ty, range) => Some((ty, range)),
                _ => None,
            })
    }
}

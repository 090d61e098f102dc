//! Functions: what they take and give, and the calls to them.

use std::rc::Rc;

use super::{Array, Block, Expr, Kind, Name, Position, Range, Statement, Type};

#[derive(Debug)]
pub struct Function {
    /// Without the prefix.
    pub name: String,
    /// Lines of documentation. An internal function has none.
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
        Expr::new(Kind::Name(self.len.into()), Type::Size, 0..=i64::MAX)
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
        body.tidy();
        let fault = || {
            body.exprs()
                .into_iter()
                .find_map(|expr| Some((expr.fault()?, expr)))
        };
        debug_assert!(
            fault().is_none(),
            "in {name}: {:.900}",
            format!("{:?}", fault())
        );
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
            Statement::Forward(Position::Call(call)) => {
                matches!(&*call.kind, Kind::Call(callee, _) if callee.may_give_nothing())
            }
            _ => false,
        })
    }

    /// Whether it uses the caller's buffer for a position.
    pub fn writes(&self) -> bool {
        (self.body).has(|line| matches!(line, Statement::Open(_) | Statement::Forward(_)))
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

/// A way to get a value from numbers: a formula, a read of an array, or a call.
#[derive(Clone)]
pub struct Lookup(Rc<Formula>);

type Formula = dyn Fn(&[Expr]) -> Expr;

impl Lookup {
    /// One that is written out wherever it is used.
    pub fn new(value: impl Fn(&Expr) -> Expr + 'static) -> Self {
        Self(Rc::new(move |arguments| value(&arguments[0])))
    }

    /// An internal function of one number, `at`, which is at most `last`.
    pub fn function(name: &str, last: u64, value: impl FnOnce(&mut Block, Expr) -> Expr) -> Self {
        let parameters = [("at", (0..=last).into())];
        Self::of_several(name, &parameters, |b, given| value(b, given[0].clone()))
    }

    /// An internal function. `value` gives its last result, and may `give` others before it.
    /// It is printed only if it is called, and two of one name must be the same.
    pub fn of_several(
        name: &str,
        parameters: &[(&str, Range)],
        value: impl FnOnce(&mut Block, &[Expr]) -> Expr,
    ) -> Self {
        let declare = |&(name, range)| Parameter::within(name, Type::holding(range), range);
        let (declared, given): (Vec<_>, Vec<_>) = parameters.iter().map(declare).unzip();
        let mut body = Block::default();
        let last = value(&mut body, &given).narrowed();
        // One that would only pass on its one number is not worth a name.
        if let ([], [_], Kind::Call(callee, passed)) = (&body.lines[..], &given[..], &*last.kind)
            && let [passed] = &passed[..]
            && passed.reads(parameters[0].0)
            && last.fault().is_none()
        {
            let callee = callee.clone();
            return Self(Rc::new(move |given| {
                callee.call(&given[..1], last.ty, last.range)
            }));
        }
        body.give(&last);
        let range = body
            .results()
            .fold(last.range, |all, one| all.with(one.range));
        let ty = if last.ty == Type::Bool {
            Type::Bool
        } else {
            Type::holding(range)
        };
        let function = Function::new(name, "", declared, Output::Always(ty), body);
        Self(Rc::new(move |arguments| {
            function.call(arguments, ty, range)
        }))
    }

    pub fn at(&self, index: impl Into<Expr>) -> Expr {
        self.0(&[index.into()])
    }

    pub fn of(&self, arguments: &[Expr]) -> Expr {
        self.0(arguments)
    }
}

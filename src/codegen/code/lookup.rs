//! A value that follows from a few numbers, whether by a formula, a read of an array or a call.

use std::rc::Rc;

use super::{Block, Expr, Function, Kind, Output, Parameter, Range, Type};

#[derive(Clone)]
pub struct Lookup(Rc<Formula>);

type Formula = dyn Fn(&[Expr]) -> Expr;

impl Lookup {
    /// One that is written out wherever it is used.
    pub fn new(value: impl Fn(&Expr) -> Expr + 'static) -> Self {
        Self(Rc::new(move |arguments| value(&arguments[0])))
    }

    /// The same, of several numbers.
    pub fn formula(value: impl Fn(&[Expr]) -> Expr + 'static) -> Self {
        Self(Rc::new(value))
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
            .map(|it| it.range)
            .fold(last.range, Range::with);
        let ty = match last.ty {
            Type::Bool => Type::Bool,
            _ => Type::holding(range),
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

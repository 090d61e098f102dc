//! A language just large enough to describe a lookup, which the C and Rust writers both print.

mod block;
mod expr;

use std::rc::Rc;

pub use block::{Block, Statement};
pub use expr::{Expr, Kind, Type};

/// All that one generated file holds.
#[derive(Debug, Default)]
pub struct Program {
    /// The keys of a subtraction game, if its results are sets of them.
    pub keys: Option<Vec<u32>>,
    /// Each calls only those before it.
    pub functions: Vec<Function>,
}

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

#[derive(Debug)]
pub enum Parameter {
    Value(&'static str, Type),
    /// A slice in Rust. In C it is a pointer, which may be null, and then the length.
    Items {
        name: &'static str,
        ty: Type,
        len: &'static str,
    },
}

/// What a function returns. In Rust, all but `Always` are an `Option`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Always(Type),
    /// In C, the invalid result is 0.
    OrZero(Type),
    /// In C, the type is signed if it can be, and the invalid result is -1.
    OrMinusOne(Type),
    /// The index of a pile and the two piles left of it. C returns the first, or else -1, and
    /// stores the others through a last parameter.
    Move(Type),
}

/// Constant bytes. They are declared in each function that reads them.
#[derive(Debug)]
pub struct Array {
    pub name: &'static str,
    pub bytes: Vec<u8>,
    /// Whether it only lists a few rules, and so does not count as table.
    pub is_rules: bool,
}

impl Function {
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

    fn calls(&self, other: &Self) -> bool {
        let is_call =
            |expr: &&Expr| matches!(&*expr.kind, Kind::Call(name, _) if *name == other.name);
        self.body.exprs().iter().any(is_call)
    }
}

impl Program {
    /// Adds a function for the user to call.
    pub fn public(
        &mut self,
        name: &str,
        docs: String,
        parameters: Vec<Parameter>,
        output: Output,
        mut body: Block,
    ) {
        body.tidy();
        let name = name.to_owned();
        self.functions.push(Function {
            name,
            docs,
            parameters,
            output,
            body,
        });
    }

    /// Adds a function of one number, `at`, which is at most `last`. `value` gives its result.
    pub fn internal(
        &mut self,
        name: &str,
        last: u64,
        value: impl FnOnce(&mut Block, Expr) -> Expr,
    ) -> Lookup {
        let (ty, mut body) = (Type::holding(last), Block::default());
        let result = value(&mut body, Expr::new(Kind::Name("at"), ty, last));
        let result = result.at_most(result.max);
        if result.number().is_some() {
            return Lookup::new(move |_| result.clone());
        }
        let (result_ty, max) = (result.ty, result.max);
        body.give(result);
        self.public(
            name,
            String::new(),
            vec![Parameter::Value("at", ty)],
            Output::Always(result_ty),
            body,
        );
        let name = name.to_owned();
        Lookup::new(move |at| {
            Expr::new(
                Kind::Call(name.clone(), at.at_most(last).to(ty)),
                result_ty,
                max,
            )
        })
    }

    /// Drops the internal functions that nothing calls.
    pub fn tidy(&mut self) {
        for at in (0..self.functions.len()).rev() {
            let (function, later) = (&self.functions[at], &self.functions[at + 1..]);
            if !function.is_public() && !later.iter().any(|caller| caller.calls(function)) {
                self.functions.remove(at);
            }
        }
    }

    pub fn arrays(&self) -> impl Iterator<Item = &Array> {
        self.functions.iter().flat_map(Function::arrays)
    }

    /// The bytes of table.
    pub fn size(&self) -> usize {
        self.arrays()
            .filter(|array| !array.is_rules)
            .map(|array| array.bytes.len())
            .sum()
    }
}

/// A way to get a value from a number: a formula, a read of an array, or a call.
#[derive(Clone)]
pub struct Lookup(Rc<dyn Fn(&Expr) -> Expr>);

impl Lookup {
    pub fn new(value: impl Fn(&Expr) -> Expr + 'static) -> Self {
        Self(Rc::new(value))
    }

    pub fn at(&self, index: impl Into<Expr>) -> Expr {
        self.0(&index.into())
    }
}

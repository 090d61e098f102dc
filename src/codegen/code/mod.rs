//! A language just large enough to describe a lookup, which each writer prints.

mod arithmetic;
mod block;
mod expr;
mod floor;
mod function;
mod logic;
mod op;
#[cfg(test)]
mod tests;
mod types;

use std::fmt::{self, Debug, Formatter};
use std::rc::Rc;

pub use block::{Block, Position, Statement};
pub use expr::{Expr, Kind};
pub use function::{Function, Items, Lookup, Measure, Output, Parameter};
pub use op::Op;
pub use types::{Range, Type};

/// A variable's name, in snake case.
pub type Name = Rc<str>;

/// A chance is so many parts in this.
pub const CERTAIN: u64 = 10_000;

/// A name for the `index`-th of a user's variables, which no language reserves and no other has.
pub fn safe_name(given: &str, index: usize) -> String {
    // Linters take an `l` for a 1, and dislike more than four names of one letter.
    if index < 4 && matches!(given.as_bytes(), [b'a'..=b'k' | b'm'..=b'z']) {
        return given.to_owned();
    }
    let kept = given.chars().filter(char::is_ascii_alphanumeric);
    let stem = String::from_iter(kept.skip_while(char::is_ascii_digit).take(24));
    let stem = if stem.is_empty() { "n" } else { &stem };
    format!("{}_{index}", stem.to_ascii_lowercase())
}

/// All that one generated file holds.
#[derive(Debug, Default)]
pub struct Program {
    pub constants: Vec<Constant>,
    /// Each calls only those before it.
    pub functions: Vec<Rc<Function>>,
}

#[derive(Debug)]
pub struct Constant {
    /// In capitals, without the prefix.
    pub name: &'static str,
    pub docs: &'static str,
    pub ty: Type,
    pub values: Vec<u64>,
    /// If it is a list, the name that its length has in C.
    pub len: Option<&'static str>,
}

/// Constant bytes. They are declared for each function that reads them.
pub struct Array {
    pub name: &'static str,
    pub bytes: Vec<u8>,
    /// Whether it only lists a few rules, and so does not count as table.
    pub is_rules: bool,
}

impl Debug for Array {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]", self.name, self.bytes.len())
    }
}

impl Program {
    /// Adds a function for the user to call, and the internal ones that it needs.
    pub fn public(
        &mut self,
        name: &str,
        docs: &str,
        parameters: Vec<Parameter>,
        output: Output,
        body: Block,
    ) {
        self.add(&Function::new(name, docs, parameters, output, body));
    }

    fn add(&mut self, function: &Rc<Function>) {
        if self
            .functions
            .iter()
            .all(|known| known.name != function.name)
        {
            for expr in function.body.exprs() {
                if let Kind::Call(callee, _) = &*expr.kind {
                    self.add(callee);
                }
            }
            self.functions.push(function.clone());
        }
    }

    /// The type of a position's numbers, and the parts of its worth, if the file plays a match.
    pub fn play_types(&self) -> Option<(Type, Measure)> {
        self.functions.iter().find_map(|function| {
            match (&function.parameters[..], function.output) {
                ([Parameter::Items(items)], Output::Worth(measure)) => Some((items.ty, measure)),
                _ => None,
            }
        })
    }

    /// The lookups first, and then what they need, as a reader wants them.
    pub fn public_first(&self) -> impl Iterator<Item = &Function> {
        let of = |is_public| {
            self.functions
                .iter()
                .filter(move |it| it.is_public() == is_public)
        };
        of(true).chain(of(false)).map(Rc::as_ref)
    }

    pub fn arrays(&self) -> impl Iterator<Item = &Array> {
        self.functions.iter().flat_map(|function| function.arrays())
    }

    /// The bytes of table.
    pub fn size(&self) -> usize {
        let tables = self.arrays().filter(|array| !array.is_rules);
        tables.map(|array| array.bytes.len()).sum()
    }
}

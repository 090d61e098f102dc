//! What a generated file holds: constants, functions, and the arrays that those read.

use std::fmt::{self, Debug, Formatter};
use std::rc::Rc;

use super::{Block, Function, Kind, Measure, Output, Parameter, Type};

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
        if self.functions.iter().any(|it| it.name == function.name) {
            return;
        }
        for expr in function.body.exprs() {
            if let Kind::Call(callee, _) = &*expr.kind {
                self.add(callee);
            }
        }
        self.functions.push(function.clone());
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
        let all = self.functions.iter().map(Rc::as_ref);
        let public = all.clone().filter(|function| function.is_public());
        public.chain(all.filter(|function| !function.is_public()))
    }

    /// The parameters of all the functions that a user may call.
    pub fn public_parameters(&self) -> impl Iterator<Item = &Parameter> {
        let public = self.functions.iter().filter(|it| it.is_public());
        public.flat_map(|function| &function.parameters)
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

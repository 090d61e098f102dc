//! The check of a caller's list, which several functions start with.
//!
//! A script holds it once, as a function that throws. C and Rust repeat it: they have no
//! exceptions, and their linkers drop the functions that a program does not call.

use super::{Block, Expr, Function, Items, Kind, Output, Parameter, Range, Statement, Type};
use crate::codegen::Language;

/// What a check learns of a list.
pub trait Checked {
    /// All that the code after the check may read. Nothing may change these.
    fn values(&self) -> Vec<&Expr>;
}

impl Block {
    /// Starts a function with a `check` of `items`. All checks of one parameter must be the same.
    pub fn check<T: Checked>(
        &mut self,
        language: Language,
        items: Items,
        check: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if !language.is_script() {
            return check(self);
        }
        let mut body = Self::default();
        let checked = check(&mut body);
        let results = variables(&checked, items);
        let names = results.iter().filter_map(Expr::variable);
        let names = names.map(|name| Some(self.names.claim(name))).collect();
        if !results.is_empty() {
            body.give_parts(results);
        }
        let name = format!("read_{}", items.name);
        let parameters = vec![Parameter::Items(items)];
        let function = Function::new(&name, "", parameters, Output::Checked, body);
        let call = function.call(&[], Type::Size, Range::INDEX);
        self.push(Statement::Unpack { names, call });
        checked
    }
}

/// The check's own variables that `checked` reads, each once.
fn variables(checked: &impl Checked, items: Items) -> Vec<Expr> {
    let mut found: Vec<Expr> = Vec::new();
    for value in checked.values() {
        value.walk(&mut |part| {
            if let Kind::Name(name) = &*part.kind
                && **name != *items.len
                && !found.iter().any(|known| known.reads(name))
            {
                found.push(part.clone());
            }
        });
    }
    found
}

//! A [`Program`](super::code::Program) as text: what the C and Rust writers share.
//!
//! The text is made of numbers, fixed words and a checked prefix, and of nothing else of a user's.

pub mod c;
mod c_storage;
pub mod rust;

use std::fmt::Write;

use super::code::{Array, Block, Expr, Function, Kind, Statement, Type};

/// The largest object on a 16-bit target.
const SMALL_TARGET_BYTES: usize = i16::MAX as usize;

/// How one language spells what the two do not spell alike.
trait Syntax {
    fn number(&self, number: u64, ty: Type) -> String;

    /// A number that must have its type whatever stands beside it.
    fn typed_number(&self, number: u64, ty: Type) -> String;

    fn cast(&self, value: &Expr, ty: Type) -> String;

    fn choose(&self, parts: &[Expr; 3]) -> String;

    fn call(&self, name: &str, argument: &Expr) -> String;

    fn byte(&self, array: &Array, at: &Expr) -> String;

    fn item(&self, name: &str, at: &Expr) -> String;

    fn checked(&self, parts: &[Expr; 2]) -> String;

    /// Whether `value` can be an operand without brackets.
    fn is_tight(&self, value: &Expr) -> bool;

    /// The lines of a statement with no block. `rest` is the whole block that it stands in.
    fn simple(&self, statement: &Statement, rest: &Block, is_last: bool) -> String;

    /// An `if` or a `while`, given the indented lines of its block.
    fn compound(&self, keyword: &str, test: &Expr, lines: &str) -> String;

    fn expr(&self, expr: &Expr) -> String {
        match &*expr.kind {
            Kind::Number(number) => self.number(*number, expr.ty),
            Kind::Name(name) => (*name).to_owned(),
            Kind::Cast(value) => self.cast(value, expr.ty),
            Kind::Choose(parts) => self.choose(parts),
            Kind::Call(name, argument) => self.call(name, argument),
            Kind::Byte(array, at) => self.byte(array, at),
            Kind::Item(name, at) => self.item(name, at),
            Kind::Checked(parts) => self.checked(parts),
            Kind::Binary(a, op, b) => {
                let [a, b] = operands(a, op, b, expr.ty);
                let left = match (a.number(), *op) {
                    (Some(number), "<<" | ">>") => self.typed_number(number, a.ty),
                    _ => self.beside(&a, op, true),
                };
                format!("{left} {op} {}", self.beside(&b, op, false))
            }
        }
    }

    /// `value`, in brackets unless it is one term.
    fn term(&self, value: &Expr) -> String {
        match self.is_tight(value) {
            true => self.expr(value),
            false => format!("({})", self.expr(value)),
        }
    }

    /// An operand of `op`. Brackets are left out only where no reader needs a table of precedence.
    fn beside(&self, value: &Expr, op: &str, is_left: bool) -> String {
        let rank = |op: &str| match op {
            "*" | "/" | "%" => Some(3),
            "+" | "-" => Some(2),
            "<" | "<=" | ">" | ">=" | "==" | "!=" => Some(1),
            "&&" | "||" => Some(0),
            _ => None,
        };
        let is_clear = match &*value.kind {
            Kind::Binary(_, inner, _) => match (rank(inner), rank(op)) {
                (Some(0), Some(0)) => *inner == op,
                _ if *inner == op && is_left && !matches!(op, "<<" | ">>") => true,
                (Some(2), Some(2)) => is_left,
                (Some(inner), Some(outer)) => inner > outer,
                _ => false,
            },
            _ => false,
        };
        if is_clear {
            self.expr(value)
        } else {
            self.term(value)
        }
    }

    /// Indented lines. `is_body` if the block is a whole function's.
    fn block(&self, block: &Block, is_body: bool) -> String {
        let mut text = String::new();
        for (at, statement) in block.0.iter().enumerate() {
            let nested =
                |keyword, test, inner| self.compound(keyword, test, &self.block(inner, false));
            let lines = match statement {
                Statement::Comment(comment) => format!("// {comment}"),
                Statement::If(test, inner) => nested("if", test, inner),
                Statement::While(test, inner) => nested("while", test, inner),
                _ => self.simple(statement, block, is_body && at + 1 == block.0.len()),
            };
            text.extend(lines.lines().flat_map(|line| ["    ", line, "\n"]));
        }
        text
    }
}

/// The operands of an operator whose result is a `ty`, in the type that it works in.
pub fn operands(a: &Expr, op: &str, b: &Expr, ty: Type) -> [Expr; 2] {
    let ty = match (ty, a.number(), b.number()) {
        (Type::Bool, _, Some(_)) => a.ty,
        (Type::Bool, Some(_), _) => b.ty,
        (Type::Bool, ..) => a.ty.max(b.ty),
        _ => ty,
    };
    [
        a.to(ty),
        if matches!(op, "<<" | ">>") {
            b.clone()
        } else {
            b.to(ty)
        },
    ]
}

/// `x += 1` for `x = x + 1`: the operator and its right side, if `value` has that form.
fn update<'a>(name: &str, value: &'a Expr) -> Option<(&'a str, Expr)> {
    match &*value.kind {
        Kind::Binary(a, op, b) if matches!(*a.kind, Kind::Name(same) if same == name) => {
            let [_, right] = operands(a, op, b, value.ty);
            Some((op, right))
        }
        _ => None,
    }
}

/// The bytes of an array, in indented lines.
fn listing(array: &Array) -> String {
    const PER_LINE: usize = 12;
    let mut text = String::with_capacity(array.bytes.len() * 7);
    for line in array.bytes.chunks(PER_LINE) {
        text += "\n       ";
        for byte in line {
            // Writing to a `String` cannot fail.
            let _ = match array.is_rules {
                true => write!(text, " {byte},"),
                false => write!(text, " {byte:#04x},"),
            };
        }
    }
    text + "\n    "
}

/// A function's documentation, ending with what it does with `invalid` arguments.
fn docs(function: &Function, comment: &str, invalid: &str) -> String {
    let can_fail = function
        .body
        .statements()
        .iter()
        .any(|s| matches!(s, Statement::Return(parts) if parts.is_empty()));
    let ending = can_fail.then(|| format!("Anything else gives {invalid}."));
    let lines = function.docs.lines().chain(ending.as_deref());
    lines.flat_map(|line| [comment, " ", line, "\n"]).collect()
}

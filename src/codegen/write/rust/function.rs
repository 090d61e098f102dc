//! One function in Rust.

use crate::codegen::code::{
    Array, Count, Expr, Function, Items, Kind, Measure, Op, Output, Parameter, Statement,
    Successor, Type,
};
use crate::codegen::write::lines::{Layout, Lines};
use crate::codegen::write::syntax::{Syntax, symbol};
use crate::codegen::write::text::{Form, Side, Text};
use crate::codegen::write::{docs, listing, names, signature};

/// What each function allows, since `include!` takes no attribute for a whole file. A program need
/// not call every lookup, a prefix may have capitals, and nobody can act on advice about style here.
const ALLOWED_LINTS: &str = "dead_code, non_snake_case, clippy::all, clippy::pedantic";

pub struct Rust<'a> {
    pub prefix: &'a str,
    pub function: &'a Function,
}

impl Rust<'_> {
    pub fn print(&self) -> String {
        let function = self.function;
        let mut head = Lines::top(Self::LAYOUT);
        head.prose("/// ", &docs(function, "gives `None`"));
        head.add("#[rustfmt::skip]");
        head.add(&format!("#[allow({ALLOWED_LINTS})]"));
        head.add("#[inline]");
        if function.is_public() {
            head.add("#[must_use]");
        }
        let public = if function.is_public() { "pub " } else { "" };
        let start = format!("{public}const fn {}", self.function_name(function));
        let end = format!(" -> {} {{", self.returned());
        head.add(&signature(&start, &self.parameters(), &end));

        let mut body = Lines::body(Self::LAYOUT);
        self.prologue(&mut body);
        self.body(&mut body, &function.body);
        format!("\n{}{}}}\n", head.finish(), body.finish())
    }

    fn parameters(&self) -> Vec<String> {
        let mut all = Vec::new();
        for parameter in &self.function.parameters {
            match parameter {
                Parameter::Value(name, ty, _) | Parameter::Optional(name, ty) => {
                    all.push(binding(name, *ty, self.function.body.changes(name)));
                }
                Parameter::Items(Items { name, ty, .. }) => {
                    all.push(format!("{name}: &[{}]", type_name(*ty)));
                }
                Parameter::Luck => {}
            }
        }
        if let Output::Position(ty) = self.function.output {
            all.push(format!("next: &mut [{}]", type_name(ty)));
        }
        all
    }

    /// Declares the arrays and the lengths of lists, and marks the parameters that go unused.
    fn prologue(&self, out: &mut Lines) {
        let function = self.function;
        for array in function.arrays() {
            let name = array.name.to_ascii_uppercase();
            let len = grouped(array.bytes.len() as i128);
            listing(out, &format!("static {name}: [u8; {len}] = ["), array, "];");
        }
        for parameter in &function.parameters {
            match parameter {
                Parameter::Value(name, ..) | Parameter::Optional(name, _)
                    if !function.body.reads(name) =>
                {
                    out.add(&format!("let _ = {name};"));
                }
                Parameter::Items(Items { name, len, .. }) if function.body.reads(len) => {
                    out.add(&format!("let {len} = {name}.len();"));
                }
                _ => {}
            }
        }
        if matches!(function.output, Output::Position(_)) && !function.writes() {
            out.add("let _ = next;");
        }
    }

    fn returned(&self) -> String {
        match self.function.output {
            Output::Always(ty) => type_name(ty).to_owned(),
            Output::OrZero(ty) | Output::OrMinusOne(ty) => format!("Option<{}>", type_name(ty)),
            Output::Chance => "Option<u32>".to_owned(),
            Output::Move(ty) => format!("Option<(usize, [{}; 2])>", type_name(ty)),
            Output::Worth(_) => format!("Option<{}>", names::type_name(self.prefix, "outcome")),
            Output::Position(_) => "Option<usize>".to_owned(),
            Output::Positions(_) | Output::Text | Output::Checked => {
                unreachable!("only scripts give these")
            }
        }
    }

    /// Refuses a buffer with no room for `len` numbers.
    fn open(&self, out: &mut Lines, len: &Expr) {
        out.add(&format!("if next.len() < {} {{", self.expr(len)));
        out.indented(|out| out.add("return None;"));
        out.add("}");
    }

    fn store(&self, out: &mut Lines, at: &Expr, number: &Expr) {
        let place = self.item("next", at, number.ty);
        let store = format!("{place} = {};", self.expr(number));
        if at.number().is_some() {
            return out.add(&store);
        }
        // The test always holds, and leaves the compiler no path to a panic.
        let at = self.expr(&at.to(Type::Size)).beside(Op::Less, Side::Left);
        out.add(&format!("if {at} < next.len() {{"));
        out.indented(|out| out.add(&store));
        out.add("}");
    }

    fn result(&self, parts: &[Expr]) -> String {
        let part = |at: usize, ty: Type| self.expr(&parts[at].to(ty));
        match self.function.output {
            Output::Position(_) if parts.is_empty() => "Some(0)".to_owned(),
            _ if parts.is_empty() => "None".to_owned(),
            Output::Always(ty) => part(0, ty).to_string(),
            Output::OrZero(ty) | Output::OrMinusOne(ty) => format!("Some({})", part(0, ty)),
            Output::Chance => format!("Some({})", part(0, Type::U32)),
            Output::Position(_) => format!("Some({})", part(0, Type::Size)),
            Output::Positions(_) | Output::Text | Output::Checked => {
                unreachable!("only scripts give these")
            }
            Output::Move(ty) => {
                format!(
                    "Some(({}, [{}, {}]))",
                    part(0, Type::Size),
                    part(1, ty),
                    part(2, ty)
                )
            }
            Output::Worth(measure) => {
                let length = match measure {
                    Measure::Length(_) => format!("Some({})", part(1, Type::U64)),
                    _ => "None".to_owned(),
                };
                format!(
                    "Some({} {{ wins: {}, length: {length}, losing_chance: {} }})",
                    names::type_name(self.prefix, "outcome"),
                    part(0, Type::Bool),
                    part(2, Type::U16),
                )
            }
        }
    }
}

impl Syntax for Rust<'_> {
    const LAYOUT: Layout = Layout {
        indent: "    ",
        breaks_expressions: false,
    };
    const HAS_SHORT_IF: bool = false;
    const BUFFER: Option<&'static str> = Some("next");

    fn number(&self, number: i128, ty: Type) -> String {
        match ty {
            Type::Bool => (number != 0).to_string(),
            _ => grouped(number),
        }
    }

    fn typed_number(&self, number: i128, ty: Type) -> String {
        format!("{}_{}", grouped(number), type_name(ty))
    }

    fn cast(&self, value: &Expr, ty: Type) -> Text {
        let text = self.expr(value);
        match type_name(value.ty) == type_name(ty) {
            true => text,
            false => text
                .term()
                .then("as", Text::word(type_name(ty)), Form::Loose),
        }
    }

    fn binary(&self, a: &Expr, op: Op, b: &Expr, _: &Expr) -> Text {
        match op {
            Op::WrappingMul => {
                let method = format!("{}.wrapping_mul", self.expr(a).term());
                Text::call(&method, vec![self.expr(b)])
            }
            _ => self.infix(a, op, symbol(op), b),
        }
    }

    fn choose(&self, [test, yes, no]: &[Expr; 3]) -> Text {
        let is_chained = matches!(*no.kind, Kind::Choose(_) | Kind::Checked(_));
        let test = self.expr(test);
        let [yes, no] = self.branches(yes, no);
        let text = match is_chained {
            true => format!("if {test} {{ {yes} }} else {no}"),
            false => format!("if {test} {{ {yes} }} else {{ {no} }}"),
        };
        Text::word(text).with_form(Form::Loose)
    }

    fn function_name(&self, function: &Function) -> String {
        format!("{}{}", self.prefix, function.name)
    }

    fn byte(&self, array: &Array, at: &Expr) -> Text {
        self.item(&array.name.to_ascii_uppercase(), at, Type::U8)
    }

    fn item(&self, name: &str, at: &Expr, _: Type) -> Text {
        Text::word(format!("{name}[{}]", self.expr(&at.to(Type::Size))))
    }

    fn checked(&self, [test, value]: &[Expr; 2]) -> Text {
        self.choose(&[test.clone(), value.clone(), Expr::from(0).to(value.ty)])
    }

    fn declaration(&self, name: &str, ty: Type, is_changed: bool) -> String {
        format!("let {}", binding(name, ty, is_changed))
    }

    fn result_statement(&self, out: &mut Lines, statement: &Statement, is_last: bool) {
        let result = match statement {
            Statement::Open(len) => return self.open(out, len),
            Statement::Store { at, number } => return self.store(out, at, number),
            Statement::Forward(Successor::Numbers(all)) => {
                return self.through_buffer(out, all, is_last);
            }
            Statement::Forward(Successor::Call(call)) => self.expr(call).to_string(),
            Statement::Return(parts) => self.result(parts),
            Statement::Refuse(_) => "None".to_owned(),
            _ => unreachable!("only scripts have {statement:?}"),
        };
        match is_last {
            true => out.add(&result),
            false => out.add(&format!("return {result};")),
        }
    }

    fn open_block(&self, out: &mut Lines, keyword: &str, test: Text) {
        out.add(&format!("{keyword} {test} {{"));
    }

    // A `const fn` cannot have a `for` loop.
    fn for_loop(&self, out: &mut Lines, count: &Count) {
        let goes_round = !count.body.exits();
        self.declare(out, &count.name, &count.first, goes_round);
        self.open_block(out, "while", self.expr(&count.test));
        self.inner(out, &count.body);
        if goes_round {
            out.indented(|out| self.assign(out, &count.name, &count.next));
        }
        self.close_block(out);
    }
}

/// A variable or a parameter, with its type.
fn binding(name: &str, ty: Type, is_changed: bool) -> String {
    let mutable = if is_changed { "mut " } else { "" };
    format!("{mutable}{name}: {}", type_name(ty))
}

pub fn type_name(ty: Type) -> &'static str {
    match ty {
        Type::Bool => "bool",
        Type::U8 => "u8",
        Type::U16 => "u16",
        Type::Unsigned | Type::U32 => "u32",
        Type::Size => "usize",
        Type::U64 => "u64",
        Type::I8 => "i8",
        Type::I16 => "i16",
        Type::I32 => "i32",
        Type::I64 => "i64",
    }
}

/// `1000`, or `1_000_000`.
pub fn grouped(number: i128) -> String {
    fn in_threes(number: i128) -> String {
        match number.abs() {
            ..1000 => number.to_string(),
            size => format!("{}_{:03}", in_threes(number / 1000), size % 1000),
        }
    }
    match number.abs() {
        ..100_000 => number.to_string(),
        _ => in_threes(number),
    }
}

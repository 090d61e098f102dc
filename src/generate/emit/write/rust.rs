//! The Rust writer.

use super::{SMALL_TARGET_BYTES, Syntax, docs, listing, operands, update};
use crate::generate::Prefix;
use crate::generate::emit::code::{
    Array, Block, Expr, Function, Kind, Output, Parameter, Program, Statement, Type,
};
use crate::text::Joined;

/// Clippy's pedantic limit on the length of a function.
const LONG_FUNCTION_LINES: usize = 100;

pub fn file(program: &Program, prefix: Option<&Prefix>, advice: &str) -> String {
    let prefix = prefix
        .map(|prefix| format!("{prefix}_"))
        .unwrap_or_default();
    let mut text = String::new();
    if program
        .arrays()
        .any(|array| array.bytes.len() > SMALL_TARGET_BYTES)
    {
        text +=
            &format!("\n#[cfg(target_pointer_width = \"16\")]\ncompile_error!(\"{advice}\");\n");
    }
    if let Some(keys) = &program.keys {
        let (name, count) = (prefix.to_ascii_uppercase(), keys.len());
        let keys = Joined(keys.iter().map(|&key| grouped(key.into())), ", ");
        text += &format!(
            "\n/// The keys, in ascending order.\n#[rustfmt::skip]\n#[allow(dead_code)]\n\
             pub const {name}KEYS: [u32; {count}] = [{keys}];\n"
        );
    }
    // The reader wants the lookups before their data.
    let (public, internal): (Vec<_>, Vec<_>) =
        program.functions.iter().partition(|f| f.is_public());
    for function in public.into_iter().chain(internal) {
        text += &Rust {
            prefix: &prefix,
            function,
        }
        .function();
    }
    text
}

struct Rust<'a> {
    prefix: &'a str,
    function: &'a Function,
}

impl Rust<'_> {
    fn function(&self) -> String {
        let (function, name) = (
            self.function,
            format!("{}{}", self.prefix, self.function.name),
        );
        let mut body = String::new();
        for array in function.arrays() {
            let (name, len) = (
                array.name.to_ascii_uppercase(),
                grouped(array.bytes.len() as u64),
            );
            body += &format!("    static {name}: [u8; {len}] = [{}];\n", listing(array));
        }
        let mut parameters = Vec::new();
        for parameter in &function.parameters {
            let (name, ty) = match *parameter {
                Parameter::Value(name, ty) => (name, type_name(ty).to_owned()),
                Parameter::Items { name, ty, len } => {
                    body += &format!("    let {len} = {name}.len();\n");
                    (name, format!("&[{}]", type_name(ty)))
                }
            };
            if !function.body.reads(name) {
                body += &format!("    let _ = {name};\n");
            }
            parameters.push(format!("{name}: {ty}"));
        }
        body += &self.block(&function.body, true);
        let output = match function.output {
            Output::Always(ty) => type_name(ty).to_owned(),
            Output::OrZero(ty) | Output::OrMinusOne(ty) => format!("Option<{}>", type_name(ty)),
            Output::Move(ty) => format!("Option<(usize, [{}; 2])>", type_name(ty)),
        };
        let lints = [
            // A program need not call every lookup.
            (function.is_public(), "dead_code"),
            (
                name.contains(|c: char| c.is_ascii_uppercase())
                    || name.trim_start_matches('_').contains("__"),
                "non_snake_case",
            ),
            (self.truncates(), "clippy::cast_possible_truncation"),
            (
                body.lines().count() > LONG_FUNCTION_LINES,
                "clippy::too_many_lines",
            ),
        ];
        // On each item, since `include!` takes no attribute for a whole file.
        let allowed = Vec::from_iter(
            lints
                .iter()
                .filter(|(is_needed, _)| *is_needed)
                .map(|(_, lint)| lint),
        );
        let allow = if allowed.is_empty() {
            String::new()
        } else {
            format!("#[allow({})]\n", Joined(allowed, ", "))
        };
        let docs = docs(function, "///", "`None`");
        let public = if function.is_public() {
            "#[must_use]\npub "
        } else {
            ""
        };
        let parameters = Joined(&parameters, ", ");
        format!(
            "\n{docs}#[rustfmt::skip]\n{allow}#[inline]\n{public}const fn {name}({parameters}) -> {output} {{\n{body}}}\n"
        )
    }

    /// Whether clippy will see a cast that may lose bits. None does: the values are known to fit.
    fn truncates(&self) -> bool {
        let loses = |value: &Expr, ty: Type| {
            evident_bits(value) > if ty == Type::Size { 32 } else { ty.bits() } && value.ty != ty
        };
        let in_expr = |expr: &&Expr| match &*expr.kind {
            Kind::Cast(value) => loses(value, expr.ty),
            Kind::Byte(_, at) | Kind::Item(_, at) => loses(at, Type::Size),
            _ => false,
        };
        let in_result = |statement: &&Statement| match (statement, self.function.output) {
            (Statement::Return(parts), Output::Move(ty)) => {
                parts.iter().skip(1).any(|part| loses(part, ty))
            }
            (Statement::Return(parts), Output::OrZero(ty) | Output::OrMinusOne(ty)) => {
                parts.iter().any(|part| loses(part, ty))
            }
            _ => false,
        };
        let body = &self.function.body;
        body.exprs().iter().any(in_expr) || body.statements().iter().any(in_result)
    }
}

/// How many bits clippy takes `value` to have, from its type and its constant operands.
fn evident_bits(value: &Expr) -> u32 {
    let bits = |number: u64| u64::BITS - number.leading_zeros();
    match &*value.kind {
        Kind::Number(number) => bits(*number),
        Kind::Cast(inner) => evident_bits(inner).min(value.ty.bits()),
        Kind::Binary(a, op, b) => {
            let [a, b] = operands(a, op, b, value.ty);
            match (*op, b.number()) {
                ("%" | "&", Some(number)) => bits(number).min(evident_bits(&a)),
                ("/", Some(number)) => evident_bits(&a).saturating_sub(bits(number) - 1),
                (">>", Some(number)) => evident_bits(&a).saturating_sub(number as u32),
                ("%" | "&" | "/" | ">>", None) => evident_bits(&a),
                _ => value.ty.bits(),
            }
        }
        _ => value.ty.bits(),
    }
}

impl Syntax for Rust<'_> {
    fn number(&self, number: u64, ty: Type) -> String {
        if ty == Type::Bool {
            (number != 0).to_string()
        } else {
            grouped(number)
        }
    }

    fn typed_number(&self, number: u64, ty: Type) -> String {
        format!("{}_{}", grouped(number), type_name(ty))
    }

    fn cast(&self, value: &Expr, ty: Type) -> String {
        match type_name(value.ty) == type_name(ty) {
            true => self.expr(value),
            false => format!("{} as {}", self.term(value), type_name(ty)),
        }
    }

    fn choose(&self, parts: &[Expr; 3]) -> String {
        let [test, yes, no] = parts.each_ref().map(|part| self.expr(part));
        match *parts[2].kind {
            Kind::Choose(_) | Kind::Checked(_) => format!("if {test} {{ {yes} }} else {no}"),
            _ => format!("if {test} {{ {yes} }} else {{ {no} }}"),
        }
    }

    fn call(&self, name: &str, argument: &Expr) -> String {
        format!("{}{name}({})", self.prefix, self.expr(argument))
    }

    fn byte(&self, array: &Array, at: &Expr) -> String {
        self.item(&array.name.to_ascii_uppercase(), at)
    }

    fn item(&self, name: &str, at: &Expr) -> String {
        format!("{name}[{}]", self.expr(&at.to(Type::Size)))
    }

    fn checked(&self, [test, value]: &[Expr; 2]) -> String {
        self.choose(&[test.clone(), value.clone(), 0.into()])
    }

    fn is_tight(&self, value: &Expr) -> bool {
        !matches!(
            *value.kind,
            Kind::Binary(..) | Kind::Choose(_) | Kind::Checked(_) | Kind::Cast(_)
        )
    }

    fn simple(&self, statement: &Statement, rest: &Block, is_last: bool) -> String {
        match statement {
            Statement::Let(name, value) => {
                let mutable = if rest.changes(name) { "mut " } else { "" };
                format!(
                    "let {mutable}{name}: {} = {};",
                    type_name(value.ty),
                    self.expr(value)
                )
            }
            Statement::Set(name, value) => match update(name, value) {
                Some((op, right)) => format!("{name} {op}= {};", self.expr(&right)),
                None => format!("{name} = {};", self.expr(value)),
            },
            Statement::Return(parts) => {
                let part = |at: usize, ty: Type| self.expr(&parts[at].to(ty));
                let result = match self.function.output {
                    _ if parts.is_empty() => "None".to_owned(),
                    Output::Always(ty) => part(0, ty),
                    Output::OrZero(ty) | Output::OrMinusOne(ty) => format!("Some({})", part(0, ty)),
                    Output::Move(ty) => format!(
                        "Some(({}, [{}, {}]))",
                        part(0, Type::Size),
                        part(1, ty),
                        part(2, ty)
                    ),
                };
                if is_last {
                    result
                } else {
                    format!("return {result};")
                }
            }
            _ => String::new(),
        }
    }

    fn compound(&self, keyword: &str, test: &Expr, lines: &str) -> String {
        format!("{keyword} {} {{\n{lines}}}", self.expr(test))
    }
}

fn type_name(ty: Type) -> &'static str {
    match ty {
        Type::Bool => "bool",
        Type::U8 => "u8",
        Type::U16 => "u16",
        Type::Unsigned | Type::U32 => "u32",
        Type::Size => "usize",
        Type::U64 => "u64",
    }
}

/// `1000`, or `1_000_000`.
fn grouped(number: u64) -> String {
    fn in_threes(number: u64) -> String {
        match number {
            ..1000 => number.to_string(),
            _ => format!("{}_{:03}", in_threes(number / 1000), number % 1000),
        }
    }
    if number < 100_000 {
        number.to_string()
    } else {
        in_threes(number)
    }
}

//! The Rust writer.

use super::idioms::Count;
use super::syntax::{Form, Syntax, Text, symbol};
use super::{SMALL_TARGET_BYTES, comment, docs, listing, rust_lints, signature, with_underscore};
use crate::codegen::code::{
    Array, Block, Constant, Expr, Function, Items, Kind, Measure, Op, Output, Parameter, Position,
    Program, Statement, Type,
};
use crate::text::Joined;

pub fn file(program: &Program, prefix: Option<&str>, advice: &str) -> String {
    let (prefix, mut text) = (&with_underscore(prefix), String::new());
    if program
        .arrays()
        .any(|array| array.bytes.len() > SMALL_TARGET_BYTES)
    {
        text +=
            &format!("\n#[cfg(target_pointer_width = \"16\")]\ncompile_error!(\"{advice}\");\n");
    }
    text.extend(program.constants.iter().map(|one| constant(one, prefix)));
    text.extend(
        program
            .play_types()
            .map(|(number, _)| play_types(prefix, number)),
    );
    for function in program.public_first() {
        text += &Rust { prefix, function }.function();
    }
    text
}

fn constant(constant: &Constant, prefix: &str) -> String {
    let (name, docs, values) = (constant.name, constant.docs, &constant.values);
    let (upper, ty) = (prefix.to_ascii_uppercase(), type_name(constant.ty));
    let all = Joined(values.iter().map(|&value| grouped(value.into())), ", ");
    let value = match constant.len {
        Some(_) => format!("[{ty}; {}] = [{all}]", values.len()),
        None => format!("{ty} = {all}"),
    };
    format!(
        "\n/// {docs}\n#[rustfmt::skip]\n#[allow(dead_code)]\npub const {upper}{name}: {value};\n"
    )
}

fn play_types(prefix: &str, ty: Type) -> String {
    let [number, outcome] = ["number", "outcome"].map(|name| super::type_name(prefix, name));
    let (ty, upper) = (type_name(ty), prefix.to_ascii_uppercase());
    let case = if number.contains('_') {
        ", non_camel_case_types"
    } else {
        ""
    };
    format!(
        "
/// One number of a position.
#[allow(dead_code{case})]
pub type {number} = {ty};

/// What a position is worth to the player to move.
#[allow(dead_code{case})]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct {outcome} {{
    /// Whether best play is sure not to lose.
    pub wins: bool,
    /// The moves left, when the winner hurries and the loser delays, if this game has lengths.
    pub length: Option<u64>,
    /// In parts of `{upper}CERTAIN`.
    pub losing_chance: u16,
}}
"
    )
}

struct Rust<'a> {
    prefix: &'a str,
    function: &'a Function,
}

impl Rust<'_> {
    fn function(&self) -> String {
        let function = self.function;
        let name = self.function_name(function);
        let mut body = String::new();
        for array in function.arrays() {
            let (name, len) = (
                array.name.to_ascii_uppercase(),
                grouped(array.bytes.len() as i128),
            );
            body += &format!("    static {name}: [u8; {len}] = [{}];\n", listing(array));
        }
        let mut parameters = Vec::new();
        for parameter in &function.parameters {
            match parameter {
                Parameter::Value(name, ty, _) | Parameter::Optional(name, ty) => {
                    let mutable = mutable(&function.body, name);
                    parameters.push(format!("{mutable}{name}: {}", type_name(*ty)));
                    if !function.body.reads(name) {
                        body += &format!("    let _ = {name};\n");
                    }
                }
                Parameter::Items(Items { name, ty, len }) => {
                    parameters.push(format!("{name}: &[{}]", type_name(*ty)));
                    if function.body.reads(len) {
                        body += &format!("    let {len} = {name}.len();\n");
                    }
                }
                Parameter::Luck => {}
            }
        }
        let output = match function.output {
            Output::Always(ty) => type_name(ty).to_owned(),
            Output::OrZero(ty) | Output::OrMinusOne(ty) => format!("Option<{}>", type_name(ty)),
            Output::Chance => "Option<u32>".to_owned(),
            Output::Move(ty) => format!("Option<(usize, [{}; 2])>", type_name(ty)),
            Output::Worth(_) => format!("Option<{}>", super::type_name(self.prefix, "outcome")),
            Output::Position(ty) | Output::Positions(ty) => {
                parameters.push(format!("next: &mut [{}]", type_name(ty)));
                if !function.writes() {
                    body += "    let _ = next;\n";
                }
                "Option<usize>".to_owned()
            }
        };
        body += &self.body(&function.body);
        // On each item, since `include!` takes no attribute for a whole file.
        let allow = match &rust_lints::allowed(function, &name, &body)[..] {
            [] => String::new(),
            lints => format!("#[allow({})]\n", Joined(lints, ", ")),
        };
        let docs = comment("///", &docs(function, "gives `None`"));
        let (must_use, public) = match function.is_public() {
            true => ("#[must_use]\n", "pub "),
            false => ("", ""),
        };
        let (start, end) = (
            format!("{public}const fn {name}"),
            format!(" -> {output} {{"),
        );
        let start = signature(&start, &parameters, &end);
        format!("\n{docs}#[rustfmt::skip]\n{allow}#[inline]\n{must_use}{start}\n{body}}}\n")
    }

    fn result(&self, parts: &[Expr]) -> String {
        let part = |at: usize, ty: Type| self.expr(&parts[at].to(ty));
        match self.function.output {
            Output::Position(_) if parts.is_empty() => "Some(0)".to_owned(),
            _ if parts.is_empty() => "None".to_owned(),
            Output::Always(ty) => part(0, ty).0,
            Output::OrZero(ty) | Output::OrMinusOne(ty) => format!("Some({})", part(0, ty)),
            Output::Chance => format!("Some({})", part(0, Type::U32)),
            Output::Position(_) | Output::Positions(_) => format!("Some({})", part(0, Type::Size)),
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
                    super::type_name(self.prefix, "outcome"),
                    part(0, Type::Bool),
                    part(2, Type::U16),
                )
            }
        }
    }
}

impl Syntax for Rust<'_> {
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
            false => Text(format!("{} as {}", text.term(), type_name(ty)), Form::Loose),
        }
    }

    fn binary(&self, a: &Expr, op: Op, b: &Expr, _: &Expr) -> Text {
        let is_remainder = matches!(*a.kind, Kind::Binary(_, Op::Rem, _)) && b.number() == Some(0);
        let one = Expr::from(1).to(a.ty);
        match op {
            Op::WrappingMul => Text(
                format!("{}.wrapping_mul({})", self.expr(a).term(), self.expr(b)),
                Form::Term,
            ),
            // Clippy would ask for `is_multiple_of`, which is newer than the Rust that is promised.
            Op::Equal if is_remainder => self.infix(a, op, "<", &one),
            Op::Unequal | Op::Greater if is_remainder => self.infix(a, op, ">=", &one),
            _ => self.infix(a, op, symbol(op), b),
        }
    }

    fn choose(&self, [test, yes, no]: &[Expr; 3]) -> Text {
        let is_chained = matches!(*no.kind, Kind::Choose(_) | Kind::Checked(_));
        let (test, [yes, no]) = (self.expr(test), self.branches(yes, no));
        let no = if is_chained {
            no.0
        } else {
            format!("{{ {no} }}")
        };
        Text(format!("if {test} {{ {yes} }} else {no}"), Form::Loose)
    }

    fn function_name(&self, function: &Function) -> String {
        format!("{}{}", self.prefix, function.name)
    }

    fn byte(&self, array: &Array, at: &Expr) -> String {
        self.item(&array.name.to_ascii_uppercase(), at, Type::U8)
    }

    fn item(&self, name: &str, at: &Expr, _: Type) -> String {
        format!("{name}[{}]", self.expr(&at.to(Type::Size)))
    }

    fn checked(&self, [test, value]: &[Expr; 2]) -> Text {
        self.choose(&[test.clone(), value.clone(), Expr::from(0).to(value.ty)])
    }

    fn simple(&self, statement: &Statement, rest: &Block, is_last: bool) -> String {
        let result = match statement {
            Statement::Let(name, value) => {
                let mutable = mutable(rest, name);
                let (ty, value) = (type_name(value.ty), self.expr(value));
                return format!("let {mutable}{name}: {ty} = {value};");
            }
            Statement::Set(name, value) => return self.assignment(name, value) + ";",
            Statement::Open(len) => {
                let test = match len.number() {
                    Some(1) => "next.is_empty()".to_owned(),
                    _ => format!("next.len() < {}", self.expr(len)),
                };
                return format!("if {test} {{\n    return None;\n}}");
            }
            Statement::Store([at, value]) => {
                let store = format!(
                    "{} = {};",
                    self.item("next", at, value.ty),
                    self.expr(value)
                );
                // The test always holds, and leaves the compiler no path to a panic.
                return match at.number() {
                    Some(_) => store,
                    None => format!(
                        "if {} < next.len() {{\n    {store}\n}}",
                        self.expr(&at.to(Type::Size)).beside(Op::Less, true)
                    ),
                };
            }
            Statement::Return(parts) => self.result(parts),
            Statement::Forward(Position::Call(call)) => self.expr(call).0,
            Statement::Forward(Position::Numbers(all)) => return self.through_buffer(all, is_last),
            _ => "None".to_owned(),
        };
        if is_last {
            result
        } else {
            format!("return {result};")
        }
    }

    fn compound(&self, keyword: &str, head: Option<&str>, lines: &str) -> String {
        let head = head.map_or(String::new(), |head| format!(" {head}"));
        format!("{keyword}{head} {{\n{lines}}}")
    }

    // A `const fn` cannot have a `for` loop.
    fn counted(&self, _: &Count<'_>, _: &str) -> Option<String> {
        None
    }
}

fn mutable(scope: &Block, name: &str) -> &'static str {
    if scope.changes(name) { "mut " } else { "" }
}

fn type_name(ty: Type) -> &'static str {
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
fn grouped(number: i128) -> String {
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

//! The C writer.

use super::syntax::{Form, Syntax, Text, symbol};
use super::{c_storage, comment, docs, listing, signature};
use crate::codegen::code::{
    Array, Block, Constant, Expr, Function, Items, Kind, Measure, Op, Output, Parameter, Position,
    Program, Statement, Type,
};
use crate::text::Joined;

/// The header's text after its opening comment. `identity` is all that it was generated from.
pub fn header(program: &Program, prefix: &str, identity: &str, advice: &str) -> String {
    let upper = prefix.to_ascii_uppercase();
    // With one guard for two games, the second header would be skipped and the first would answer
    // for both. The hash turns that into a compile error.
    let guard = format!("{upper}_{:08X}_H", fnv1a(&format!("{prefix} {identity}")));
    let mut body = String::from_iter(program.constants.iter().map(|one| constant(one, &upper)));
    body.extend(
        program
            .play_types()
            .map(|types| play_types(prefix, &upper, types)),
    );
    for function in &program.functions {
        let upper = &upper;
        body += &C {
            prefix,
            upper,
            function,
        }
        .function();
    }
    let storage = c_storage::macros(program, &upper, advice);
    format!(
        r#"
#ifndef {guard}
#define {guard}

#include <stddef.h>
#include <stdint.h>
{storage}
#ifdef __cplusplus
extern "C" {{
#ifdef __clang__
// This is C, which has only the one kind of cast.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wold-style-cast"
#endif
#endif
{body}
#ifdef __cplusplus
#ifdef __clang__
#pragma clang diagnostic pop
#endif
}}
#endif

#endif
"#
    )
}

fn constant(constant: &Constant, upper: &str) -> String {
    let (name, docs, values) = (constant.name, constant.docs, &constant.values);
    let suffix = |value: u64| if value > i64::MAX as u64 { "u" } else { "" };
    let all = Joined(values.iter().map(|&n| format!("{n}{}", suffix(n))), ", ");
    match constant.len {
        Some(len) => format!(
            "\n// {docs} It is an array's initialiser.\n\
             #define {upper}_{name} {{{all}}}\n#define {upper}_{len} {}\n",
            values.len()
        ),
        None => format!("\n// {docs}\n#define {upper}_{name} {all}\n"),
    }
}

fn play_types(prefix: &str, upper: &str, (number, measure): (Type, Measure)) -> String {
    let (number, length) = (type_name(number), type_name(length_type(measure)));
    format!(
        "
// One number of a position.
typedef {number} {prefix}_number;

// What a position is worth to the player to move.
typedef struct {{
    uint8_t wins; // Whether best play is sure not to lose.
    uint8_t has_length; // Whether this game has lengths.
    {length} length; // The moves left, when the winner hurries and the loser delays.
    uint16_t losing_chance; // In parts of {upper}_CERTAIN.
}} {prefix}_worth;
"
    )
}

fn length_type(measure: Measure) -> Type {
    match measure {
        Measure::Length(ty) => ty,
        _ => Type::U8,
    }
}

struct C<'a> {
    prefix: &'a str,
    upper: &'a str,
    function: &'a Function,
}

impl C<'_> {
    fn function(&self) -> String {
        let Self {
            prefix,
            upper,
            function,
        } = *self;
        let (mut body, mut parameters) = (String::new(), Vec::new());
        for array in function.arrays() {
            let (name, len) = (array.name, array.bytes.len());
            body += &format!(
                "    static const uint8_t {name}[{len}] {upper}_TABLE_STORAGE = {{{}}};\n",
                listing(array)
            );
        }
        let (output, invalid) = self.output();
        let refuse = |test: &str| match function.is_public() {
            true => format!("    if ({test}) return {invalid};\n"),
            false => String::new(),
        };
        for parameter in &function.parameters {
            match parameter {
                Parameter::Value(name, ty, _) | Parameter::Optional(name, ty) => {
                    parameters.push(format!("{} {name}", type_name(*ty)));
                    if !function.body.reads(name) {
                        body += &format!("    (void){name};\n");
                    }
                }
                Parameter::Items(Items { name, ty, len }) => {
                    parameters.push(format!("const {} *{name}, size_t {len}", type_name(*ty)));
                    body += &refuse(&format!("!{name} && {len} > 0"));
                }
                Parameter::Luck => {}
            }
        }
        match function.output {
            Output::Move(ty) => {
                parameters.push(format!("{} leaves[2]", type_name(ty)));
                body += &refuse("!leaves");
            }
            Output::Position(ty) => {
                parameters.push(format!("{} *next, size_t room", type_name(ty)));
                if !function.writes() {
                    body += "    (void)next;\n    (void)room;\n";
                }
            }
            Output::Worth(_) => parameters.push(format!("{prefix}_worth *worth")),
            _ => {}
        }
        body += &self.body(&function.body);
        let name = self.function_name(function);
        let start = |linkage| {
            signature(
                &format!("{upper}_{linkage} {output} {name}"),
                &parameters,
                "",
            )
        };
        if function.arrays().is_empty() || function.is_public() {
            let docs = match function.is_public() {
                true => docs(function, &format!("gives {invalid}")),
                false => "Internal.".to_owned(),
            };
            return format!(
                "\n{}{}\n{{\n{body}}}\n",
                comment("//", &docs),
                start("INLINE")
            );
        }
        // Inside a function, an array costs nothing in the files that never call it.
        format!(
            "\n// Internal.\n{0};\n\
             #if defined({upper}_TABLE_DEFINE) || !defined({upper}_TABLE_EXTERN)\n\
             {0}\n{{\n{body}}}\n#endif\n",
            start("TABLE_LINKAGE")
        )
    }

    /// The type of the result, and its value for invalid input.
    fn output(&self) -> (&'static str, &'static str) {
        match self.function.output {
            Output::Always(ty) | Output::OrZero(ty) => (type_name(ty), "0"),
            Output::OrMinusOne(Type::U64) => ("uint64_t", "~(uint64_t)0"),
            Output::OrMinusOne(Type::Bool | Type::U8) | Output::Worth(_) => ("int", "-1"),
            Output::OrMinusOne(_) | Output::Chance => ("int32_t", "-1"),
            Output::Move(_) | Output::Position(_) | Output::Positions(_) => ("ptrdiff_t", "-1"),
        }
    }

    /// `value` as a `ty`. C does narrow arithmetic in `int`, so its results need a cast back.
    fn stored(&self, value: &Expr, ty: &str) -> String {
        let text = self.expr(value);
        let is_promoted = text.1 != Form::Term && matches!(value.ty.bits(), 8 | 16);
        match &*value.kind {
            Kind::Number(_) => text.0,
            Kind::Choose([test, yes, no]) if yes.number().and(no.number()).is_some() => {
                let test = self.expr(test).beside(Op::And, false);
                format!("{test} ? {} : {}", self.expr(yes), self.expr(no))
            }
            Kind::Cast(inner) => format!("({ty}){}", self.expr(inner).term()),
            _ if is_promoted || type_name(value.ty) != ty => format!("({ty}){}", text.term()),
            _ => text.0,
        }
    }

    fn result(&self, parts: &[Expr]) -> String {
        let (output, invalid) = self.output();
        let store =
            |place: &str, value, ty| format!("{place} = {};", self.stored(value, type_name(ty)));
        let stores = match (parts, self.function.output) {
            ([], Output::Position(_)) => return "return 0;".to_owned(),
            ([], _) => return format!("return {invalid};"),
            ([_, larger, smaller], Output::Move(ty)) => {
                format!(
                    "{}\n{}\n",
                    store("leaves[0]", larger, ty),
                    store("leaves[1]", smaller, ty)
                )
            }
            ([wins, length, chance], Output::Worth(measure)) => {
                let has_length = matches!(measure, Measure::Length(_)).into();
                let fields = [
                    store("worth->wins", wins, Type::U8),
                    store("worth->has_length", &has_length, Type::U8),
                    store("worth->length", length, length_type(measure)),
                    store("worth->losing_chance", chance, Type::U16),
                ];
                format!("if (worth) {{\n    {}\n}}\n", Joined(&fields, "\n    "))
            }
            _ => String::new(),
        };
        format!("{stores}return {};", self.stored(&parts[0], output))
    }
}

impl Syntax for C<'_> {
    const BUFFER: Option<&'static str> = Some("next, room");

    fn number(&self, number: i128, ty: Type) -> String {
        match number {
            // A minus is an operator, and this number has no opposite.
            _ if number == i64::MIN.into() => format!("({} - 1)", number + 1),
            // Without a suffix a larger number would be signed, or have no type at all.
            0x8000.. if !ty.is_signed() => format!("{number}u"),
            _ => number.to_string(),
        }
    }

    fn typed_number(&self, number: i128, ty: Type) -> String {
        match ty {
            Type::U8 => self.number(number, ty),
            _ => format!("({}){}", type_name(ty), self.number(number, ty)),
        }
    }

    fn cast(&self, value: &Expr, ty: Type) -> Text {
        Text(
            format!("({}){}", type_name(ty), self.expr(value).term()),
            Form::Term,
        )
    }

    fn binary(&self, a: &Expr, op: Op, b: &Expr, whole: &Expr) -> Text {
        let (ty, bits) = (type_name(whole.ty), whole.ty.bits());
        let (left, right) = (|| self.expr(a).term(), || self.expr(b).term());
        // Only unsigned arithmetic may wrap, or shift the bits of a negative number.
        let text = match (op, b.number()) {
            (Op::WrappingMul, Some(factor)) => format!("({ty})({} * {factor}u)", left()),
            (Op::Shl, _) if a.range.min < 0 => {
                format!("({ty})((uint{bits}_t){} << {})", left(), right())
            }
            _ if op.is_shift() => return self.infix(a, op, symbol(op), b),
            _ => return self.infix(unwidened(a, b), op, symbol(op), unwidened(b, a)),
        };
        Text(text, Form::Term)
    }

    fn function_name(&self, function: &Function) -> String {
        format!("{}_{}", self.prefix, function.name)
    }

    fn argument(&self, value: &Expr) -> String {
        self.stored(value, type_name(value.ty))
    }

    fn list_argument(&self, items: &Items) -> String {
        format!("{}, {}", items.name, items.len)
    }

    fn byte(&self, array: &Array, at: &Expr) -> String {
        format!(
            "{}_TABLE_BYTE({}, {})",
            self.upper,
            array.name,
            self.expr(at)
        )
    }

    fn simple(&self, statement: &Statement, _: &Block, _: bool) -> String {
        let (_, invalid) = self.output();
        let stored = |value: &Expr| self.argument(value);
        match statement {
            Statement::Let(name, value) => {
                format!("{} {name} = {};", type_name(value.ty), stored(value))
            }
            Statement::Set(name, value) => match &self.assignment(name, value)[name.len()..] {
                " += 1" => format!("{name}++;"),
                " -= 1" => format!("{name}--;"),
                // Nothing needs a cast back if it was never promoted.
                short if value.ty.bits() > 16 && !short.starts_with(" = ") => {
                    format!("{name}{short};")
                }
                short if short.starts_with(" ^= ") && !short[4..].contains(' ') => {
                    format!("{name}{short};")
                }
                _ => format!("{name} = {};", stored(value)),
            },
            Statement::Return(parts) => self.result(parts),
            Statement::Refuse(_) => format!("return {invalid};"),
            Statement::Forward(Position::Call(call)) => format!("return {};", self.expr(call)),
            Statement::Forward(Position::Numbers(numbers)) => self.through_buffer(numbers, false),
            Statement::Open(len) => {
                format!("if (!next || room < {}) return {invalid};", self.expr(len))
            }
            Statement::Store([at, value]) => {
                format!("next[{}] = {};", self.expr(at), stored(value))
            }
            _ => String::new(),
        }
    }
}

/// An `operand` without its cast, if C widens it just so for the variable `beside` it.
fn unwidened<'a>(operand: &'a Expr, beside: &Expr) -> &'a Expr {
    let is_variable = |value: &Expr| matches!(*value.kind, Kind::Name(_) | Kind::Item(..));
    match &*operand.kind {
        Kind::Cast(narrow)
            if narrow.ty == Type::U8 && is_variable(narrow) && is_variable(beside) =>
        {
            narrow
        }
        _ => operand,
    }
}

fn type_name(ty: Type) -> &'static str {
    match ty {
        Type::Bool => "int",
        Type::U8 => "uint8_t",
        Type::U16 => "uint16_t",
        Type::Unsigned => "unsigned",
        Type::U32 => "uint32_t",
        Type::Size => "size_t",
        Type::U64 => "uint64_t",
        Type::I8 => "int8_t",
        Type::I16 => "int16_t",
        Type::I32 => "int32_t",
        Type::I64 => "int64_t",
    }
}

/// Written out because the standard hasher may change between Rust releases.
fn fnv1a(text: &str) -> u32 {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811c_9dc5, mix)
}

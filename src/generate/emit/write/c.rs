//! The C writer.

use super::{Syntax, c_storage, docs, listing, update};
use crate::generate::emit::code::{
    Array, Block, Expr, Function, Kind, Output, Parameter, Program, Statement, Type,
};
use crate::text::Joined;

/// The header's text after its opening comment. `identity` is all that it was generated from.
pub fn header(program: &Program, prefix: &str, identity: &str, advice: &str) -> String {
    let upper = prefix.to_ascii_uppercase();
    // With one guard for two games, the second header would be skipped and the first would answer
    // for both. The hash turns that into a compile error.
    let guard = format!("{upper}_{:08X}_H", fnv1a(&format!("{prefix} {identity}")));
    let mut body = String::new();
    if let Some(keys) = &program.keys {
        let (count, keys) = (keys.len(), Joined(keys, ", "));
        body += &format!(
            "\n// The keys in ascending order, as an array's initialiser.\n\
             #define {upper}_KEYS {{{keys}}}\n#define {upper}_KEY_COUNT {count}\n"
        );
    }
    for function in &program.functions {
        body += &C {
            prefix,
            upper: &upper,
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
        } = self;
        let (mut body, mut parameters) = (String::new(), Vec::new());
        for array in function.arrays() {
            let (name, len) = (array.name, array.bytes.len());
            body += &format!(
                "    static const uint8_t {name}[{len}] {upper}_TABLE_STORAGE = {{{}}};\n",
                listing(array)
            );
        }
        let invalid = self.invalid();
        for parameter in &function.parameters {
            match *parameter {
                Parameter::Value(name, ty) => {
                    parameters.push(format!("{} {name}", type_name(ty)));
                    if !function.body.reads(name) {
                        body += &format!("    (void){name};\n");
                    }
                }
                Parameter::Items { name, ty, len } => {
                    parameters.push(format!("const {} *{name}, size_t {len}", type_name(ty)));
                    body += &format!("    if (!{name} && {len} > 0) return {invalid};\n");
                }
            }
        }
        if let Output::Move(ty) = function.output {
            parameters.push(format!("{} leaves[2]", type_name(ty)));
            body += &format!("    if (!leaves) return {invalid};\n");
        }
        body += &self.block(&function.body, true);
        let signature = format!(
            "{} {prefix}_{}({})",
            self.output(),
            function.name,
            Joined(&parameters, ", ")
        );
        if function.is_public() {
            let docs = docs(function, "//", invalid).replace('`', "");
            return format!("\n{docs}{upper}_INLINE {signature}\n{{\n{body}}}\n");
        }
        if function.arrays().is_empty() {
            return format!("\n// Internal.\n{upper}_INLINE {signature}\n{{\n{body}}}\n");
        }
        // Inside a function, an array costs nothing in the files that never call it.
        format!(
            "\n// Internal.\n{upper}_TABLE_LINKAGE {signature};\n\
             #if defined({upper}_TABLE_DEFINE) || !defined({upper}_TABLE_EXTERN)\n\
             {upper}_TABLE_LINKAGE {signature}\n{{\n{body}}}\n#endif\n"
        )
    }

    fn output(&self) -> &'static str {
        match self.function.output {
            Output::Always(ty) | Output::OrZero(ty) | Output::OrMinusOne(ty @ Type::U64) => {
                type_name(ty)
            }
            Output::OrMinusOne(Type::U8) => "int",
            Output::OrMinusOne(_) => "int32_t",
            Output::Move(_) => "ptrdiff_t",
        }
    }

    fn invalid(&self) -> &'static str {
        match self.function.output {
            Output::Always(_) | Output::OrZero(_) => "0",
            Output::OrMinusOne(Type::U64) => "~(uint64_t)0",
            Output::OrMinusOne(_) | Output::Move(_) => "-1",
        }
    }

    /// `value` as a `ty`. C does narrow arithmetic in `int`, so its results need a cast back.
    fn stored(&self, value: &Expr, ty: &str) -> String {
        let is_promoted = !self.is_tight(value) && matches!(value.ty, Type::U8 | Type::U16);
        match &*value.kind {
            Kind::Number(_) => self.expr(value),
            Kind::Cast(inner) => format!("({ty}){}", self.term(inner)),
            _ if is_promoted || type_name(value.ty) != ty => format!("({ty}){}", self.term(value)),
            _ => self.expr(value),
        }
    }
}

impl Syntax for C<'_> {
    fn number(&self, number: u64, _: Type) -> String {
        // Without a suffix a larger number would be signed, or have no type at all.
        if number > i16::MAX as u64 {
            format!("{number}u")
        } else {
            number.to_string()
        }
    }

    fn typed_number(&self, number: u64, ty: Type) -> String {
        match ty {
            Type::U8 => self.number(number, ty),
            _ => format!("({}){}", type_name(ty), self.number(number, ty)),
        }
    }

    fn cast(&self, value: &Expr, ty: Type) -> String {
        format!("({}){}", type_name(ty), self.term(value))
    }

    fn choose(&self, [test, yes, no]: &[Expr; 3]) -> String {
        let branch = |value: &Expr| match value.number() {
            // Two plain numbers would make an `int`, whatever type was meant.
            Some(number) if value.ty > Type::U8 && yes.number().and(no.number()).is_some() => {
                self.typed_number(number, value.ty)
            }
            _ => self.term(value),
        };
        format!(
            "{} ? {} : {}",
            self.beside(test, "&&", false),
            branch(yes),
            branch(no)
        )
    }

    fn call(&self, name: &str, argument: &Expr) -> String {
        format!(
            "{}_{name}({})",
            self.prefix,
            self.stored(argument, type_name(argument.ty))
        )
    }

    fn byte(&self, array: &Array, at: &Expr) -> String {
        let (upper, name) = (self.upper, array.name);
        format!("{upper}_TABLE_BYTE({name}, {})", self.expr(at))
    }

    fn item(&self, name: &str, at: &Expr) -> String {
        format!("{name}[{}]", self.expr(at))
    }

    fn checked(&self, [_, value]: &[Expr; 2]) -> String {
        self.expr(value)
    }

    fn is_tight(&self, value: &Expr) -> bool {
        match &*value.kind {
            Kind::Checked([_, value]) => self.is_tight(value),
            kind => !matches!(kind, Kind::Binary(..) | Kind::Choose(_)),
        }
    }

    fn simple(&self, statement: &Statement, _: &Block, _: bool) -> String {
        match statement {
            Statement::Let(name, value) => {
                let ty = type_name(value.ty);
                format!("{ty} {name} = {};", self.stored(value, ty))
            }
            Statement::Set(name, value) => match update(name, value) {
                Some((op @ ("+" | "-"), right)) if right.number() == Some(1) => {
                    format!("{name}{op}{op};")
                }
                _ => format!("{name} = {};", self.stored(value, type_name(value.ty))),
            },
            Statement::Return(parts) => match (&parts[..], self.function.output) {
                ([], _) => format!("return {};", self.invalid()),
                ([pile, leaves @ ..], Output::Move(ty)) => {
                    let store = |(at, left)| {
                        format!("leaves[{at}] = {};\n", self.stored(left, type_name(ty)))
                    };
                    let stores = String::from_iter(leaves.iter().enumerate().map(store));
                    format!("{stores}return {};", self.stored(pile, self.output()))
                }
                ([value, ..], _) => format!("return {};", self.stored(value, self.output())),
            },
            _ => String::new(),
        }
    }

    fn compound(&self, keyword: &str, test: &Expr, lines: &str) -> String {
        match lines.lines().count() {
            1 => format!("{keyword} ({}) {}", self.expr(test), lines.trim()),
            _ => format!("{keyword} ({}) {{\n{lines}}}", self.expr(test)),
        }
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
    }
}

/// Written out because the standard hasher may change between Rust releases.
fn fnv1a(text: &str) -> u32 {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811c_9dc5, mix)
}

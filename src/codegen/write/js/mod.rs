//! The JavaScript writer.

mod function;
mod helpers;

use std::cell::Cell;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::lines::Lines;
use super::names::{array_name, with_underscore};
use super::script::Checks;
use super::syntax::Syntax;
use super::text::Text;
use crate::codegen::Language;
use crate::codegen::code::{Array, Constant, Program};
use crate::text::Joined;
use function::Js;

const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// The module's text after its opening comment.
pub fn module(program: &Program, prefix: Option<&str>, language: Language) -> String {
    let prefix = &with_underscore(prefix);
    let mut text = String::from_iter(program.constants.iter().map(|one| constant(one, prefix)));
    let gives_big = &Cell::new(false);
    for function in program.public_first() {
        let writer = Js {
            prefix,
            function,
            gives_big,
        };
        text += &writer.print();
    }
    let checks = Checks::of(program);
    text.extend(checks.lists.then_some(helpers::LIST));
    text += helpers::WHOLE;
    text.extend(checks.luck.then_some(helpers::LUCK));
    text.extend(gives_big.get().then_some(helpers::SAFE));
    for function in &program.functions {
        for array in function.arrays() {
            let name = array_name(function, array);
            text += &match language {
                Language::Html => packed_bytes(&name, array),
                _ => bytes(&name, array),
            };
        }
    }
    text
}

fn constant(constant: &Constant, prefix: &str) -> String {
    let number = |&value: &u64| match value {
        ..=MAX_SAFE_INTEGER => Text::word(value.to_string()),
        _ => Text::word(format!("{value}n")),
    };
    let value = match constant.len {
        Some(_) => Text::enclosed("[", constant.values.iter().map(number).collect(), "]"),
        None => number(&constant.values[0]),
    };
    let name = prefix.to_ascii_uppercase() + constant.name;
    let mut out = Lines::top(Js::LAYOUT);
    out.add("");
    out.add(&format!("/** {} */", constant.docs));
    out.fit(&format!("export const {name} = "), &value, ";");
    out.finish()
}

fn bytes(name: &str, array: &Array) -> String {
    const PER_LINE: usize = 24;
    let lines = array.bytes.chunks(PER_LINE).map(|line| Joined(line, ","));
    let lines = Joined(lines, ",\n  ");
    format!("\nconst {name} = new Uint8Array([\n  {lines},\n]);\n")
}

/// For a page, which nobody reads and a whole class downloads. Every browser has `atob`.
fn packed_bytes(name: &str, array: &Array) -> String {
    let text = BASE64_STANDARD.encode(&array.bytes);
    format!("\nconst {name} = Uint8Array.from(atob(\"{text}\"), (it) => it.charCodeAt(0));\n")
}

//! A [`Program`](super::code::Program) as text: a writer for each language, and what they share.
//!
//! The text is made of numbers, fixed words, a checked prefix and safe names. The only other text
//! of a user's is in [`comment`]s.

pub mod c;
mod c_storage;
mod idioms;
pub mod js;
pub mod python;
pub mod rust;
mod rust_lints;
mod syntax;

use std::fmt::Write;

use super::code::{Array, Function, Output, Statement};
use crate::text::Joined;

/// The largest object on a 16-bit target.
const SMALL_TARGET_BYTES: usize = i16::MAX as usize;

/// A longer line is broken, where that is easy.
const LINE_WIDTH: usize = 100;

/// `text` as comments that start with `marker`.
///
/// Nothing in it can end a comment, extend one or close a page's script. What could is escaped as
/// in a TOML string, which is the only place in rules where it can stand.
pub fn comment(marker: &str, text: &str) -> String {
    let mut all = String::new();
    for line in text.lines() {
        all += marker;
        all += if line.is_empty() { "" } else { " " };
        for (at, c) in line.char_indices() {
            let rest = &line[at + c.len_utf8()..];
            let is_safe = match c {
                // C joins lines at a backslash, which it also spells `??/`.
                '\\' => !rest.trim().is_empty(),
                '?' => !rest.starts_with('?'),
                '<' => !rest.starts_with(['/', '!']),
                _ => c == ' ' || c.is_ascii_graphic() || c.is_alphanumeric(),
            };
            // Writing to a `String` cannot fail.
            let _ = match u32::from(c) {
                _ if is_safe => all.write_char(c),
                code @ ..=0xffff => write!(all, "\\u{code:04X}"),
                code => write!(all, "\\U{code:08X}"),
            };
        }
        all.push('\n');
    }
    all
}

/// The bytes of an array, in indented lines.
fn listing(array: &Array) -> String {
    const PER_LINE: usize = 12;
    let mut text = String::with_capacity(array.bytes.len() * 7);
    for line in array.bytes.chunks(PER_LINE) {
        text += "\n       ";
        for byte in line {
            let _ = match array.is_rules {
                true => write!(text, " {byte},"),
                false => write!(text, " {byte:#04x},"),
            };
        }
    }
    text + "\n    "
}

/// A function's documentation, and then the sentence on `invalid` arguments if it has any.
fn docs(function: &Function, invalid: &str) -> String {
    let fails = |line: &Statement| matches!(line, Statement::Refuse(_) | Statement::Forward(_));
    let may_fail = matches!(function.output, Output::Move(_)) || function.body.has(fails);
    match function.is_public() && may_fail {
        true => format!("{}\nInvalid input {invalid}.", function.docs),
        false => function.docs.clone(),
    }
}

/// The `parameters` in brackets, between a `start` and an `end`.
fn signature(start: &str, parameters: &[String], end: &str) -> String {
    let list = Joined(parameters, ", ").to_string();
    match start.len() + list.len() + end.len() + 2 > LINE_WIDTH {
        true if end.is_empty() => format!("{start}(\n    {list})"),
        true => format!("{start}(\n    {list}\n){end}"),
        false => format!("{start}({list}){end}"),
    }
}

/// Adds each of a script's `helpers` whose name its `text` has called by then.
fn add_helpers(text: &mut String, helpers: &[(&str, &str)]) {
    for (name, helper) in helpers {
        if text.contains(&format!("{name}(")) {
            *text += helper;
        }
    }
}

/// The start of a name, with its underscore, or nothing without a prefix.
fn with_underscore(prefix: Option<&str>) -> String {
    prefix
        .map(|prefix| format!("{prefix}_"))
        .unwrap_or_default()
}

/// `my_game` as `myGame`. An underscore stays unless it lies between a word and a letter.
fn camel_case(name: &str) -> String {
    let mut text = String::new();
    for (at, word) in name.split('_').enumerate() {
        match word.chars().next() {
            _ if at == 0 => text += word,
            Some(first) if first.is_ascii_alphabetic() && !text.is_empty() => {
                text.push(first.to_ascii_uppercase());
                text += &word[1..];
            }
            _ => text.extend(["_", word]),
        }
    }
    text
}

/// The name of a type: `Outcome`, or with the prefix `my_game`, `MyGameOutcome`.
fn type_name(prefix: &str, name: &str) -> String {
    let mut name = camel_case(&format!("{prefix}{name}"));
    name[..1].make_ascii_uppercase();
    name
}

/// A script's own name for an array, which stands outside the function that reads it.
fn array_name(function: &Function, array: &Array) -> String {
    match !function.is_public()
        && matches!(function.output, Output::Always(_))
        && function.arrays().len() == 1
    {
        true => function.name.to_ascii_uppercase(),
        false => format!("{}_{}", function.name, array.name).to_ascii_uppercase(),
    }
}

/// A script scales its random number to this. It fits a 32-bit float, and is far from any round
/// number, so that evenly spaced fractions still have varied remainders.
const DRAWS: u64 = 10_368_889;
const WHY_DRAWS: &str = "Not a round number, so that its remainders vary.";

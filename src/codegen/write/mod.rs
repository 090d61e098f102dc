//! A [`Program`](super::code::Program) as text: a writer for each language, and what they share.
//!
//! The text is made of numbers, fixed words, a checked prefix and safe names. The only other text
//! of a user's is in [`comment`]s.

pub mod c;
pub mod js;
mod lines;
mod names;
pub mod python;
pub mod rust;
mod script;
mod syntax;
mod text;

use std::fmt::Write;

use super::code::{Array, Function};
use crate::text::Joined;
use lines::{LINE_WIDTH, Lines};

/// The largest object on a 16-bit target.
const SMALL_TARGET_BYTES: usize = i16::MAX as usize;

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

/// The bytes of an array in C or Rust, between the lines that `open` and `close` it.
fn listing(out: &mut Lines, open: &str, array: &Array, close: &str) {
    const PER_LINE: usize = 12;
    // A table may have millions of bytes, so each value is formatted only once.
    let printed = Vec::from_iter((0..=u8::MAX).map(|byte| match array.is_rules {
        true => format!("{byte},"),
        false => format!("{byte:#04x},"),
    }));
    let print = |&byte: &u8| &printed[usize::from(byte)];
    out.add(open);
    out.indented(|out| {
        for line in array.bytes.chunks(PER_LINE) {
            out.add(&Joined(line.iter().map(print), " ").to_string());
        }
    });
    out.add(close);
}

/// A function's documentation, and then the sentence on `invalid` arguments if it has any.
fn docs(function: &Function, invalid: &str) -> String {
    match function.is_public() && function.may_refuse() {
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

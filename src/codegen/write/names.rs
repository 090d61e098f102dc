//! The names at the top of a file, which no prefix may make collide.
//!
//! A script's arrays end in `_BYTES`, and its helpers in words of their own, as no public name does.
//! All other names have the prefix, so they differ as they would without it.

use crate::codegen::code::{Array, Function, Output};

/// The start of a name, with its underscore, or nothing without a prefix.
pub fn with_underscore(prefix: Option<&str>) -> String {
    prefix.map_or(String::new(), |prefix| format!("{prefix}_"))
}

/// A script's own name for an array, which stands outside the function that reads it.
pub fn array_name(function: &Function, array: &Array) -> String {
    let is_reader = matches!(function.output, Output::Always(_)) && function.arrays().len() == 1;
    let name = match is_reader {
        true => format!("{}_bytes", function.name),
        false => format!("{}_{}_bytes", function.name, array.name),
    };
    name.to_ascii_uppercase()
}

/// `my_game` as `myGame`. An underscore stays unless it lies between a word and a letter.
pub fn camel_case(name: &str) -> String {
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
pub fn type_name(prefix: &str, name: &str) -> String {
    let mut name = camel_case(&format!("{prefix}{name}"));
    name[..1].make_ascii_uppercase();
    name
}

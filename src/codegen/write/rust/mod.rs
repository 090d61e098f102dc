//! The Rust writer.

mod function;

use super::{SMALL_TARGET_BYTES, names};
use crate::codegen::code::{Array, Constant, Program, Type};
use crate::text::Joined;
use function::{Rust, grouped, type_name};

/// The file's text after its opening comment. `advice` is the error for a table that does not fit.
pub fn file(program: &Program, prefix: Option<&str>, advice: &str) -> String {
    let prefix = &names::with_underscore(prefix);
    let mut text = String::new();
    let is_large = |array: &Array| array.bytes.len() > SMALL_TARGET_BYTES;
    if program.arrays().any(is_large) {
        text += "\n#[cfg(target_pointer_width = \"16\")]\n";
        text += &format!("compile_error!(\"{advice}\");\n");
    }
    text.extend(program.constants.iter().map(|one| constant(one, prefix)));
    if let Some((number, _)) = program.play_types() {
        text += &play_types(prefix, number);
    }
    for function in program.public_first() {
        text += &Rust { prefix, function }.print();
    }
    text
}

fn constant(constant: &Constant, prefix: &str) -> String {
    let Constant {
        name, docs, values, ..
    } = constant;
    let upper = prefix.to_ascii_uppercase();
    let ty = type_name(constant.ty);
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
    let [number, outcome] = ["number", "outcome"].map(|name| names::type_name(prefix, name));
    let ty = type_name(ty);
    let upper = prefix.to_ascii_uppercase();
    format!(
        "
/// One number of a position.
#[allow(dead_code, non_camel_case_types)]
pub type {number} = {ty};

/// What a position is worth to the player to move.
#[allow(dead_code, non_camel_case_types)]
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

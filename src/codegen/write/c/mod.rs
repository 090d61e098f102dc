//! The C writer.

mod function;
mod storage;

use crate::codegen::code::{Constant, Measure, Program, Type};
use crate::text::Joined;
use function::{C, length_type, type_name};

/// The header's text after its opening comment. `identity` is all that it was generated from.
pub fn header(program: &Program, prefix: &str, identity: &str, advice: &str) -> String {
    let upper = prefix.to_ascii_uppercase();
    // With one guard for two games, the second header would be skipped and the first would answer
    // for both. The hash turns that into a compile error.
    let guard = format!("{upper}_{:08X}_H", fnv1a(&format!("{prefix} {identity}")));
    let mut body = String::from_iter(program.constants.iter().map(|one| constant(one, &upper)));
    if let Some((number, measure)) = program.play_types() {
        body += &play_types(prefix, &upper, number, measure);
    }
    for function in &program.functions {
        let writer = C {
            prefix,
            upper: &upper,
            function,
        };
        body += &writer.print();
    }
    let storage = storage::macros(program, &upper, advice);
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
    let Constant {
        name, docs, values, ..
    } = constant;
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

fn play_types(prefix: &str, upper: &str, number: Type, measure: Measure) -> String {
    let number = type_name(number);
    let length = type_name(length_type(measure));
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

/// Written out because the standard hasher may change between Rust releases.
fn fnv1a(text: &str) -> u32 {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811c_9dc5, mix)
}

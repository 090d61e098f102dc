//! The language of custom rules: a little of Python, on signed 64-bit integers.
//!
//! Text is cut into [`tokens`], and the [`parser`] makes them a [`syntax`] tree. A tree has a
//! [`value`], and it can [`print`] itself as text that reads back equal.

mod parser;
mod print;
mod syntax;
mod tokens;
mod value;

use std::ops::Range;

pub use parser::{parse_condition, parse_move, parse_numbers};
pub use syntax::{Assignment, Binary, Expr, Loop, Move, Number, Unary, Values, Variable};
pub use value::Fault;

/// The most numbers in a position.
pub const MAX_NUMBERS: usize = 16;

/// The most `for` clauses in a move.
pub const MAX_LOOPS: usize = 8;

/// How deep operators and brackets may nest. Every walk of a tree relies on it for its stack.
pub const MAX_DEPTH: usize = 64;

/// The longest name.
pub const MAX_NAME: usize = 32;

/// Why a text was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// The bytes at fault. Empty if something is missing at the end.
    pub span: Range<usize>,
    /// The cause and the fix.
    pub message: String,
}

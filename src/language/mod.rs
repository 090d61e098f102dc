//! The language of moves: a little of Python, on signed 64-bit integers.
//!
//! Text is cut into [`tokens`], and the [`parser`] makes them a [`syntax`] tree. A tree has a
//! [`value`], and it can [`print`] itself as text that reads back equal.

mod error;
mod operator;
mod parser;
mod print;
mod syntax;
mod tokens;
mod value;

pub use error::SyntaxError;
pub use operator::{Binary, Unary};
pub use parser::{Splits, parse_condition, parse_move, parse_numbers};
pub use syntax::{Assignment, Choice, Expr, Loop, Member, Move, Number, Values, Variable};
pub use value::Fault;

/// The most numbers in a position.
pub const MAX_NUMBERS: usize = 16;

/// The most `for` clauses in a move.
pub const MAX_LOOPS: usize = 8;

/// The most pieces that a move may split a pile into.
pub const MAX_PIECES: usize = 8;

/// How deep operators and brackets may nest. Every walk of a tree relies on it for its stack.
pub const MAX_DEPTH: usize = 64;

/// The longest name.
pub const MAX_NAME: usize = 32;

//! A language just large enough to describe a lookup, which each writer prints.
//!
//! A [`Program`] is [`Function`]s, whose bodies are built with a [`Block`], always called `b`. Their
//! [`Expr`]essions are built with Rust's own operators.

mod arithmetic;
mod block;
mod check;
mod expr;
mod floor;
mod function;
mod logic;
mod lookup;
mod names;
mod op;
mod program;
mod span;
mod statement;
#[cfg(test)]
mod tests;
mod tidy;
mod types;

pub use block::Block;
pub use check::Checked;
pub use expr::{Expr, Kind};
pub use function::{Function, Items, Measure, Output, Parameter};
pub use lookup::Lookup;
pub use names::{Name, safe_name};
pub use op::Op;
pub use program::{Array, Constant, Program};
pub use span::Span;
pub use statement::{Count, Said, Statement, Successor};
pub use types::{Range, Type};

/// A chance is so many parts in this.
pub const CERTAIN: u64 = 10_000;

//! The two built-in games. Each is a rules constant, its baked tables and its public types.

pub mod calculator;
pub mod compact;
pub(crate) mod shared;
pub mod twenty_one;

#[cfg(feature = "generate")]
mod solution;

#[cfg(feature = "generate")]
pub(crate) use solution::solution;

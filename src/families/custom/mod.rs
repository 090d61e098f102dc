//! Custom games: a position is a few numbers, and the moves are written in a small language.
//!
//! `docs/custom.md` teaches the language.

mod board;
pub mod format;
mod game;
pub mod lookups;
mod pattern;
mod refusal;
mod rules;
#[cfg(feature = "cli")]
pub mod screens;
mod solution;
mod solver;
mod start;
mod who_wins;

pub use refusal::Refusal;
pub use rules::Custom;
pub use solution::Solution;
pub use solver::{NimValues, Repeats};
#[cfg(feature = "cli")]
pub use solver::{moves_called, name_moves};

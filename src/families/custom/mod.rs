//! Custom games: a position is a few numbers, and the moves are written in a small language.
//!
//! `docs/custom.md` teaches the language.

mod board;
pub mod format;
mod game;
mod lookups;
mod pattern;
mod refusal;
mod rules;
#[cfg(feature = "cli")]
mod screens;
mod solution;
mod solver;
mod start;
mod who_wins;

use refusal::Refusal;
pub use rules::Custom;
pub use solution::Solution;

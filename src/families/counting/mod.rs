//! Counting games: players take turns to count upwards, and whoever says the target loses.

pub mod rules;
pub mod table;

pub use rules::{Counting, Position, PositionError, Skills};

#[cfg(feature = "generate")]
mod board;
#[cfg(feature = "generate")]
pub mod chances;
#[cfg(feature = "generate")]
pub mod format;
#[cfg(feature = "generate")]
mod lookups;
#[cfg(feature = "cli")]
mod screens;
#[cfg(feature = "generate")]
pub mod slots;
#[cfg(feature = "generate")]
mod solution;
#[cfg(feature = "generate")]
pub mod view;

#[cfg(feature = "generate")]
pub use {
    rules::MIN_PLAYERS,
    solution::{Baked, Solution},
};

//! Counting games: players take turns to count upwards, and whoever says the target loses.

pub mod rules;
pub mod table;

pub use rules::{Counting, Position, PositionError, Skills};

#[cfg(not(lookups_only))]
pub mod chances;

#[cfg(run_time)]
mod board;
#[cfg(run_time)]
mod format;
#[cfg(run_time)]
mod lookups;
#[cfg(all(run_time, feature = "cli"))]
mod screens;
#[cfg(run_time)]
mod solution;
#[cfg(run_time)]
pub mod view;

#[cfg(run_time)]
pub use {rules::MIN_PLAYERS, solution::Solution};

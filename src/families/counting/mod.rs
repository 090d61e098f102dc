//! Counting games: players take turns to count upwards, and whoever says the target loses.

#[cfg(not(lookups_only))]
pub mod chances;
#[cfg(run_time)]
mod fraction;
#[cfg(run_time)]
pub mod lookups;
mod rules;
#[cfg(all(run_time, feature = "cli"))]
mod screens;
#[cfg(run_time)]
mod strategy;
pub mod table;

#[cfg(run_time)]
pub use fraction::Fraction;
pub use rules::{Counting, Position, PositionError, Skills};
#[cfg(run_time)]
pub use {
    rules::MIN_PLAYERS,
    strategy::{Solution, Strategy, Turn},
};

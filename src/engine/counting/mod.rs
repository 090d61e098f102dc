//! Counting games: players take turns to count upwards, and whoever says the target loses.

#[cfg(not(lookups_only))]
pub mod chances;
#[cfg(run_time)]
mod fraction;
mod rules;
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

//! Subtraction games: two players take turns to subtract a key from a pile, never going below 0.

pub mod keys;
#[cfg(not(lookups_only))]
pub mod lengths;
#[cfg(run_time)]
pub mod lookups;
#[cfg(not(lookups_only))]
pub mod period;
#[cfg(not(lookups_only))]
pub mod rows;
mod rules;
#[cfg(all(run_time, feature = "cli"))]
mod screens;
#[cfg(run_time)]
pub mod sieve;
#[cfg(run_time)]
mod solution;
#[cfg(run_time)]
mod strategy;
pub mod table;
mod wording;

#[cfg(not(lookups_only))]
pub use rules::Position;
pub use {
    keys::KeyList,
    rules::{Stuck, Subtraction},
    wording::Wording,
};
#[cfg(run_time)]
pub use {
    solution::Solution,
    strategy::{Need, Strategy, Turn},
};

//! Subtraction games: two players take turns to subtract a key from a pile, never going below 0.
//!
//! A key is known by its index, which is its place in ascending order. A set of keys is a `u32`
//! with a bit for each index.

#[cfg(not(lookups_only))]
pub mod lengths;
#[cfg(not(lookups_only))]
pub mod period;
#[cfg(not(lookups_only))]
pub mod rows;
pub mod rules;
#[cfg(run_time)]
#[allow(dead_code)]
pub mod sieve;
#[cfg(run_time)]
mod solution;
#[cfg(run_time)]
mod strategy;
pub mod table;

#[cfg(not(lookups_only))]
pub use rules::Position;
pub use rules::{Stuck, Subtraction, Wording};
#[cfg(run_time)]
pub use {
    solution::Solution,
    strategy::{Need, Strategy, Turn},
};

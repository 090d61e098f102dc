//! Subtraction games: two players take turns to subtract a key from a pile, never going below 0.

pub mod keys;
mod rules;
pub mod table;

pub use keys::KeyList;
pub use rules::Subtraction;

#[cfg(not(lookups_only))]
pub mod lengths;
#[cfg(not(lookups_only))]
pub mod period;
#[cfg(not(lookups_only))]
pub mod rows;

#[cfg(not(lookups_only))]
pub use rules::Position;

#[cfg(run_time)]
mod board;
#[cfg(run_time)]
mod format;
#[cfg(run_time)]
pub mod key_format;
#[cfg(run_time)]
mod lookups;
#[cfg(all(run_time, feature = "cli"))]
mod screens;
#[cfg(run_time)]
pub mod sieve;
#[cfg(run_time)]
mod solution;
#[cfg(run_time)]
pub mod view;

#[cfg(run_time)]
pub use solution::Solution;

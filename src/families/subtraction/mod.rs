//! Subtraction games: two players take turns to subtract a key from a pile, never going below 0.

pub mod keys;
mod rules;
pub mod table;

pub use keys::KeyList;
pub use rules::Subtraction;

#[cfg(feature = "generate")]
mod board;
#[cfg(feature = "generate")]
mod classes;
#[cfg(feature = "generate")]
pub mod format;
#[cfg(feature = "generate")]
pub mod key_format;
#[cfg(feature = "generate")]
pub mod lengths;
#[cfg(feature = "generate")]
mod lookups;
#[cfg(feature = "generate")]
mod losers;
#[cfg(feature = "generate")]
pub mod period;
#[cfg(feature = "generate")]
pub mod phrases;
#[cfg(feature = "generate")]
pub mod rows;
#[cfg(feature = "generate")]
pub mod sentences;
#[cfg(feature = "generate")]
pub mod sieve;
#[cfg(feature = "generate")]
mod skin;
#[cfg(feature = "generate")]
mod solution;
#[cfg(feature = "generate")]
pub mod view;

#[cfg(feature = "generate")]
pub use {
    rules::Position,
    skin::Skin,
    solution::{Baked, Solution},
};

#[cfg(feature = "cli")]
mod screens;

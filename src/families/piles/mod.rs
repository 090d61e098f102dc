//! Games on several piles: a move changes one pile, and may split it.
//!
//! Each pile has a nim value, and the XOR of the values says who wins. So one table, with a value
//! for each size of pile, answers any number of piles. `docs/piles.md` explains why.
//!
//! Custom rules bring their own solver, and their piles may have several numbers. So a position is
//! the numbers of each pile in turn.

mod board;
mod change;
pub mod code;
mod custom;
pub mod format;
mod lookups;
mod phrases;
pub mod rules;
#[cfg(feature = "cli")]
mod screens;
mod solution;
mod sum;
mod values;
pub mod view;

pub use rules::{Cuts, Piles};
pub use solution::Solution;

//! One file for each subcommand: its arguments, and what it does for any game.
//!
//! What differs between games is the trait in `families/screens.rs`.

pub mod chart;
pub mod generate;
pub mod inspect;
pub mod play;
pub mod solve;
pub mod verify;

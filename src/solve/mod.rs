//! The dynamic programs, and the proofs that extend them to every `u64`.
//!
//! The build script runs them on the built-in rules, and the `generate` feature on any others.

pub mod counting;
pub mod lengths;
pub mod period;
pub mod subtraction;

/// Told, now and then, how much work is done and the most that there can be.
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64);

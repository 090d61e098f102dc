//! Take-away games, solved at compile time and answered in O(1) from baked tables.
//!
//! ```
//! use takeaway_tables::{calculator, twenty_one};
//!
//! assert_eq!(calculator::winning_moves(20).to_string(), "1 3 7");
//! assert_eq!(twenty_one::get_best_option(17, &[1, 0, 0])?.numbers(), 18..=19);
//! # Ok::<(), twenty_one::PositionError>(())
//! ```
//!
//! [`calculator`] and [`twenty_one`] answer from the full tables: a bit for every cell, and a
//! perfect hash map of every position. [`compact`] gives the same answers from about a kilobyte,
//! faster and as `const fn`s. No lookup allocates, solves or panics.
//!
//! # Features
//!
//! With `default-features = false` the crate is `no_std` and needs no allocator.
//!
//! - `generate`: the module `generate`, which solves any rules, answers questions about them, and
//!   writes their tables as Rust, C, JavaScript or Python, or as a page to play in.
//! - `cli` (default): the `takeaway` command. It includes `generate`.

#![cfg_attr(not(feature = "generate"), no_std)]
// Only the command uses all that the layers hold, so only its build can tell what is dead.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

/// The path of a file that the build script wrote.
macro_rules! baked {
    ($name:literal) => {
        concat!(env!("OUT_DIR"), "/", $name)
    };
}

// The folders are layers, from the top down. Each imports only from those after it.

// Here rather than in the binary so that it can reach the solvers without making them public.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "generate")]
pub mod generate;

mod builtin;

mod families;

#[cfg(feature = "generate")]
mod format;
#[cfg(feature = "generate")]
mod page;
#[cfg(feature = "cli")]
mod term;

#[cfg(feature = "generate")]
mod codegen;

#[cfg(feature = "generate")]
mod language;

#[cfg(feature = "generate")]
#[allow(dead_code, unused_imports)]
mod automata;

mod game;

mod storage;
mod text;

pub use builtin::{calculator, compact, twenty_one};

#[cfg(all(doctest, feature = "generate"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/embedding.md")]
#[doc = include_str!("../docs/rust.md")]
struct Manual;

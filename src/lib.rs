//! Take-away games, solved at compile time and answered in O(1) from baked tables.

#![cfg_attr(not(feature = "generate"), no_std)]

/// The path of a file that the build script wrote.
macro_rules! baked {
    ($name:literal) => {
        concat!(env!("OUT_DIR"), "/", $name)
    };
}

pub mod calculator;
pub mod compact;
#[cfg(feature = "generate")]
pub mod generate;
pub mod twenty_one;

// The build script shares these four folders, and only the command uses all that they hold.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod layout;
#[cfg(feature = "generate")]
mod pack;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod rules;
#[cfg(feature = "generate")]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod solve;

#[cfg(feature = "generate")]
mod text;

// Here rather than in the binary so that it can reach the solvers without making them public.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

/// Writes an answer as the puzzles do: `1 3 7`.
fn write_spaced(
    f: &mut core::fmt::Formatter<'_>,
    mut numbers: impl Iterator<Item = u8>,
) -> core::fmt::Result {
    if let Some(first) = numbers.next() {
        write!(f, "{first}")?;
    }
    numbers.try_for_each(|number| write!(f, " {number}"))
}

//! Solves the built-in games, and writes the files that the library includes.
//!
//! Only the build script compiles this folder.

pub mod calculator;
mod source;
pub mod twenty_one;

/// A file's name in `OUT_DIR`, and its contents.
pub type File = (&'static str, Vec<u8>);

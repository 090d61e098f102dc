//! Turns the solved built-in games into the files that the library includes.
//!
//! Only the build script compiles this folder.

pub mod compact;
pub mod explain;
pub mod full;
mod source;

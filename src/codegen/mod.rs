//! A solved game as source code. Nothing here knows a family.
//!
//! Each family describes its functions once, in the small language of [`code`], with the parts in
//! [`lookups`] and [`play`], over tables that [`store`] packs. [`write`] prints that description.

pub mod code;
pub mod lookups;
mod options;
pub mod play;
mod prefix;
pub mod store;
pub mod write;

pub use options::{Language, Optimize, Options};
pub use prefix::Prefix;

/// The largest table that is written. Its source is about seven times as long.
pub const MAX_TABLE: usize = 8 << 20;

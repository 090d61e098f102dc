//! Small arrays of small numbers. Nothing here knows a game.
//!
//! Stored data is little-endian bytes with no alignment, so it suits every target. Each reader
//! borrows its bytes, from a `static` or from the writer in `pack` that owns them.
//!
//! Readers are `#[inline(always)]` because a baked table's sizes and widths are constants:
//! inlined, they fold to a few instructions even when optimising for size.

mod cells;
mod fold;
#[cfg(feature = "generate")]
pub mod pack;
mod trie;

pub use cells::Cells;
#[cfg(feature = "generate")]
pub use cells::mask;
pub use fold::{Cycle, Fold, Folded};
pub use trie::Trie;

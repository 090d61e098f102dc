//! Where each bit of each table lives.
//!
//! The build script writes through these definitions and the library reads through them.
//! Stored data is little-endian bytes with no alignment, so it suits every target.
//!
//! Readers are `#[inline(always)]` because their sizes and widths are constants at each call:
//! inlined, they fold to a few instructions even when optimising for size.

pub mod blob;
pub mod cells;
pub mod fold;
pub mod growth;
pub mod map;
pub mod odds;
pub mod slot;
pub mod trie;

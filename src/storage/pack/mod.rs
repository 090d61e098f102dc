//! The writers. Each owns its bytes, and answers by lending them to the reader.

mod cells;
mod overlap;
mod trie;

pub use cells::{CellsBuf, FoldedBuf};
pub use trie::{Layout, TrieBuf, layouts};

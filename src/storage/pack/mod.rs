//! The writers. Each owns its bytes, and answers by lending them to the reader.

mod cells;
mod overlap;
mod trie;

pub use cells::{CellsBuf, FoldedBuf};
#[cfg(run_time)]
pub use trie::Blocks;
pub use trie::TrieBuf;

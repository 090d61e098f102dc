//! The writer of [`Trie`].

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::cells::CellsBuf;
use super::overlap::superstring;
use crate::storage::{Trie, mask};

/// Blocks of 4 to 128 cells are tried.
const BLOCK_LOG2: RangeInclusive<u32> = 2..=7;

/// Strides down to an eighth of a block are tried. Finer ones widen the index for little gain.
const FINEST_STRIDE_LOG2: u32 = 3;

/// About what a bounds check costs in code.
const BOUNDS_CHECK_BYTES: u64 = 16;

/// An owned [`Trie`].
#[derive(Clone, Debug)]
pub struct TrieBuf {
    pub index: CellsBuf,
    pub leaves: CellsBuf,
    pub block_log2: u32,
    pub stride_log2: u32,
}

impl TrieBuf {
    /// Packs `values` with each block size and stride, and keeps the smallest result.
    pub fn smallest(values: &[u32]) -> Self {
        let layouts = BLOCK_LOG2.flat_map(|log2| layouts(values, log2, FINEST_STRIDE_LOG2));
        let shapes = layouts.map(|layout| Self {
            index: CellsBuf::new(&layout.index),
            leaves: CellsBuf::new(&layout.leaves),
            block_log2: layout.block_log2,
            stride_log2: layout.stride_log2,
        });
        let mut best = shapes
            .min_by_key(Self::size)
            .expect("BLOCK_LOG2 is not empty");
        best.pad_to_reach();
        best
    }

    /// The size in bytes.
    pub fn size(&self) -> usize {
        self.view().size()
    }

    pub fn view(&self) -> Trie<'_> {
        Trie {
            index: self.index.view(),
            leaves: self.leaves.view(),
            block_log2: self.block_log2,
            stride_log2: self.stride_log2,
        }
    }

    /// Extends the leaves to all that an index entry could address, when that is nearly so
    /// already. A compiler can then see that no read leaves them, and drops the check.
    fn pad_to_reach(&mut self) {
        let last_start = u64::from(mask(self.index.bits)) << self.stride_log2;
        let reach_bits = (last_start + (1 << self.block_log2)) * u64::from(self.leaves.bits);
        let reach = reach_bits.div_ceil(8);
        if reach <= self.leaves.bytes.len() as u64 + BOUNDS_CHECK_BYTES {
            self.leaves.bytes.resize(reach as usize, 0);
        }
    }
}

/// One way to cut a list into the blocks of a trie, before its numbers are packed.
pub struct Layout {
    pub index: Vec<u32>,
    pub leaves: Vec<u32>,
    pub block_log2: u32,
    pub stride_log2: u32,
}

/// The layouts with this size of block, which pads the last with zeros, and each stride down to
/// `finest_log2` halvings of it.
pub fn layouts(values: &[u32], block_log2: u32, finest_log2: u32) -> Vec<Layout> {
    let mut padded = values.to_vec();
    padded.resize(values.len().next_multiple_of(1 << block_log2), 0);
    // For each block, its place among the distinct ones.
    let mut ids = Vec::new();
    let mut distinct = Vec::new();
    let mut known = HashMap::new();
    for block in padded.chunks(1 << block_log2) {
        let id = *known.entry(block).or_insert(distinct.len());
        if id == distinct.len() {
            distinct.push(block);
        }
        ids.push(id);
    }
    let strides = block_log2.saturating_sub(finest_log2)..=block_log2;
    Vec::from_iter(strides.map(|stride_log2| {
        let (leaves, starts) = superstring(&distinct, 1 << stride_log2);
        let index = Vec::from_iter(ids.iter().map(|&id| (starts[id] >> stride_log2) as u32));
        Layout {
            index,
            leaves,
            block_log2,
            stride_log2,
        }
    }))
}

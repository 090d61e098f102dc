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
        let shapes = BLOCK_LOG2.flat_map(|block_log2| Self::each_stride(values, block_log2));
        let mut best = shapes
            .min_by_key(Self::size)
            .expect("BLOCK_LOG2 is not empty");
        best.pad_to_reach();
        best
    }

    /// Packs `values` at once, with no search and no sharing.
    pub fn unshared(values: &[u32]) -> Self {
        let block_log2 = *BLOCK_LOG2.end();
        let blocks = Vec::from_iter(0..values.len().div_ceil(1 << block_log2) as u32);
        Self {
            index: CellsBuf::new(&blocks),
            leaves: CellsBuf::new(values),
            block_log2,
            stride_log2: block_log2,
        }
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

    fn each_stride(values: &[u32], block_log2: u32) -> Vec<Self> {
        let blocks = Blocks::new(values, block_log2);
        let pack = |stride_log2: u32| {
            let (index, leaves) = blocks.overlapped(stride_log2);
            Self {
                index: CellsBuf::new(&index),
                leaves: CellsBuf::new(&leaves),
                block_log2,
                stride_log2,
            }
        };
        let strides = block_log2.saturating_sub(FINEST_STRIDE_LOG2)..=block_log2;
        strides.map(pack).collect()
    }
}

/// A list cut into blocks of one length, of which the last is padded with zeros.
pub struct Blocks {
    distinct: Vec<Vec<u32>>,
    /// Each block's place in `distinct`.
    ids: Vec<usize>,
}

impl Blocks {
    pub fn new(values: &[u32], block_log2: u32) -> Self {
        let (mut distinct, mut known) = (Vec::new(), HashMap::new());
        let mut padded = values.to_vec();
        padded.resize(values.len().next_multiple_of(1 << block_log2), 0);
        let id_of = |block| {
            *known.entry(block).or_insert_with(|| {
                distinct.push(Vec::from(block));
                distinct.len() - 1
            })
        };
        let ids = padded.chunks(1 << block_log2).map(id_of).collect();
        Self { distinct, ids }
    }

    /// The index and the leaves of a trie with this stride.
    pub fn overlapped(&self, stride_log2: u32) -> (Vec<u32>, Vec<u32>) {
        let distinct = Vec::from_iter(self.distinct.iter().map(Vec::as_slice));
        let (leaves, starts) = superstring(&distinct, 1 << stride_log2);
        let entry = |&id: &usize| (starts[id] >> stride_log2) as u32;
        (self.ids.iter().map(entry).collect(), leaves)
    }
}

//! An array stored as shared, overlapping blocks.

use super::cells::{Cells, locate, mask};

/// The array is cut into blocks, and `index` says where in `leaves` each block starts.
///
/// ```text
/// array    1 1 2 3 | 2 3 3 3 | 1 1 2 3 | 3 3 3 3      block = 4
/// index    0         1         0         2            stride = 2
/// leaves   1 1 2 3 3 3 3 3
/// ```
///
/// Starts are multiples of a stride, which lets a one-byte index reach further.
#[derive(Clone, Copy, Debug)]
pub struct Trie<'a> {
    pub index: Cells<'a>,
    pub leaves: Cells<'a>,
    pub block_log2: u32,
    pub stride_log2: u32,
}

impl Trie<'_> {
    /// The element at `slot`, which must be in the array.
    #[inline(always)]
    pub const fn get(self, slot: usize) -> u32 {
        let start = (self.index.get(slot >> self.block_log2) as usize) << self.stride_log2;
        let offset = slot & mask(self.block_log2) as usize;
        if self.block_is_a_word() {
            // One load and one shift: fewer steps than finding the byte and then the bit.
            let bits = self.leaves.bits;
            if let Some((_, rest)) = self.leaves.bytes.split_at_checked(locate(start, bits).0)
                && let Some(word) = rest.first_chunk()
            {
                return (u64::from_le_bytes(*word) >> (offset as u32 * bits)) as u32 & mask(bits);
            }
            return 0;
        }
        self.leaves.get(start.wrapping_add(offset))
    }

    /// The size in bytes.
    pub const fn size(self) -> usize {
        self.index.bytes.len() + self.leaves.bytes.len()
    }

    /// Whether a block starts on a byte and exactly fills a register of this target.
    #[inline(always)]
    const fn block_is_a_word(self) -> bool {
        let bits = self.leaves.bits;
        usize::BITS == 64 && bits << self.block_log2 == 64 && bits << self.stride_log2 >= 8
    }
}

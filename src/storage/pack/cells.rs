//! The writers of [`Cells`] and [`Folded`].

use crate::storage::cells::locate;
use crate::storage::{Cells, Fold, Folded};

/// An owned [`Cells`].
#[derive(Clone, Debug)]
pub struct CellsBuf {
    pub bytes: Vec<u8>,
    pub bits: u32,
}

impl CellsBuf {
    /// Packs `values` at the least width that holds them all.
    pub fn new(values: &[u32]) -> Self {
        let largest = values.iter().copied().max().unwrap_or(0);
        let bits = (u32::BITS - largest.leading_zeros()).next_power_of_two();
        Self::with_width(bits, values.iter().copied())
    }

    /// Packs `values`, each of which must fit in `bits`.
    pub fn with_width(bits: u32, values: impl ExactSizeIterator<Item = u32>) -> Self {
        let mut bytes = vec![0; (values.len() * bits as usize).div_ceil(8)];
        for (index, value) in values.enumerate() {
            let (byte, shift) = locate(index, bits);
            let cell = &mut bytes[byte..][..bits.div_ceil(8) as usize];
            for (stored, part) in cell.iter_mut().zip((value << shift).to_le_bytes()) {
                *stored |= part;
            }
        }
        Self { bytes, bits }
    }

    pub fn view(&self) -> Cells<'_> {
        Cells {
            bytes: &self.bytes,
            bits: self.bits,
        }
    }
}

/// An owned [`Folded`].
#[derive(Clone, Debug)]
pub struct FoldedBuf {
    pub fold: Fold,
    pub cells: CellsBuf,
}

impl FoldedBuf {
    /// Packs as much of `sequence` as `fold` needs.
    pub fn new(fold: Fold, sequence: &[u32]) -> Self {
        let cells = CellsBuf::new(&sequence[..fold.rows() as usize]);
        Self { fold, cells }
    }

    #[inline]
    pub fn view(&self) -> Folded<'_> {
        Folded {
            fold: self.fold,
            cells: self.cells.view(),
        }
    }
}

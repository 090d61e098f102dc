//! Numbers of any one width, end to end, least significant bit first.

use std::rc::Rc;

use crate::generate::emit::code::{Array, Expr, Kind, Lookup, Type};
use crate::storage::mask;
use crate::storage::pack::CellsBuf;

/// With a width that is a power of two, this is the layout of [`CellsBuf`].
#[derive(Clone, Debug)]
pub struct Fields {
    pub bytes: Vec<u8>,
    pub bits: u32,
    pub len: usize,
    largest: u32,
}

impl Fields {
    /// At a width that is a power of two, which is the quickest to read.
    pub fn aligned(values: &[u32]) -> Self {
        Self::from_cells(CellsBuf::new(values), values.len())
    }

    /// The first `len` of `cells`.
    pub fn from_cells(cells: CellsBuf, len: usize) -> Self {
        let largest = (0..len).map(|at| cells.view().get(at)).max().unwrap_or(0);
        let CellsBuf { bytes, bits } = cells;
        Self {
            bytes,
            bits,
            len,
            largest,
        }
    }

    /// At the least width that holds the values, and that four bytes can span.
    pub fn tight(values: &[u32]) -> Self {
        let largest = values.iter().copied().max().unwrap_or(0);
        let bits = match (largest | 1).ilog2() + 1 {
            bits @ ..=25 => bits,
            _ => 32,
        };
        let last_start = values.len().saturating_sub(1) * bits as usize / 8;
        let mut bytes = vec![0; last_start + span(bits)];
        for (index, &value) in values.iter().enumerate() {
            let first = index * bits as usize;
            let parts = (value << (first % 8)).to_le_bytes();
            bytes[first / 8..]
                .iter_mut()
                .zip(parts)
                .for_each(|(byte, part)| *byte |= part);
        }
        Self {
            bytes,
            bits,
            len: values.len(),
            largest,
        }
    }

    /// The bytes of data, and about as many as the code that reads a field has on a small chip.
    pub fn cost(&self) -> usize {
        let decoder = match self.bits {
            8 => 8,
            16 | 24 | 32 => 14,
            1 | 2 | 4 => 22,
            _ => 30,
        };
        self.bytes.len() + decoder
    }

    /// Reads a field through a function called `name`.
    pub fn function(self, name: &str) -> Lookup {
        Lookup::function(name, self.len as u64 - 1, |_, at| {
            self.reader("bytes", false).at(at)
        })
    }

    /// Reads a field from an array called `name`.
    pub fn reader(self, name: &'static str, is_rules: bool) -> Lookup {
        let Self {
            bytes,
            bits,
            len,
            largest,
        } = self;
        let array = Rc::new(Array {
            name,
            bytes,
            is_rules,
        });
        Lookup::new(move |at| {
            let (width, index) = (u64::from(bits), at.narrowed());
            // Whole bytes and spare bits are counted apart, which keeps the numbers small.
            let (first, shift) = match width % 8 {
                spare @ (1 | 2 | 4) => (
                    &index / (8 / spare),
                    (&index % (8 / spare)).assume_at_most(7) * spare,
                ),
                spare => (&index * spare / 8, &index * spare % 8),
            };
            let first = &index * (width / 8) + first;
            let byte = |place: u64| {
                Expr::new(
                    Kind::Byte(array.clone(), &first + place),
                    Type::U8,
                    0..=0xff,
                ) << (8 * place)
            };
            let word = (1..span(bits) as u64).fold(byte(0), |word, place| word | byte(place));
            // An 8-bit chip shifts by a variable in a loop, but swaps the halves of a byte at once.
            let shifted = match bits == 4 && index.ty == Type::U8 {
                true => (&index & 1).is(0).choose(&word, &word >> 4),
                false => word >> shift,
            };
            let value = (shifted & u64::from(mask(bits))).assume_at_most(largest.into());
            // As the compiler sees it, the index may be any value of its type.
            let any = Expr {
                range: index.ty.range(),
                ..index.clone()
            };
            value.checked(
                index
                    .number()
                    .map_or(any.is_below(len as u64), |_| true.into()),
            )
        })
    }
}

/// The most bytes that a field touches.
fn span(bits: u32) -> usize {
    // Fields start at multiples of this within a byte.
    let grain = 1 << bits.trailing_zeros().min(3);
    (8 - grain + bits).div_ceil(8) as usize
}

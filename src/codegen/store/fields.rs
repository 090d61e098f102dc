//! Numbers of any one width, end to end, least significant bit first.

use std::rc::Rc;

use crate::codegen::code::{Array, Expr, Kind, Lookup, Type};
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
            for (byte, part) in bytes[first / 8..].iter_mut().zip(parts) {
                *byte |= part;
            }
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
    pub fn function(mut self, name: &str) -> Lookup {
        let array = self.array("bytes", false);
        Lookup::function(name, self.len as u64 - 1, |b, at| {
            if !self.bits.is_multiple_of(8) && span(self.bits) > 1 {
                let word = b.bind("word", self.checked(self.word(&array, &at), &at));
                return self.field(word, &at);
            }
            if self.bits != 4 || at.ty != Type::U8 {
                return self.read(&array, &at);
            }
            // An 8-bit chip shifts by a variable in a loop, but swaps the halves of a byte at once.
            let pair = b.bind("pair", self.checked(byte(&array, &at / 2), &at));
            let half = (&at & 1).is(0).choose(&pair, &pair >> 4);
            (half & 15).assume_at_most(self.largest.into())
        })
    }

    /// Reads a field from an array called `name`.
    pub fn reader(mut self, name: &'static str, is_rules: bool) -> Lookup {
        let array = self.array(name, is_rules);
        Lookup::new(move |at| self.read(&array, &at.narrowed()))
    }

    /// Takes the bytes.
    fn array(&mut self, name: &'static str, is_rules: bool) -> Rc<Array> {
        Rc::new(Array {
            name,
            bytes: std::mem::take(&mut self.bytes),
            is_rules,
        })
    }

    fn read(&self, array: &Rc<Array>, index: &Expr) -> Expr {
        self.checked(self.field(self.word(array, index), index), index)
    }

    /// The bytes that hold the field at `index`, as one number.
    fn word(&self, array: &Rc<Array>, index: &Expr) -> Expr {
        let width = u64::from(self.bits);
        // Whole bytes and spare bits are counted apart, which keeps the numbers small.
        let carried = match width % 8 {
            spare @ (1 | 2 | 4) => index / (8 / spare),
            spare => index * spare / 8,
        };
        let first = index * (width / 8) + carried;
        let part = |place: u64| byte(array, &first + place) << (8 * place);
        (1..span(self.bits) as u64).fold(part(0), |word, place| word | part(place))
    }

    /// The field at `index`, out of its [word](Self::word).
    fn field(&self, word: Expr, index: &Expr) -> Expr {
        let shift = match u64::from(self.bits) % 8 {
            spare @ (1 | 2 | 4) => (index % (8 / spare)).assume_at_most(7) * spare,
            spare => index * spare % 8,
        };
        let value = (word >> shift) & u64::from(mask(self.bits));
        value.assume_at_most(self.largest.into())
    }

    /// A `value` that is read at an `index`.
    fn checked(&self, value: Expr, index: &Expr) -> Expr {
        // As the compiler sees it, the index may be any value of its type.
        let any = Expr {
            range: index.ty.range(),
            ..index.clone()
        };
        match index.number() {
            Some(_) => value,
            None => value.checked(any.is_below(self.len as u64)),
        }
    }
}

fn byte(array: &Rc<Array>, at: Expr) -> Expr {
    Expr::new(Kind::Byte(array.clone(), at), Type::U8, 0..=0xff)
}

/// The most bytes that a field touches.
fn span(bits: u32) -> usize {
    // Fields start at multiples of this within a byte.
    let grain = 1 << bits.trailing_zeros().min(3);
    (8 - grain + bits).div_ceil(8) as usize
}

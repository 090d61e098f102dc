//! An array of small unsigned integers.

/// One or more cells of 1, 2, 4, 8, 16 or 32 bits, least significant bit first.
///
/// A power-of-two width means that no cell narrower than a byte straddles two.
#[derive(Clone, Copy, Debug)]
pub struct Cells<'a> {
    pub bytes: &'a [u8],
    pub bits: u32,
}

impl Cells<'_> {
    /// The cell at `index`, or the last cell if `index` is past the end.
    #[inline(always)]
    pub const fn get(self, index: usize) -> u32 {
        let Self { bytes, bits } = self;
        // A clamp rather than a check: it leaves no branch, and no path to a panic.
        let last = self.len() - 1;
        let (at, shift) = locate(if index < last { index } else { last }, bits);
        match bits {
            ..=8 => bytes[at] as u32 >> shift & mask(bits),
            16 => u16::from_le_bytes([bytes[at], bytes[at + 1]]) as u32,
            _ => u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]]),
        }
    }

    /// How many cells the bytes hold.
    #[inline(always)]
    pub const fn len(self) -> usize {
        match self.bits {
            ..=8 => self.bytes.len() * (8 / self.bits as usize),
            _ => self.bytes.len() / (self.bits as usize / 8),
        }
    }
}

/// The byte in which a cell starts, and its first bit there.
#[inline(always)]
pub const fn locate(index: usize, bits: u32) -> (usize, u32) {
    if bits >= 8 {
        return (index * (bits as usize / 8), 0);
    }
    let per_byte_log2 = 3 - bits.trailing_zeros();
    let shift = (index as u32).wrapping_mul(bits) % 8;
    (index >> per_byte_log2, shift)
}

/// The low `bits` bits, for `bits` from 1 to 32.
#[inline(always)]
pub const fn mask(bits: u32) -> u32 {
    u32::MAX >> (u32::BITS - bits)
}

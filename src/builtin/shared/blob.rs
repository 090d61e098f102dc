//! The full calculator table.
//!
//! `S[n][b]` is set when the player to move wins with `n` on the display after key `b`.
//! Column 0 is the opening move.

use super::PAD_SIDE;
use crate::storage::Fold;

/// One row for each display from 0 to 100,000.
pub const ROWS: u32 = 100_001;

const KEYS: u32 = (PAD_SIDE * PAD_SIDE) as u32;

/// The opening, then one column for each key.
pub const COLUMNS: u32 = KEYS + 1;

/// The cells, then padding that keeps a word-wide load of the last row in bounds.
pub const BYTES: u32 = (ROWS * COLUMNS).div_ceil(8) + 2;

/// The position of `S[n][column]`, counting from the least significant bit of byte 0.
#[inline(always)]
pub const fn bit(n: u32, column: u32) -> u32 {
    n * COLUMNS + column
}

/// A view of the table's bytes.
#[derive(Clone, Copy)]
pub struct Blob<'a>(pub &'a [u8]);

impl Blob<'_> {
    /// `S[n][column]`, for `n < ROWS`.
    #[inline(always)]
    pub fn cell(self, n: u32, column: u32) -> bool {
        let at = bit(n, column);
        let byte = self.0.get((at / 8) as usize);
        byte.is_some_and(|byte| byte >> (at % 8) & 1 != 0)
    }

    /// Bit `d` is set when key `d` wins, that is when `S[n - d][d]` is clear.
    /// `fold` maps each display to a row.
    #[inline(always)]
    pub fn winning_moves(self, n: u64, fold: Fold) -> u16 {
        // One comparison rules out both ends, and proves that the loads are in bounds.
        if (u64::from(KEYS)..u64::from(ROWS)).contains(&n) {
            self.gather_moves(n as u32)
        } else {
            self.edge_moves(fold.row(n))
        }
    }

    /// The winning moves on a display large enough for every key.
    ///
    /// The nine cells lie nine bits apart, key 9's first. A multiplication adds up copies of
    /// a word shifted ten bits apart, which lines the cells up side by side, in reverse, in
    /// the top ten bits. No two copies of a cell collide, so nothing carries.
    #[inline(always)]
    fn gather_moves(self, n: u32) -> u16 {
        const NEAR: u64 = every(9, 7);
        // The cells of keys 2 and 1 lie past the first word. Read five bytes further on,
        // they move by four times ten bits, so the same multiplication places them.
        const FAR: u64 = every(9, 2) << (7 * 9 - 5 * 8);
        const GATHER: u64 = every(10, 7) << 3;
        const { assert!(COLUMNS == 10, "the gather is laid out for ten columns") };

        let first = bit(n - KEYS, KEYS);
        let byte = (first / 8) as usize;
        let shift = first % 8;
        let cells = (self.word(byte) >> shift & NEAR) | (self.word(byte + 5) >> shift & FAR);
        (cells.wrapping_mul(GATHER) >> (u64::BITS - COLUMNS)) as u16 ^ ((1 << COLUMNS) - 2)
    }

    #[cold]
    fn edge_moves(self, n: u32) -> u16 {
        if n >= KEYS {
            return self.gather_moves(n);
        }
        (1..=n).fold(0, |moves, key| {
            moves | u16::from(!self.cell(n - key, key)) << key
        })
    }

    #[inline(always)]
    fn word(self, byte: usize) -> u64 {
        let bytes = self.0.get(byte..).and_then(<[u8]>::first_chunk);
        bytes.map_or(0, |bytes| u64::from_le_bytes(*bytes))
    }
}

/// `count` set bits, `step` apart, starting at bit 0.
const fn every(step: u32, count: u32) -> u64 {
    match count {
        0 => 0,
        _ => every(step, count - 1) << step | 1,
    }
}

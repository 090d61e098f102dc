//! Sets of values that are fast to add to.
//!
//! A set has a byte for each value. Adding one is then a plain store, which needs no bounds check
//! and, unlike setting a bit, waits for no earlier store.

use super::sparse::Probe;

/// The byte of a value that is in the set. Other values have 0.
pub const MARKED: u8 = u8::MAX;

/// How many sets there are, for piles that are solved together.
pub const ROWS: usize = 16;

/// The bytes of a set. Those to spare are never marked, so they end every scan. They also keep
/// the sets from competing for the same places in the cache.
const ROW: usize = (1 << u16::BITS) + 512;

/// Loops go through this many moves at a time, which makes them about twice as fast.
const UNROLL: usize = 8;

/// One set of values.
pub type Row = [u8; ROW];

/// The memory for the sets. Only the part that small values use is ever touched.
#[derive(Debug)]
pub struct Marks(Vec<u8>);

impl Marks {
    pub fn new() -> Self {
        Self(vec![0; ROWS * ROW])
    }

    /// The sets, as their last user left them.
    #[inline(always)]
    pub fn rows(&mut self) -> &mut [Row] {
        &mut self.0.as_chunks_mut::<ROW>().0[..ROWS]
    }
}

/// The least value from `from` on that is not in the set.
#[inline(always)]
pub fn least_absent(row: &Row, from: usize) -> usize {
    let mut least: usize = from;
    for bytes in row[from..].as_chunks::<8>().0 {
        let marked: usize = u64::from_le_bytes(*bytes).trailing_ones() as usize / 8;
        if marked < 8 {
            return least + marked;
        }
        least += 8;
    }
    least
}

/// Adds where `probes` lead from the pile after `values`.
#[inline(always)]
pub fn add_probes(row: &mut Row, values: &[u16], probes: &[Probe]) {
    let mut add = |probe: &Probe| row[usize::from(probe.follow(values))] = MARKED;
    let (chunks, rest) = probes.as_chunks::<UNROLL>();
    for chunk in chunks {
        chunk.iter().for_each(&mut add);
    }
    rest.iter().for_each(add);
}

/// Adds the XOR of each of `small` with its opposite in `large`, first with last.
#[inline(always)]
pub fn add_pairs(row: &mut Row, small: &[u16], large: &[u16]) {
    let mut add = |small: &[u16], large: &[u16]| {
        for (&a, &b) in small.iter().zip(large.iter().rev()) {
            row[usize::from(a) ^ usize::from(b)] = MARKED;
        }
    };
    let (small_chunks, small_rest) = small.as_chunks::<UNROLL>();
    let (large_rest, large_chunks) = large.as_rchunks::<UNROLL>();
    for (small, large) in small_chunks.iter().zip(large_chunks.iter().rev()) {
        add(small, large);
    }
    add(small_rest, large_rest);
}

//! The splits of one pile, and the search among them for a value.

use multiversion::multiversion;
use std::ops::Range;

use super::takes::Takes;

/// How many splits are compared at once. A compiler turns this into a few vector instructions.
const CHUNK: usize = 128;

/// The steps of work that starting a search counts for.
const STEPS_PER_SEARCH: u64 = 60;

/// The steps of work that a chunk counts for.
const STEPS_PER_CHUNK: u64 = 12;

/// For each amount that a split of the pile after `values` may take, the values of the smaller
/// parts whose size is in `sizes`, and of the larger parts that go with them, first with last.
#[inline(always)]
pub fn parts<'a>(
    moves: &'a Takes,
    values: &'a [u16],
    sizes: Range<usize>,
) -> impl Iterator<Item = (&'a [u16], &'a [u16])> {
    moves.splits.iter().filter_map(move |&taken| {
        let sum: usize = values.len().checked_sub(taken as usize)?;
        let half: usize = sum.saturating_sub(moves.unequal.into()) / 2;
        let first = sizes.start;
        let last = half.min(sizes.end - 1);
        (first <= last).then(|| (&values[first..=last], &values[sum - last..=sum - first]))
    })
}

/// Whether the pile after `values` has a split of value `wanted` whose smaller part is at least
/// `from`, which is not 0.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn search(moves: &Takes, values: &[u16], mut from: usize, wanted: u16, work: &mut u64) -> bool {
    *work += STEPS_PER_SEARCH;
    // The amounts taken get turns of growing length, as only one of them may have the value.
    while 2 * from <= values.len() {
        let to: usize = from + (4 * from).next_multiple_of(8 * CHUNK);
        for (small, large) in parts(moves, values, from..to) {
            let (small_chunks, small_rest) = small.as_chunks::<CHUNK>();
            let (large_rest, large_chunks) = large.as_rchunks::<CHUNK>();
            for (small, large) in small_chunks.iter().zip(large_chunks.iter().rev()) {
                *work += STEPS_PER_CHUNK;
                if any_pair(small, large, wanted) {
                    return true;
                }
            }
            *work += STEPS_PER_CHUNK;
            if any_pair(small_rest, large_rest, wanted) {
                return true;
            }
        }
        from = to;
    }
    false
}

/// Whether any pair XORs to `wanted`. It does not stop at a match, so that it can be vectorised.
#[inline(always)]
fn any_pair(small: &[u16], large: &[u16], wanted: u16) -> bool {
    let pairs = small.iter().zip(large.iter().rev());
    pairs.fold(u16::MAX, |least, (a, b)| least.min(a ^ b ^ wanted)) == 0
}

//! The value of one pile, found without guessing.
//!
//! It is the least value that no move reaches. Marking where moves lead finds many values at
//! once, but one move at a time. Searching finds one value, but among many splits at a time. So
//! marking finds the values that are easy to reach, and searching settles the few others.

use super::marks::{self, MARKED, Row};
use super::sparse::Space;
use super::splits;
use super::takes::Takes;

/// How many sizes of the smaller part are marked in one go.
const BATCH: usize = 128;

/// Marking is given this many steps of work for each that searching has taken.
const MARKS_PER_SEARCH_STEP: u64 = 4;

/// The value of the pile after `values`, all of which are below `width`, a power of two. `None`
/// if it is too large.
pub fn next_value(
    moves: &Takes,
    space: &Space,
    values: &[u16],
    width: usize,
    row: &mut Row,
    work: &mut u64,
) -> Option<u16> {
    let pile: usize = values.len();
    let probes = space.probes_of(pile);
    row[..width].fill(0);
    marks::add_probes(row, values, probes);
    if moves.unequal && pile.is_multiple_of(2) {
        // A probe may have split the pile in half, which gives 0. The search will tell.
        row[0] = 0;
    } else if moves.can_clear(pile) {
        row[0] = MARKED;
    }

    let mut marking: u64 = 0;
    let mut searching: u64 = 0;
    // Splits whose smaller part is below this size have been marked.
    let mut size: usize = 1;
    let mut least: usize = 0;
    let value: u16 = loop {
        least = marks::least_absent(row, least);
        let value: u16 = u16::try_from(least).ok()?;
        // The probes have marked every common value that can be reached.
        if least == width || space.common.has(value, pile) {
            break value;
        } else if marking <= MARKS_PER_SEARCH_STEP * searching && 2 * size <= pile {
            for (small, large) in splits::parts(moves, values, size..size + BATCH) {
                marks::add_pairs(row, small, large);
                marking += small.len() as u64;
            }
            size += BATCH;
        } else if splits::search(moves, values, size, value, &mut searching) {
            least += 1;
        } else {
            break value;
        }
    };
    *work += (2 * probes.len() + width / 8) as u64 + marking + searching;
    Some(value)
}

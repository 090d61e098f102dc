//! Checking guesses: every rare value below a pile's guess must be reached by some move.
//!
//! Take a frequent value c, and an early pile a of value v XOR c. Then splitting off a takes
//! every pile that lies a above a c to the value v. So c's bitmap, shifted by a, is a set of
//! witnesses for v. A few such shifts settle v for a whole tile of piles.

use multiversion::multiversion;
use std::ops::Range;

use super::bitmaps::{Bitmaps, WORD};
use super::census::Census;
use super::sparse::Common;
use super::splits;
use super::takes::Takes;
use super::threads::Threads;

/// The words of a bitmap that are handled together.
const WORDS: usize = 16;

/// The piles that are checked together.
pub const TILE: usize = WORDS * WORD;

/// Once only this many piles of a tile lack a witness, a search for each is faster than shifts.
const FEW: u32 = 8;

/// A bit for each pile of a tile.
type Piles = [u64; WORDS];

/// Everything that a check reads.
#[derive(Clone, Copy)]
pub struct Guessed<'a> {
    pub moves: &'a Takes,
    pub common: Common,
    /// Of the piles before the guesses.
    pub census: &'a Census,
    /// Of all `values`.
    pub bitmaps: &'a Bitmaps,
    pub values: &'a [u16],
}

impl Guessed<'_> {
    /// The first pile from `start` on whose guess is wrong. Only the work up to that pile's tile
    /// is counted, so the count does not depend on the threads.
    pub fn first_wrong(self, start: usize, threads: &mut Threads, work: &mut u64) -> Option<usize> {
        let end: usize = self.values.len();
        let check = |tile: usize| {
            let from: usize = start + tile * TILE;
            let mut steps: u64 = 0;
            let wrong = check_tile(self, from..end.min(from + TILE), &mut steps);
            (wrong, steps)
        };
        for (wrong, steps) in threads.map((end - start).div_ceil(TILE), check) {
            *work += steps;
            if wrong.is_some() {
                return wrong;
            }
        }
        None
    }
}

/// The first of `piles`, which are a tile at most, whose guess is wrong.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn check_tile(guessed: Guessed<'_>, piles: Range<usize>, work: &mut u64) -> Option<usize> {
    let start: usize = piles.start;
    let guesses: &[u16] = &guessed.values[piles];
    let largest: u16 = guesses.iter().copied().max()?;
    let mut by_guess: Vec<Piles> = vec![[0; WORDS]; usize::from(largest) + 1];
    for (lane, &guess) in guesses.iter().enumerate() {
        by_guess[usize::from(guess)][lane / WORD % WORDS] |= 1 << (lane % WORD);
    }
    // The weights in these counts of work are measured costs, in steps.
    *work += (4 * guesses.len() + 8 * by_guess.len()) as u64;

    let mut wrong: Option<usize> = None;
    // The piles whose guess is above `value`. Those in which it is rare must reach it.
    let mut above: Piles = [0; WORDS];
    for value in (0..largest).rev() {
        let next: &Piles = &by_guess[usize::from(value) + 1];
        above = std::array::from_fn(|word| above[word] | next[word]);
        let is_rare = |lane: usize| u64::from(!guessed.common.has(value, start + lane));
        // Being rare depends on a pile's parity at most, so two bits repeat to fill the word.
        let rare: u64 = (is_rare(0) | is_rare(1) << 1) * (u64::MAX / 3);
        let left: Piles = unwitnessed(guessed, start, value, above.map(|bits| bits & rare), work);
        for (word, mut bits) in left.into_iter().enumerate() {
            while bits != 0 {
                let pile: usize = start + word * WORD + bits.trailing_zeros() as usize;
                if wrong.is_none_or(|wrong| pile < wrong) && !reaches(guessed, pile, value, work) {
                    wrong = Some(pile);
                }
                bits &= bits - 1;
            }
        }
    }
    wrong
}

/// Those of `piles`, a tile from `start`, that the shifted bitmaps do not show to reach `value`.
#[inline(always)]
fn unwitnessed(
    guessed: Guessed<'_>,
    start: usize,
    value: u16,
    mut piles: Piles,
    work: &mut u64,
) -> Piles {
    let Guessed { moves, census, .. } = guessed;
    // A shift cannot tell that it splits a pile in half.
    if moves.unequal && value == 0 {
        return piles;
    }
    for (frequent, bitmap) in guessed.bitmaps.iter() {
        // The early piles to split off.
        let anchors: &[u32] = &census.firsts[usize::from(value ^ frequent)];
        for taken in &moves.splits {
            for anchors in anchors.chunks(8) {
                if piles.iter().map(|bits| bits.count_ones()).sum::<u32>() <= FEW {
                    return piles;
                }
                for anchor in anchors {
                    let Some(from) = start.checked_sub((anchor + taken) as usize) else {
                        continue;
                    };
                    let words: &[u64] = &bitmap[from / WORD..][..=WORDS];
                    let shift: usize = from % WORD;
                    for (word, bits) in piles.iter_mut().enumerate() {
                        *bits &= !(words[word] >> shift | words[word + 1] << 1 << (63 - shift));
                    }
                }
                *work += 10 * anchors.len() as u64;
            }
        }
    }
    piles
}

/// Whether any move takes `pile` to `value`. Guessed piles are too large to be cleared.
fn reaches(guessed: Guessed<'_>, pile: usize, value: u16, work: &mut u64) -> bool {
    let Guessed { moves, values, .. } = guessed;
    let shrinks_to_it = |&taken: &u32| values[pile - taken as usize] == value;
    moves.shrinks.iter().any(shrinks_to_it)
        || splits::search(moves, &values[..pile], 1, value, work)
}

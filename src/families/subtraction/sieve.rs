//! Who wins one pile, when there are very many keys.
//!
//! A pile is won if it is the sum of a key and a lost pile. So the bitmap of the lost piles,
//! shifted by a key, shows won piles 64 to a word, and so does the bitmap of the keys, shifted by
//! a lost pile. The sieve goes through whichever list is shorter, for a tile of piles at a time.
//!
//! Odd and even numbers are listed apart, because the two can differ greatly. With primes as keys,
//! most odd piles are lost but hardly any even ones, and only one key is even.

use crate::game::Progress;
use crate::game::limit::{Limit, MAX_PILE, MAX_WORK, nearness};

/// The piles in one word of a bitmap.
const WORD: usize = u64::BITS as usize;

/// The words, and the piles, that are solved together.
const WORDS: usize = 128;
const TILE: usize = WORDS * WORD;

/// The bits of a word that stand for even piles, and for odd piles.
const PARITIES: [u64; 2] = [u64::MAX / 3, !(u64::MAX / 3)];

/// A bit for each pile of a tile.
type Tile = [u64; WORDS];

/// A bitmap, least significant bit first, of the piles below `len` that the player to move loses.
/// With `stuck_wins`, a pile that has no move is a win.
pub fn losing_piles(
    keys: &[u32],
    stuck_wins: bool,
    len: usize,
    progress: Progress<'_>,
) -> Result<Vec<u8>, Limit> {
    if len as u64 > MAX_PILE + 1 {
        return Err(Limit::Piles);
    }
    let mut sorted: Vec<usize> = keys.iter().map(|&key| key as usize).collect();
    sorted.retain(|key| (1..len).contains(key));
    sorted.sort_unstable();
    let stuck: usize = sorted.first().copied().unwrap_or(len);
    let largest: usize = sorted.last().copied().unwrap_or(0);
    let mut keys = Set::new(len);
    let mut lost = Set::new(len);
    sorted.into_iter().for_each(|key| keys.push(key));

    let mut work: u64 = 0;
    for start in (0..len).step_by(TILE) {
        let mut won: Tile = sums(&keys, &lost, start, &mut work);
        for word in 0..WORDS {
            let mut seen: u64 = 0;
            while won[word] | seen != u64::MAX {
                let lane: usize = word * WORD + (won[word] | seen).trailing_ones() as usize;
                seen |= 1 << (lane % WORD);
                let pile: usize = start + lane;
                if pile < len && !(stuck_wins && pile < stuck) {
                    lost.push(pile);
                    let reach: usize = WORDS.min(word + largest / WORD + 2);
                    keys.shift_into(&mut won[word..reach], start + word * WORD, pile);
                }
            }
        }
        if work > MAX_WORK {
            return Err(Limit::Work);
        }
        progress(nearness(start + TILE, len, work), MAX_WORK);
    }
    let bytes = lost.bitmap[WORDS..].iter().flat_map(|w| w.to_le_bytes());
    Ok(bytes.take(len.div_ceil(8)).collect())
}

/// The piles of the tile from `start` that are the sum of a key and a lost pile.
fn sums(keys: &Set, lost: &Set, start: usize, work: &mut u64) -> Tile {
    let sides: [&Set; 2] = [keys, lost];
    let list = |side: usize, parity: usize| sides[side].below(start + TILE, parity);
    let mut lists: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];
    lists.sort_by_key(|&(side, parity)| list(side, parity).len());

    let mut won: Tile = [0; WORDS];
    let mut done: [[bool; 2]; 2] = [[false; 2]; 2];
    for (side, parity) in lists {
        // This list adds only its sums with the other side's lists that are still to come. Those
        // have known parities, and once all such piles are won, the rest of it can be skipped.
        let to_come = (0..2).filter(|&other| !done[1 - side][other]);
        let open: u64 = to_come.fold(0, |bits, other| bits | PARITIES[parity ^ other]);
        for shifts in list(side, parity).chunks(16) {
            if won.iter().all(|won| won & open == open) {
                break;
            }
            for &shift in shifts {
                sides[1 - side].shift_into(&mut won, start, shift as usize);
            }
            *work += (WORDS * shifts.len()) as u64;
        }
        done[side][parity] = true;
    }
    won
}

/// A set of numbers, kept in two ways.
struct Set {
    /// The even members and the odd ones, in ascending order.
    lists: [Vec<u32>; 2],
    /// A tile of zeros, so that a shift can read before 0, and then a bit for each number.
    bitmap: Vec<u64>,
}

impl Set {
    /// An empty set of numbers below `len`.
    fn new(len: usize) -> Self {
        let bitmap: Vec<u64> = vec![0; (len / TILE + 3) * WORDS];
        let lists: [Vec<u32>; 2] = Default::default();
        Self { lists, bitmap }
    }

    /// Adds a new largest member.
    fn push(&mut self, number: usize) {
        self.lists[number % 2].push(number as u32);
        self.bitmap[WORDS + number / WORD] |= 1 << (number % WORD);
    }

    /// The members below `end` that have this `parity`.
    fn below(&self, end: usize, parity: usize) -> &[u32] {
        let list: &[u32] = &self.lists[parity];
        &list[..list.partition_point(|&number| (number as usize) < end)]
    }

    /// Marks each member plus `shift` in `won`, whose piles begin at `start`, less than a tile
    /// below the shift.
    fn shift_into(&self, won: &mut [u64], start: usize, shift: usize) {
        let from: usize = TILE + start - shift;
        let words: &[u64] = &self.bitmap[from / WORD..][..=won.len()];
        let bit: usize = from % WORD;
        for ((won, low), high) in won.iter_mut().zip(words).zip(&words[1..]) {
            *won |= low >> bit | high << 1 << (WORD - 1 - bit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks the sieve against trying every key from every pile.
    fn check(keys: &[u32], len: usize) {
        for stuck_wins in [false, true] {
            let mut lost: Vec<u8> = vec![0; len.div_ceil(8)];
            for pile in 0..len {
                let rests = keys.iter().filter_map(|&k| pile.checked_sub(k as usize));
                let mut wins = rests.map(|rest| lost[rest / 8] >> (rest % 8) & 1 == 1);
                let stuck: bool = wins.clone().next().is_none();
                let won: bool = wins.any(|wins| wins) || (stuck && stuck_wins);
                lost[pile / 8] |= u8::from(!won) << (pile % 8);
            }
            let found = losing_piles(keys, stuck_wins, len, &mut |_, _| {});
            assert!(found == Ok(lost), "{keys:?} {len} {stuck_wins}");
        }
    }

    #[test]
    fn random_keys_match_the_plain_way() {
        let mut rng: fastrand::Rng = fastrand::Rng::with_seed(1);
        for (count, largest) in [(1, 5), (3, 70), (9, 300), (30, 20_000), (200, 9000)] {
            for odd in [0, 1] {
                let keys: Vec<u32> = (0..count).map(|_| rng.u32(1..largest) | odd).collect();
                check(&keys, rng.usize(2 * TILE..3 * TILE));
            }
        }
    }

    #[test]
    fn series_match_the_plain_way() {
        let squares: Vec<u32> = (1..200).map(|n| n * n).collect();
        check(&squares, 3 * TILE);
        let is_prime = |&n: &u32| (2..=n.isqrt()).all(|factor| n % factor != 0);
        check(&(2..9000).filter(is_prime).collect::<Vec<u32>>(), 9000);
    }

    #[test]
    fn extreme_lengths_and_keys_are_handled() {
        for len in [0, 1, 63, 64, 65, TILE + 1] {
            check(&[], len);
            check(&[64, u32::MAX], len);
        }
        let too_long = losing_piles(&[1], false, usize::MAX, &mut |_, _| {});
        assert_eq!(too_long, Err(Limit::Piles));
    }
}

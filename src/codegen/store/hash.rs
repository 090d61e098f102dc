//! A perfect hash, by hash and displace: a key's bucket holds the seed that sends it to its slot.

use super::{Fields, column_of};
use crate::codegen::code::{Expr, Lookup, Range, Type};

/// About so many keys share a seed. More would save bytes, and take far longer to place.
const BUCKET: usize = 4;

/// About the bits of seed for each key.
pub const SEED_BITS: u64 = 3;

const FACTOR: u32 = 0x9e37_79b1;
const SHIFT: u32 = 15;

pub struct PerfectHash {
    seeds: Vec<u32>,
    pub slots: usize,
}

/// [`hash_in_code`] is the same function.
fn hash(seed: u32, key: &[u32]) -> usize {
    let mix = |state: u32, word: &u32| {
        let product = (state ^ word).wrapping_mul(FACTOR);
        product ^ (product >> SHIFT)
    };
    key.iter().fold(seed, mix) as usize
}

fn hash_in_code(seed: Expr, key: &[Expr]) -> Expr {
    let word = Range::from(0..=u32::MAX);
    let mix = Lookup::of_several("mix", &[("state", word), ("word", word)], |b, given| {
        let product = (&given[0] ^ &given[1]).wrapping_mul(FACTOR.into(), Type::U32);
        let product = b.bind("product", product);
        &product ^ (&product >> u64::from(SHIFT))
    });
    let step = |state, word: &Expr| mix.of(&[state, word.clone()]);
    key.iter().fold(seed, step)
}

impl PerfectHash {
    /// No two `keys` may be equal.
    pub fn new(keys: &[&[u32]]) -> Self {
        // A few spare slots keep the last seeds small.
        let slots = keys.len() + keys.len() / 50 + 1;
        let mut buckets = vec![Vec::new(); keys.len().div_ceil(BUCKET)];
        let mut seeds = vec![0; buckets.len()];
        for &key in keys {
            buckets[hash(0, key) % seeds.len()].push(key);
        }
        // The fullest are placed while there is still room.
        let mut order = Vec::from_iter(0..buckets.len());
        order.sort_by_key(|&at| std::cmp::Reverse(buckets[at].len()));
        let (mut is_taken, mut wanted) = (vec![false; slots], Vec::new());
        for at in order {
            loop {
                wanted.clear();
                let fits = buckets[at].iter().all(|key| {
                    let slot = hash(seeds[at], key) % slots;
                    let is_free = !is_taken[slot] && !wanted.contains(&slot);
                    wanted.push(slot);
                    is_free
                });
                if fits {
                    break;
                }
                seeds[at] += 1;
            }
            wanted.iter().for_each(|&slot| is_taken[slot] = true);
        }
        Self { seeds, slots }
    }

    /// The slot that `key` has, if it is one of the keys. Any other shares a slot with one of them.
    pub fn slot(&self, key: &[u32]) -> usize {
        hash(self.seeds[hash(0, key) % self.seeds.len()], key) % self.slots
    }

    /// [`Self::slot`] as code, with a table called `name`.
    pub fn slot_in_code(&self, name: &str, key: &[Expr]) -> Expr {
        let bucket = hash_in_code(0.into(), key) % self.seeds.len() as u64;
        let seeds = column_of(&self.seeds, |seeds| Fields::tight(seeds).function(name));
        hash_in_code(seeds.at(bucket), key) % self.slots as u64
    }
}

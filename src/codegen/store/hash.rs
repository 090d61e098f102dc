//! A perfect hash, by hash and displace: a key's bucket holds the seed that sends it to its slot.
//!
//! The first attempt mixes each word of a key once, which is the least code. That can fail, as when
//! the keys differ only in their high bits. Each later attempt mixes twice, and has other buckets
//! and more room.

use std::cmp::Reverse;

use super::{Fields, column_of};
use crate::codegen::code::{Expr, Lookup, Range, Type};
use crate::game::Error;

/// About so many keys share a seed. More would save bytes, and take far longer to place.
const BUCKET: usize = 4;

/// A fuller bucket shows that the keys were badly mixed.
const FULLEST_BUCKET: usize = 8 * BUCKET;

/// About the bits of seed for each key.
pub const SEED_BITS: u64 = 3;

/// The bounds of the search. An attempt that goes well tries some hundreds of seeds for each key.
const ATTEMPTS: u32 = 16;
const SEEDS_PER_KEY: usize = 4000;
const SEEDS_PER_BUCKET: u32 = 1 << 20;

const FACTOR: u32 = 0x9e37_79b1;
const SHIFT: u32 = 15;

pub struct PerfectHash {
    /// Counting from 0. It is also the seed that sends a key to its bucket.
    attempt: u32,
    seeds: Vec<u32>,
    pub slots: usize,
}

impl PerfectHash {
    /// No two `keys` may be equal.
    pub fn new(keys: &[&[u32]]) -> Result<Self, Error> {
        let found = (0..ATTEMPTS).find_map(|attempt| Self::attempt(keys, attempt));
        found.ok_or_else(|| {
            Error::in_rules("no hash was found for these positions; change `up_to` or `start`")
        })
    }

    fn attempt(keys: &[&[u32]], attempt: u32) -> Option<Self> {
        // A few spare slots keep the last seeds small.
        let spare = (keys.len() / 50 + 1) * (attempt as usize + 1);
        let mut this = Self {
            attempt,
            seeds: vec![0; keys.len().div_ceil(BUCKET)],
            slots: keys.len() + spare,
        };
        let mut buckets = vec![Vec::new(); this.seeds.len()];
        for &key in keys {
            buckets[this.bucket(key)].push(key);
        }
        // The fullest are placed while there is still room.
        let mut order = Vec::from_iter(0..buckets.len());
        order.sort_by_key(|&at| Reverse(buckets[at].len()));
        if buckets[order[0]].len() > FULLEST_BUCKET {
            return None;
        }
        let mut is_taken = vec![false; this.slots];
        let mut tries_left = keys.len().saturating_mul(SEEDS_PER_KEY);
        for at in order {
            let mut seeds = (0..SEEDS_PER_BUCKET).take(tries_left);
            let seed = seeds.find(|&seed| this.place(&buckets[at], seed, &mut is_taken))?;
            tries_left -= seed as usize + 1;
            this.seeds[at] = seed;
        }
        Some(this)
    }

    /// Takes the slots that `seed` gives a `bucket`, if they are all free.
    fn place(&self, bucket: &[&[u32]], seed: u32, is_taken: &mut [bool]) -> bool {
        let slot = |key: &[u32]| self.hash(seed, key) % self.slots;
        for (placed, key) in bucket.iter().enumerate() {
            if std::mem::replace(&mut is_taken[slot(key)], true) {
                for key in &bucket[..placed] {
                    is_taken[slot(key)] = false;
                }
                return false;
            }
        }
        true
    }

    /// The slot that `key` has, if it is one of the keys. Any other shares a slot with one of them.
    pub fn slot(&self, key: &[u32]) -> usize {
        self.hash(self.seeds[self.bucket(key)], key) % self.slots
    }

    /// [`Self::slot`] as code, with a table called `name`.
    pub fn slot_in_code(&self, name: &str, key: &[Expr]) -> Expr {
        let mix = mix_in_code();
        let mix = |state, word| mix.of(&[state, word]);
        let salt = Expr::from(u64::from(self.attempt));
        let hash = |seed: Expr| self.mixed(seed, salt.clone(), key, mix);
        let bucket = hash(salt.clone()) % self.seeds.len() as u64;
        let seeds = column_of(&self.seeds, |seeds| Fields::tight(seeds).function(name));
        hash(seeds.at(bucket)) % self.slots as u64
    }

    fn bucket(&self, key: &[u32]) -> usize {
        self.hash(self.attempt, key) % self.seeds.len()
    }

    fn hash(&self, seed: u32, key: &[u32]) -> usize {
        self.mixed(seed, self.attempt, key, mix) as usize
    }

    /// The hash, of numbers or of the code for them. The `salt` is the attempt.
    fn mixed<W: Clone>(&self, seed: W, salt: W, key: &[W], mix: impl Fn(W, W) -> W) -> W {
        let mut state = seed;
        for word in key {
            state = mix(state, word.clone());
            if self.attempt > 0 {
                state = mix(state, salt.clone());
            }
        }
        state
    }
}

/// [`mix_in_code`] is the same function.
fn mix(state: u32, word: u32) -> u32 {
    let product = (state ^ word).wrapping_mul(FACTOR);
    product ^ (product >> SHIFT)
}

fn mix_in_code() -> Lookup {
    let word = Range::from(0..=u32::MAX);
    Lookup::of_several("mix", &[("state", word), ("word", word)], |b, given| {
        let product = (&given[0] ^ &given[1]).wrapping_mul(FACTOR.into(), Type::U32);
        let product = b.bind("product", product);
        &product ^ (&product >> u64::from(SHIFT))
    })
}

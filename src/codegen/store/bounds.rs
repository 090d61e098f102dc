//! The box around a set of points, where a point is a few numbers.

use super::hash::SEED_BITS;
use crate::codegen::code::Range;

/// About what the code of a hash costs on a small chip.
const HASH_BITS: u64 = 300 * 8;

#[derive(Clone)]
pub struct Bounds {
    /// One for each number.
    pub sides: Vec<Side>,
    pub points: u64,
}

/// The least and the greatest value of one number.
#[derive(Clone, Copy)]
pub struct Side {
    pub min: u64,
    pub max: u64,
}

impl Side {
    fn len(self) -> u64 {
        self.max - self.min + 1
    }
}

/// Part of a key's word: some of the bits of a number less its least value, times a weight.
pub(super) struct Digit {
    pub number: usize,
    pub shift: u64,
    pub weight: u64,
}

impl Bounds {
    /// There must be at least one point.
    pub fn new(width: usize, all: impl Iterator<Item: AsRef<[u64]>>) -> Self {
        let empty = Side {
            min: u64::MAX,
            max: 0,
        };
        let mut sides = vec![empty; width];
        let mut points = 0;
        for point in all {
            for (side, &number) in sides.iter_mut().zip(point.as_ref()) {
                side.min = side.min.min(number);
                side.max = side.max.max(number);
            }
            points += 1;
        }
        Self { sides, points }
    }

    pub fn ranges(&self) -> impl Iterator<Item = Range> {
        self.sides.iter().map(|side| (side.min..=side.max).into())
    }

    /// About the bytes of the smaller form, with `bits` of value in a slot.
    pub fn least_size(&self, bits: u64) -> usize {
        let least = self.array_bits(bits).min(self.hash_bits(bits));
        usize::try_from(least / 8).unwrap_or(usize::MAX)
    }

    /// Whether a hash is smaller than an array over the whole box.
    pub fn suits_a_hash(&self, bits: u64) -> bool {
        self.hash_bits(bits) < self.array_bits(bits)
    }

    /// How many points the box has room for.
    pub fn volume(&self) -> u64 {
        let lens = self.sides.iter().map(|side| side.len());
        lens.fold(1, u64::saturating_mul)
    }

    fn array_bits(&self, bits: u64) -> u64 {
        match self.volume() {
            volume if volume <= u32::MAX.into() => volume * bits,
            _ => u64::MAX,
        }
    }

    fn hash_bits(&self, bits: u64) -> u64 {
        // In eighths of a bit. A float's logarithm would link a library that slows every start.
        let eighths = |side: &Side| match side.len() {
            len @ ..=0xff => len.pow(8).ilog2(),
            len => 8 * len.ilog2() + 4,
        };
        let key_bits = u64::from(self.sides.iter().map(eighths).sum::<u32>() / 8 + 1);
        self.points * (key_bits + SEED_BITS + bits) + HASH_BITS
    }

    /// Packs the numbers into words of 32 bits, with the last one varying fastest.
    pub(super) fn words(&self) -> Vec<Vec<Digit>> {
        let mut words = Vec::new();
        let mut word = Vec::new();
        let mut weight = 1_u64;
        for (number, side) in self.sides.iter().enumerate().rev() {
            let span = side.max - side.min;
            for shift in [0, 32].into_iter().filter(|&shift| span >> shift > 0) {
                let base = (span >> shift).min(u32::MAX.into()) + 1;
                if weight.saturating_mul(base) > 1 << 32 {
                    weight = 1;
                    words.push(std::mem::take(&mut word));
                }
                word.push(Digit {
                    number,
                    shift,
                    weight,
                });
                weight *= base;
            }
        }
        words.push(word);
        words
    }
}

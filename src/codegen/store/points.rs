//! A slot for each of a set of points, where a point is a few numbers.
//!
//! Where the points are dense, the slots are all of the box around them. Where they are sparse, a
//! perfect hash gives the slot, which holds its point's key so that no other point is taken for it.

use super::hash::{PerfectHash, SEED_BITS};
use super::{Fields, column_of};
use crate::codegen::code::{Expr, Lookup, Range, Type};

/// About what the code of a hash costs on a small chip.
const HASH_BITS: u64 = 300 * 8;

/// The box around some points.
pub struct Bounds {
    /// The least and the greatest of each number.
    pub ends: Vec<(u64, u64)>,
    pub points: u64,
}

/// Part of a key's word: some of the bits of a number less its least value, times a weight.
struct Digit {
    number: usize,
    shift: u64,
    weight: u64,
}

pub struct Points {
    pub bounds: Bounds,
    /// The words of a key. With no hash there is one, and it is the slot.
    words: Vec<Vec<Digit>>,
    /// With a hash, each word of each slot's key.
    hashed: Option<(PerfectHash, Vec<Vec<u32>>)>,
}

impl Bounds {
    /// There must be at least one point.
    pub fn new(width: usize, all: impl Iterator<Item: AsRef<[u64]>>) -> Self {
        let (mut ends, mut points) = (vec![(u64::MAX, 0); width], 0);
        for point in all {
            for (ends, &number) in ends.iter_mut().zip(point.as_ref()) {
                *ends = (ends.0.min(number), ends.1.max(number));
            }
            points += 1;
        }
        Self { ends, points }
    }

    pub fn ranges(&self) -> impl Iterator<Item = Range> {
        self.ends.iter().map(|&(min, max)| (min..=max).into())
    }

    /// About the bits that an array takes and that a hash does, with `bits` of value in a slot.
    pub fn costs(&self, bits: u64) -> [u64; 2] {
        let sides = || self.ends.iter().map(|(min, max)| max - min + 1);
        let array = match sides().fold(1, u64::saturating_mul) {
            volume if volume <= u32::MAX.into() => volume * bits,
            _ => u64::MAX,
        };
        // In eighths of a bit. A float's logarithm would link a library that slows every start.
        let eighths = |side: u64| match side {
            ..=0xff => side.pow(8).ilog2(),
            _ => 8 * side.ilog2() + 4,
        };
        let key = u64::from(sides().map(eighths).sum::<u32>() / 8 + 1);
        [array, self.points * (key + SEED_BITS + bits) + HASH_BITS]
    }

    /// Packs the numbers into words of 32 bits, with the last one varying fastest.
    fn words(&self) -> Vec<Vec<Digit>> {
        let (mut words, mut weight) = (vec![Vec::new()], 1_u64);
        for (number, (min, max)) in self.ends.iter().enumerate().rev() {
            for shift in [0, 32].into_iter().filter(|&by| (max - min) >> by > 0) {
                let side = ((max - min) >> shift).min(u32::MAX.into()) + 1;
                if weight.saturating_mul(side) > 1 << 32 {
                    weight = 1;
                    words.push(Vec::new());
                }
                let last = words.len() - 1;
                words[last].push(Digit {
                    number,
                    shift,
                    weight,
                });
                weight *= side;
            }
        }
        words
    }
}

impl Points {
    /// Chooses the smaller form, for about `bits` of value in a slot. No two `points` may be equal.
    pub fn new(bounds: Bounds, points: impl Iterator<Item: AsRef<[u64]>>, bits: u64) -> Self {
        let ([array, hash], words) = (bounds.costs(bits), bounds.words());
        let mut this = Self {
            bounds,
            words,
            hashed: None,
        };
        if hash < array {
            let mut all = Vec::new();
            points.for_each(|point| all.extend(this.key(point.as_ref())));
            let keys = Vec::from_iter(all.chunks(this.words.len()));
            let hash = PerfectHash::new(&keys);
            // A spare slot holds a key that hashes elsewhere, and so matches nothing.
            let mut stored = Vec::from_iter(keys[0].iter().map(|&word| vec![word; hash.slots]));
            for key in keys {
                let slot = hash.slot(key);
                (stored.iter_mut().zip(key)).for_each(|(words, &word)| words[slot] = word);
            }
            this.hashed = Some((hash, stored));
        }
        this
    }

    /// How many slots there are. With a hash, the last is for all other points of the box.
    pub fn len(&self) -> usize {
        let sides = self.bounds.ends.iter().map(|(min, max)| max - min + 1);
        match &self.hashed {
            Some((hash, _)) => hash.slots + 1,
            None => sides.product::<u64>() as usize,
        }
    }

    /// Whether some point of the box is not one of these. No such point shares a slot with one.
    pub fn has_gaps(&self) -> bool {
        self.len() as u64 > self.bounds.points
    }

    pub fn slot(&self, point: &[u64]) -> usize {
        match &self.hashed {
            Some((hash, _)) => hash.slot(&Vec::from_iter(self.key(point))),
            None => self.key(point).sum::<u32>() as usize,
        }
    }

    fn key(&self, point: &[u64]) -> impl Iterator<Item = u32> {
        let digit = |digit: &Digit| {
            let offset = point[digit.number] - self.bounds.ends[digit.number].0;
            (offset >> digit.shift) as u32 * digit.weight as u32
        };
        (self.words.iter()).map(move |digits| digits.iter().map(digit).sum())
    }

    fn key_in_code(&self, point: &[Expr]) -> Vec<Expr> {
        let digit = |digit: &Digit| {
            let offset = point[digit.number].unchecked_sub(self.bounds.ends[digit.number].0);
            ((offset >> digit.shift) & u64::from(u32::MAX)).narrowed() * digit.weight
        };
        let word = |digits: &Vec<Digit>| digits.iter().rev().map(digit).reduce(|a, b| a + b);
        Vec::from_iter(self.words.iter().map(|it| word(it).unwrap_or(0.into())))
    }

    /// [`Self::slot`] as code, of any point of the box. Its tables' names start with `name`.
    pub fn slot_in_code(&self, name: &str, point: &[Expr]) -> Expr {
        let key = self.key_in_code(point);
        let Some((hash, stored)) = &self.hashed else {
            return key[0].clone();
        };
        let names = Vec::from_iter((0..key.len()).map(|at| format!("word{at}")));
        let any = self
            .bounds
            .ranges()
            .map(|it| Expr::any("", Type::U64).assume(it));
        let ranges = self
            .key_in_code(&Vec::from_iter(any))
            .into_iter()
            .map(|it| it.range);
        let parameters = Vec::from_iter(names.iter().map(String::as_str).zip(ranges));
        let find = Lookup::of_several(&format!("{name}_slot"), &parameters, |b, key| {
            let slot = b.bind("slot", hash.slot_in_code(&format!("{name}_seeds"), key));
            let matches = key
                .iter()
                .zip(stored)
                .zip(&names)
                .map(|((word, all), part)| {
                    let table =
                        |all: &[u32]| Fields::tight(all).function(&format!("{name}_{part}"));
                    column_of(all, table).at(&slot).is(word)
                });
            let is_held = matches.fold(true.into(), Expr::and);
            is_held.choose(slot, hash.slots as u64)
        });
        find.of(&key)
    }
}

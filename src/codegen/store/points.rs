//! A slot for each of a set of points, where a point is a few numbers.
//!
//! Where the points are dense, the slots are all of the box around them. Where they are sparse, a
//! perfect hash gives the slot, which holds its point's key so that no other point is taken for it.

use std::rc::Rc;

use super::bounds::{Bounds, Digit};
use super::hash::PerfectHash;
use super::{Fields, column_of};
use crate::codegen::code::{Expr, Lookup, Type};
use crate::game::Error;

pub struct Points {
    pub bounds: Bounds,
    /// The words of a key. With no hash there is one, and it is the slot.
    words: Vec<Vec<Digit>>,
    hashed: Option<Hashed>,
}

struct Hashed {
    hash: PerfectHash,
    /// For each word of a key, its value in each slot.
    stored: Vec<Vec<u32>>,
}

impl Hashed {
    fn new(keys: &[&[u32]]) -> Result<Self, Error> {
        let hash = PerfectHash::new(keys)?;
        // A spare slot holds a key that hashes elsewhere, and so matches nothing.
        let mut stored = Vec::from_iter(keys[0].iter().map(|&word| vec![word; hash.slots]));
        for key in keys {
            let slot = hash.slot(key);
            for (column, &word) in stored.iter_mut().zip(*key) {
                column[slot] = word;
            }
        }
        Ok(Self { hash, stored })
    }
}

impl Points {
    /// Chooses the smaller form, for about `bits` of value in a slot. No two `points` may be equal.
    pub fn new(
        bounds: Bounds,
        points: impl Iterator<Item: AsRef<[u64]>>,
        bits: u64,
    ) -> Result<Self, Error> {
        let mut this = Self {
            words: bounds.words(),
            bounds,
            hashed: None,
        };
        if this.bounds.suits_a_hash(bits) {
            let mut all = Vec::new();
            points.for_each(|point| all.extend(this.key(point.as_ref())));
            let keys = Vec::from_iter(all.chunks(this.words.len()));
            this.hashed = Some(Hashed::new(&keys)?);
        }
        Ok(this)
    }

    /// How many slots there are. With a hash, the last is for all other points of the box.
    pub fn len(&self) -> usize {
        match &self.hashed {
            Some(hashed) => hashed.hash.slots + 1,
            None => self.bounds.volume() as usize,
        }
    }

    /// Whether some point of the box is not one of these. No such point shares a slot with one.
    pub fn has_gaps(&self) -> bool {
        self.len() as u64 > self.bounds.points
    }

    pub fn slot(&self, point: &[u64]) -> usize {
        match &self.hashed {
            Some(hashed) => hashed.hash.slot(&Vec::from_iter(self.key(point))),
            None => self.key(point).sum::<u32>() as usize,
        }
    }

    fn key(&self, point: &[u64]) -> impl Iterator<Item = u32> {
        let value = |digit: &Digit| {
            let offset = point[digit.number] - self.bounds.sides[digit.number].min;
            (offset >> digit.shift) as u32 * digit.weight as u32
        };
        self.words
            .iter()
            .map(move |word| word.iter().map(value).sum())
    }

    fn key_in_code(&self, point: &[Expr]) -> Vec<Expr> {
        let value = |digit: &Digit| {
            let offset = point[digit.number].unchecked_sub(self.bounds.sides[digit.number].min);
            ((offset >> digit.shift) & u64::from(u32::MAX)).narrowed() * digit.weight
        };
        let sum = |word: &Vec<Digit>| {
            word.iter()
                .rev()
                .map(value)
                .fold(0.into(), |a: Expr, b| a + b)
        };
        self.words.iter().map(sum).collect()
    }

    /// [`Self::slot`] as code, of any point of the box. Its tables' names start with `name`.
    pub fn finder(self: &Rc<Self>, name: &str) -> Lookup {
        let by_key = match &self.hashed {
            Some(hashed) => self.search(name, hashed),
            None => Lookup::new(Expr::clone),
        };
        let points = self.clone();
        Lookup::formula(move |point| by_key.of(&points.key_in_code(point)))
    }

    /// A function from a key to its slot, or to the last slot if that holds another.
    fn search(&self, name: &str, Hashed { hash, stored }: &Hashed) -> Lookup {
        let any_number = |range| Expr::any("", Type::U64).assume(range);
        let any_key = self.key_in_code(&Vec::from_iter(self.bounds.ranges().map(any_number)));
        let names = Vec::from_iter((0..any_key.len()).map(|at| format!("word{at}")));
        let ranges = any_key.iter().map(|word| word.range);
        let parameters = Vec::from_iter(names.iter().map(String::as_str).zip(ranges));
        Lookup::of_several(&format!("{name}_slot"), &parameters, |b, key| {
            let slot = b.bind("slot", hash.slot_in_code(&format!("{name}_seeds"), key));
            let mut is_held = Expr::from(true);
            for (at, word) in key.iter().enumerate() {
                let table = |all: &[u32]| Fields::tight(all).function(&format!("{name}_word{at}"));
                is_held = is_held.and(column_of(&stored[at], table).at(&slot).is(word));
            }
            is_held.choose(slot, hash.slots as u64)
        })
    }
}

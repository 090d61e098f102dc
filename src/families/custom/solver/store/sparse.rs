//! A hash table of positions, whose numbers lie side by side with no allocation of their own.

use hashbrown::HashTable;

use crate::families::custom::refusal::Refusal;
use crate::families::custom::solver::cell::{Cell, UNSEEN};
use crate::families::custom::solver::memory;

#[derive(Debug)]
pub struct Sparse {
    width: usize,
    numbers: Vec<i64>,
    /// In the order that the positions came.
    pub cells: Vec<Cell>,
    places: HashTable<u32>,
}

fn hash(position: &[i64]) -> u64 {
    position.iter().fold(0, |hash, &number| {
        let product = u128::from(hash ^ number as u64 ^ 1 << 63) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    })
}

impl Sparse {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            numbers: Vec::new(),
            cells: Vec::new(),
            places: HashTable::new(),
        }
    }

    #[inline]
    pub fn place(&self, position: &[i64]) -> Option<usize> {
        let is_it = |&place: &u32| {
            let stored = &self.numbers[place as usize * self.width..];
            stored.iter().zip(position).all(|(a, b)| a == b)
        };
        let place = self.places.find(hash(position), is_it)?;
        Some(*place as usize)
    }

    /// Adds a position that is not there yet, as unseen, with at most `room` more bytes.
    pub fn add(&mut self, position: &[i64], mut room: usize) -> Result<(), Refusal> {
        let count = self.cells.len();
        if count == self.places.capacity() {
            // The new index is twice as large, and takes the place of the old.
            room = room
                .checked_sub(self.places.allocation_size())
                .ok_or(Refusal::Memory)?;
            self.index(count + 1)?;
        }
        if count == self.cells.capacity() {
            let bytes = size_of_val(position) + size_of::<Cell>();
            let more = memory::growth(count, bytes, room)?;
            memory::reserve(&mut self.numbers, more * self.width)?;
            memory::reserve(&mut self.cells, more)?;
        }
        self.numbers.extend_from_slice(position);
        self.cells.push(UNSEEN);
        self.enter(count);
        Ok(())
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&[i64], Cell) -> bool) {
        let width = self.width;
        let mut kept = 0;
        for place in 0..self.cells.len() {
            let numbers = place * width..(place + 1) * width;
            if keep(&self.numbers[numbers.clone()], self.cells[place]) {
                self.numbers.copy_within(numbers, kept * width);
                self.cells[kept] = self.cells[place];
                kept += 1;
            }
        }
        self.numbers.truncate(kept * width);
        self.numbers.shrink_to_fit();
        self.cells.truncate(kept);
        self.cells.shrink_to_fit();
        // This index is no larger than the one that it replaces.
        let _ = self.index(kept);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[i64], Cell)> {
        (self.numbers.chunks(self.width)).zip(self.cells.iter().copied())
    }

    pub fn bytes(&self) -> usize {
        8 * self.numbers.capacity() + 4 * self.cells.capacity() + self.places.allocation_size()
    }

    /// Builds the index anew. That reads the positions in order, and holds no old index meanwhile.
    /// If the system refuses this `capacity`, the positions still get an index.
    fn index(&mut self, capacity: usize) -> Result<(), Refusal> {
        self.places = HashTable::new();
        // An empty table has nothing to hash again.
        let reserved = self.places.try_reserve(capacity, |_| 0);
        self.places.reserve(self.cells.len(), |_| 0);
        for place in 0..self.cells.len() {
            self.enter(place);
        }
        reserved.map_err(|_| Refusal::System)
    }

    fn enter(&mut self, place: usize) {
        let hash_of = |&at: &u32| hash(&self.numbers[at as usize * self.width..][..self.width]);
        let place = place as u32;
        self.places.insert_unique(hash_of(&place), place, hash_of);
    }
}

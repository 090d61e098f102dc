//! A hash table of positions, whose numbers lie side by side with no allocation of their own.

use hashbrown::HashTable;

use super::cell::Cell;
use crate::families::custom::refusal::Refusal;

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

    /// Makes sure that one more position fits, with at most `room` more bytes.
    pub fn reserve(&mut self, mut room: usize) -> Result<(), Refusal> {
        let count = self.cells.len();
        if count == self.places.capacity() {
            room = (room.checked_sub(self.places.allocation_size())).ok_or(Refusal::Memory)?;
            self.index(count + 1);
        }
        if count == self.cells.capacity() {
            let more = more(count, 8 * self.width + 4, room)?;
            self.cells.reserve_exact(more);
            self.numbers.reserve_exact(more * self.width);
        }
        Ok(())
    }

    /// Adds a position that is not there yet.
    pub fn push(&mut self, position: &[i64], cell: Cell) -> &mut Cell {
        let place = self.cells.len();
        self.numbers.extend_from_slice(position);
        self.cells.push(cell);
        self.enter(place);
        &mut self.cells[place]
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&[i64], Cell) -> bool) {
        let (width, mut kept) = (self.width, 0);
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
        self.index(kept);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[i64], Cell)> {
        (self.numbers.chunks(self.width)).zip(self.cells.iter().copied())
    }

    pub fn bytes(&self) -> usize {
        8 * self.numbers.capacity() + 4 * self.cells.capacity() + self.places.allocation_size()
    }

    /// Builds the index anew. That reads the positions in order, and holds no old index meanwhile.
    fn index(&mut self, capacity: usize) {
        self.places = HashTable::new();
        self.places = HashTable::with_capacity(capacity);
        (0..self.cells.len()).for_each(|place| self.enter(place));
    }

    fn enter(&mut self, place: usize) {
        let hash_of = |&at: &u32| hash(&self.numbers[at as usize * self.width..][..self.width]);
        let place = place as u32;
        self.places.insert_unique(hash_of(&place), place, hash_of);
    }
}

/// How many items of `bytes` each to add to a full list of `count`, with `room` bytes to spare.
pub fn more(count: usize, bytes: usize, room: usize) -> Result<usize, Refusal> {
    match (count / 4 + 64).min(room / bytes) {
        0 => Err(Refusal::Memory),
        more => Ok(more),
    }
}

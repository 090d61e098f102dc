//! The cell of every position met: a flat array for a box of them, and a hash table for the rest.
//!
//! The box starts empty. It grows to hold a question's positions once the hash table has cost as
//! much time as the move would, so a game that is too sparse for it never pays for it.

mod dense;
mod sparse;

use super::cell::{self, Cell, OPEN, Outcome, UNSEEN};
use crate::families::custom::refusal::{MAX_BYTES, Refusal};
use crate::families::custom::rules::unsigned;
pub use dense::Dense;
use dense::volume;
use sparse::Sparse;

/// How many cells can be set up in the time of one search of the hash table.
const CELLS_PER_SEARCH: usize = 128;

/// Below so many cells, a side that is outgrown doubles.
const SMALL_BOX: usize = 1 << 23;

#[derive(Debug)]
pub struct Store {
    pub dense: Dense,
    sparse: Sparse,
    /// The sides of a box that would hold this question's positions too.
    wanted: Vec<u64>,
    /// Searches of the hash table since the box last grew.
    searches: usize,
}

impl Store {
    pub fn new(width: usize) -> Self {
        Self {
            dense: Dense::empty(width),
            sparse: Sparse::new(width),
            wanted: vec![0; width],
            searches: 0,
        }
    }

    /// Forgets how far earlier questions strayed from the box.
    pub fn begin_question(&mut self) {
        self.wanted.clone_from(&self.dense.sides);
    }

    /// `None` if `position` is not solved.
    pub fn outcome(&self, position: &[i64]) -> Option<Outcome> {
        cell::outcome(self.cell(position))
    }

    pub fn cell(&self, position: &[i64]) -> Cell {
        match self.dense.place(position) {
            Some(place) => self.dense.cells[place],
            None => (self.sparse.place(position)).map_or(UNSEEN, |at| self.sparse.cells[at]),
        }
    }

    /// A number that no other position has, for as long as the store stays as it is.
    pub fn place(&self, position: &[i64]) -> Option<usize> {
        let after_box = || Some(self.dense.cells.len() + self.sparse.place(position)?);
        self.dense.place(position).or_else(after_box)
    }

    /// The cell of a position outside the box. If it has none, it gets one within `room` more bytes.
    pub fn find_or_add(&mut self, position: &[i64], room: usize) -> Result<Cell, Refusal> {
        self.searches += 1;
        if let Some(place) = self.sparse.place(position) {
            return Ok(self.sparse.cells[place]);
        }
        for (side, &number) in self.wanted.iter_mut().zip(position) {
            *side = (*side).max(number as u64 + 1);
        }
        if let Some(sides) = self.sides_due(room / size_of::<Cell>()) {
            self.grow(&sides);
        }
        if self.dense.place(position).is_none() {
            self.sparse.add(position, room)?;
        }
        Ok(UNSEEN)
    }

    /// Whether the limit on memory allows a box around all of this question's positions so far.
    pub fn could_box_all(&self) -> bool {
        volume(self.wanted.iter().copied()) <= MAX_BYTES / size_of::<Cell>()
    }

    /// Changes the cell of a position that has one.
    #[inline(always)]
    pub fn set(&mut self, position: &[i64], cell: Cell) {
        if let Some(place) = self.dense.place(position) {
            self.dense.cells[place] = cell;
        } else if let Some(place) = self.sparse.place(position) {
            self.sparse.cells[place] = cell;
        }
    }

    /// Forgets the unsolved positions of a refused question, whose stack held `open`.
    pub fn abandon<'a>(&mut self, open: impl Iterator<Item = &'a [i64]>) {
        for position in open {
            if let Some(place) = self.dense.place(position) {
                self.dense.cells[place] = UNSEEN;
            }
        }
        self.sparse.retain(|_, cell| cell > OPEN);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.dense.cells) + self.sparse.bytes()
    }

    /// What a search of the hash table counts for, which grows as that outgrows the caches.
    pub fn steps_per_search(&self) -> u64 {
        (self.sparse.cells.len() as u64 >> 12).clamp(60, 900)
    }

    /// What a read from far across the box counts for, which grows in the same way.
    pub fn steps_per_read(&self) -> u64 {
        (self.dense.cells.len() as u64 >> 18).clamp(1, 24)
    }

    /// Every solved position.
    pub fn outcomes(&self) -> impl Iterator<Item = (Vec<u64>, Outcome)> {
        self.solved(cell::outcome)
    }

    /// The same, with what `read` makes of each cell. It gives nothing for one that is unsolved.
    pub fn solved<T>(
        &self,
        read: impl Fn(Cell) -> Option<T> + Copy,
    ) -> impl Iterator<Item = (Vec<u64>, T)> {
        let places = self.dense.cells.iter().enumerate();
        let in_box = places.filter_map(move |(place, &cell)| {
            let value = read(cell)?;
            Some((unsigned(&self.dense.position(place)), value))
        });
        let others = self.sparse.iter();
        in_box.chain(others.filter_map(move |(at, cell)| Some((unsigned(at), read(cell)?))))
    }

    /// The sides of a box of at most `room` cells that holds what is wanted, if it is time for one.
    fn sides_due(&self, room: usize) -> Option<Vec<u64>> {
        let earned = CELLS_PER_SEARCH * self.searches.saturating_sub(self.sparse.cells.len() / 2);
        let affordable = earned.min(room);
        // A side that is outgrown once is likely to be again. Only a large box must be sparing.
        let is_small = self.dense.cells.len() < SMALL_BOX;
        let pairs = self.wanted.iter().zip(&self.dense.sides);
        let generous = pairs.map(|(&wanted, &old)| match wanted > old {
            true => wanted.max(old + if is_small { old } else { old / 4 }),
            false => old,
        });
        let generous_volume = volume(generous.clone());
        if generous_volume <= affordable {
            return Some(generous.collect());
        }
        let only_exact_fits =
            generous_volume > room && volume(self.wanted.iter().copied()) <= affordable;
        only_exact_fits.then(|| self.wanted.clone())
    }

    /// Moves to a box with these `sides`. If the system lacks the memory, the hash table goes on.
    fn grow(&mut self, sides: &[u64]) {
        self.searches = 0;
        let Some(grown) = self.dense.grown_to(sides) else {
            return;
        };
        self.dense = grown;
        for (position, cell) in self.sparse.iter() {
            if let Some(place) = self.dense.place(position) {
                self.dense.cells[place] = cell;
            }
        }
        self.sparse
            .retain(|position, _| self.dense.place(position).is_none());
        self.begin_question();
    }
}

//! The cell of every position met: a flat array for a box of them, and a hash table for the rest.
//!
//! The box starts empty. It grows to hold a question's positions once the hash table has cost as
//! much time as the move would, so a game that is too sparse for it never pays for it.

use super::cell::{self, Cell, OPEN, Outcome, UNSEEN};
use super::sparse::Sparse;
use crate::families::custom::refusal::{MAX_BYTES, Refusal};
use crate::families::custom::rules::unsigned;

/// How many cells can be set up in the time of one search of the hash table.
const CELLS_PER_SEARCH: usize = 128;

#[derive(Debug)]
pub struct Store {
    pub dense: Dense,
    sparse: Sparse,
    /// The sides of a box that would hold this question's positions too.
    wanted: Vec<u64>,
    /// Searches of the hash table since the box last grew.
    searches: usize,
}

/// The positions whose every number is less than its side. The last number varies fastest.
#[derive(Debug)]
pub struct Dense {
    pub sides: Vec<u64>,
    pub cells: Vec<Cell>,
}

impl Store {
    pub fn new(width: usize) -> Self {
        Self {
            dense: Dense::new(vec![0; width]),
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

    /// The cell of a position outside the box. `elsewhere` counts the solver's other bytes.
    pub fn outside(&mut self, position: &[i64], elsewhere: usize) -> Result<&mut Cell, Refusal> {
        self.searches += 1;
        if let Some(place) = self.sparse.place(position) {
            return Ok(&mut self.sparse.cells[place]);
        }
        for (side, &number) in self.wanted.iter_mut().zip(position) {
            *side = (*side).max(number as u64 + 1);
        }
        let room = MAX_BYTES.saturating_sub(self.bytes() + elsewhere);
        if self.grow(room / size_of::<Cell>())
            && let Some(place) = self.dense.place(position)
        {
            return Ok(&mut self.dense.cells[place]);
        }
        self.sparse.reserve(room)?;
        Ok(self.sparse.push(position, UNSEEN))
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
        let dense = self
            .dense
            .cells
            .iter()
            .enumerate()
            .filter_map(|(place, &cell)| {
                cell::outcome(cell).map(|outcome| (unsigned(&self.dense.position(place)), outcome))
            });
        let sparse = self.sparse.iter();
        dense.chain(sparse.filter_map(|(at, cell)| Some((unsigned(at), cell::outcome(cell)?))))
    }

    /// Moves to a box of at most `room` cells that holds what is wanted, if that is due.
    fn grow(&mut self, room: usize) -> bool {
        // A side that is outgrown once is likely to be again.
        let generous = (self.wanted.iter().zip(&self.dense.sides)).map(|(&wanted, &old)| {
            if wanted > old {
                wanted.max(old + old / 4)
            } else {
                old
            }
        });
        let earned = CELLS_PER_SEARCH * self.searches.saturating_sub(self.sparse.cells.len() / 2);
        let exact = self.wanted.iter().copied();
        let sides = match (volume(generous.clone()), volume(exact.clone())) {
            (cells, _) if cells <= earned.min(room) => generous.collect(),
            (over, cells) if over > room && cells <= earned.min(room) => exact.collect(),
            _ => return false,
        };
        let old = std::mem::replace(&mut self.dense, Dense::new(sides));
        let row = old.sides[old.sides.len() - 1].max(1) as usize;
        for (index, cells) in old.cells.chunks(row).enumerate() {
            if cells.iter().any(|&cell| cell != UNSEEN)
                && let Some(place) = self.dense.place(&old.position(index * row))
            {
                self.dense.cells[place..][..row].copy_from_slice(cells);
            }
        }
        self.sparse.retain(|position, cell| {
            let place = self.dense.place(position);
            place.map(|place| self.dense.cells[place] = cell).is_none()
        });
        self.searches = 0;
        self.begin_question();
        true
    }
}

/// With a round number for a side, a column would crowd into one corner of the cache.
fn padded(side: u64) -> u64 {
    side + u64::from(side > 0 && side.is_multiple_of(64))
}

fn volume(sides: impl Iterator<Item = u64>) -> usize {
    let cells = sides.fold(1, |cells: u64, side| cells.saturating_mul(padded(side)));
    usize::try_from(cells).unwrap_or(usize::MAX)
}

impl Dense {
    fn new(sides: Vec<u64>) -> Self {
        let sides = Vec::from_iter(sides.into_iter().map(padded));
        let cells = vec![UNSEEN; sides.iter().product::<u64>() as usize];
        Self { sides, cells }
    }

    #[inline(always)]
    pub fn place(&self, position: &[i64]) -> Option<usize> {
        let mut place = 0;
        for (&side, &number) in self.sides.iter().zip(position) {
            if number as u64 >= side {
                return None;
            }
            place = place * side + number as u64;
        }
        Some(place as usize)
    }

    fn position(&self, place: usize) -> Vec<i64> {
        let (mut rest, mut position) = (place as u64, vec![0; self.sides.len()]);
        for (number, side) in position.iter_mut().zip(&self.sides).rev() {
            (*number, rest) = ((rest % side) as i64, rest / side);
        }
        position
    }
}

//! A flat array of the cells in a box of positions.

use crate::families::custom::solver::cell::{Cell, UNSEEN};

/// The positions whose every number is less than its side. The last number varies fastest.
#[derive(Debug)]
pub struct Dense {
    pub sides: Vec<u64>,
    pub cells: Vec<Cell>,
}

/// With a round number for a side, a column would crowd into one corner of the cache.
fn padded(side: u64) -> u64 {
    side + u64::from(side > 0 && side.is_multiple_of(64))
}

/// How many cells a box with at least these `sides` has.
pub fn volume(sides: impl Iterator<Item = u64>) -> usize {
    let cells = sides.map(padded).fold(1, u64::saturating_mul);
    usize::try_from(cells).unwrap_or(usize::MAX)
}

impl Dense {
    /// A box of no positions, each of so many numbers.
    pub fn empty(width: usize) -> Self {
        Self {
            sides: vec![0; width],
            cells: Vec::new(),
        }
    }

    /// A copy with at least these `sides`, unless the system lacks the memory.
    pub fn grown_to(&self, sides: &[u64]) -> Option<Self> {
        let mut grown = Self {
            sides: sides.iter().copied().map(padded).collect(),
            // Zeroed by the system, so the cells that stay unseen cost nothing.
            cells: bytemuck::try_zeroed_vec(volume(sides.iter().copied())).ok()?,
        };
        let row = self.sides[self.sides.len() - 1].max(1) as usize;
        for (index, cells) in self.cells.chunks(row).enumerate() {
            if let Some(last) = cells.iter().rposition(|&cell| cell != UNSEEN) {
                let start = grown.place(&self.position(index * row))?;
                grown.cells[start..=start + last].copy_from_slice(&cells[..=last]);
            }
        }
        Some(grown)
    }

    #[inline(always)]
    pub fn place(&self, position: &[i64]) -> Option<usize> {
        // For the commonest widths, a loop would cost more than the arithmetic.
        match (position, &self.sides[..]) {
            (&[n], &[side]) => return ((n as u64) < side).then_some(n as usize),
            (&[a, b], &[rows, columns]) => {
                let is_inside = (a as u64) < rows && (b as u64) < columns;
                return is_inside.then(|| (a as u64 * columns + b as u64) as usize);
            }
            _ => {}
        }
        let mut place = 0;
        for (&side, &number) in self.sides.iter().zip(position) {
            if number as u64 >= side {
                return None;
            }
            place = place * side + number as u64;
        }
        Some(place as usize)
    }

    /// The inverse of [`Self::place`].
    pub fn position(&self, place: usize) -> Vec<i64> {
        let mut position = vec![0; self.sides.len()];
        let mut rest = place as u64;
        for (number, side) in position.iter_mut().zip(&self.sides).rev() {
            *number = (rest % side) as i64;
            rest /= side;
        }
        position
    }
}

//! The ways to store a list of numbers, each with the code that reads it. Nothing here knows a game.

mod automaton;
mod bounds;
mod fields;
mod hash;
mod points;
mod search;

use super::code::{Expr, Lookup};
use crate::codegen::Optimize;
use crate::storage::pack::TrieBuf;
pub use automaton::acceptor;
pub use bounds::Bounds;
pub use fields::Fields;
pub use points::Points;

/// Reads a list of numbers of any size, through functions whose names start with `name`.
pub fn column<N: Copy + Into<u64>>(name: &str, values: &[N], optimize: Optimize) -> Lookup {
    let largest = values.iter().map(|&value| value.into()).fold(0, u64::max);
    let half = |name: &str, shift: u32| {
        if largest >> shift == 0 {
            return Lookup::new(|_| 0.into());
        }
        let halves = Vec::from_iter(values.iter().map(|&value| (value.into() >> shift) as u32));
        column_of(&halves, |all| {
            Store::new(all, optimize).reader(name, "table")
        })
    };
    let low = half(name, 0);
    let high = half(&format!("{name}_high"), 32);
    let read = move |at: &Expr| ((high.at(at) << 32) | low.at(at)).assume_at_most(largest);
    let last = values.len() as u64 - 1;
    // Several loads would each work the index out again.
    match optimize == Optimize::Size || largest > u32::MAX.into() {
        true => Lookup::function(&format!("{name}_at"), last, |_, at| read(&at)),
        false => Lookup::new(read),
    }
}

/// The `table` of `values`, unless they are all the same and need none.
pub fn column_of(values: &[u32], table: impl FnOnce(&[u32]) -> Lookup) -> Lookup {
    let first = values[0];
    match values.iter().all(|&value| value == first) {
        true => Lookup::new(move |_| u64::from(first).into()),
        false => table(values),
    }
}

#[derive(Clone, Debug)]
pub enum Store {
    /// One array, with each number at its own index.
    Flat(Fields),
    /// Each number is a place in a list of the distinct ones.
    Palette { places: Box<Store>, palette: Fields },
    /// As [`crate::storage::Trie`], but its index may be stored in any way.
    Trie {
        index: Box<Store>,
        leaves: Fields,
        block_log2: u32,
        stride_log2: u32,
    },
}

impl Store {
    /// For speed, one load; or for size, the fewest bytes of data and code.
    pub fn new(values: &[u32], optimize: Optimize) -> Self {
        match optimize {
            Optimize::Speed => Self::Flat(Fields::aligned(values)),
            Optimize::Size => search::smallest(values),
        }
    }

    /// For a long list with few distinct numbers, which even for speed is too large to keep flat.
    pub fn shared(values: &[u32], optimize: Optimize) -> Self {
        match optimize {
            Optimize::Speed => Self::two_level(values),
            Optimize::Size => search::smallest(values),
        }
    }

    /// The smallest that takes two loads.
    pub fn two_level(values: &[u32]) -> Self {
        let TrieBuf {
            index,
            leaves,
            block_log2,
            stride_log2,
        } = TrieBuf::smallest(values);
        let blocks = values.len().div_ceil(1 << block_log2);
        let cells = leaves.view().len();
        Self::Trie {
            index: Self::Flat(Fields::from_cells(index, blocks)).into(),
            leaves: Fields::from_cells(leaves, cells),
            block_log2,
            stride_log2,
        }
    }

    /// The bytes of data, and about as many as the code that reads them has on a small chip.
    pub fn cost(&self) -> usize {
        const JOIN_BYTES: usize = 10;
        match self {
            Self::Flat(fields) => fields.cost(),
            Self::Palette { places, palette } => places.cost() + palette.cost(),
            Self::Trie { index, leaves, .. } => index.cost() + leaves.cost() + JOIN_BYTES,
        }
    }

    /// Reads it through a function for each array. The last to be read is called `name`, and the
    /// others get names that start with `stem`.
    pub fn reader(self, stem: &str, name: &str) -> Lookup {
        let mut level = 0;
        self.read(format!("{stem}_{name}"), &mut || {
            level += 1;
            match level {
                1 => format!("{stem}_index"),
                _ => format!("{stem}_index{level}"),
            }
        })
    }

    fn read(self, name: String, next_name: &mut impl FnMut() -> String) -> Lookup {
        let array = |fields: Fields| fields.function(&name);
        match self {
            Self::Flat(fields) => array(fields),
            Self::Palette { places, palette } => {
                let places = places.read(next_name(), next_name);
                let palette = array(palette);
                Lookup::new(move |at| palette.at(places.at(at)))
            }
            Self::Trie {
                index,
                leaves,
                block_log2,
                stride_log2,
            } => {
                let index = index.read(next_name(), next_name);
                let last = leaves.len as u64 - 1;
                let leaves = array(leaves);
                let block = 1_u64 << block_log2;
                Lookup::new(move |at| {
                    let start = index.at(at / block) * (1_u64 << stride_log2);
                    let offset = (at % block).assume_at_most(block - 1);
                    leaves.at((start + offset).assume_at_most(last))
                })
            }
        }
    }
}

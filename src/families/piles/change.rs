//! A move in any game on several piles, and how it is written.

use std::fmt::{self, Display, Formatter};

use crate::text::Joined;

/// A move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The index of the pile that it changes.
    pub pile: usize,
    pub pieces: Pieces,
}

/// What a move leaves of a pile, in ascending order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pieces {
    /// As [`Cuts::leaves`](super::Cuts::leaves) gives them, where 0 is no pile.
    Parts([u64; 2]),
    /// The numbers of each piece in turn. A piece of 0 may have moves, so it counts.
    Custom(Vec<u64>),
}

impl Pieces {
    /// The numbers that take the pile's place in a position. An emptied pile stays, as 0.
    pub fn numbers(&self) -> &[u64] {
        match self {
            Self::Parts([0, larger]) => std::slice::from_ref(larger),
            Self::Parts(both) => both,
            Self::Custom(numbers) => numbers,
        }
    }

    /// The same without what is no pile, as answers list them.
    pub fn leaves(&self) -> &[u64] {
        match self {
            Self::Parts([0, 0]) => &[],
            _ => self.numbers(),
        }
    }
}

/// The numbers of one pile. It displays as `3`, or as `(3,4)`.
#[derive(Clone, Copy)]
pub struct Pile<'a>(pub &'a [u64]);

impl Display for Pile<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            [size] => write!(f, "{size}"),
            numbers => write!(f, "({})", Joined(numbers, ",")),
        }
    }
}

/// A move that displays as `3->1`, `5->2+2` or `(3,4)->(1,4)+(2,4)`.
pub struct Spelt<'a> {
    pub from: &'a [u64],
    pub pieces: &'a [u64],
}

impl Spelt<'_> {
    /// What follows the arrow.
    pub fn right_side(&self) -> impl Display {
        Joined(self.pieces.chunks(self.from.len()).map(Pile), "+")
    }
}

impl Display for Spelt<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (self.from, self.pieces) {
            // A batch prints millions of these.
            ([from], [left]) => write!(f, "{from}->{left}"),
            _ => write!(f, "{}->{}", Pile(self.from), self.right_side()),
        }
    }
}

//! The one interface of every game: a position, its moves, and what each is worth.

use super::Fraction;

/// What best play brings a player.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Worth {
    /// A win, and if it is known, the moves left when the winner hurries and the loser delays.
    Win(Option<u64>),
    /// A loss, and the same.
    Loss(Option<u64>),
    /// The chance of losing, in a game that may have random players.
    Risk(Fraction),
}

impl Worth {
    pub(crate) fn new(wins: bool, length: Option<u64>) -> Self {
        match wins {
            true => Self::Win(length),
            false => Self::Loss(length),
        }
    }

    /// Whether the player cannot lose.
    #[must_use]
    pub fn wins(&self) -> bool {
        match self {
            Self::Risk(chance) => chance.is_certain() && chance.parts_in(1) == 0,
            _ => matches!(self, Self::Win(_)),
        }
    }

    /// The moves left, if that is known.
    #[must_use]
    pub fn length(&self) -> Option<u64> {
        match *self {
            Self::Win(length) | Self::Loss(length) => length,
            Self::Risk(_) => None,
        }
    }
}

/// A solved game. A position `at` is a list of numbers, seen by the player to move, and must be
/// one that has been solved.
///
/// The first three methods make a game of two players. A family overrides the others where it has
/// more players, or too many moves to try each.
pub trait Game {
    type Move: Clone + PartialEq;

    /// The legal moves, each to a different position. With none, the game is over.
    fn moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = Self::Move>;

    /// The position that a move leaves.
    fn play(&self, at: &[u64], chosen: &Self::Move) -> Vec<u64>;

    /// What the position is worth to the player to move.
    fn worth(&self, at: &[u64]) -> Worth;

    /// What the move that left this position is worth to its maker. A length counts that move.
    fn worth_of_leaving(&self, at: &[u64]) -> Worth {
        let worth = self.worth(at);
        let length = worth.length().map(|rest| rest.saturating_add(1));
        Worth::new(!worth.wins(), length)
    }

    /// What a move is worth to the player who makes it.
    fn worth_of(&self, at: &[u64], chosen: &Self::Move) -> Worth {
        self.worth_of_leaving(&self.play(at, chosen))
    }

    fn is_over(&self, at: &[u64]) -> bool {
        self.moves(at).next().is_none()
    }

    /// For each player in the order of their turns, from the one to move: whether they play their
    /// best, and not at random.
    fn seats(&self, _at: &[u64]) -> Vec<bool> {
        vec![true; 2]
    }

    /// The same board, with the turn passed on by so many `seats`.
    fn pass(&self, at: &[u64], _seats: usize) -> Vec<u64> {
        at.to_vec()
    }

    /// The moves after which the mover cannot lose, in the order of [`Self::moves`].
    fn winning_moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = Self::Move> {
        self.moves(at)
            .filter(move |chosen| self.worth_of(at, chosen).wins())
    }

    /// The equally good moves that win soonest or lose latest, in the same order.
    fn best_moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = Self::Move> {
        let best = self.worth(at);
        self.moves(at)
            .filter(move |chosen| match self.worth_of(at, chosen) {
                worth if best.length().is_none() => worth.wins() == best.wins(),
                worth => worth == best,
            })
    }

    /// One of [`Self::best_moves`], and always the same.
    fn best_move(&self, at: &[u64]) -> Option<Self::Move> {
        self.best_moves(at).next()
    }
}

//! One view of every game.

use std::fmt::{self, Debug, Formatter};

use super::{QueryError, Table, Worth};
use crate::families::{AnySolution, Family, with_family};
use crate::game::Game;

/// A position of any game. A move is given as the turn that it leaves.
///
/// | Game | Position |
/// |---|---|
/// | Subtraction | `[n, last_key]`. The key is 0, or left out, at the opening |
/// | Several piles | The piles. One that is emptied stays as 0, and a split puts its pieces in one's place |
/// | Several custom piles | The numbers of each in turn. A single pile may leave out its defaults |
/// | Counting | `[last_number, skills…]`, from the player to move on. It is over at the target |
/// | Custom | The numbers of `position`. Trailing ones that have a default may be left out |
///
/// ```
/// use takeaway_tables::generate::{Rules, Worth};
///
/// let table = Rules::nim().build()?.solve()?;
/// let turn = table.turn(&[3, 4, 5])?;
/// assert_eq!(turn.worth(), Worth::Win(None));
/// assert_eq!(turn.moves().count(), 12);
/// assert_eq!(turn.best_move().unwrap().position(), [1, 4, 5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Turn<'a> {
    solution: &'a AnySolution,
    at: Vec<u64>,
}

impl Table {
    /// The turn at `position`, whatever the game.
    ///
    /// # Errors
    ///
    /// If that is not one of the positions that the table holds.
    pub fn turn(&self, position: &[u64]) -> Result<Turn<'_>, QueryError> {
        let solution = &*self.solution;
        let at = with_family!(solution, |game| game.check(position))?;
        Ok(Turn { solution, at })
    }

    /// The turn at the rules' `start`, if they have one.
    #[must_use]
    pub fn start(&self) -> Option<Turn<'_>> {
        self.turn(&with_family!(&*self.solution, |game| game.start())?)
            .ok()
    }
}

/// The turns that the moves from a method of [`Game`] leave.
macro_rules! turns {
    ($turn:ident.$moves:ident) => {{
        let Turn { solution, at } = $turn;
        let positions: Box<dyn Iterator<Item = Vec<u64>>> = with_family!(solution, |game| {
            Box::new(
                game.$moves(at)
                    .into_iter()
                    .map(|chosen| game.play(at, &chosen)),
            )
        });
        positions.map(|at| Turn { solution, at })
    }};
}

impl Turn<'_> {
    /// Every number of the position.
    #[must_use]
    pub fn position(&self) -> &[u64] {
        &self.at
    }

    /// How many players there are. They move in turn, so a move passes to the next of them.
    #[must_use]
    pub fn players(&self) -> usize {
        with_family!(self.solution, |game| game.seats(&self.at).len())
    }

    /// Whether the rules have the player to move play at random, as in a counting game they may.
    #[must_use]
    pub fn is_random(&self) -> bool {
        with_family!(self.solution, |game| !game.seats(&self.at)[0])
    }

    /// Whether no move is left. [`Self::worth`] then says whether the player to move has won.
    #[must_use]
    pub fn is_over(&self) -> bool {
        with_family!(self.solution, |game| game.is_over(&self.at))
    }

    /// What the position is worth to the player to move.
    #[must_use]
    pub fn worth(&self) -> Worth {
        with_family!(self.solution, |game| game.worth(&self.at))
    }

    /// What the move that leaves this turn is worth to its maker. A length counts that move.
    #[must_use]
    pub fn worth_as_move(&self) -> Worth {
        with_family!(self.solution, |game| game.worth_of_leaving(&self.at))
    }

    /// Every legal move, each found as it is asked for.
    pub fn moves(&self) -> impl Iterator<Item = Self> {
        turns!(self.moves)
    }

    /// The moves after which the mover cannot lose.
    pub fn winning_moves(&self) -> impl Iterator<Item = Self> {
        turns!(self.winning_moves)
    }

    /// A move that wins soonest, loses latest or risks least, or `None` if the game is over.
    #[must_use]
    pub fn best_move(&self) -> Option<Self> {
        turns!(self.best_move).next()
    }
}

impl Debug for Turn<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Turn({:?})", self.at)
    }
}

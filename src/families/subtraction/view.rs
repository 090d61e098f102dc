//! Answers about a subtraction game on one pile.
//!
//! ```
//! use takeaway_tables::generate::Rules;
//!
//! let table = Rules::subtraction([1, 3, 4]).build()?.solve()?;
//! let turn = table.subtraction().unwrap().turn(10, None)?;
//! assert!(turn.wins() && turn.winning_moves().eq([1, 3]));
//! assert_eq!((turn.best_move(), turn.length()), (Some(3), Some(5)));
//! assert!(!turn.play(3).unwrap().wins());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt::{self, Debug, Formatter};

use super::{Position, Solution};
use crate::game::QueryError;

/// A solved game, from [`Table::subtraction`](crate::generate::Table::subtraction).
#[derive(Clone, Copy, Debug)]
pub struct Answers<'a>(&'a Solution);

impl<'a> Answers<'a> {
    /// The turn with `pile` left after the opponent took `last_key`, or `None` at the opening.
    ///
    /// # Errors
    ///
    /// If the pile is past `up_to`, or the key is not the game's.
    pub fn turn(self, pile: u64, last_key: Option<u32>) -> Result<Turn<'a>, QueryError> {
        let rules = &self.0.rules;
        QueryError::check(pile, rules.up_to)?;
        let missing = |key| QueryError::NoSuchKey { key };
        let index = |key: u32| rules.index_of(key.into()).ok_or(missing(key));
        let last = last_key.map(index).transpose()?;
        Ok(self.0.turn(Position { n: pile, last }))
    }
}

impl Solution {
    /// The answers of a complete table.
    pub(crate) fn answers(&self) -> Answers<'_> {
        self.solve_lengths();
        Answers(self)
    }

    /// The turn at `position`, whose pile [`Self::fold`] must cover.
    #[inline]
    pub(crate) fn turn(&self, position: Position) -> Turn<'_> {
        Turn {
            game: self,
            position,
        }
    }
}

/// A position of a subtraction game. No question about it allocates or panics.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    game: &'a Solution,
    position: Position,
}

impl<'a> Turn<'a> {
    /// What is left of the pile.
    #[must_use]
    pub fn pile(self) -> u64 {
        self.position.n
    }

    /// The key that the opponent just took, or `None` at the opening.
    #[must_use]
    pub fn last_key(self) -> Option<u32> {
        Some(self.game.rules.keys()[self.position.last?])
    }

    /// Whether the player to move wins with best play, or has already won by being stuck.
    #[must_use]
    pub fn wins(self) -> bool {
        self.game.wins(self.position)
    }

    /// The keys that may be taken, in ascending order. With none, the game is over.
    pub fn legal_moves(self) -> impl Iterator<Item = u32> + Clone + use<'a> {
        self.options().map(|(key, _)| key)
    }

    /// The keys that win, in ascending order.
    #[inline]
    pub fn winning_moves(self) -> impl Iterator<Item = u32> + Clone + use<'a> {
        let rules = &self.game.rules;
        let n = self.position.n;
        // With too many keys for a set, each that fits is tried.
        let (set, to_try) = match self.game.winning_set(self.position) {
            Some(set) => (set, &[][..]),
            None => (0, rules.keys()),
        };
        let fitting = to_try
            .iter()
            .copied()
            .take_while(move |&key| u64::from(key) <= n);
        let leaves_a_loss =
            move |&key: &u32| !self.game.wins(Position::opening(n - u64::from(key)));
        rules.keys_in(set).chain(fitting.filter(leaves_a_loss))
    }

    /// The smallest key that wins soonest or loses latest, or `None` if the game is over.
    ///
    /// Where [`Self::length`] is unknown, it is the largest winning key or else the smallest.
    #[must_use]
    pub fn best_move(self) -> Option<u32> {
        let Some(length) = self.length() else {
            let largest = self.winning_moves().last();
            return largest.or_else(|| self.legal_moves().next());
        };
        let keeps_to_it = |(_, next): &(u32, Self)| next.length() == length.checked_sub(1);
        self.options().find(keeps_to_it).map(|(key, _)| key)
    }

    /// How many more moves the game lasts, when the winner hurries and the loser delays.
    ///
    /// `None` for a pile past the solver's bound, in a game whose lengths it could not prove
    /// to follow a pattern.
    #[must_use]
    pub fn length(self) -> Option<u64> {
        self.game.length(self.position)
    }

    /// The opponent's turn after `key`, or `None` if that is no legal move.
    #[must_use]
    pub fn play(self, key: u32) -> Option<Self> {
        let chosen = self.options().find(|&(option, _)| option == key);
        chosen.map(|(_, next)| next)
    }

    /// Each legal key, and the opponent's turn after it.
    fn options(self) -> impl Iterator<Item = (u32, Self)> + Clone + use<'a> {
        let moves = self.game.rules.moves(self.position);
        moves.map(move |(key, position)| (key, Self { position, ..self }))
    }
}

impl Debug for Turn<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Turn({}, {:?})", self.pile(), self.last_key())
    }
}

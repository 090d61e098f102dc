//! The one way to ask about a subtraction game, whether its tables are baked or freshly solved.

use std::fmt::{self, Debug, Formatter};

use super::table::Lengths;
use super::{Position, Subtraction};
use crate::game::{Progress, Shareable};
use crate::storage::Fold;

/// How much must be known about a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Moves,
    /// The game's length too, where that can be had.
    Lengths,
}

/// The answers of one game.
pub trait Strategy: Shareable {
    fn rules(&self) -> &Subtraction;

    /// The piles that [`Self::row`] knows, and how it provably repeats.
    fn fold(&self) -> Fold;

    /// The set of keys that win from pile `n`, if they are allowed.
    ///
    /// A wide game has no sets. Its row is 1 if the player to move loses, and otherwise 0.
    fn row(&self, n: u64) -> u32;

    /// The lengths, once some are solved.
    fn lengths(&self) -> Option<Lengths<'_>>;

    /// The set of legal keys that win at `position`. A wide game has none.
    ///
    /// This and [`Self::length`] are here so that a baked table's constants fold into them.
    fn winning_set(&self, Position { n, last }: Position) -> Option<u32> {
        let rules = self.rules();
        (!rules.is_wide()).then(|| self.row(n) & rules.allowed(last))
    }

    /// The game's length from `position`, if that is solved.
    fn length(&self, Position { n, last }: Position) -> Option<u64> {
        let lengths = self.lengths().filter(|lengths| lengths.covers(n))?;
        Some(lengths.get(n, self.rules().column(last)))
    }

    /// Whether there is nothing left to solve for the piles up to `n`.
    fn is_ready(&self, _n: u64, _need: Need) -> bool {
        true
    }

    /// Solves the piles up to `n`, or as many as the limits allow.
    fn prepare(&mut self, _n: u64, _need: Need, _progress: Progress<'_>) {}
}

impl dyn Strategy {
    /// The turn at `position`, whose pile [`Strategy::fold`] must cover.
    #[inline]
    pub fn turn(&self, position: Position) -> Turn<'_> {
        let strategy = self;
        Turn { strategy, position }
    }
}

/// A position of a subtraction game. No question about it allocates or panics.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    strategy: &'a (dyn Strategy + 'static),
    pub(crate) position: Position,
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
        Some(self.strategy.rules().keys()[self.position.last?])
    }

    /// Whether the player to move wins with best play, or has already won by being stuck.
    #[must_use]
    pub fn wins(self) -> bool {
        match self.strategy.winning_set(self.position) {
            Some(set) => self.rules().mover_wins(self.position, set != 0),
            None => self.strategy.row(self.position.n) == 0,
        }
    }

    /// The keys that may be taken, in ascending order. With none, the game is over.
    pub fn legal_moves(self) -> impl Iterator<Item = u32> + Clone + use<'a> {
        self.options().map(|(key, _)| key)
    }

    /// The keys that win, in ascending order.
    #[inline]
    pub fn winning_moves(self) -> impl Iterator<Item = u32> + Clone + use<'a> {
        let (rules, n) = (self.strategy.rules(), self.position.n);
        let (set, wide) = match self.strategy.winning_set(self.position) {
            Some(set) => (set, &[][..]),
            None => (0, rules.keys()),
        };
        let fitting = wide
            .iter()
            .copied()
            .take_while(move |&key| u64::from(key) <= n);
        let wide = fitting.filter(move |&key| self.strategy.row(n - u64::from(key)) == 1);
        rules.keys_in(set).chain(wide)
    }

    /// The smallest key that wins soonest or loses latest, or `None` if the game is over.
    ///
    /// Where [`Self::length`] is unknown, it is the largest winning key or else the smallest.
    #[must_use]
    pub fn best_move(self) -> Option<u32> {
        let Some(length) = self.length() else {
            return self
                .winning_moves()
                .last()
                .or_else(|| self.legal_moves().next());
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
        self.strategy.length(self.position)
    }

    /// The opponent's turn after `key`, or `None` if that is no legal move.
    #[must_use]
    pub fn play(self, key: u32) -> Option<Self> {
        let chosen = self.options().find(|&(option, _)| option == key);
        chosen.map(|(_, next)| next)
    }

    pub(crate) fn rules(self) -> &'a Subtraction {
        self.strategy.rules()
    }

    /// Each legal key, and the opponent's turn after it.
    pub(crate) fn options(self) -> impl Iterator<Item = (u32, Self)> + Clone + use<'a> {
        let moves = self.strategy.rules().moves(self.position);
        moves.map(move |(key, position)| (key, Self { position, ..self }))
    }
}

impl Debug for Turn<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Turn({}, {:?})", self.pile(), self.last_key())
    }
}

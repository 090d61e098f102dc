//! What a subtraction game is, and which moves it allows.

use super::keys::{KeyList, MAX_KEYS, first_keys, members};
use crate::game::Stuck;

/// The rules of one subtraction game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtraction {
    pub keys: KeyList,
    /// For each key, the set that may follow it.
    pub replies: [u32; MAX_KEYS],
    pub stuck: Stuck,
    /// The largest pile that will be asked about, if there is one.
    pub up_to: Option<u64>,
    /// The pile that a match starts from, if the rules name one.
    pub start: Option<u64>,
}

/// A pile, and the index of the key that left it, which is `None` at the opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub n: u64,
    pub last: Option<usize>,
}

impl Position {
    pub const fn opening(n: u64) -> Self {
        Self { n, last: None }
    }
}

impl Subtraction {
    /// A game in which any key may follow any other.
    pub fn new(keys: KeyList, stuck: Stuck, up_to: Option<u64>) -> Self {
        let mut replies = [0; MAX_KEYS];
        let count = keys.as_slice().len().min(MAX_KEYS);
        replies[..count].fill(first_keys(count));
        Self {
            keys,
            replies,
            stuck,
            up_to,
            start: None,
        }
    }

    #[inline]
    pub fn keys(&self) -> &[u32] {
        self.keys.as_slice()
    }

    /// Whether there are too many keys for a set. Any of them may then follow any other.
    #[inline]
    pub fn has_many_keys(&self) -> bool {
        self.keys().len() > MAX_KEYS
    }

    /// Whether each key can be shown, and limit the next: they fit in a set, and are no series.
    pub fn has_few_keys(&self) -> bool {
        !self.has_many_keys() && self.keys.is_complete()
    }

    /// The largest pile that may be asked about.
    #[inline]
    pub fn largest_pile(&self) -> u64 {
        self.up_to.unwrap_or(u64::MAX)
    }

    pub fn largest_key(&self) -> u32 {
        self.keys()[self.keys().len() - 1]
    }

    /// The index of the key that has this value.
    pub fn index_of(&self, key: u64) -> Option<usize> {
        self.keys().binary_search(&key.try_into().ok()?).ok()
    }

    /// The set that may follow the `last`-th key, or every key at the opening.
    #[inline]
    pub fn allowed(&self, last: Option<usize>) -> u32 {
        match last.and_then(|index| self.replies.get(index)) {
            Some(&replies) => replies,
            None => first_keys(self.keys().len().min(MAX_KEYS)),
        }
    }

    /// Whether the `index`-th key may follow the `last`-th.
    pub fn allows(&self, last: Option<usize>, index: usize) -> bool {
        index >= MAX_KEYS || self.allowed(last) >> index & 1 == 1
    }

    /// Whether any key rules out another.
    pub fn is_restricted(&self) -> bool {
        self.lasts()
            .any(|last| self.allowed(last) != self.allowed(None))
    }

    /// The opening, and then each key as the last. A game of many keys needs only the opening.
    pub fn lasts(&self) -> impl Iterator<Item = Option<usize>> + Clone + use<> {
        let keys = if self.has_many_keys() {
            0
        } else {
            self.keys().len()
        };
        (0..=keys).map(|column| column.checked_sub(1))
    }

    /// The place of `last` in [`Self::lasts`], which is where a table keeps it.
    pub fn column(&self, last: Option<usize>) -> usize {
        last.filter(|_| !self.has_many_keys())
            .map_or(0, |index| index + 1)
    }

    /// The values of the keys in `set`, in ascending order.
    #[inline]
    pub fn keys_in(&self, set: u32) -> impl Iterator<Item = u32> + Clone {
        let keys = self.keys();
        members(set).map(|index| keys[index])
    }

    /// Each legal key's value and where it leads, in ascending order.
    pub fn moves(&self, from: Position) -> impl Iterator<Item = (u32, Position)> + Clone {
        let keys = self.keys().iter().copied().enumerate();
        let fitting = keys.take_while(move |&(_, key)| u64::from(key) <= from.n);
        let legal = fitting.filter(move |&(index, _)| self.allows(from.last, index));
        legal.map(move |(index, key)| {
            let next = Position {
                n: from.n - u64::from(key),
                last: Some(index),
            };
            (key, next)
        })
    }

    /// Whether the player to move wins, given whether they have a winning key.
    pub fn mover_wins(&self, position: Position, has_winning_key: bool) -> bool {
        has_winning_key || (self.stuck == Stuck::Wins && self.moves(position).next().is_none())
    }
}

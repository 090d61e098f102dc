//! Subtraction games: two players take turns to subtract a key, never going below 0.
//!
//! A set of keys is a `u32` in which bit `i` stands for the `i`-th smallest key.

/// The most keys a game may have: one for each bit of a key set.
pub const MAX_KEYS: usize = u32::BITS as usize;

/// The largest value of a key.
pub const MAX_KEY: u16 = 1000;

/// What happens to a player who has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stuck {
    Loses,
    Wins,
}

/// A key, and what the opponent may do after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The amount subtracted.
    pub key: u16,
    /// The set of keys that may follow.
    pub replies: u32,
}

/// The rules of one subtraction game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtraction {
    moves: [Move; MAX_KEYS],
    len: usize,
    pub stuck: Stuck,
}

impl Subtraction {
    /// Takes 1 to [`MAX_KEYS`] moves, in ascending order of key.
    pub const fn new(ascending: &[Move], stuck: Stuck) -> Self {
        let len = ascending.len();
        let mut moves = [Move { key: 0, replies: 0 }; MAX_KEYS];
        moves.split_at_mut(len).0.copy_from_slice(ascending);
        Self { moves, len, stuck }
    }

    /// The moves, in ascending order of key.
    pub const fn moves(&self) -> &[Move] {
        self.moves.split_at(self.len).0
    }

    pub const fn largest_key(&self) -> u16 {
        self.moves[self.len - 1].key
    }

    /// The keys that may follow the `last`-th key, or every key at the opening.
    pub const fn allowed(&self, last: Option<usize>) -> u32 {
        match last {
            Some(index) => self.moves[index].replies,
            None => first_keys(self.len),
        }
    }

    /// Which bit stands for the key of this value.
    pub fn index_of(&self, key: u64) -> Option<usize> {
        self.moves().iter().position(|m| u64::from(m.key) == key)
    }

    /// The value of every key, in ascending order.
    pub fn keys(&self) -> impl Iterator<Item = u16> + Clone {
        self.keys_in(self.allowed(None))
    }

    /// The values of the keys in `set`, in ascending order.
    pub fn keys_in(&self, set: u32) -> impl Iterator<Item = u16> + Clone {
        members(set).map(|index| self.moves[index].key)
    }
}

/// The set of the `count` smallest keys, for a `count` of at least 1.
pub const fn first_keys(count: usize) -> u32 {
    u32::MAX >> (MAX_KEYS - count)
}

/// The indices of the keys in `set`, in ascending order.
pub fn members(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let index = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        index
    })
}

//! One key of the pad.

use core::fmt;
use core::num::NonZeroU8;

use super::Keys;
use crate::builtin::shared::{CALCULATOR, PAD_SIDE};

const KEYS: usize = PAD_SIDE * PAD_SIDE;

/// The keys that may follow each key, from key 1 on.
static NEIGHBOURS: [Keys; KEYS] = {
    let mut table = [Keys::EMPTY; KEYS];
    let mut index = 0;
    while index < KEYS {
        table[index] = Keys::from_set(CALCULATOR.replies[index]);
        index += 1;
    }
    table
};

/// A key of the calculator: a digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(NonZeroU8);

impl Key {
    /// The key that shows `digit`.
    ///
    /// # Errors
    ///
    /// If `digit` is not 1 to 9.
    #[inline]
    pub const fn new(digit: u8) -> Result<Self, KeyError> {
        match NonZeroU8::new(digit) {
            Some(key) if digit as usize <= KEYS => Ok(Self(key)),
            _ => Err(KeyError { digit }),
        }
    }

    /// The digit on the key, which is the amount that it subtracts.
    #[inline]
    #[must_use]
    pub const fn digit(self) -> u8 {
        self.0.get()
    }

    /// The keys that may be pressed after this one.
    ///
    /// ```
    /// # use takeaway_tables::calculator::Key;
    /// assert_eq!(Key::new(9)?.neighbours().to_string(), "5 6 8");
    /// # Ok::<(), takeaway_tables::calculator::KeyError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn neighbours(self) -> Keys {
        let index = self.digit() as usize - 1;
        if index < KEYS {
            NEIGHBOURS[index]
        } else {
            Keys::EMPTY
        }
    }

    /// The table column of a last key: its digit, or 0 at the opening.
    #[inline]
    pub(crate) const fn column(last: Option<Self>) -> u8 {
        match last {
            Some(key) => key.digit(),
            None => 0,
        }
    }
}

impl TryFrom<u8> for Key {
    type Error = KeyError;

    #[inline]
    fn try_from(digit: u8) -> Result<Self, KeyError> {
        Self::new(digit)
    }
}

impl From<Key> for u8 {
    #[inline]
    fn from(key: Key) -> Self {
        key.digit()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A digit that is on no key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyError {
    /// The digit given.
    pub digit: u8,
}

impl fmt::Display for KeyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a key must be 1 to {KEYS}, not {}", self.digit)
    }
}

impl core::error::Error for KeyError {}

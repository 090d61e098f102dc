//! A set of keys.

use core::iter::FusedIterator;
use core::{fmt, ops};

use super::Key;
use crate::builtin::shared::PAD_SIDE;
use crate::families::subtraction::keys::first_keys;
use crate::text::Joined;

/// A set of [`Key`]s. It iterates in ascending order and displays as `1 3 7`.
///
/// ```
/// use takeaway_tables::calculator::{Key, winning_moves};
///
/// let keys = winning_moves(20);
/// assert_eq!(keys.iter().map(Key::digit).collect::<Vec<_>>(), [1, 3, 7]);
/// assert_eq!(keys.bits(), 0b1000_1010);
/// assert_eq!((keys - winning_moves(1)).to_string(), "3 7");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Keys(u16);

impl Keys {
    /// The set of no keys.
    pub const EMPTY: Self = Self(0);

    /// The set of all nine keys.
    pub const ALL: Self = Self::from_set(first_keys(PAD_SIDE * PAD_SIDE));

    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// From the solver's form, where bit 0 is key 1.
    pub(crate) const fn from_set(set: u32) -> Self {
        Self((set << 1) as u16)
    }

    /// The inverse of [`Self::from_set`].
    #[cfg(feature = "generate")]
    pub(crate) const fn to_set(self) -> u32 {
        self.0 as u32 >> 1
    }

    /// The keys in both sets, which is also `self & other`.
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The keys in either set, which is also `self | other`.
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The keys in this set but not in `other`, which is also `self - other`.
    #[inline]
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The keys in exactly one of the sets, which is also `self ^ other`.
    #[inline]
    #[must_use]
    pub const fn symmetric_difference(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// The keys that are not in the set, which is also `!self`.
    #[inline]
    #[must_use]
    pub const fn complement(self) -> Self {
        Self::ALL.difference(self)
    }

    /// Whether every key of this set is in `other`.
    #[inline]
    #[must_use]
    pub const fn is_subset(self, other: Self) -> bool {
        self.difference(other).is_empty()
    }

    /// The set as a mask in which bit `d` is set for key `d`.
    #[inline]
    #[must_use]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// Whether `key` is in the set.
    #[inline]
    #[must_use]
    pub const fn contains(self, key: Key) -> bool {
        self.0.wrapping_shr(key.digit() as u32) & 1 != 0
    }

    /// How many keys the set holds.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no key.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The keys, in ascending order.
    #[inline]
    pub const fn iter(self) -> KeysIter {
        KeysIter(self)
    }
}

macro_rules! operators {
    ($($name:ident $method:ident, $assign:ident $assign_method:ident: $operation:ident;)+) => {$(
        impl ops::$name for Keys {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.$operation(other)
            }
        }

        impl ops::$assign for Keys {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$operation(other);
            }
        }
    )+};
}

operators! {
    BitAnd bitand, BitAndAssign bitand_assign: intersection;
    BitOr bitor, BitOrAssign bitor_assign: union;
    BitXor bitxor, BitXorAssign bitxor_assign: symmetric_difference;
    Sub sub, SubAssign sub_assign: difference;
}

impl ops::Not for Keys {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.complement()
    }
}

impl From<Key> for Keys {
    #[inline]
    fn from(key: Key) -> Self {
        Self(1_u16.wrapping_shl(key.digit().into()))
    }
}

impl FromIterator<Key> for Keys {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        keys.into_iter()
            .map(Self::from)
            .fold(Self::EMPTY, Self::union)
    }
}

impl IntoIterator for Keys {
    type Item = Key;
    type IntoIter = KeysIter;

    #[inline]
    fn into_iter(self) -> KeysIter {
        self.iter()
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(self.iter().map(Key::digit), " ").fmt(f)
    }
}

impl fmt::Debug for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Key::digit)).finish()
    }
}

/// The keys of a [`Keys`], in ascending order.
#[derive(Clone, Debug)]
#[must_use]
pub struct KeysIter(Keys);

impl Iterator for KeysIter {
    type Item = Key;

    #[inline]
    fn next(&mut self) -> Option<Key> {
        let bits = self.0.bits();
        self.0 = Keys(bits & bits.checked_sub(1)?);
        Key::new(bits.trailing_zeros() as u8).ok()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for KeysIter {}

impl FusedIterator for KeysIter {}

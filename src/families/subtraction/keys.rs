//! A game's keys, and sets of them.
//!
//! A key is known by its index, which is its place in ascending order. A set of keys is a `u32`
//! with a bit for each index.

/// The most keys that a set can hold.
pub const MAX_KEYS: usize = u32::BITS as usize;

/// The amounts that may be subtracted, in ascending order. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyList {
    /// The first so many of an array, which unlike a `Vec` can be a constant.
    Few([u32; MAX_KEYS], usize),
    #[cfg(feature = "generate")]
    Many(Vec<u32>),
    /// The members of an endless series that fit in the largest pile.
    #[cfg(feature = "generate")]
    Series(Series, Vec<u32>),
}

impl KeyList {
    /// From distinct `keys` in ascending order.
    #[cfg(feature = "generate")]
    pub fn new(keys: Vec<u32>) -> Self {
        let mut few = [0; MAX_KEYS];
        match few.get_mut(..keys.len()) {
            Some(first) => first.copy_from_slice(&keys),
            None => return Self::Many(keys),
        }
        Self::Few(few, keys.len())
    }

    #[inline]
    pub fn as_slice(&self) -> &[u32] {
        match self {
            Self::Few(keys, len) => &keys[..*len],
            #[cfg(feature = "generate")]
            Self::Many(keys) | Self::Series(_, keys) => keys,
        }
    }

    /// Whether these are all the keys. If not, a period of theirs is not the game's.
    pub fn is_complete(&self) -> bool {
        match self {
            #[cfg(feature = "generate")]
            Self::Series(..) => false,
            _ => true,
        }
    }
}

/// An endless list of keys.
#[cfg(feature = "generate")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Squares,
    Primes,
}

#[cfg(feature = "generate")]
impl Series {
    pub const ALL: [Self; 2] = [Self::Squares, Self::Primes];

    pub fn name(self) -> &'static str {
        match self {
            Self::Squares => "squares",
            Self::Primes => "primes",
        }
    }

    /// The members up to `bound`, or the first if none is so small.
    pub fn keys(self, bound: u32) -> KeyList {
        let keys = match self {
            Self::Squares => (1..=bound.isqrt().max(1)).map(|root| root * root).collect(),
            Self::Primes => primes(bound.max(2) as usize),
        };
        KeyList::Series(self, keys)
    }
}

/// The sieve of Eratosthenes.
#[cfg(feature = "generate")]
fn primes(bound: usize) -> Vec<u32> {
    let mut is_prime = vec![true; bound + 1];
    for factor in 2..=bound.isqrt() {
        if is_prime[factor] {
            let multiples = is_prime[factor * factor..].iter_mut().step_by(factor);
            multiples.for_each(|is_prime| *is_prime = false);
        }
    }
    Vec::from_iter((2..=bound as u32).filter(|&n| is_prime[n as usize]))
}

/// The set of the `count` smallest keys, for a `count` of at least 1.
pub const fn first_keys(count: usize) -> u32 {
    u32::MAX >> (MAX_KEYS - count)
}

/// The indices of the keys in `set`, in ascending order.
#[inline]
pub fn members(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let index = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        index
    })
}

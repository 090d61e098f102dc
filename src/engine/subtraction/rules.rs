//! What a subtraction game is, and which moves it allows.

/// The most keys that a set can hold.
pub const MAX_KEYS: usize = u32::BITS as usize;

/// The largest value of a key.
pub const MAX_KEY: u32 = 1000;

/// What happens to a player who has no move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stuck {
    /// Whoever moves last wins. This is normal play.
    #[default]
    Loses,
    /// Whoever moves last loses. This is misère play.
    Wins,
}

/// The rules of one subtraction game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtraction {
    pub keys: KeyList,
    /// For each key, the set that may follow it.
    pub replies: [u32; MAX_KEYS],
    pub stuck: Stuck,
    pub wording: &'static Wording,
}

/// The amounts that may be subtracted, in ascending order. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyList {
    /// The first so many of an array, which unlike a `Vec` can be a constant.
    Few([u32; MAX_KEYS], usize),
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

    /// Where a table keeps this last key: the opening is column 0, and the keys follow.
    pub fn column(self) -> usize {
        self.last.map_or(0, |index| index + 1)
    }
}

impl Subtraction {
    #[inline]
    pub fn keys(&self) -> &[u32] {
        match &self.keys {
            KeyList::Few(keys, len) => &keys[..*len],
        }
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
        last.map_or(first_keys(self.keys().len()), |index| self.replies[index])
    }

    /// Whether the `index`-th key may follow the `last`-th.
    pub fn allows(&self, last: Option<usize>, index: usize) -> bool {
        self.allowed(last) >> index & 1 == 1
    }

    /// Whether any key rules out another.
    pub fn is_restricted(&self) -> bool {
        self.lasts()
            .any(|last| self.allowed(last) != self.allowed(None))
    }

    /// The opening, and then each key as the last.
    pub fn lasts(&self) -> impl Iterator<Item = Option<usize>> + Clone + use<> {
        (0..=self.keys().len()).map(|column| column.checked_sub(1))
    }

    /// The values of the keys in `set`, in ascending order.
    #[inline]
    pub fn keys_in(&self, set: u32) -> impl Iterator<Item = u32> + Clone {
        let keys = self.keys();
        members(set).map(|index| keys[index])
    }

    /// Each legal key's value and where it leads, in ascending order.
    pub fn moves(&self, from: Position) -> impl Iterator<Item = (u32, Position)> + Clone {
        members(self.allowed(from.last)).map_while(move |index| {
            let (key, last) = (self.keys()[index], Some(index));
            let n = from.n.checked_sub(key.into())?;
            Some((key, Position { n, last }))
        })
    }

    /// Whether the player to move wins, given whether they have a winning key.
    pub fn mover_wins(&self, position: Position, has_winning_key: bool) -> bool {
        has_winning_key || (self.stuck == Stuck::Wins && self.moves(position).next().is_none())
    }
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

/// How the command speaks of a game.
#[derive(Debug, PartialEq, Eq)]
pub struct Wording {
    /// The keys in a row of the keypad, if they form one. Key 1 is at the bottom left.
    pub keypad: Option<usize>,
    /// "*Pile* 20."
    pub pile: &'static str,
    /// "*The pile holds* 20."
    pub holds: &'static str,
    /// "The keys that win, by the number N *in the pile*."
    pub on_pile: &'static str,
    /// "I *take* 3."
    pub take: &'static str,
    /// "You win in 1 *move*", or "in 3 *moves*".
    pub moves: [&'static str; 2],
    /// "Each key must *be allowed after* the one before it."
    pub follow: &'static str,
    /// "Choose among the keys that *may follow* the last one."
    pub following: &'static str,
    /// Why the last key may not come again, and why another may not follow it.
    pub barred: [&'static str; 2],
}

impl Wording {
    /// For rules that bring none of their own.
    pub const PLAIN: Self = Self {
        keypad: None,
        pile: "Pile",
        holds: "The pile holds",
        on_pile: "in the pile",
        take: "take",
        moves: ["move", "moves"],
        follow: "be allowed after",
        following: "may follow",
        barred: ["just taken", "may not follow"],
    };
}

//! What the build script and the library must agree on: the rules of the built-in games, and the
//! layouts that only their tables have.

pub mod blob;
pub mod map;
pub mod odds;

use crate::families::counting::Counting;
use crate::families::subtraction::keys::MAX_KEYS;
use crate::families::subtraction::{KeyList, Subtraction};
use crate::game::Stuck;

/// The calculator's keys in a row or a column.
pub const PAD_SIDE: usize = 3;

/// Keys 1 to 9 on a 3×3 pad, where a key may follow only a key that it touches.
pub const CALCULATOR: Subtraction = {
    const KEYS: usize = PAD_SIDE * PAD_SIDE;
    let mut keys = [0; MAX_KEYS];
    let mut replies = [0; MAX_KEYS];
    let mut i = 0;
    while i < KEYS {
        keys[i] = i as u32 + 1;
        let mut j = 0;
        while j < KEYS {
            let rows_apart = (i / PAD_SIDE).abs_diff(j / PAD_SIDE);
            let columns_apart = (i % PAD_SIDE).abs_diff(j % PAD_SIDE);
            if i != j && rows_apart <= 1 && columns_apart <= 1 {
                replies[i] |= 1 << j;
            }
            j += 1;
        }
        i += 1;
    }
    Subtraction {
        keys: KeyList::Few(keys, KEYS),
        replies,
        stuck: Stuck::Loses,
        up_to: None,
        start: None,
    }
};

/// Up to ten players say one to three numbers each, and whoever says 21 loses.
pub const TWENTY_ONE: Counting = Counting {
    target: 21,
    max_say: 3,
    max_players: 10,
};

//! The two families of games as values, and the built-in member of each.
//!
//! Shared by the build script and the library.

pub mod counting;
pub mod subtraction;

use counting::Counting;
use subtraction::{Move, Stuck, Subtraction};

/// The calculator's keys in a row or a column.
pub const PAD_SIDE: usize = 3;

/// Keys 1 to 9 on a 3×3 pad, where a key may follow only a key that it touches.
pub const CALCULATOR: Subtraction = {
    let mut moves = [Move { key: 0, replies: 0 }; PAD_SIDE * PAD_SIDE];
    let mut i = 0;
    while i < moves.len() {
        moves[i].key = i as u16 + 1;
        let mut j = 0;
        while j < moves.len() {
            let rows_apart = (i / PAD_SIDE).abs_diff(j / PAD_SIDE);
            let columns_apart = (i % PAD_SIDE).abs_diff(j % PAD_SIDE);
            if i != j && rows_apart <= 1 && columns_apart <= 1 {
                moves[i].replies |= 1 << j;
            }
            j += 1;
        }
        i += 1;
    }
    Subtraction::new(&moves, Stuck::Loses)
};

/// Up to ten players say one to three numbers each, and whoever says 21 loses.
pub const TWENTY_ONE: Counting = Counting {
    target: 21,
    max_say: 3,
    max_players: 10,
};

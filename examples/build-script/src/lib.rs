//! The game in `rules.toml`, solved by `build.rs`.

#![no_std]

include!(concat!(env!("OUT_DIR"), "/game.rs"));

/// How many counters to take from a pile of `n`, or `None` if every move loses.
pub const fn best_take(n: u64) -> Option<u32> {
    match winning_moves(n, 0) {
        None | Some(0) => None,
        Some(moves) => Some(KEYS[moves.trailing_zeros() as usize]),
    }
}

#[test]
fn the_table_answers_small_and_huge_piles() {
    assert_eq!([4, 5, 7].map(best_take), [None, Some(5), Some(7)]);
    assert_eq!(best_take(7 + 22 * 1_000_000_000_000), Some(7));
}

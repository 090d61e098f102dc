//! The game in `rules.toml`, solved by `build.rs`.

#![no_std]

include!(concat!(env!("OUT_DIR"), "/game.rs"));

#[test]
fn the_table_answers_small_and_huge_piles() {
    assert_eq!([4, 5, 7].map(|n| wins(n, 0)), [false, true, true].map(Some));
    assert_eq!(best_move(7 + 22 * 1_000_000_000_000, 0), Some(7));
}

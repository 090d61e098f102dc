//! The calculator lookups, against the oracle and the puzzle's own examples.

mod oracle;

use oracle::subtraction::Game;
use takeaway_tables::calculator::{
    Key, Keys, can_win, presses_left, winning_moves, winning_replies,
};

/// Well past the blob's last row, so that the fold is checked too.
const CHECKED: u64 = 102_000;

fn key(digit: u8) -> Key {
    Key::new(digit).unwrap()
}

fn digits(keys: Keys) -> Vec<u64> {
    keys.iter().map(|key| key.digit().into()).collect()
}

#[test]
fn every_cell_matches_the_oracle() {
    let solved = Game::calculator().solve(CHECKED);
    for n in 0..=CHECKED {
        for column in 0..=9 {
            let last = Key::new(column).ok();
            let outcome = solved.outcome(n, column.into());
            let moves = last.map_or(winning_moves(n), |last| winning_replies(n, last));
            let expected = solved.winning_keys(n, column.into());
            assert_eq!(digits(moves), expected, "{n} after {column}");
            assert_eq!(can_win(n, last), outcome.wins, "{n} after {column}");
            assert_eq!(presses_left(n, last), outcome.presses, "{n} after {column}");
        }
    }
}

#[test]
fn the_puzzles_examples_hold() {
    assert_eq!(digits(winning_moves(1)), [1]);
    assert_eq!(digits(winning_moves(2)), [1, 2]);
    // From 8, key 5 loses to the reply 3.
    assert!(!winning_moves(8).contains(key(5)));
    assert!(winning_replies(3, key(5)).contains(key(3)));
    // From 20, the opener presses 8, meets 9, and is left with nothing.
    assert_eq!(digits(key(8).neighbours()), [4, 5, 6, 7, 9]);
    assert_eq!(digits(winning_replies(12, key(8))), [9]);
    assert!(!can_win(3, Some(key(9))));
}

#[test]
fn neighbours_are_those_of_the_puzzle() {
    for (digit, neighbours) in Game::calculator().may_follow {
        assert_eq!(digits(key(digit as u8).neighbours()), neighbours);
    }
}

#[test]
fn huge_displays_are_not_truncated() {
    for n in [100_001, 1 << 32, (1 << 32) + 20, u64::MAX - 1, u64::MAX] {
        assert_eq!(digits(winning_moves(n)), [1, 3, 7, 9], "{n}");
        assert!(can_win(n, None) && !can_win(n, Some(key(1))), "{n}");
    }
}

#[test]
fn game_lengths_hold_for_huge_displays() {
    let lengths = [20, 1000, 100_000].map(|n| presses_left(n, None));
    assert_eq!(lengths, [3, 157, 14_299]);

    // 770 is a multiple of every column's period, so the oracle's gain over it scales.
    let solved = Game::calculator().solve(3 * 770);
    for n in [1 << 32, 1 << 63, u64::MAX] {
        let (near, cycles) = (770 + n % 770, n / 770 - 1);
        for column in 0..=9 {
            let last = Key::new(column).ok();
            let at = |n| solved.outcome(n, column.into()).presses;
            let expected = at(near) + cycles * (at(near + 770) - at(near));
            assert_eq!(presses_left(n, last), expected, "{n} after {column}");
            assert_eq!(expected % 2 == 1, can_win(n, last), "{n} after {column}");
        }
    }
}

#[test]
fn only_digits_1_to_9_are_keys() {
    for digit in 0..=u8::MAX {
        let expected = match digit {
            1..=9 => Ok(digit),
            _ => Err(format!("a key must be 1 to 9, not {digit}")),
        };
        let key = Key::try_from(digit).map_err(|error| error.to_string());
        assert_eq!(key.map(u8::from), expected);
    }
}

#[test]
fn keys_behave_as_a_set() {
    let keys = winning_moves(20);
    assert_eq!(keys.bits(), 1 << 1 | 1 << 3 | 1 << 7);
    assert_eq!((keys.len(), keys.into_iter().len()), (3, 3));
    assert_eq!(format!("{keys} {keys:?}"), "1 3 7 {1, 3, 7}");
    assert!(winning_moves(0).is_empty());
    assert_eq!(winning_moves(0).to_string(), "");
}

#[test]
fn sets_of_keys_behave_as_sets_do() {
    use std::collections::BTreeSet;

    use takeaway_tables::calculator::{Key, Keys};

    let members = |bits: u16| {
        (1..=9)
            .filter(move |digit| bits >> digit & 1 == 1)
            .flat_map(Key::new)
    };
    let sets = (0..512).map(|bits| {
        (
            Keys::from_iter(members(bits << 1)),
            BTreeSet::from_iter(members(bits << 1)),
        )
    });
    let sets = Vec::from_iter(sets);
    for (a, plain_a) in &sets {
        assert!((!*a).iter().eq(&sets[511].1 - plain_a));
        for (b, plain_b) in sets.iter().step_by(37) {
            assert!(
                (*a | *b).iter().eq(plain_a | plain_b) && (*a & *b).iter().eq(plain_a & plain_b)
            );
            assert!(
                (*a ^ *b).iter().eq(plain_a ^ plain_b) && (*a - *b).iter().eq(plain_a - plain_b)
            );
            assert_eq!(a.is_subset(*b), plain_a.is_subset(plain_b));
        }
    }
}

//! The released API. A change that would break a user's program fails to compile here.
//!
//! Add to this file with each release, and never weaken it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// Compiles only if the type has these traits, and the auto traits that every public type has.
macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T>()
            where
                T: $($bounds)+ + Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe,
            {
            }
            check::<$type>()
        };
    };
}

/// Compiles only if each function has exactly this signature.
macro_rules! signatures {
    ($($function:path: $signature:ty;)+) => { $(const _: $signature = $function;)+ };
}

/// What the full and the compact modules both offer.
macro_rules! lookups {
    ($($form:ident)::+) => {
        const _: () = {
            use $($form)::+::calculator::{self, Key, KeyError, Keys, KeysIter};
            use $($form)::+::twenty_one::{self, Odds, Position, PositionError, Say};

            implements!(Key: Copy + Ord + Hash + Display + TryFrom<u8, Error = KeyError> + Into<u8>);
            implements!(KeyError: Copy + Eq + Error);
            implements!(Keys: Copy + Default + Eq + Hash + Display
                + IntoIterator<Item = Key, IntoIter = KeysIter>);
            implements!(KeysIter: ExactSizeIterator<Item = Key> + FusedIterator);
            implements!(Odds: Copy + Ord + Hash + Display);
            implements!(Position: Copy + Eq + Hash);
            implements!(PositionError: Copy + Eq + Error);
            implements!(Say: Copy + Eq + Hash + Display);
            signatures! {
                calculator::winning_moves: fn(u64) -> Keys;
                calculator::winning_replies: fn(u64, Key) -> Keys;
                calculator::can_win: fn(u64, Option<Key>) -> bool;
                calculator::presses_left: fn(u64, Option<Key>) -> u64;
                Key::new: fn(u8) -> Result<Key, KeyError>;
                Key::digit: fn(Key) -> u8;
                Key::neighbours: fn(Key) -> Keys;
                Keys::bits: fn(Keys) -> u16;
                Keys::contains: fn(Keys, Key) -> bool;
                Keys::len: fn(Keys) -> usize;
                Keys::is_empty: fn(Keys) -> bool;
                Keys::iter: fn(Keys) -> KeysIter;
                twenty_one::best_option: fn(Position) -> Say;
                twenty_one::get_best_option: fn(u8, &[u8]) -> Result<Say, PositionError>;
                twenty_one::losing_odds: fn(Position) -> [Odds; 3];
                Position::new: fn(u8, &[u8]) -> Result<Position, PositionError>;
                Position::last_number: fn(Position) -> u8;
                Say::count: fn(Say) -> u8;
                Say::numbers: fn(Say) -> RangeInclusive<u8>;
                Odds::numerator: fn(Odds) -> u32;
                Odds::denominator: fn(Odds) -> u32;
            }
            let _: fn(Position) -> (usize, Option<u8>) = |p| (p.skills().len(), p.skills().next());
            let _: fn(KeyError) -> u8 = |error| error.digit;
            let _: fn(PositionError) -> (usize, u64, u8) = |error| match error {
                PositionError::LastNumber { value, max, .. } => (0, value, max),
                PositionError::PlayerCount { players, max, .. } => (players, 0, max),
                PositionError::SkillLevel { player, value, .. } => (player, value, 0),
                PositionError::UnskilledMover => (0, 0, 0),
                _ => (1, 1, 1),
            };
        };
    };
}

lookups!(takeaway_tables);
lookups!(takeaway_tables::compact);

#[test]
fn const_functions_stay_const() {
    use takeaway_tables::compact::{calculator, twenty_one};

    let (Ok(key), Ok(_)) = (const {
        (
            calculator::Key::new(8),
            twenty_one::Position::new(0, &[1, 0]),
        )
    }) else {
        panic!("both are valid");
    };
    const fn calculator(key: calculator::Key) -> (u8, usize, u16, [bool; 3], u64) {
        let (moves, replies) = (
            calculator::winning_moves(20),
            calculator::winning_replies(12, key),
        );
        let _ = moves.iter();
        let truths = [
            moves.contains(key),
            moves.is_empty(),
            calculator::can_win(12, Some(key)),
        ];
        let presses = calculator::presses_left(20, None);
        (
            key.digit(),
            key.neighbours().len(),
            replies.bits(),
            truths,
            presses,
        )
    }
    assert_eq!(calculator(key), (8, 5, 1 << 9, [false, false, true], 3));

    const TWENTY_ONE: (u8, u8, RangeInclusive<u8>, u32, u32) = {
        let position = twenty_one::Position::new(17, &[1, 0, 0]);
        let (Ok(position), Ok(say)) = (position, twenty_one::get_best_option(17, &[1, 0, 0]))
        else {
            panic!("the position is valid");
        };
        let (odds, best) = (
            twenty_one::losing_odds(position)[0],
            twenty_one::best_option(position),
        );
        (
            position.last_number(),
            best.count(),
            say.numbers(),
            odds.numerator(),
            odds.denominator(),
        )
    };
    assert_eq!(TWENTY_ONE, (17, 2, 18..=19, 1, 9));
}

#[cfg(feature = "generate")]
mod generate {
    use takeaway_tables::generate::{self, Prefix, Rules, Table};

    use super::*;

    implements!(generate::Error: Eq + Error);
    implements!(Prefix: Eq + Default + Display);
    implements!(Rules: Eq + Display);
    implements!(Table: Sized);
    signatures! {
        Prefix::new: fn(&str) -> Result<Prefix, generate::Error>;
        Rules::from_toml: fn(&str) -> Result<Rules, generate::Error>;
        Rules::solve: fn(&Rules) -> Result<Table, generate::Error>;
        Table::size: fn(&Table) -> usize;
        Table::to_rust: fn(&Table, Option<&Prefix>) -> String;
        Table::to_c: fn(&Table, &Prefix) -> String;
    }
    const _: fn(generate::Error) -> (Option<usize>, String) = |error| match error {
        generate::Error::Rules { line, message, .. } => (line, message),
        generate::Error::Unproven { searched, .. } => (Some(searched), String::new()),
        generate::Error::Prefix { given, .. } => (None, given),
        _ => (None, String::new()),
    };

    #[test]
    fn the_built_in_rules_are_patterns_and_live_for_ever() {
        let all: [&'static Rules; 2] = [&Rules::CALCULATOR, &Rules::TWENTY_ONE];
        let kinds = all.map(|rules| match *rules {
            Rules::CALCULATOR => 1,
            Rules::TWENTY_ONE => 2,
            _ => 0,
        });
        assert_eq!(kinds, [1, 2]);
    }
}

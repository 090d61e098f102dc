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

/// Sets of keys combine, by `const` methods and by operators.
const _: () = {
    use std::ops::{
        BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
    };
    use takeaway_tables::calculator::{Key, Keys};

    implements!(Keys: From<Key> + FromIterator<Key> + Not<Output = Keys>
        + BitAnd<Output = Keys> + BitOr<Output = Keys> + BitXor<Output = Keys> + Sub<Output = Keys>
        + BitAndAssign + BitOrAssign + BitXorAssign + SubAssign);
    signatures! {
        Keys::intersection: fn(Keys, Keys) -> Keys;
        Keys::union: fn(Keys, Keys) -> Keys;
        Keys::difference: fn(Keys, Keys) -> Keys;
        Keys::symmetric_difference: fn(Keys, Keys) -> Keys;
        Keys::complement: fn(Keys) -> Keys;
        Keys::is_subset: fn(Keys, Keys) -> bool;
    }
    let all = Keys::ALL.union(Keys::EMPTY).intersection(Keys::ALL);
    let none = all
        .difference(Keys::ALL)
        .symmetric_difference(all.complement());
    assert!(none.is_subset(Keys::EMPTY));
};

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
    use takeaway_tables::generate::{
        self, BuildError, Optimize, Options, Period, Prefix, QueryError, Rules, RulesBuilder,
        Stuck, Table, Turn, Worth, counting, piles, subtraction,
    };
    use takeaway_tables::twenty_one::PositionError;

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
        generate::Error::TooLarge { bytes, limit, .. } => (Some(bytes - limit), String::new()),
        generate::Error::Prefix { given, .. } => (None, given),
        _ => (None, String::new()),
    };

    implements!(BuildError: Eq + Error);
    implements!(Optimize: Copy + Default + Eq + Hash);
    implements!(Options: Default + Eq);
    implements!(Period: Copy + Eq + Hash);
    implements!(QueryError: Copy + Eq + Error);
    implements!(RulesBuilder: Sized);
    implements!(Stuck: Copy + Default + Eq + Hash);
    implements!(counting::Answers<'_>: Copy);
    implements!(counting::Fraction: Ord + Hash + Display);
    implements!(counting::Turn<'_>: Copy);
    implements!(piles::Answers<'_>: Copy);
    implements!(piles::Move: Copy + Eq + Hash + Display);
    implements!(piles::Turn<'_>: Copy);
    implements!(subtraction::Answers<'_>: Copy);
    implements!(subtraction::Turn<'_>: Copy);
    signatures! {
        generate::build: fn(&'static str, std::path::PathBuf, &Options) -> Result<(), BuildError>;
        Options::rust: fn() -> Options;
        Options::c: fn() -> Options;
        Options::prefix: fn(Options, Prefix) -> Options;
        Options::opponent: fn(Options, bool) -> Options;
        Options::optimize: fn(Options, Optimize) -> Options;
        Rules::subtraction: fn(RangeInclusive<u32>) -> RulesBuilder;
        Rules::counting: fn(u8, u8, u8) -> RulesBuilder;
        Rules::nim: fn() -> RulesBuilder;
        Rules::octal: fn(&str) -> RulesBuilder;
        Rules::grundy: fn() -> RulesBuilder;
        RulesBuilder::stuck: fn(RulesBuilder, Stuck) -> RulesBuilder;
        RulesBuilder::may_follow: fn(RulesBuilder, u32, Vec<u32>) -> RulesBuilder;
        RulesBuilder::up_to: fn(RulesBuilder, u64) -> RulesBuilder;
        RulesBuilder::piles: fn(RulesBuilder) -> RulesBuilder;
        RulesBuilder::build: fn(RulesBuilder) -> Result<Rules, generate::Error>;
        Table::subtraction: fn(&Table) -> Option<subtraction::Answers<'_>>;
        Table::counting: fn(&Table) -> Option<counting::Answers<'_>>;
        Table::piles: fn(&Table) -> Option<piles::Answers<'_>>;
        Table::period: fn(&Table) -> Option<Period>;
        Table::source: fn(&Table, &Options) -> Result<String, generate::Error>;
        counting::Fraction::is_certain: fn(&counting::Fraction) -> bool;
        counting::Fraction::parts_in: fn(&counting::Fraction, u64) -> u64;
        piles::Move::pile: fn(&piles::Move) -> usize;
        piles::Move::leaves: fn(&piles::Move) -> &[u64];
        piles::Move::apply: fn(&piles::Move, &mut Vec<u64>);
    }
    const _: ([Stuck; 2], [Optimize; 2]) = (
        [Stuck::Loses, Stuck::Wins],
        [Optimize::Speed, Optimize::Size],
    );
    const _: fn(Period) -> [u64; 2] = |found| [found.period, found.preperiod];
    const _: fn(QueryError) -> (u64, u64, u32) = |error| match error {
        QueryError::PastBound { pile, up_to, .. } => (pile, up_to, 0),
        QueryError::NoSuchKey { key, .. } => (0, 0, key),
        _ => (0, 0, 0),
    };

    implements!(Turn<'_>: Sized);
    implements!(Worth: Eq + Hash);
    signatures! {
        Options::js: fn() -> Options;
        Options::python: fn() -> Options;
        Options::html: fn() -> Options;
        Options::play: fn(Options, bool) -> Options;
        Rules::custom: fn([&'static str; 2], Vec<String>) -> RulesBuilder;
        Rules::title: fn(&Rules) -> Option<&str>;
        Rules::description: fn(&Rules) -> Option<&str>;
        RulesBuilder::start: fn(RulesBuilder, &[u64]) -> RulesBuilder;
        RulesBuilder::wins_if: fn(RulesBuilder, &str) -> RulesBuilder;
        RulesBuilder::loses_if: fn(RulesBuilder, &str) -> RulesBuilder;
        RulesBuilder::title: fn(RulesBuilder, &str) -> RulesBuilder;
        RulesBuilder::description: fn(RulesBuilder, &str) -> RulesBuilder;
        Table::turn: for<'a> fn(&'a Table, &[u64]) -> Result<Turn<'a>, QueryError>;
        Table::start: fn(&Table) -> Option<Turn<'_>>;
        Turn::position: for<'a> fn(&'a Turn<'static>) -> &'a [u64];
        Turn::players: fn(&Turn<'static>) -> usize;
        Turn::is_random: fn(&Turn<'static>) -> bool;
        Turn::is_over: fn(&Turn<'static>) -> bool;
        Turn::worth: fn(&Turn<'static>) -> Worth;
        Turn::worth_as_move: fn(&Turn<'static>) -> Worth;
        Turn::best_move: fn(&Turn<'static>) -> Option<Turn<'static>>;
        Worth::wins: fn(&Worth) -> bool;
        Worth::length: fn(&Worth) -> Option<u64>;
    }
    const _: fn(&Turn<'static>) -> Vec<Turn<'static>> =
        |turn| turn.moves().chain(turn.winning_moves()).collect();
    const _: [fn(Option<u64>) -> Worth; 2] = [Worth::Win, Worth::Loss];
    const _: fn(counting::Fraction) -> Worth = Worth::Risk;
    const _: generate::Error = generate::Error::Unbounded;
    const _: fn(QueryError) -> ([usize; 3], [u64; 2]) = |error| match error {
        QueryError::Length {
            given, least, most, ..
        } => ([given, least, most], [0; 2]),
        QueryError::OutOfRange {
            index, value, max, ..
        } => ([index; 3], [value, max]),
        QueryError::NotCovered => ([0; 3], [0; 2]),
        _ => ([1; 3], [1; 2]),
    };

    /// Compiles only for an iterator that may be copied, and sent to another thread.
    fn items<T>(iterator: impl Iterator<Item = T> + Clone + Send + Sync) -> Vec<T> {
        iterator.collect()
    }

    #[test]
    fn each_family_keeps_its_typed_turn() -> Result<(), Box<dyn Error>> {
        let table = Rules::subtraction([1, 3, 4]).build()?.solve()?;
        let turn: Result<_, QueryError> = table.subtraction().unwrap().turn(10_u64, Some(4_u32));
        let turn: subtraction::Turn<'_> = turn?;
        let facts: (u64, Option<u32>, bool) = (turn.pile(), turn.last_key(), turn.wins());
        assert_eq!(facts, (10, Some(4), true));
        assert_eq!(items::<u32>(turn.legal_moves()), [1, 3, 4]);
        assert_eq!(items::<u32>(turn.winning_moves()), [1, 3]);
        assert_eq!(
            (turn.best_move(), turn.length()),
            (Some(3_u32), Some(5_u64))
        );
        assert_eq!(turn.play(3_u32).map(subtraction::Turn::pile), Some(7));

        let table = Rules::TWENTY_ONE.solve()?;
        let turn: Result<_, PositionError> = table.counting().unwrap().turn(17_u8, &[1_u8, 0, 0]);
        let turn: counting::Turn<'_> = turn?;
        assert_eq!((turn.best_count(), turn.best_numbers()), (2_u8, 18_u8..=19));
        let first: Option<counting::Fraction> = turn.losing_odds().next();
        assert_eq!(
            (turn.losing_odds().len(), first.unwrap().parts_in(9)),
            (3, 1)
        );

        let table = Rules::nim().build()?.solve()?;
        let turn: Result<_, QueryError> = table.piles().unwrap().turn(&[1_u64, 2]);
        let turn: piles::Turn<'_> = turn?;
        let legal = items::<piles::Move>(turn.legal_moves());
        assert_eq!((turn.nim_value(), turn.wins()), (3_u64, true));
        assert_eq!(items::<piles::Move>(turn.winning_moves()), [legal[1]]);
        assert_eq!([turn.winning_move(), turn.best_move()], [Some(legal[1]); 2]);
        Ok(())
    }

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

//! Custom rules through the library: the solver against the oracle, and the language.

mod oracle;

use std::collections::BTreeSet;

use fastrand::Rng;
use oracle::custom::{Expr, Game};
use oracle::games::random_subtraction;
use oracle::subtraction;
use takeaway_tables::generate::{Error, Options, Rules, RulesBuilder, Table, Turn, Worth};

fn solve(rules: RulesBuilder) -> Table {
    rules.build().unwrap().solve().unwrap()
}

fn positions<'a>(turns: impl IntoIterator<Item = Turn<'a>>) -> Vec<Vec<u64>> {
    Vec::from_iter(turns.into_iter().map(|turn| turn.position().to_vec()))
}

fn worth(wins: bool, length: u64) -> Worth {
    [Worth::Loss, Worth::Win][usize::from(wins)](Some(length))
}

#[test]
fn random_rules_agree_with_the_oracle() {
    let (mut rng, mut checked, mut refused) = (Rng::with_seed(16), 0, 0);
    for _ in 0..1500 {
        let game = Game::random(&mut rng);
        let text = game.rules();
        let table = Rules::from_toml(&text).unwrap().solve();
        let Some(answers) = game.solve(&game.start) else {
            assert!(matches!(table, Err(Error::Rules { .. })), "{text}");
            refused += 1;
            continue;
        };
        let table = table.unwrap_or_else(|error| panic!("{error} in {text}"));
        for (at, truth) in &answers {
            let turn = table.turn(at).unwrap();
            assert_eq!(
                turn.worth(),
                worth(truth.wins, truth.length),
                "{at:?} in {text}"
            );
            assert_eq!(positions(turn.moves()), truth.moves, "{at:?} in {text}");
            let winning = truth.moves.iter().filter(|&next| !answers[next].wins);
            assert!(
                positions(turn.winning_moves()).iter().eq(winning),
                "{at:?} in {text}"
            );
            let best = truth.moves.iter().find(|&next| {
                answers[next].wins != truth.wins && answers[next].length + 1 == truth.length
            });
            assert_eq!(
                positions(turn.best_move()).first(),
                best,
                "{at:?} in {text}"
            );
            // The table holds no more than the start reaches.
            let beside = [&[at[0] + 1], &at[1..]].concat();
            assert_eq!(table.turn(&beside).is_ok(), answers.contains_key(&beside));
            checked += 1;
        }
    }
    assert!(checked > 30_000 && refused > 300, "{checked} {refused}");
}

/// Loops of thousands of values, with holes, steps in both directions and ends that go below 0.
#[test]
fn long_loops_agree_with_a_plain_table() {
    type Moves = fn(i64) -> Vec<i64>;
    let games: [(&str, Moves); 5] = [
        ("n -= k for k in 1..2000", |n| {
            (1..=2000).map(|k| n - k).collect()
        }),
        ("n = 3 * k - 2500 for k in 0..(n + 2499) // 3", |n| {
            (0..=(n + 2499) / 3).map(|k| 3 * k - 2500).collect()
        }),
        ("n -= k * k for k in 1..n", |n| {
            (1..=n).map(|k| n - k * k).collect()
        }),
        (
            "n -= abs(k) for k in -n..n if k != 0 and n % k == 0 and k != -n < n != k",
            |n| (1..n).rev().filter(|k| n % k == 0).map(|k| n - k).collect(),
        ),
        (
            "n = n ^ k for k in 0..n if n - 1500 < n ^ k < n if k % 7 > 4",
            |n| {
                let left = (0..=n).filter(|k| k % 7 > 4).map(|k| n ^ k);
                left.filter(|&left| n - 1500 < left && left < n).collect()
            },
        ),
    ];
    for (text, moves) in games {
        let table = solve(Rules::custom(["n"], [text]).up_to(4500));
        let mut lengths: Vec<u64> = Vec::new();
        for n in 0..=4500 {
            let legal =
                Vec::from_iter(moves(n).into_iter().filter_map(|n| usize::try_from(n).ok()));
            let next = Vec::from_iter(legal.iter().map(|&n| lengths[n]));
            let win = next.iter().filter(|&length| length % 2 == 0).min();
            let length = win.or(next.iter().max()).map_or(0, |length| length + 1);
            let turn = table.turn(&[n as u64]).unwrap();
            assert_eq!(
                turn.worth(),
                worth(length % 2 == 1, length),
                "{n} in {text}"
            );
            let best = legal.iter().find(|&&left| lengths[left] + 1 == length);
            let found = turn.best_move().map(|it| it.position()[0] as usize);
            assert_eq!(found.as_ref(), best, "{n} in {text}");
            let winning = legal
                .iter()
                .filter(|&&left| lengths[left].is_multiple_of(2));
            let found = turn.winning_moves().map(|it| it.position()[0] as usize);
            assert_eq!(
                BTreeSet::from_iter(found),
                winning.copied().collect(),
                "{n} in {text}"
            );
            lengths.push(length);
        }
    }
}

/// Lines that stay put at either end, in a box that grows while they are remembered.
#[test]
fn long_lines_across_two_numbers_agree_with_a_plain_table() {
    const SIDE: usize = 150;
    let moves = [
        "a -= k for k in 1..a",
        "a -= k, b -= k for k in 1..99",
        "a -= 1, b = k for k in 0..b",
        "a -= k, b = k for k in 1..b",
    ];
    for (rules, up_to) in [
        (&moves[..2], false),
        (&moves[1..], false),
        (&moves[..], true),
    ] {
        let game = Rules::custom(["a", "b"], rules.iter().copied());
        let last = SIDE as u64 - 1;
        let table = solve(match up_to {
            true => game.up_to(last),
            false => game.start(&[last, last]),
        });
        let (mut lengths, mut checked) = ([[0_u64; SIDE]; SIDE], 0);
        for (a, b) in (0..SIDE).flat_map(|a| (0..SIDE).map(move |b| (a, b))) {
            let each: [Vec<u64>; 4] = [
                (1..=a).map(|k| lengths[a - k][b]).collect(),
                (1..=a.min(b).min(99))
                    .map(|k| lengths[a - k][b - k])
                    .collect(),
                (0..=b)
                    .filter(|_| a > 0)
                    .map(|k| lengths[a - 1][k])
                    .collect(),
                (1..=a.min(b)).map(|k| lengths[a - k][k]).collect(),
            ];
            let used = moves.iter().zip(each).filter(|it| rules.contains(it.0));
            let next = Vec::from_iter(used.flat_map(|it| it.1));
            let win = next.iter().filter(|&length| length % 2 == 0).min();
            let length = win.or(next.iter().max()).map_or(0, |length| length + 1);
            if let Ok(turn) = table.turn(&[a as u64, b as u64]) {
                assert_eq!(turn.worth(), worth(length % 2 == 1, length), "{a} {b}");
                checked += 1;
            }
            lengths[a][b] = length;
        }
        assert!(checked > 10_000);
    }
}

#[test]
fn subtraction_games_as_custom_rules_agree_with_their_own_family() {
    let mut rng = Rng::with_seed(17);
    let random = (0..20).map(|_| random_subtraction(&mut rng));
    for game in random.chain([subtraction::Game::calculator()]) {
        let moves = game.last_keys().into_iter().filter_map(|last| {
            let keys = Vec::from_iter(game.legal(u64::MAX, last));
            let rule = format!("n -= key, last = key if last == {last} for key in {keys:?}");
            (!keys.is_empty()).then_some(rule)
        });
        let own = Rules::from_toml(&oracle::games::subtraction_rules(&game)).unwrap();
        let stuck = if game.stuck_wins { "wins" } else { "loses" };
        let custom = format!(
            "game = 'custom'\nposition = ['n', 'last = 0']\nmoves = {:?}\nstuck = '{stuck}'\nup_to = 300",
            Vec::from_iter(moves)
        );
        let (own, custom) = (
            own.solve().unwrap(),
            Rules::from_toml(&custom).unwrap().solve().unwrap(),
        );
        for n in 0..=300 {
            let (own, custom) = (own.turn(&[n]).unwrap(), custom.turn(&[n]).unwrap());
            assert_eq!(positions(own.moves()), positions(custom.moves()));
            for (own, custom) in own
                .moves()
                .zip(custom.moves())
                .chain([(own.clone(), custom.clone())])
            {
                assert_eq!(own.worth(), custom.worth(), "{own:?} in {game:?}");
                assert_eq!(
                    positions(own.winning_moves()),
                    positions(custom.winning_moves())
                );
            }
        }
    }
}

#[test]
fn a_table_covers_up_to_or_else_the_start() {
    let rules = || {
        Rules::custom(
            ["n", "most = n - 1"],
            ["n -= k, most = 2 * k for k in 1..most"],
        )
    };
    let covers = |table: &Table, at: &[u64]| table.turn(at).is_ok();
    let table = solve(rules().up_to(6).start(&[20]));
    assert_eq!(table.turn(&[6]).unwrap().position(), [6, 5]);
    for at in [&[1][..], &[6, 5], &[1, 10], &[0, 2]] {
        assert!(covers(&table, at), "{at:?}");
    }
    for at in [
        &[][..],
        &[0],
        &[7],
        &[20],
        &[6, 4],
        &[6, 5, 0],
        &[u64::MAX],
        &[1, u64::MAX],
    ] {
        assert!(!covers(&table, at), "{at:?}");
    }
    let table = solve(rules().start(&[20]));
    assert!(covers(&table, &[20]) && covers(&table, &[19, 2]) && !covers(&table, &[19]));
    assert_eq!(
        rules().build().unwrap().solve().err(),
        Some(Error::Unbounded)
    );
}

#[test]
fn a_game_may_be_millions_of_moves_deep_and_very_sparse() {
    let deep = solve(Rules::custom(["n"], ["n -= 1"]).start(&[3_000_000]));
    assert_eq!(deep.start().unwrap().worth(), Worth::Loss(Some(3_000_000)));
    // Whoever first reaches 2^32 wins. That is the first player just if the goal lies in
    // 18^k + 1 to 9 * 18^k, and 18^7 is 612,220,032.
    let rules = Rules::custom(["p = 1"], ["p *= k for k in 2..9"]).loses_if("p >= 2 ** 32");
    assert_eq!(solve(rules).start().unwrap().worth(), Worth::Win(Some(15)));
}

/// The value of `text`, or the cause of its fault. It is read off a position's default.
fn value(text: &str) -> Result<i64, String> {
    let numbers = [
        format!("high = (({text}) >> 32) + 2 ** 31"),
        format!("low = ({text}) % 2 ** 32"),
    ];
    let rules = Rules::custom(numbers, ["low -= 1 if 0"]).up_to(0);
    let table = rules
        .build()
        .unwrap()
        .solve()
        .map_err(|error| error.to_string())?;
    let turn = table.turn(&[]).unwrap();
    Ok((turn.position()[0] as i64 - (1 << 31)) << 32 | turn.position()[1] as i64)
}

#[test]
fn expressions_have_pythons_precedence_and_values() {
    #[rustfmt::skip]
    let cases = [
        ("2 + 3 * 4 - 5 - 1", 8), ("-2 ** 2", -4), ("(-2) ** 3", -8), ("2 ** 3 ** 2", 512),
        ("2 ** --2 * 3", 12), ("0 ** 0", 1), ("(-1) ** 1000000000001", -1), ("-7 // 2", -4),
        ("7 // -2", -4), ("-7 % 3", 2), ("7 % -3", -2), ("-6 % 3", 0), ("100 // 7 % 4 * 2", 4),
        ("1 << 2 + 3", 32), ("-9 >> 1", -5), ("-9 >> 200", -1), ("0 << 200", 0),
        ("-1 << 63", i64::MIN), ("(-1 << 63) % -1", 0), ("1 | 6 ^ 3 & 5", 7), ("-4 & 7", 4),
        ("6 & 3 == 2", 1), ("3 > 2 > 1", 1), ("(3 > 2) > 1", 0), ("1 < 2 == 2 != 3 <= 3", 1),
        ("2 < 1 < 1 // 0", 0), ("not 1 == 2", 1), ("not 5 or 7", 7), ("3 and 5", 5),
        ("0 and 1 // 0", 0), ("4 or 1 // 0", 4), ("1 or 2 and 0", 1), ("(2 < 3) + (3 <= 3)", 2),
        ("min(4, -2, 9) * max(1, 3,)", -6), ("abs(-3) + isqrt(99)", 12), ("0x1f + 0b11 + 1_000", 1034),
        ("isqrt(9223372036854775807)", 3_037_000_499), ("9223372036854775807", i64::MAX),
        ("1 if 2 else 1 // 0", 1), ("1 // 0 if 0 else 2 if 0 else 3", 3), ("1 + 2 if 0 or 1 else 5", 3),
        ("min(7 if 0 else 2, 5)", 2), ("1 + 2 in [1, 3]", 1), ("not 2 in [1, 3]", 1), ("2 not in [2] or 7", 7),
        ("gcd(-12, 18)", 6), ("gcd(0, 0)", 0), ("gcd(24, 36, 8)", 4), ("is_prime(1) + is_prime(-7)", 0),
        ("is_prime(2) + is_prime(2 ** 61 - 1)", 2), ("is_prime(3215031751) + is_prime(3825123056546413051)", 0),
    ];
    for (text, expected) in cases {
        assert_eq!(value(text), Ok(expected), "{text}");
    }
    #[rustfmt::skip]
    let faults = [
        ("2 ** 63", "overflow"), ("1 << 63", "overflow"), ("1 << 200", "overflow"),
        ("2 ** 62 + 2 ** 62", "overflow"), ("-(-1 << 63)", "overflow"), ("abs(-1 << 63)", "overflow"),
        ("(-1 << 63) // -1", "overflow"), ("1 // 0", "division by zero"), ("0 % 0", "division by zero"),
        ("1 >> -1", "a shift by"), ("1 ** -1", "a negative exponent"), ("isqrt(-1)", "the square root"),
        ("1 in [1, 1 // 0]", "division by zero"), ("gcd(-1 << 63, 0)", "overflow"),
    ];
    for (text, cause) in faults {
        assert!(value(text).unwrap_err().starts_with(cause), "{text}");
    }
}

#[test]
fn printed_rules_read_back_equal() {
    let mut rng = Rng::with_seed(18);
    for _ in 0..1500 {
        let mut game = Game::random(&mut rng);
        game.wins_if = Some(Expr::random(&mut rng, game.width, 5));
        let rules = Rules::from_toml(&game.rules()).unwrap();
        assert_eq!(Rules::from_toml(&rules.to_string()), Ok(rules));
    }
}

#[test]
fn any_text_is_refused_with_a_mark_or_reads_back_equal() {
    let words = "a b k 1 0x 07 99999999999999999999 + - -- * ** / // % << < <= == = += //= ( ) [ ] , \
                 .. . for in if else ; %= and or not min( abs( é \u{1b} \n \t \" \\";
    let words = Vec::from_iter(words.split(' '));
    let sound = "a -= k , b = - min( a , 1 ) ** 2 if not a < b < 3 for k in 1 .. ( a - b if a else 2 ) // 2 if k not in [ 1 , b ] or 1";
    let (mut rng, mut accepted) = (Rng::with_seed(19), 0);
    for _ in 0..20_000 {
        let mut parts = Vec::from_iter(sound.split(' '));
        for _ in 0..rng.u32(1..4) {
            let at = rng.usize(..parts.len());
            let new = rng.choice(&words).copied().filter(|_| rng.bool());
            parts.splice(at..at + rng.usize(..2), new);
        }
        let text = parts.join([" ", " ", " ", ""][rng.usize(..4)]);
        match Rules::custom(["a", "b"], [&text]).build() {
            Ok(rules) => {
                assert_eq!(Rules::from_toml(&rules.to_string()), Ok(rules), "{text}");
                accepted += 1;
            }
            Err(error) => {
                let message = error.to_string();
                assert!(
                    message.ends_with('^') && message.lines().count() == 3,
                    "{message}"
                );
                assert!(!message.contains('\u{1b}'), "{message}");
            }
        }
    }
    assert!(accepted > 1_000, "{accepted}");
}

#[test]
fn nesting_stops_at_its_limit_in_every_form() {
    let forms = [
        ("(", ")"),
        ("-", ""),
        ("not ", ""),
        ("abs(", ")"),
        ("", " + 0"),
        ("1 ** ", ""),
        ("", " or 0"),
        ("max(0, ", ")"),
        ("0 in [", "]"),
        ("(", " if n else 1)"),
    ];
    for (before, after) in forms {
        let rules = |depth| {
            let text = format!("n -= 1 if {}n{}", before.repeat(depth), after.repeat(depth));
            Rules::custom(["n"], [text]).up_to(3).build()
        };
        let deep = rules(63).unwrap();
        assert!(deep.solve().unwrap().source(&Options::c()).is_ok());
        assert_eq!(Rules::from_toml(&deep.to_string()), Ok(deep));
        for depth in [65, 100_000] {
            assert!(
                rules(depth)
                    .unwrap_err()
                    .to_string()
                    .contains("only 64 deep"),
                "{before}{after}"
            );
        }
    }
}

#[test]
fn a_number_may_bear_the_name_of_a_function_or_else() {
    let position = ["else", "gcd", "is_prime = else"];
    let rule = "else -= (gcd if gcd(else, gcd) > is_prime else 1) if else";
    let rules = Rules::custom(position, [rule]).start(&[6, 4, 1]);
    let table = solve(rules);
    assert_eq!(positions(table.start().unwrap().moves()), [[2, 4, 1]]);
}

/// Moves such as `a *= 2 if a > 0` have a short cut.
#[test]
fn plain_moves_agree_with_the_same_moves_spelt_otherwise() {
    let short = [
        "a += 3",
        "a *= 2 if a > 1",
        "b *= 3 if b >= 4",
        "b += 1 if a > 2",
        "c -= 2",
    ];
    let spelt = [
        "a = a + 3",
        "a = a * 2 if 1 < a",
        "b = b * 3 if 4 <= b",
        "b = b + 1 if 2 < a",
        "c = c - 2",
    ];
    let [short, spelt] = [short, spelt].map(|moves| {
        let rules = Rules::custom(["a", "b", "c"], moves);
        solve(rules.loses_if("a + b >= 40").wins_if("a - b == 9").up_to(7))
    });
    for at in (0..512).map(|index| [index / 64, index / 8 % 8, index % 8]) {
        let [short, spelt] = [&short, &spelt].map(|table| table.turn(&at).unwrap());
        assert_eq!(short.worth(), spelt.worth(), "{at:?}");
    }
}

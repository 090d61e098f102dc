//! Proofs against known theorems and plain search, and guesses that must not pass.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::statement::before;
use super::*;
use crate::automata::Transitions;
use crate::families::custom::{format, solver};
use crate::format::file;
use crate::language::Fault;
use crate::storage::Cycle;

#[allow(dead_code, reason = "these tests use a part")]
#[path = "../../../../tests/oracle"]
mod oracle {
    pub mod custom;
    pub mod linear;
}

const WYTHOFF: &str = include_str!("../../../../examples/rules/wythoff.toml");
const FIBONACCI: &str = include_str!("../../../../examples/rules/fibonacci.toml");
const EVEN_WINS: &str = include_str!("../../../../examples/rules/even-wins.toml");
const DOUBLING: &str = include_str!("../../../../examples/rules/doubling.toml");
const EUCLID: &str = include_str!("../../../../examples/rules/euclid.toml");

const VAST: u64 = 1_000_000_000_000_000_000;

fn read(text: &str) -> Custom {
    let draft = file::parse(text).unwrap();
    format::read(&draft, draft.get("game").unwrap()).unwrap()
}

fn game(position: &str, moves: &[&str]) -> Custom {
    read(&format!(
        "game = 'custom'\nposition = '{position}'\nmoves = {moves:?}"
    ))
}

fn nim(piles: &[&str]) -> Custom {
    let moves = Vec::from_iter(piles.iter().map(|it| format!("{it} -= k for k in 1..{it}")));
    game(
        &piles.join(","),
        &Vec::from_iter(moves.iter().map(String::as_str)),
    )
}

/// The solver with lengths, which sees every move, as far as it is quick.
fn search(rules: &Custom) -> impl FnMut(&[u64]) -> Option<bool> {
    let mut store = solver::Store::new(rules.numbers.len());
    let most = if rules.numbers.len() == 1 {
        1 << 18
    } else {
        1 << 16
    };
    move |at| {
        if at.iter().map(|it| it + 1).product::<u64>() > most {
            return None;
        }
        solver::solve(rules, &mut store, at, &mut |_, _| {}).ok()?;
        Some(solver::outcome(rules, &store, at)?.wins)
    }
}

fn attempt(rules: &Custom) -> Result<Pattern, NoProof> {
    prove_within(MAX_STEPS / 10, rules, &mut search(rules), &mut |_, _| {})
}

/// Vast positions of so many numbers, and some of every smaller size.
fn far_out(width: usize) -> impl Iterator<Item = Vec<u64>> {
    let mut rng = Rng::with_seed(1);
    (0..300).map(move |it| Vec::from_iter((0..width).map(|_| rng.u64(..VAST) >> (it % 60))))
}

/// Checks the verdict, and that the pattern's moves bear it out.
fn assert_wins(pattern: &Pattern, at: &[u64], wins: bool) {
    assert_eq!(pattern.wins(at), wins, "{at:?}");
    assert_eq!(pattern.count_winning_moves(at) > 0, wins, "{at:?}");
    assert_eq!(pattern.winning_moves(at).next().is_some(), wins, "{at:?}");
    for next in pattern.winning_moves(at).take(3) {
        assert!(
            is_move(pattern, at, &next) && !pattern.wins(&next),
            "{at:?}"
        );
    }
}

/// Checks every verdict and every move, where no number is past `largest`.
fn assert_agrees_with_search(rules: &Custom, largest: u64) {
    let pattern = attempt(rules).unwrap_or_else(|why| panic!("{why}: {}", rules.moves[0]));
    let mut wins = search(rules);
    let side = largest + 1;
    let width = rules.numbers.len() as u32;
    for index in 0..side.pow(width) {
        let at = Vec::from_iter((0..width).map(|place| index / side.pow(place) % side));
        let mut moves = BTreeSet::new();
        solver::each_way(rules, &at, |_, next| moves.extend([next.to_vec()]));
        assert_eq!(
            Some(pattern.wins(&at)),
            wins(&at),
            "{at:?}: {}",
            rules.moves[0]
        );
        assert_eq!(
            BTreeSet::from_iter(pattern.moves(&at)),
            moves,
            "{at:?}: {}",
            rules.moves[0]
        );
    }
}

#[test]
fn wythoff_loses_along_the_golden_ratio() {
    let pattern = attempt(&read(WYTHOFF)).unwrap();
    assert_eq!((pattern.digits(), pattern.states()), (Digits::Fibonacci, 8));
    // The smaller pile is the floor of the golden ratio times the difference.
    let smaller = |gap: u64| (gap + (5 * u128::from(gap).pow(2)).isqrt() as u64) / 2;
    for at in far_out(2) {
        assert_wins(
            &pattern,
            &at,
            at[0].min(at[1]) != smaller(at[0].abs_diff(at[1])),
        );
        let [a, b] = [smaller(at[0]), smaller(at[0]) + at[0]];
        assert_wins(&pattern, &[a, b], false);
        assert_wins(&pattern, &[b, a], false);
        assert_wins(&pattern, &[a + 1, b + 1], true);
    }
    assert_eq!(pattern.count_moves(&[VAST, 2 * VAST]), 4 * VAST);
    assert_eq!(
        Vec::from_iter(pattern.winning_moves(&[10, 12])),
        [[10, 6], [3, 5]]
    );
    assert!(pattern.wins(&[u64::MAX, u64::MAX]));
}

#[test]
fn fibonacci_nim_needs_the_smallest_zeckendorf_term() {
    let pattern = attempt(&read(FIBONACCI)).unwrap();
    assert_eq!((pattern.digits(), pattern.states()), (Digits::Fibonacci, 5));
    let mut terms = vec![1, 2];
    while terms[terms.len() - 1] < VAST {
        terms.push(terms[terms.len() - 1] + terms[terms.len() - 2]);
    }
    let piles = far_out(1).map(|it| it[0] + 1).chain(terms.iter().copied());
    for n in piles {
        let take = |rest: u64, &term: &u64| {
            if term < rest && !terms.contains(&rest) {
                rest - term
            } else {
                rest
            }
        };
        let smallest = terms.iter().rfold(n, take);
        assert_wins(&pattern, &[n, smallest], true);
        assert_wins(&pattern, &[n, smallest - 1], false);
    }
}

#[test]
fn nim_loses_where_the_piles_cancel() {
    for piles in [&["a", "b", "c"][..], &["a", "b", "c", "d"]] {
        let pattern = attempt(&nim(piles)).unwrap();
        assert_eq!((pattern.digits(), pattern.states()), (Digits::BINARY, 2));
        for mut at in far_out(piles.len()) {
            let sum = at.iter().fold(0, |sum, pile| sum ^ pile);
            assert_wins(&pattern, &at, sum != 0);
            at[0] ^= sum;
            assert_wins(&pattern, &at, false);
        }
    }
}

#[test]
fn a_guess_with_any_one_verdict_flipped_is_rejected() {
    let half = game("n", &["n -= k for k in 1..n // 2"]);
    for rules in [
        read(WYTHOFF),
        read(FIBONACCI),
        read(EVEN_WINS),
        nim(&["a", "b", "c"]),
        half,
    ] {
        let proven = attempt(&rules).unwrap().table();
        let statement = Statement::new(&rules).unwrap();
        let budget = &mut Budget::new(MAX_STEPS);
        let mut attempt = Attempt::new(&statement, proven.digits);
        let equation = attempt.equation(budget).unwrap();
        let tracks = Vec::from_iter((0..statement.width).map(before));
        let mut passes = |guess: &Transitions| {
            let trial = equation.trial(&guess.automaton(&tracks), budget).unwrap();
            trial.flaws(budget).unwrap().is_empty()
        };
        assert!(passes(&proven));
        for state in 0..proven.accepts.len() {
            let mut flipped = proven.clone();
            flipped.accepts[state] ^= true;
            assert!(!passes(&flipped), "state {state}");
        }
    }
}

#[test]
fn a_solver_that_lies_proves_nothing() {
    let rules = game("n", &["n -= k for k in 1..3"]);
    let mut liar = |at: &[u64]| Some(!at[0].is_multiple_of(3));
    let result = prove_within(1 << 22, &rules, &mut liar, &mut |_, _| {});
    assert_eq!(result.err(), Some(NoProof::Limit));
}

#[test]
fn a_pattern_that_breaks_far_out_is_refused() {
    let rules = game(
        "n",
        &["n -= k for k in 1..3", "n -= 4 if n == 4000000000000"],
    );
    assert_eq!(attempt(&rules).err(), Some(NoProof::Limit));
    // One that only seems to is proven, with its extra move.
    let rules = game(
        "n",
        &["n -= k for k in 1..3", "n -= 5 if n == 4000000000001"],
    );
    let pattern = attempt(&rules).unwrap();
    let winning = Vec::from_iter(pattern.winning_moves(&[4_000_000_000_001]));
    assert_eq!(winning, [[4_000_000_000_000], [3_999_999_999_996]]);
}

#[test]
fn a_game_that_can_go_on_for_ever_is_rejected() {
    for (position, endless) in [
        // The losing positions of `n -= 1..3` still satisfy the equation with this cycle.
        ("n", "n += 1 if n == 4000000000001"),
        ("n", "n += 4 if n > 4000000000000 and n % 4 == 1"),
        (
            "n, m",
            "n = m, m = n if n > 4000000000000 and m > 4000000000000 and n != m",
        ),
    ] {
        let rules = game(position, &["n -= k for k in 1..3", endless]);
        assert_eq!(
            attempt(&rules).err(),
            Some(NoProof::NotShownToEnd),
            "{endless}"
        );
    }
}

#[test]
fn a_move_that_changes_nothing_is_located() {
    let idle = "n += 0 if n == 4000000000001 and m == 7";
    let rules = game("n, m", &["n -= k for k in 1..3", idle]);
    let at = "n = 4000000000001, m = 7".to_owned();
    assert_eq!(attempt(&rules).err(), Some(NoProof::Idle(at)));
}

#[test]
fn games_end_by_many_measures() {
    let empty_and_divide = [
        "a = k, b = a - k for k in 1..a - 1",
        "a = k, b -= k for k in 1..b - 1",
    ];
    assert_agrees_with_search(&game("a, b", &empty_and_divide), 12);
    assert_agrees_with_search(&game("a, b", &["a -= 1, b += 2", "b -= 3, a += 1"]), 12);
    assert_agrees_with_search(&game("a, b", &["a -= 1, b += a", "b -= 1"]), 12);
    assert_agrees_with_search(&game("a, b", &["a += k for k in 1..2 if a + k <= b"]), 12);
    assert_agrees_with_search(&game("n", &["n += k for k in 1..3 if n + k <= 21"]), 40);
    assert_agrees_with_search(&game("n", &["n -= 2", "n %= 5 if n > 6"]), 40);
    assert_agrees_with_search(&read(DOUBLING), 40);
}

#[test]
fn expressions_have_pythons_values() {
    for value in [
        "(n - 9) // 4 + 3",
        "(n - 9) // -4 + 3",
        "(n - 9) % 4",
        "-(n % -3)",
        "abs(n - 7) + min(n, 4, 2 * n - 3) - max(n - 5, 2)",
        "(n % 3 or 5) + (n % 2 and n)",
        "(n > 3) + (not n % 4) + (2 < n <= 11 != n)",
        "(n > 6) * n + (2 ** 3 - isqrt(50)) * n",
        "(n << 2) + ((n - 5) >> 1) + (n - 6 & 3)",
        "n // (1 + (n > 9))",
        "0 and n // 0",
        "(n - 3 if n % 2 else 2 * n) + (n // 0 if 0 else gcd(4, 6))",
        "(n in [1, 4, 20 - n]) + 2 * (n % 5 not in [0, n // 4])",
        "j for k in [n, n - 4] for j in k - 2..k // 2 if j != 1",
        "k for k in -3..n - 8",
        "k * k + 2 ** k for k in 0..3",
        "n % k for k in [0, 2, 5] if k",
    ] {
        // One move ends this game, and it shows the value.
        let (value, loops) = value.split_at(value.find(" for").unwrap_or(value.len()));
        let rule = format!("over = 20 + ({value}) if over == 0 and n < 32{loops}");
        assert_agrees_with_search(&game("n, over", &[&rule]), 20);
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let why = |rules: &Custom| {
        let result = prove(
            rules,
            &mut |_| panic!("nothing is to be asked"),
            &mut |_, _| {},
        );
        result.unwrap_err()
    };
    assert_eq!(why(&read(EUCLID)).to_string(), "`a // b` is not linear");
    let squares = game("n", &["n -= 1 + k * k for k in 1..n"]);
    assert_eq!(why(&squares).to_string(), "`k * k` is not linear");
    let five = nim(&["a", "b", "c", "d", "e"]);
    assert_eq!(why(&five), NoProof::TooManyNumbers(5));
    let fault = NoProof::Fault {
        fault: Fault::DivisionByZero,
        expression: "n // (2 - 2)".to_owned(),
    };
    assert_eq!(
        why(&game("n", &["n -= 1", "n //= 2 - 2 if n > 4000000000000"])),
        fault
    );
    let lists = Vec::from_iter(('a'..='h').map(|it| format!("for {it} in [1,2,3,4,5,6,7,8,9]")));
    assert_eq!(
        why(&game("n", &[&format!("n -= a {}", lists.join(" "))])),
        NoProof::Limit
    );
}

#[test]
fn a_period_is_given_only_if_it_is_exact() {
    let cycle = |moves: &[&str]| attempt(&game("n", moves)).unwrap().cycle();
    assert_eq!(cycle(&["n -= k for k in 1..3"]), Some(Cycle::new(0, 4)));
    assert_eq!(
        cycle(&["n -= k for k in [2, 4, 7]"]),
        Some(Cycle::new(4, 3))
    );
    assert_eq!(cycle(&["n -= k for k in 1..n"]), Some(Cycle::new(1, 1)));
    // These lose only at 2^k - 1, so a stretch far out looks as if it repeats.
    assert_eq!(cycle(&["n -= k for k in 1..n // 2"]), None);
}

#[test]
fn a_pattern_may_be_in_the_base_that_the_rules_divide_by() {
    let text = "game = 'custom'\nposition = 'n'\nmoves = ['n -= 2', 'n -= 5', 'n //= 3']";
    let pattern = attempt(&read(&format!("{text}\nloses_if = 'n < 20'"))).unwrap();
    assert_eq!((pattern.digits(), pattern.states()), (Digits::Base(3), 33));
}

#[test]
fn moves_are_distinct_in_the_order_written_and_fit() {
    let rules = [
        "n -= k for k in 2..3",
        "n -= k for k in 1..n",
        "n -= k for k in 1..n",
    ];
    let pattern = attempt(&game("n", &rules)).unwrap();
    assert_eq!(
        Vec::from_iter(pattern.moves(&[5])),
        [[3], [2], [4], [1], [0]]
    );
    assert_eq!(pattern.count_moves(&[VAST]), VAST);
    assert_eq!(pattern.winning_moves(&[VAST]).count(), 1);

    const LARGEST: u64 = i64::MAX as u64;
    let pattern = attempt(&read(FIBONACCI)).unwrap();
    assert_eq!(pattern.count_moves(&[LARGEST, LARGEST]), LARGEST / 2);
    assert!(!is_move(&pattern, &[LARGEST, LARGEST], &[0, 2 * LARGEST]));
}

#[test]
fn random_linear_games_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(5);
    let mut proven = 0;
    for _ in 0..60 {
        let game = oracle::linear::random(&mut rng);
        let text = game.rules();
        let rules = read(&text);
        let pattern = match prove_within(1 << 23, &rules, &mut search(&rules), &mut |_, _| {}) {
            Err(NoProof::Limit) => continue,
            result => result.unwrap_or_else(|why| panic!("{why}: {text}")),
        };
        proven += 1;
        let answers = game.solve(&game.start).unwrap();
        for (at, truth) in answers.iter().step_by(5) {
            assert_eq!(pattern.wins(at), truth.wins, "{at:?} in {text}");
            let mut moves = Vec::from_iter(pattern.moves(at));
            assert_eq!(
                pattern.count_moves(at),
                moves.len() as u64,
                "{at:?} in {text}"
            );
            assert!(
                moves.iter().all(|next| is_move(&pattern, at, next)),
                "{at:?} in {text}"
            );
            assert!(!is_move(&pattern, at, at), "{at:?} in {text}");
            let winning = moves.iter().filter(|&next| !answers[next].wins);
            assert!(
                pattern.winning_moves(at).eq(winning.cloned()),
                "{at:?} in {text}"
            );
            let mut expected = truth.moves.clone();
            moves.sort();
            expected.sort();
            assert_eq!(moves, expected, "{at:?} in {text}");
        }
    }
    assert!(proven >= 30, "{proven}");
}

fn is_move(pattern: &Pattern, at: &[u64], next: &[u64]) -> bool {
    let wanted = Vec::from_iter(next.iter().copied().map(Some));
    pattern.moves_leaving(at, &wanted).eq([next])
}

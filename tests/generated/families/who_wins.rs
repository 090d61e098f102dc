//! Custom games with `lengths = false` and a proof: small positions against the oracle, and vast
//! ones against theorems.

use std::collections::BTreeMap;
use std::sync::Arc;

use fastrand::Rng;
use takeaway_tables::generate::{Optimize, Rules, Table};

use super::Cases;
use super::custom::{NONSENSE, example, game};
use crate::case::{Answer, Call, Case, Shape};
use crate::oracle::custom::Expr::{Name, Number};
use crate::oracle::custom::{self, Clause, Expr, Game, Move, two};
use crate::oracle::linear;
use crate::play::{self, Facts};

pub fn add(cases: &mut Cases, rng: &mut Rng) {
    // Not every random game has a pattern, but the first ten from this seed do.
    let mut games = Rng::with_seed(1);
    for index in 0..10 {
        let mut game = linear::random(&mut games);
        let side = [40, 9, 4][game.width - 1];
        game.start = vec![side; game.width];
        add_small(cases, &game, (index % 3 > 0).then_some(side));
    }
    add_small(cases, &pouring(), Some(9));
    add_small(cases, &thirds(), None);
    add_small(cases, &repeating(), Some(30));
    add_small(cases, &repeating(), Some(3));
    for _ in 0..8 {
        // A default is also refused where it only might overflow.
        add_default(cases, Expr::random(rng, 1, 3), 3);
    }
    let n = || Name(0);
    for default in [
        two(n(), "*", n()),
        two(Number(2), "**", n()),
        two(Number(100), "//", two(n(), "-", Number(7))),
        two(two(n(), "-", Number(1)), "max", Number(0)),
    ] {
        add_default(cases, default, u64::MAX);
    }
    add_overflow(cases);
    add_dead_loops(cases);
    add_lopsided_loops(cases);
    add_vast(cases, rng, &WYTHOFF);
    add_vast(cases, rng, &FIBONACCI);
    add_vast(cases, rng, &NIM);
}

fn solve(rules: &str, up_to: Option<u64>) -> Table {
    super::solve(&format!("lengths = false\n{rules}"), up_to)
}

/// The width of the numbers that the file of `table` takes.
fn bits(table: &Table) -> u32 {
    let source = table.to_rust(None);
    let takes = |bits: &u32| source.contains(&format!("position: &[u{bits}]"));
    [8, 16, 32, 64].into_iter().find(takes).unwrap()
}

/// Each position within `start`, and all that those reach.
fn solve_all(game: &Game) -> BTreeMap<Vec<u64>, custom::Answer> {
    let mut roots = vec![Vec::new()];
    for &side in &game.start {
        let longer = |root: Vec<u64>| (0..=side).rev().map(move |n| [&root[..], &[n]].concat());
        roots = roots.into_iter().flat_map(longer).collect();
    }
    let mut answers = BTreeMap::new();
    for root in roots {
        if !answers.contains_key(&root) {
            answers.extend(game.solve(&root).unwrap());
        }
    }
    answers
}

fn add_small(cases: &mut Cases, game: &Game, up_to: Option<u64>) {
    let mut game = game.clone();
    game.start.iter_mut().for_each(|n| *n = up_to.unwrap_or(*n));
    let table = solve(&format!("{NONSENSE}\n{}", game.rules()), up_to);
    let source = table.to_rust(None);
    assert!(!source.contains("play can reach"), "no proof:\n{source}");
    let answers = solve_all(&game);
    let mut facts = BTreeMap::new();
    for (at, now) in &answers {
        let is_best = |next: &[u64]| answers[next].wins != now.wins;
        let known = Facts::two_players(now.moves.clone(), now.wins, None, is_best);
        facts.insert(at.clone(), known);
    }
    let mut positions = Vec::from_iter(facts.keys().cloned());
    positions.extend([vec![], vec![1; game.width + 1]]);

    let facts = Arc::new(facts);
    let known = facts.clone();
    let wins = move |at: &[u64]| Some(answers.get(at)?.wins.into());
    let wins = Call::exact("wins", Shape::Verdict, positions.clone(), wins);
    let is_first_best = move |at: &[u64], answer: Answer| {
        let first = |facts: &Facts| facts.choices.first().cloned().unwrap_or_default();
        answer == known.get(at).map(first).as_deref()
    };
    let best = Call::judged("best_move", Shape::Next, positions.clone(), is_first_best);
    let [plain, opponent] = [wins, best].map(|call| [call.with_bits(bits(&table))]);
    let play = play::calls(&game.start, up_to, positions, |at| facts.get(at).cloned());
    cases.push(&table, Optimize::Size, [false, false], plain.to_vec());
    cases.add_play(&table, &plain, &opponent, &play);
}

fn taking(assignments: &[(usize, &'static str)], width: usize, values: Clause) -> Move {
    let assign = |&(place, sign): &(usize, &'static str)| (place, sign, Name(width));
    Move {
        assignments: assignments.iter().map(assign).collect(),
        clauses: vec![values],
    }
}

/// No box holds its moves, since one pile is poured into the other.
fn pouring() -> Game {
    let few = || Clause::Range(Number(1), Number(2));
    let pour = taking(&[(0, "-"), (1, "+")], 2, few());
    game(&[9, 9], [pour, taking(&[(1, "-")], 2, few())])
}

/// Its pattern is in base 3.
fn thirds() -> Game {
    let third = Move {
        assignments: vec![(0, "//", Number(3))],
        clauses: vec![Clause::If(Name(0))],
    };
    let take = taking(&[(0, "-")], 1, Clause::List(vec![Number(1)]));
    game(&[100], [third, take])
}

/// The second rule repeats the first, and the third repeats itself.
fn repeating() -> Game {
    let take = |first, last| taking(&[(0, "-")], 1, Clause::Range(Number(first), Number(last)));
    let twice = Move {
        assignments: vec![(0, "-", two(Name(1), "//", Number(2)))],
        clauses: vec![Clause::Range(Number(12), Number(15))],
    };
    game(&[30], [take(1, 2), take(2, 3), twice])
}

/// A default that may fault, overflow or be negative, in a game that it decides.
fn add_default(cases: &mut Cases, default: Expr, exact_up_to: u64) {
    let take = taking(&[(1, "-")], 2, Clause::Range(Number(1), Number(2)));
    let rules = game(&[1, 1], [take]).rules_with_default(Some(&default));
    let table = solve(&format!("{NONSENSE}\n{rules}"), None);
    let edges = (5..64).flat_map(|bits| [(1 << bits) - 1, 1 << bits]);
    let queries = Vec::from_iter((0..20).chain(edges).chain([u64::MAX]).map(|n| vec![n]));
    let reads_nothing = !default
        .to_string()
        .split(|c: char| !c.is_alphanumeric())
        .any(|it| it == "n");
    let judge = move |at: &[u64], answer: Answer| {
        let n = i64::try_from(at[0]).ok().or(reads_nothing.then_some(0));
        let value = n.and_then(|n| default.value(&[n])).filter(|&it| it >= 0);
        match answer {
            Some(answer) => value.is_some_and(|it| answer == [u64::from(it % 3 != 0)]),
            None => value.is_none() || at[0] > exact_up_to,
        }
    };
    let wins = Call::judged("wins", Shape::Verdict, queries, judge).with_bits(64);
    cases.push(&table, Optimize::Speed, [false, false], vec![wins]);
}

/// Its second number doubles, so play leaves any bound.
fn add_overflow(cases: &mut Cases) {
    let rules =
        "game = 'custom'\nposition = ['n', 'm']\nmoves = ['n -= 1, m *= 2']\nstart = [3, 1]";
    let table = solve(rules, None);
    let queries = [1, (1 << 61) - 1, 1 << 61, 1 << 62, 1 << 63, u64::MAX].map(|m| vec![3, m]);
    let wins = Call::exact("wins", Shape::Verdict, queries.clone(), |_| Some(1));
    let doubles = |at: &[u64], answer: Answer| match at[1] < 1 << 61 {
        true => answer == Some(&[2, 2 * at[1]]),
        false => answer.is_none(),
    };
    let best = Call::judged("best_move", Shape::Next, queries, doubles);
    let calls = [wins, best].map(|call| call.with_bits(64));
    cases.push(&table, Optimize::Speed, [true, false], calls.into());
}

/// At these positions only the last rule gives a move, and the loops before it would never end.
fn add_dead_loops(cases: &mut Cases) {
    let rules = "game = 'custom'\nposition = ['n', 'm']\nstart = [3, 1]\nmoves = [\n\
                 'n -= k for k in 1..n if k > 1 and m == 1', 'n -= k, m -= 1 for k in 1..n', 'n -= 1']";
    let queries = [1 << 60, (1 << 60) + 2].map(|n| vec![n, 0]);
    let takes_one = |at: &[u64], answer: Answer| answer == Some(&[at[0] - 1, 0]);
    let best = Call::judged("best_move", Shape::Next, queries, takes_one);
    let calls = vec![best.with_bits(64).not_for_chips()];
    cases.push(&solve(rules, None), Optimize::Speed, [true, false], calls);
}

/// Where `m` is vast, only a few values at one end of each loop give a move.
fn add_lopsided_loops(cases: &mut Cases) {
    const VAST: u64 = 1 << 52;
    for (rule, n, next) in [
        ("n -= 2 * k, over = 1 for k in 1..m", 1, [1, VAST, 2]),
        ("n = n - k - k - 1, over = 1 for k in 1..m", 3, [0, VAST, 1]),
        (
            "n -= k * i, over = 1 for i in [3, 2] for k in 1..m",
            2,
            [0, VAST, 1],
        ),
        (
            "n = k, over = 1 for k in 1..m if 0 < 3 * k < n",
            3,
            [3, VAST, 2],
        ),
        (
            "n = k, over = 1 for k in 1..m if 2 * k > m + 2",
            0,
            [VAST / 2 + 2, VAST, 1],
        ),
        ("n = k - m, over = 1 for k in 1..m", 5, [0, VAST, 1]),
    ] {
        // Every move loses, so the first is given, and the loop is walked to find it.
        let rules = format!(
            "game = 'custom'\nposition = ['n', 'm', 'over']\nstart = [3, 3, 0]\n\
             wins_if = 'over > 0'\nmoves = ['{rule}', 'over = 2']"
        );
        let is_first = move |_: &[u64], answer: Answer| answer == Some(&next);
        let best = Call::judged("best_move", Shape::Next, [vec![n, VAST, 0]], is_first);
        let calls = vec![best.with_bits(64).not_for_chips()];
        cases.push(&solve(&rules, None), Optimize::Speed, [true, false], calls);
    }
}

/// A game whose losing positions are known at any size.
struct Theorem {
    rules: fn() -> String,
    loses: fn(&[u64]) -> bool,
    is_move: fn(&[u64], &[u64]) -> bool,
    /// A losing position whose numbers are less than three times this.
    losing_near: fn(u64) -> Vec<u64>,
}

/// The floor of `n` times the golden ratio, which is (n + √(5n²)) / 2.
fn golden(n: u64) -> u128 {
    let root = (num_bigint::BigUint::from(n).pow(2) * 5_u8).sqrt();
    (u128::from(n) + u128::try_from(root).unwrap()) / 2
}

const WYTHOFF: Theorem = Theorem {
    rules: || example("wythoff"),
    loses: |at| u128::from(at[0].min(at[1])) == golden(at[0].abs_diff(at[1])),
    is_move: |at, next| match [0, 1].map(|pile| at[pile].checked_sub(next[pile])) {
        [Some(a), Some(b)] => a + b > 0 && (a == 0 || b == 0 || a == b),
        _ => false,
    },
    losing_near: |n| vec![golden(n) as u64, golden(n) as u64 + n],
};

/// The least term of `n` as a sum of Fibonacci numbers, each as large as it can be.
fn least_term(n: u64) -> u64 {
    let pairs = std::iter::successors(Some([1_u128, 2]), |&[a, b]| Some([b, a + b]));
    let terms = pairs
        .map(|pair| pair[0])
        .take_while(|&term| term <= n.into());
    match n - terms.last().unwrap() as u64 {
        0 => n,
        rest => least_term(rest),
    }
}

const FIBONACCI: Theorem = Theorem {
    rules: || example("fibonacci"),
    loses: |at| at[0] == 0 || least_term(at[0]) > at[1],
    is_move: |at, next| {
        next[0] < at[0] && at[0] - next[0] <= at[1] && next[1] == 2 * (at[0] - next[0])
    },
    losing_near: |n| {
        // Without its small terms, a number's least one is large too.
        let mut n = n;
        while least_term(n) < n >> 8 {
            n -= least_term(n);
        }
        vec![n, least_term(n) - 1]
    },
};

const NIM: Theorem = Theorem {
    rules: || {
        let moves = ["a", "b", "c"].map(|pile| format!("{pile} -= k for k in 1..{pile}"));
        format!("game = 'custom'\nposition = ['a', 'b', 'c']\nmoves = {moves:?}\nstart = [3, 5, 7]")
    },
    loses: |at| at[0] ^ at[1] == at[2],
    is_move: |at, next| {
        let changed = Vec::from_iter((0..3).filter(|&pile| at[pile] != next[pile]));
        matches!(changed[..], [pile] if next[pile] < at[pile])
    },
    losing_near: |n| vec![n, n / 3, n ^ (n / 3)],
};

impl Theorem {
    /// Losing positions of each length up to so many `bits`, their neighbours, and random ones.
    fn positions(&self, rng: &mut Rng, bits: u32) -> Vec<Vec<u64>> {
        let mut all = Vec::new();
        for bits in (bits % 3 + 3..=bits).step_by(3) {
            let most = u64::MAX >> (64 - bits);
            let losing = (self.losing_near)(rng.u64(most / 4..=most / 3));
            assert!((self.loses)(&losing));
            let mut beside = losing.clone();
            beside[rng.usize(..losing.len())] += 1;
            let any = Vec::from_iter(losing.iter().map(|_| rng.u64(1..=most)));
            all.extend([losing, beside, any]);
        }
        all
    }

    fn is_best(&self, at: &[u64], next: &[u64]) -> bool {
        match next {
            [] => at[0] == 0 || at.last() == Some(&0) && (self.loses)(at),
            _ => (self.is_move)(at, next) && (self.loses)(at) != (self.loses)(next),
        }
    }

    /// `wins` and `outcome` at `judged` positions, and the computer's moves at those `played`.
    fn calls(&'static self, judged: Vec<Vec<u64>>, played: Vec<Vec<u64>>) -> Vec<Call> {
        let wins = |at: &[u64]| Some((!(self.loses)(at)).into());
        let is_outcome = |at: &[u64], answer: Answer| match (self.loses)(at) {
            true => answer == Some(&[0, 10_000]),
            false => answer == Some(&[1, 0]),
        };
        let is_best = |at: &[u64], next: Answer| next.is_some_and(|next| self.is_best(at, next));
        let is_chosen = |query: &[u64], answer: Answer| {
            answer.is_some_and(|it| self.is_best(&query[2..], it.get(1..).unwrap_or_default()))
        };
        let draws = Vec::from_iter(played.iter().map(|at| [&[1, 0], &at[..]].concat()));
        vec![
            Call::exact("wins", Shape::Verdict, judged, wins),
            Call::judged("outcome", Shape::Outcome, played.clone(), is_outcome),
            Call::judged("best_move", Shape::Next, played, is_best),
            Call::judged("choose", Shape::Choose, draws, is_chosen),
        ]
    }
}

fn add_vast(cases: &mut Cases, rng: &mut Rng, theorem: &'static Theorem) {
    let table = solve(&(theorem.rules)(), None);
    let mut judged = theorem.positions(rng, 64);
    judged.push(vec![u64::MAX; judged[0].len()]);
    let mut calls = theorem.calls(judged, theorem.positions(rng, 60));
    // A chip takes seconds over a winning move at 64 bits.
    calls[2..].iter_mut().for_each(|it| it.suits_chips = false);
    for optimize in [Optimize::Speed, Optimize::Size] {
        cases.push(&table, optimize, [true, true], calls.clone());
    }
}

/// The match that `benches/avr.py` weighs, at positions up to its bound.
pub fn wythoff_on_a_chip() -> Case {
    let table = solve(&example("wythoff"), Some(65_535));
    let mut positions = WYTHOFF.positions(&mut Rng::with_seed(3), 16);
    positions.push(vec![65_535, 65_535]);
    let mut cases = Cases(Vec::new());
    let calls = WYTHOFF.calls(positions.clone(), positions);
    cases.push(&table, Optimize::Size, [true, true], calls);
    cases.0.remove(0)
}

#[test]
fn the_smaller_of_the_automaton_and_the_bits_is_taken() {
    let size = |up_to| solve(&example("wythoff"), up_to).size();
    assert_eq!([Some(7), Some(99), None].map(size), [8, 16, 16]);
}

#[test]
fn types_are_as_narrow_as_play_allows() {
    let width = |rules: &str, up_to| bits(&solve(rules, Some(up_to)));
    assert_eq!(width(&example("wythoff"), 65_535), 16);
    let fibonacci = example("fibonacci");
    assert_eq!([127, 128].map(|it| width(&fibonacci, it)), [8, 16]);
    assert_eq!([127, 128].map(|it| width(&pouring().rules(), it)), [8, 16]);
}

#[test]
fn moves_that_always_may_overflow_are_refused() {
    let rules = "game = 'custom'\nposition = ['n']\n\
                 moves = ['n -= 4 * k for k in [1, 4611686018427387904] if k < 3']";
    let table = Rules::from_toml(&format!("lengths = false\n{rules}"));
    let table = table.unwrap().solve().unwrap();
    assert!(table.to_rust(None).contains("Every position is covered"));
    let options = takeaway_tables::generate::Options::c().opponent(true);
    let refusal = table.source(&options).unwrap_err().to_string();
    assert!(refusal.contains("may overflow 64 bits"), "{refusal}");
}

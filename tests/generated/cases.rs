//! Games in every combination of options, each with its queries and a judge of the answers.
//!
//! A driver reads a line of numbers, and prints a line with the result of each function.

use std::sync::{Arc, LazyLock, Mutex};

use fastrand::Rng;
use takeaway_tables::generate::{Optimize, Options, Period, Prefix, Rules, Table};

use crate::oracle::games::{
    counting_rules, random_counting, random_subtraction, subtraction_rules, unrestricted,
};
use crate::oracle::piles::{self, Kind, Search};
use crate::oracle::{counting, subtraction};

/// How drivers print -1 and `None`.
pub const INVALID: u64 = u64::MAX;

/// Whether an answer to a query is right, given what stands for "invalid" where C gives 0.
type Judge = Box<dyn Fn(&[u64], &[u64], u64) -> bool + Send + Sync>;

pub struct Case {
    pub name: String,
    /// The macro that calls it in a driver.
    pub caller: String,
    pub table: Table,
    opponent: bool,
    optimize: Optimize,
    pub queries: Arc<Vec<Vec<u64>>>,
    judge: Judge,
}

impl Case {
    pub fn source(&self, options: Options, prefix: Option<&str>) -> String {
        let mut options = options.opponent(self.opponent).optimize(self.optimize);
        if let Some(prefix) = prefix {
            options = options.prefix(Prefix::new(prefix).unwrap());
        }
        self.table.source(&options).unwrap()
    }

    /// Has a driver `run` at most so many of the queries, evenly spread, and judges its answers.
    pub fn assert_answered(&self, most: usize, invalid: u64, run: impl FnOnce(&str) -> String) {
        let step = self.queries.len().div_ceil(most);
        // An odd step does not fall in with the patterns of the queries.
        let queries = Vec::from_iter(self.queries.iter().rev().step_by(step | 1));
        let line =
            |query: &&Vec<u64>| Vec::from_iter(query.iter().map(u64::to_string)).join(" ") + "\n";
        let answers = run(&String::from_iter(queries.iter().map(line)));
        assert_eq!(answers.lines().count(), queries.len(), "{}", self.name);
        for (query, answer) in queries.into_iter().zip(answers.lines()) {
            let answer =
                Vec::from_iter(answer.split_whitespace().map(|word| word.parse().unwrap()));
            let is_right = (self.judge)(query, &answer, invalid);
            assert!(
                is_right,
                "{query:?} gave {answer:?} in\n{}",
                self.source(Options::c(), None)
            );
        }
    }
}

pub static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let (mut rng, mut cases) = (Rng::with_seed(7), Vec::new());
    let misere = |keys| subtraction::Game {
        stuck_wins: true,
        ..unrestricted(keys)
    };
    let chosen = [
        subtraction::Game::calculator(),
        // No key ever wins.
        subtraction::Game {
            may_follow: [(1, vec![])].into(),
            ..misere(1..=1)
        },
        // Three classes of last key, and a long period.
        subtraction::Game {
            may_follow: [(20, vec![5, 81]), (61, vec![20]), (81, vec![20])].into(),
            ..unrestricted([5, 20, 61, 81, 1000])
        },
        // Sets of more than 16 keys.
        subtraction::Game {
            may_follow: [(1, vec![2, 20]), (7, vec![1])].into(),
            ..unrestricted(1..=20)
        },
        unrestricted([1]),
        unrestricted([1, 3, 4]),
        unrestricted([1, 3, 5]),
        unrestricted([5, 20, 61, 81]),
        unrestricted([2, 5, 9, 14, 20, 27, 35]),
        unrestricted(1..=10),
        unrestricted(1..=32),
        unrestricted(969..=1000),
        misere(1..=3),
        misere(3..=8),
    ];
    let random = [(); 12].map(|()| random_subtraction(&mut rng));
    for (at, game) in chosen.into_iter().chain(random).enumerate() {
        let up_to = [255, 0, 3000, 1, 70_000, 12, 256, 100][at % 8];
        for up_to in [None, Some(up_to)] {
            add_subtraction(&mut cases, &game, &subtraction_rules(&game), up_to);
        }
    }
    let scattered = rng.choose_multiple(2..=900, 40);
    let primes = (2..=600).filter(|&n| (2..n).all(|factor| n % factor != 0));
    for (keys, list, stuck, up_to) in [
        (
            Vec::from_iter(1..=100),
            "'1..100'".to_owned(),
            "wins",
            1 << 40,
        ),
        (scattered.clone(), format!("{scattered:?}"), "loses", 1000),
        (
            Vec::from_iter((1..=14).map(|n| n * n)),
            "'squares'".to_owned(),
            "loses",
            200,
        ),
        (
            Vec::from_iter((1..=44).map(|n| n * n)),
            "'squares'".to_owned(),
            "wins",
            2000,
        ),
        (primes.collect(), "'primes'".to_owned(), "loses", 600),
    ] {
        let mut game = subtraction::Game {
            stuck_wins: stuck == "wins",
            ..unrestricted(keys)
        };
        game.keys.sort_unstable();
        let rules = format!("game = 'subtraction'\nkeys = {list}\nstuck = '{stuck}'");
        add_subtraction(&mut cases, &game, &rules, Some(up_to));
    }

    let chosen = [
        (21, 3, 10),
        (31, 3, 10),
        (1, 1, 2),
        (4, 2, 12),
        (255, 16, 2),
    ];
    let chosen = chosen.map(|(target, max_say, max_players)| counting::Game {
        target,
        max_say,
        max_players,
    });
    for game in chosen
        .into_iter()
        .chain([(); 8].map(|()| random_counting(&mut rng)))
    {
        add_counting(&mut cases, game);
    }

    let marienbad = piles::Game {
        kind: Kind::Nim,
        stuck_wins: true,
    };
    let chosen = [
        Kind::Nim,
        Kind::Octal(vec![0, 7, 7]),
        Kind::Octal(vec![0, 1, 3, 7]),
        Kind::Keys(vec![2, 3, 4]),
        Kind::Keys(vec![1]),
    ];
    for game in chosen
        .map(piles::Game::normal)
        .into_iter()
        .chain([marienbad])
    {
        add_piles(&mut cases, &game, &[None, Some(7), Some(300)]);
    }
    add_piles(
        &mut cases,
        &piles::Game::normal(Kind::Grundy),
        &[Some(2), Some(255)],
    );
    for _ in 0..8 {
        add_piles(
            &mut cases,
            &piles::Game::random(&mut rng),
            &[Some(rng.u64(0..80))],
        );
    }
    cases
});

fn solve(rules: &str, up_to: Option<u64>) -> Table {
    let bound = up_to
        .map(|up_to| format!("up_to = {up_to}\n"))
        .unwrap_or_default();
    Rules::from_toml(&(bound + rules)).unwrap().solve().unwrap()
}

/// Adds a case for each `optimize` and each of `opponents`. `describe` gives its caller and judge.
fn add(
    cases: &mut Vec<Case>,
    table: &Table,
    opponents: &[bool],
    queries: Vec<Vec<u64>>,
    describe: impl Fn(bool) -> (String, Judge),
) {
    let queries = Arc::new(queries);
    for optimize in [Optimize::Speed, Optimize::Size] {
        for &opponent in opponents {
            let (name, (caller, judge)) = (format!("game{}", cases.len()), describe(opponent));
            let (table, queries) = (table.clone(), queries.clone());
            cases.push(Case {
                name,
                caller,
                table,
                opponent,
                optimize,
                queries,
                judge,
            });
        }
    }
}

/// A pile no larger than `end` that a period makes the same as pile `n`. Other tests hold periods
/// to the oracle.
fn near(n: u64, end: u64, period: Option<Period>) -> u64 {
    period
        .filter(|_| n > end)
        .map_or(n, |Period { period, .. }| {
            n - (n - end).next_multiple_of(period)
        })
}

/// Piles from 0 to `end`, round the bound, and where a narrow type would wrap.
fn piles_to_try(end: u64, up_to: u64) -> impl Iterator<Item = u64> {
    let far = [
        255,
        256,
        257,
        65_536,
        65_537,
        (1 << 32) + 1,
        u64::MAX - 1,
        u64::MAX,
    ];
    (0..=end.min(up_to))
        .chain(far)
        .chain([up_to, up_to.saturating_add(1)])
}

fn add_subtraction(
    cases: &mut Vec<Case>,
    game: &subtraction::Game,
    rules: &str,
    up_to: Option<u64>,
) {
    let (table, bound) = (solve(rules, up_to), up_to.unwrap_or(u64::MAX));
    let (period, largest) = (table.period(), *game.keys.last().unwrap());
    let end = period.map_or(bound, |p| p.preperiod + 2 * p.period + largest);
    let solved = Arc::new(game.solve(end));
    // Where no key restricts the next, a few piles are enough to try each last key on.
    let lasts = |n: u64| match n {
        7 => Vec::from_iter((0..=largest + 1).chain([256 + largest, 32_768, 65_535])),
        _ if game.may_follow.is_empty() => vec![0],
        _ => game.last_keys(),
    };
    let piles = piles_to_try(end, bound).chain([7]);
    let queries = piles.flat_map(|n| lasts(n).into_iter().map(move |last| vec![n, last]));
    let is_wide = game.keys.len() > 32;
    add(
        cases,
        &table,
        if is_wide { &[false] } else { &[false, true] },
        queries.collect(),
        |opponent| {
            let (caller, given) = match (is_wide, opponent) {
                (true, _) => ("WIDE", 2..4),
                (_, true) => ("OPPONENT", 0..4),
                _ => ("SUBTRACTION", 0..1),
            };
            let (game, solved) = (game.clone(), solved.clone());
            let judge = move |query: &[u64], answer: &[u64], invalid: u64| {
                let (n, last) = (near(query[0], end, period), query[1]);
                if query[0] > bound || !game.last_keys().contains(&last) {
                    return answer == vec![invalid; given.len()];
                }
                let (winning, legal) = (
                    solved.winning_keys(n, last),
                    Vec::from_iter(game.legal(n, last)),
                );
                let set = |keys: &[u64]| {
                    game.keys
                        .iter()
                        .take(32)
                        .rev()
                        .fold(0, |set, key| set << 1 | u64::from(keys.contains(key)))
                };
                // Any winning key will do.
                let best = answer
                    .last()
                    .filter(|key| winning.contains(key))
                    .or(winning.first());
                let best = best.or(legal.iter().min()).copied().unwrap_or(0);
                *answer
                    == [
                        set(&winning),
                        set(&legal),
                        solved.outcome(n, last).wins.into(),
                        best,
                    ][given.clone()]
            };
            (caller.to_owned(), Box::new(judge))
        },
    );
}

fn add_counting(cases: &mut Vec<Case>, game: counting::Game) {
    let query = |answer: &counting::Answer| {
        Vec::from_iter(
            [answer.last]
                .into_iter()
                .chain(answer.skills.iter().copied())
                .map(u64::from),
        )
    };
    let answers = game
        .answers()
        .map(|answer| (query(&answer), u64::from(answer.count)));
    let answers = Arc::new(std::collections::BTreeMap::from_iter(answers));
    let (target, crowd) = (u64::from(game.target), game.max_players as usize + 2);
    let invalid = [
        vec![target, 1, 1],
        vec![256, 1, 1],
        vec![0],
        vec![0, 1],
        vec![0, 0, 1],
        vec![0, 1, 2],
        vec![1; crowd],
    ];
    let queries = answers.keys().cloned().chain(invalid).collect();
    add(
        cases,
        &solve(&counting_rules(game), None),
        &[false, true],
        queries,
        |_| {
            let answers = answers.clone();
            let judge = move |query: &[u64], answer: &[u64], _| {
                answer == [answers.get(query).copied().unwrap_or(INVALID)]
            };
            ("COUNTING".to_owned(), Box::new(judge))
        },
    );
}

fn add_piles(cases: &mut Vec<Case>, game: &piles::Game, bounds: &[Option<u64>]) {
    const SMALL: u64 = 7;
    let end = bounds
        .iter()
        .map(|up_to| up_to.unwrap_or(200))
        .max()
        .unwrap()
        .max(SMALL);
    let (values, search) = (
        Arc::new(game.values(end)),
        Arc::new(Mutex::new(Search::new(game.clone()))),
    );
    for &up_to in bounds {
        let (table, bound) = (solve(&game.rules(), up_to), up_to.unwrap_or(u64::MAX));
        let (period, is_nim) = (table.period(), matches!(game.kind, Kind::Nim));
        let bits = [8, 16, 32, 64]
            .into_iter()
            .find(|bits| bound <= u64::MAX >> (64 - bits))
            .unwrap();
        let mut queries = piles::positions(SMALL);
        queries.extend(piles_to_try(end, bound).flat_map(|n| [vec![n], vec![n, 2]]));
        add(cases, &table, &[false, true], queries, |opponent| {
            let (game, values, search) = (game.clone(), values.clone(), search.clone());
            let value = move |n: u64| {
                if is_nim {
                    n
                } else {
                    values[near(n, end, period) as usize]
                }
            };
            let judge = move |piles: &[u64], answer: &[u64], invalid: u64| {
                if answer[0]
                    != if piles[0] > bound {
                        INVALID
                    } else {
                        value(piles[0])
                    }
                {
                    return false;
                }
                // A driver cannot pass a pile that is too large for the type of its array.
                if !opponent || piles.iter().any(|&n| n > u64::MAX >> (64 - bits)) {
                    return answer.len() == 1;
                }
                if piles.iter().any(|&n| n > bound) {
                    return answer[1..] == [invalid, INVALID];
                }
                let mut search = search.lock().unwrap();
                // Small games are searched whole. For large ones, nim values stand in.
                let mut wins = |piles: &[u64]| match piles.iter().all(|&n| n <= SMALL) {
                    true => search.wins(piles),
                    false => {
                        let is_reversed = game.stuck_wins && piles.iter().all(|&n| value(n) <= 1);
                        piles.iter().fold(0, |sum, &n| sum ^ value(n)) != u64::from(is_reversed)
                    }
                };
                match answer[1..] {
                    [verdict, INVALID] => {
                        verdict == game.stuck_wins.into()
                            && piles.iter().all(|&n| game.options(n).is_empty())
                    }
                    [verdict, at, larger, smaller] => {
                        let (at, left) = (
                            at as usize,
                            Vec::from_iter([smaller, larger].into_iter().filter(|&n| n > 0)),
                        );
                        let after = [&piles[..at], &left, &piles[at + 1..]].concat();
                        smaller <= larger
                            && game.allows(piles[at], &left)
                            && verdict == wins(piles).into()
                            && wins(piles) != wins(&after)
                    }
                    _ => false,
                }
            };
            (
                if opponent {
                    format!("PILES{bits}")
                } else {
                    "VALUE".to_owned()
                },
                Box::new(judge),
            )
        });
    }
}

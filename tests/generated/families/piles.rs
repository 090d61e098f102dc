//! Games on several piles.

use std::sync::{Arc, Mutex};

use fastrand::Rng;
use takeaway_tables::generate::Period;

use super::{Cases, near, piles_to_try, solve};
use crate::case::{Answer, Call, Shape};
use crate::oracle::piles::{Game, Kind, Search, positions};
use crate::play::{self, Facts, Oracle};

/// Games with no larger pile are searched whole. For the others, nim values stand in.
const SMALL: u64 = 7;

pub fn add(cases: &mut Cases, rng: &mut Rng) {
    let marienbad = Game {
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
    for game in chosen.map(Game::normal).into_iter().chain([marienbad]) {
        add_game(cases, game, &[None, Some(7), Some(300)]);
    }
    for (kind, stuck_wins, bound) in [
        (Kind::Nim, false, 1 << 32),
        (Kind::Nim, true, i64::MAX as u64),
        (Kind::Octal(vec![0, 7, 7]), false, 1 << 60),
        (Kind::Octal(vec![0, 1, 3, 7]), false, 70_000),
    ] {
        add_vast_game(cases, Game { kind, stuck_wins }, bound);
    }
    add_game(cases, Game::normal(Kind::Grundy), &[Some(2), Some(255)]);
    for _ in 0..8 {
        add_game(cases, Game::random(rng), &[Some(rng.u64(0..80))]);
    }
}

/// What the oracle knows of a game.
struct Known {
    game: Game,
    values: Vec<u64>,
    period: Option<Period>,
    search: Mutex<Search>,
}

impl Known {
    fn new(game: Game, end: u64, period: Option<Period>) -> Self {
        Self {
            values: game.values(end),
            period,
            search: Mutex::new(Search::new(game.clone())),
            game,
        }
    }

    fn value(&self, n: u64) -> u64 {
        match self.game.kind {
            Kind::Nim => n,
            _ => self.values[near(n, self.values.len() as u64 - 1, self.period) as usize],
        }
    }

    fn wins(&self, piles: &[u64]) -> bool {
        if piles.iter().all(|&n| n <= SMALL) {
            return self.search.lock().unwrap().wins(piles);
        }
        let is_reversed = self.game.stuck_wins && piles.iter().all(|&n| self.value(n) <= 1);
        piles.iter().fold(0, |sum, &n| sum ^ self.value(n)) != u64::from(is_reversed)
    }

    /// Whether `answer` is a legal move, and a winning one if there is any.
    fn is_best_move(&self, piles: &[u64], answer: Answer) -> bool {
        match answer {
            Some([]) => piles
                .iter()
                .all(|&n| n < 1000 && self.game.options(n).is_empty()),
            Some(&[at, larger, smaller]) => {
                let at = at as usize;
                let left = Vec::from_iter([smaller, larger].into_iter().filter(|&n| n > 0));
                smaller <= larger
                    && self.game.allows(piles[at], &left)
                    && self.wins(piles) != self.wins(&replace(piles, at, &left))
            }
            _ => false,
        }
    }

    /// Whether one move leads from `piles` to `next`, without listing the moves.
    fn is_move(&self, piles: &[u64], next: &[u64]) -> bool {
        let width = (next.len() + 1).saturating_sub(piles.len());
        (0..piles.len()).filter(|_| width > 0).any(|at| {
            let left = &next[at..at + width];
            let parts = left.strip_suffix(&[0]).filter(|_| width == 1);
            replace(piles, at, left) == next
                && left.is_sorted()
                && self.game.allows(piles[at], parts.unwrap_or(left))
        })
    }

    fn facts(&self, piles: &[u64]) -> Facts {
        let mut moves = Vec::new();
        for (at, &n) in piles.iter().enumerate() {
            let mut options = Vec::from_iter(self.game.options(n));
            // Those that take least come first, and then the least pile split off.
            options.sort_by_key(|left| (n - left.iter().sum::<u64>(), left.len(), left.clone()));
            moves.extend(options.iter().map(|left| match left[..] {
                [] => replace(piles, at, &[0]),
                _ => replace(piles, at, left),
            }));
        }
        let wins = self.wins(piles);
        Facts::two_players(moves, wins, None, |next| self.wins(next) != wins)
    }
}

pub fn oracle(game: Game, up_to: u64) -> impl Oracle {
    let known = Known::new(game, up_to, None);
    move |piles: &[u64]| {
        piles
            .iter()
            .all(|&n| n <= up_to)
            .then(|| known.facts(piles))
    }
}

fn replace(piles: &[u64], at: usize, left: &[u64]) -> Vec<u64> {
    [&piles[..at], left, &piles[at + 1..]].concat()
}

/// With `--play`, on piles that have far too many moves to list.
fn add_vast_game(cases: &mut Cases, game: Game, bound: u64) {
    let start = [3, bound];
    let table = solve(&format!("start = {start:?}\n{}", game.rules()), Some(bound));
    let known = Arc::new(Known::new(game, 200, table.period()));
    let small = oracle(known.game.clone(), 30);
    let mut calls = play::calls(&start, Some(bound), positions(4), small);

    let sizes = piles_to_try(0, bound).filter(|&n| 0 < n && n <= bound);
    let lists = Vec::from_iter(sizes.flat_map(|n| [vec![n], vec![n, n], vec![5, n, bound]]));
    let draws = |piles: &Vec<u64>| [0, 0, 100].map(|percent| [&[1, percent], &piles[..]].concat());
    let (draws, same) = (Vec::from_iter(lists.iter().flat_map(draws)), known.clone());
    let outcome = Call::judged("outcome", Shape::Outcome, lists, move |piles, answer| {
        answer
            == Some(if same.wins(piles) {
                &[1, 0]
            } else {
                &[0, 10_000]
            })
    });
    let choose = Call::judged("choose", Shape::Choose, draws, move |query, answer| {
        let (may_err, piles) = (query[1] > 0, &query[2..]);
        matches!(answer, Some([_, next @ ..]) if known.is_move(piles, next)
            && (may_err || !known.wins(piles) || !known.wins(next)))
    });
    calls.extend([outcome, choose].map(Call::not_for_chips));
    cases.add_play(&table, &[], &[], &calls);
}

fn add_game(cases: &mut Cases, game: Game, bounds: &[Option<u64>]) {
    let ends = bounds.iter().map(|up_to| up_to.unwrap_or(200));
    let (end, rules) = (ends.fold(SMALL, u64::max), game.rules());
    let known = Arc::new(Known::new(game, end, solve(&rules, bounds[0]).period()));
    for &up_to in bounds {
        let bound = up_to.unwrap_or(u64::MAX);
        let is_valid = move |piles: &[u64]| piles.iter().all(|&n| n <= bound);
        let bits = ((bound | 0xff).ilog2() + 1).next_power_of_two();
        let singles = Vec::from_iter(piles_to_try(end, bound).map(|n| vec![n]));
        let mut lists = positions(SMALL);
        lists.extend(piles_to_try(end, bound).flat_map(|n| [vec![n], vec![n, 2]]));
        lists.push(vec![]);

        let [a, b, c] = [(); 3].map(|()| known.clone());
        let plain = [Call::exact("nim_value", Shape::Pile, singles, move |n| {
            is_valid(n).then(|| a.value(n[0]))
        })];
        let opponent = [
            Call::exact("wins", Shape::Piles, lists.clone(), move |piles| {
                is_valid(piles).then(|| b.wins(piles).into())
            }),
            Call::judged(
                "best_move",
                Shape::Cut,
                lists,
                move |piles, answer| match is_valid(piles) {
                    true => c.is_best_move(piles, answer),
                    false => answer.is_none(),
                },
            ),
        ]
        .map(|call| call.with_bits(bits));
        cases.add(&solve(&rules, up_to), &plain, &opponent);

        // With no `up_to`, the start is the bound.
        let bound = up_to.unwrap_or(20);
        let start = [bound.min(2), bound];
        let table = solve(&format!("start = {start:?}\n{rules}"), up_to);
        let mut lists = positions(5);
        lists.extend(piles_to_try(30, bound).flat_map(|n| [vec![n], vec![2, n]]));
        lists.extend([vec![], vec![1, 3, 5, 7], vec![0, 2, 0, 1, 1, 3, 0, 2]]);
        let play = play::calls(
            &start,
            Some(bound),
            lists,
            oracle(known.game.clone(), bound),
        );
        match up_to {
            Some(_) => cases.add_play(&table, &plain, &opponent, &play),
            None => cases.add_play(&table, &[], &[], &play),
        }
    }
}

//! Subtraction games on one pile.

use std::sync::Arc;

use fastrand::Rng;

use super::{Cases, near, piles_to_try, solve};
use crate::case::{Call, Shape};
use crate::oracle::games::{random_subtraction, subtraction_rules, unrestricted};
use crate::oracle::subtraction::{Game, Outcome, Solved};
use crate::play::{self, Facts, Oracle};
use crate::text;

pub fn add(cases: &mut Cases, rng: &mut Rng) {
    let misere = |keys| Game {
        stuck_wins: true,
        ..unrestricted(keys)
    };
    let chosen = [
        Game::calculator(),
        // No key ever wins.
        Game {
            may_follow: [(1, vec![])].into(),
            ..misere(1..=1)
        },
        // Three classes of last key, and a long period.
        Game {
            may_follow: [(20, vec![5, 81]), (61, vec![20]), (81, vec![20])].into(),
            ..unrestricted([5, 20, 61, 81, 1000])
        },
        // Sets of more than 16 keys.
        Game {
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
    let random = [(); 12].map(|()| random_subtraction(rng));
    for (at, game) in chosen.into_iter().chain(random).enumerate() {
        let up_to = [255, 0, 3000, 1, 70_000, 12, 256, 100][at % 8];
        for up_to in [None, Some(up_to)] {
            add_game(cases, &game, &subtraction_rules(&game), up_to);
        }
    }

    let squares = |last: u64| Vec::from_iter((1..=last).map(|n| n * n));
    let mut bounded = vec![
        (unrestricted(squares(9)), 80),
        // Piles and lengths that a float cannot hold.
        (Game::calculator(), i64::MAX as u64),
        (unrestricted(1..=32), 1 << 60),
        (misere(1..=3), (1 << 53) + 1),
        (unrestricted([1, 3, 4]), 1 << 32),
    ];
    bounded.extend([(); 12].map(|()| keys_past_the_bound(rng)));
    for (game, up_to) in bounded {
        add_game(cases, &game, &subtraction_rules(&game), Some(up_to));
    }

    // With no `up_to`, the start is the bound.
    let game = unrestricted([1, 3, 4]);
    for (up_to, bound) in [(None, 21), (Some(40), 40)] {
        let rules = format!("{}start = 21\n{}", text::HEAD, subtraction_rules(&game));
        let positions = (0..=bound + 1).map(|n| vec![n]);
        let play = play::calls(
            &[21, 0],
            Some(bound),
            positions,
            oracle(game.clone(), bound),
        );
        cases.add_play(&solve(&rules, up_to), &[], &[], &play);
    }

    let mut scattered = rng.choose_multiple(2..=900, 40);
    scattered.sort_unstable();
    let primes = (2..=600).filter(|&n| (2..n).all(|factor| n % factor != 0));
    for (keys, list, stuck, up_to) in [
        (Vec::from_iter(1..=100), "'1..100'", "wins", 1 << 40),
        (scattered.clone(), &format!("{scattered:?}"), "loses", 1000),
        (squares(14), "'squares'", "loses", 200),
        (squares(44), "'squares'", "wins", 2000),
        (primes.collect(), "'primes'", "loses", 600),
    ] {
        let game = Game {
            stuck_wins: stuck == "wins",
            ..unrestricted(keys)
        };
        let rules = format!("game = 'subtraction'\nkeys = {list}\nstuck = '{stuck}'");
        add_game(cases, &game, &rules, Some(up_to));
    }
}

/// More keys than a byte has bits, and a bound that leaves some of them out of reach.
fn keys_past_the_bound(rng: &mut Rng) -> (Game, u64) {
    let (largest, count) = (rng.u64(32..400), rng.usize(9..=32));
    let mut game = unrestricted(rng.choose_multiple(1..=largest, count));
    game.keys.sort_unstable();
    game.stuck_wins = rng.bool();
    let restricted = rng.usize(..3);
    for key in rng.choose_multiple(game.keys.clone(), restricted) {
        let next = game.keys.iter().copied().filter(|_| rng.bool());
        game.may_follow.insert(key, next.collect());
    }
    let up_to = game.keys[rng.usize(1..count)] - 1;
    (game, up_to)
}

fn add_game(cases: &mut Cases, game: &Game, rules: &str, up_to: Option<u64>) {
    let (table, bound) = (solve(rules, up_to), up_to.unwrap_or(u64::MAX));
    let (period, largest) = (table.period(), *game.keys.last().unwrap());
    let end = period.map_or(bound, |p| bound.min(p.preperiod + 2 * p.period + largest));
    let lasts = |n: u64| match n {
        7 => Vec::from_iter((0..=largest + 1).chain([256 + largest, 32_768, 65_535])),
        // Where no key restricts the next, one pile is enough to try each last key on.
        _ if game.may_follow.is_empty() => vec![0],
        _ => game.last_keys(),
    };
    let pairs = |n| lasts(n).into_iter().map(move |last| vec![n, last]);
    let queries = Arc::from_iter(piles_to_try(end, bound).chain([7]).flat_map(pairs));

    let known = Arc::new((game.clone(), game.solve(end)));
    // A call whose result must be among those that `allowed` gives, for each valid query.
    let call = |name, allowed: fn(&Game, &Solved, u64, u64) -> Vec<u64>| {
        let known = known.clone();
        Call::judged(name, Shape::Pair, queries.clone(), move |query, answer| {
            let ((game, solved), n, last) = (&*known, query[0], query[1]);
            match answer {
                _ if n > bound || !game.last_keys().contains(&last) => answer.is_none(),
                Some([one]) => allowed(game, solved, near(n, end, period), last).contains(one),
                _ => false,
            }
        })
    };
    let mut plain = vec![
        call("winning_moves", |game, solved, n, last| {
            vec![mask(game, solved.winning_keys(n, last))]
        }),
        Call::constant("KEYS", Shape::Constants, game.keys.clone()),
    ];
    let mut opponent = vec![
        call("wins", |_, solved, n, last| {
            vec![solved.outcome(n, last).wins.into()]
        }),
        call("best_move", |game, solved, n, last| {
            match solved.winning_keys(n, last) {
                none if none.is_empty() => vec![game.legal(n, last).min().unwrap_or(0)],
                winning => winning,
            }
        }),
    ];
    if game.keys.len() > 32 {
        plain = std::mem::take(&mut opponent);
    } else {
        opponent.push(call("legal_moves", |game, _, n, last| {
            vec![mask(game, game.legal(n, last))]
        }));
    }
    cases.add(&table, &plain, &opponent);

    if let Some(up_to) = up_to {
        let odd = [vec![], vec![0, 0, 0], vec![up_to / 2], vec![up_to]];
        let positions = piles_to_try(400, up_to).chain([7]).flat_map(pairs);
        let facts = oracle(game.clone(), up_to);
        let play = play::calls(&[up_to, 0], Some(up_to), positions.chain(odd), facts);
        cases.add_play(&table, &plain, &opponent, &play);
    }
}

/// Bit `i` stands for the `i`-th smallest key.
fn mask(game: &Game, keys: impl IntoIterator<Item = u64>) -> u64 {
    let bit = |key| 1 << game.keys.binary_search(&key).unwrap();
    keys.into_iter().map(bit).sum()
}

pub fn oracle(game: Game, up_to: u64) -> impl Oracle {
    let lengths = Lengths::new(&game, up_to);
    move |position: &[u64]| {
        let (n, last) = match *position {
            [n] if n <= up_to => (n, 0),
            [n, last] if n <= up_to && game.last_keys().contains(&last) => (n, last),
            _ => return None,
        };
        let mut keys = Vec::from_iter(game.legal(n, last));
        keys.sort_unstable();
        let moves = keys.into_iter().map(|key| vec![n - key, key]).collect();
        let Outcome { wins, presses } = lengths.outcome(n, last);
        Some(Facts::two_players(moves, wins, Some(presses), |next| {
            let reply = lengths.outcome(next[0], next[1]);
            reply.wins != wins && reply.presses + 1 == presses
        }))
    }
}

/// The oracle's outcomes, carried on past the piles that it can reach.
struct Lengths {
    solved: Solved,
    end: u64,
    /// A step by which each outcome, in the upper half of those solved, lengthens evenly.
    step: Option<u64>,
}

impl Lengths {
    fn new(game: &Game, up_to: u64) -> Self {
        let end = if up_to <= 70_000 { up_to } else { 8000 };
        let (solved, lasts) = (game.solve(end), game.last_keys());
        let is_even = |step: u64, n: u64, last: u64| {
            let [a, b, c] = [0, 1, 2].map(|steps| solved.outcome(n - steps * step, last));
            a.wins == b.wins && a.presses + c.presses == 2 * b.presses
        };
        let fits =
            |&step: &u64| (end / 2..=end).all(|n| lasts.iter().all(|&last| is_even(step, n, last)));
        let step = (up_to > end).then(|| (1..end / 8).find(fits).unwrap());
        Self { solved, end, step }
    }

    fn outcome(&self, n: u64, last: u64) -> Outcome {
        let Some(step) = self.step.filter(|_| n > self.end) else {
            return self.solved.outcome(n, last);
        };
        let steps = (n - self.end).div_ceil(step);
        let [near, nearer] =
            [0, step].map(|back| self.solved.outcome(n - steps * step - back, last));
        Outcome {
            presses: near.presses + steps * (near.presses - nearer.presses),
            ..near
        }
    }
}

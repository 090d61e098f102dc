//! Custom rules on several piles.

use std::collections::BTreeMap;
use std::sync::Arc;

use fastrand::Rng;
use takeaway_tables::generate::{Optimize, Table};

use super::custom::NONSENSE;
use super::{Cases, piles_to_try, solve};
use crate::case::{Answer, Call, Shape};
use crate::oracle::custom_piles::{Game, Pile};
use crate::play::{self, Facts};

pub fn add(cases: &mut Cases, rng: &mut Rng) {
    for (game, start, up_to, best_move) in [
        (Game::lasker(), vec![2, 5, 7], Some(20), Shape::Cut),
        (Game::kayles(), vec![9], None, Shape::Cut),
        (Game::growing(), vec![0, 3], Some(4), Shape::Next),
        (Game::growing(), vec![7], None, Shape::Cut),
        (Game::halving(), vec![10_u64.pow(18), 77], None, Shape::Cut),
        (Game::eight_pieces(), vec![9], Some(10), Shape::Next),
    ] {
        let known = Known::new(game, start, up_to).unwrap();
        add_sizes(cases, &known.table(""), known, best_move);
    }
    for width in [1, 1, 1, 2, 2] {
        let known = std::iter::repeat_with(|| {
            let start = [rng.u64(6..14), rng.u64(1..4)][..width].to_vec();
            let known = Known::new(Game::random(rng, width), start, None)?;
            known.values.values().any(|&it| it > 2).then_some(known)
        });
        let known = known.flatten().next().unwrap();
        let table = known.table(NONSENSE);
        match width {
            1 => {
                let best_move = known.shape_of_best_move();
                add_sizes(cases, &table, known, best_move);
            }
            _ => add_pairs(cases, &table, known),
        }
    }
}

/// What the oracle knows of a game.
struct Known {
    game: Game,
    values: BTreeMap<Pile, u64>,
    start: Vec<u64>,
    up_to: Option<u64>,
}

impl Known {
    fn new(game: Game, start: Vec<u64>, up_to: Option<u64>) -> Option<Arc<Self>> {
        let bounded = up_to
            .into_iter()
            .flat_map(|up_to| 0..=up_to)
            .map(|n| vec![n]);
        let roots = start.chunks(game.width).map(<[u64]>::to_vec).chain(bounded);
        Some(Arc::new(Self {
            values: game.values(roots)?,
            game,
            start,
            up_to,
        }))
    }

    fn table(&self, more: &str) -> Table {
        let rules = format!("{more}\nstart = {:?}\n{}", self.start, self.game.rules);
        solve(&rules, self.up_to)
    }

    /// Two leaves, where those can tell every move.
    fn shape_of_best_move(&self) -> Shape {
        let rules = self.game.rules.split('"');
        let most_splits = rules.map(|rule| rule.matches(';').count()).max();
        let zero_moves =
            self.values.contains_key(&vec![0]) && !self.game.successors(&[0]).is_empty();
        match most_splits {
            Some(0) => Shape::Cut,
            Some(1) if !zero_moves => Shape::Cut,
            _ => Shape::Next,
        }
    }

    /// `None` if a pile is not covered.
    fn xor(&self, sizes: &[u64]) -> Option<u64> {
        let xor = |xor, &n| Some(xor ^ self.values.get(&vec![n])?);
        sizes.iter().try_fold(0, xor)
    }

    fn facts(&self, sizes: &[u64]) -> Option<Facts> {
        let wins = self.xor(sizes)? != 0;
        let is_best = |next: &[u64]| !wins || self.xor(next) == Some(0);
        let moves = self.game.successors(sizes);
        Some(Facts::two_players(moves, wins, None, is_best))
    }

    fn is_best_move(&self, sizes: &[u64], shape: Shape, answer: Answer) -> bool {
        let (Some(facts), Some(answer)) = (self.facts(sizes), answer) else {
            return self.facts(sizes).is_none() && answer.is_none();
        };
        let is_choice = |next: &[u64]| facts.choices.iter().any(|it| it == next);
        match (shape, answer) {
            (_, []) => facts.moves.is_empty(),
            (Shape::Cut, &[at, larger, smaller]) => {
                let at = at as usize;
                let with = |pieces: &[u64]| [&sizes[..at], pieces, &sizes[at + 1..]].concat();
                is_choice(&with(&[smaller, larger]))
                    || (smaller == 0 && is_choice(&with(&[larger])))
            }
            _ => shape == Shape::Next && is_choice(answer),
        }
    }

    /// The width of the type that holds every covered number.
    fn bits(&self) -> u32 {
        let largest = self.values.keys().flatten().max().unwrap();
        ((largest | 0xff).ilog2() + 1).next_power_of_two()
    }
}

/// A game on piles of one number.
fn add_sizes(cases: &mut Cases, table: &Table, known: Arc<Known>, best_move: Shape) {
    let covered = Vec::from_iter(known.values.keys().map(|pile| pile[0]));
    let beside = covered.iter().map(|n| n + 1).chain(piles_to_try(3, 3));
    let sizes = Vec::from_iter(covered.iter().copied().chain(beside));
    let singles = Vec::from_iter(sizes.iter().map(|&n| vec![n]));
    let mut lists = singles.clone();
    for other in [covered[0], known.start[0]] {
        lists.extend(
            sizes
                .iter()
                .map(|&n| vec![other, n, covered[covered.len() / 2]]),
        );
    }
    lists.push(covered.iter().copied().take(6).collect());
    lists.extend([vec![], known.start.clone()]);

    let [a, b, c] = [(); 3].map(|()| known.clone());
    let plain = [Call::exact("nim_value", Shape::Pile, singles, move |n| {
        a.xor(n)
    })];
    let opponent = [
        Call::exact("wins", Shape::Piles, lists.clone(), move |sizes| {
            Some((b.xor(sizes)? != 0).into())
        }),
        Call::judged(
            "best_move",
            best_move,
            lists.clone(),
            move |sizes, answer| c.is_best_move(sizes, best_move, answer),
        ),
    ]
    .map(|call| call.with_bits(known.bits()));
    let play = play::calls(&known.start, known.up_to, lists, |sizes| known.facts(sizes));
    cases.add_play(table, &plain, &opponent, &play);
    if known.up_to.is_some() {
        cases.add(table, &plain, &opponent);
    }
}

/// A game on piles of two numbers, which has only `nim_value`.
fn add_pairs(cases: &mut Cases, table: &Table, known: Arc<Known>) {
    let mut piles = Vec::from_iter((0..20).flat_map(|a| (0..5).map(move |b| vec![a, b])));
    piles.extend([vec![], vec![1], vec![1, 1, 1], known.start.clone()]);
    let bits = known.bits();
    let value = move |pile: &[u64]| known.values.get(pile).copied();
    let call = Call::exact("nim_value", Shape::Verdict, piles, value).with_bits(bits);
    for optimize in [Optimize::Speed, Optimize::Size] {
        cases.push(table, optimize, [false, false], vec![call.clone()]);
    }
}

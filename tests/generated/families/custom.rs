//! Custom games.

use std::collections::BTreeMap;
use std::sync::Arc;

use fastrand::Rng;
use takeaway_tables::generate::{Optimize, Rules};

use super::Cases;
use crate::case::{Answer, Call, Shape};
use crate::oracle::custom::{self, Clause, Expr, Game, Move, two};
use crate::play::{self, Facts};

use Expr::{Name, Number};

/// Marks random rules. They say such things as `n < n`, which a checker is right to point out.
pub const NONSENSE: &str = "title = \"Nonsense\"";

pub fn add(cases: &mut Cases, rng: &mut Rng) {
    for (rules, known) in [wythoff(12), fibonacci(), thirty_one(), far_apart()] {
        add_game(cases, &rules, known);
    }
    let mut random = std::iter::repeat_with(|| {
        let mut game = Game::random(rng);
        game.start[0] = game.start[0].min(25);
        // It may fault, or be negative, where nothing is covered.
        let default = (game.width > 1 && rng.bool()).then(|| Expr::random(rng, game.width - 1, 2));
        let rules = format!("{NONSENSE}\n{}", game.rules_with_default(default.as_ref()));
        let known = Known::new(&game, Vec::from_iter(default), None)?;
        (known.answers.len() > 5).then_some((rules, known))
    });
    for (rules, known) in random.by_ref().flatten().take(12) {
        add_game(cases, &rules, known);
    }
    for (rules, known) in [
        scaled(&[(2, 17)]),
        scaled(&[(3, 31), (2, 40)]),
        many_tests(),
        dead_loop(),
        // Each width has a test of primes of its own. The third has a strong pseudoprime.
        primes_from(0),
        primes_from(65_521),
        primes_from(1_373_640),
        primes_from((1 << 61) - 20),
    ] {
        add_game(cases, &rules, known);
    }
    // No pattern is proven for these, so their tables have a bit for each position.
    let is_unproven = |(rules, _): &(String, Known)| {
        let unbounded = rules.lines().filter(|line| !line.starts_with("start"));
        let unbounded = Vec::from_iter(unbounded).join("\n");
        let rules = Rules::from_toml(&format!("lengths = false\n{unbounded}"));
        rules.unwrap().solve().is_err()
    };
    let unproven = random.flatten().filter(is_unproven).take(5);
    for (rules, mut known) in unproven.chain([thirty_one(), many_tests()]) {
        known.has_lengths = false;
        add_game(cases, &format!("lengths = false\n{rules}"), known);
    }
}

pub fn add_sparse(cases: &mut Cases, rng: &mut Rng, count: usize) {
    for _ in 0..count {
        let width = rng.usize(1..=3);
        let most = [1 << rng.u32(1..=8), 16, 5][width - 1];
        let piles = Vec::from_iter((0..width).map(|_| (rng.u64(1..=most), rng.u32(12..=54))));
        let (rules, known) = scaled(&piles);
        let table = Rules::from_toml(&rules).unwrap().solve().unwrap();
        let wins = wins(&Arc::new(known));
        cases.push(&table, Optimize::Speed, [false, false], vec![wins]);
    }
}

/// What the oracle knows of a game.
struct Known {
    answers: BTreeMap<Vec<u64>, custom::Answer>,
    start: Vec<u64>,
    up_to: Option<u64>,
    /// Of the last numbers.
    defaults: Vec<Expr>,
    has_lengths: bool,
}

impl Known {
    /// With `up_to`, the game has two numbers, of which the second may have a default.
    fn new(game: &Game, defaults: Vec<Expr>, up_to: Option<u64>) -> Option<Self> {
        let mut known = Self {
            answers: game.solve(&game.start)?,
            start: game.start.clone(),
            up_to,
            defaults,
            has_lengths: true,
        };
        let values = || up_to.into_iter().flat_map(|up_to| 0..=up_to);
        for pair in values().flat_map(|a| values().map(move |b| [a, b])) {
            let root = known.whole(&pair[..2 - known.defaults.len()])?;
            known.answers.extend(game.solve(&root)?);
        }
        Some(known)
    }

    fn whole(&self, given: &[u64]) -> Option<Vec<u64>> {
        let (mut numbers, missing) = (given.to_vec(), self.start.len().checked_sub(given.len())?);
        for default in &self.defaults[self.defaults.len().checked_sub(missing)?..] {
            let names: Option<Vec<i64>> = numbers.iter().map(|&n| n.try_into().ok()).collect();
            numbers.push(default.value(&names?)?.try_into().ok()?);
        }
        Some(numbers)
    }

    fn facts(&self, given: &[u64]) -> Option<Facts> {
        let now = self.answers.get(&self.whole(given)?)?;
        let is_best = |next: &[u64]| {
            let next = &self.answers[next];
            next.wins != now.wins && (!self.has_lengths || next.length + 1 == now.length)
        };
        Some(Facts::two_players(
            now.moves.clone(),
            now.wins,
            self.has_lengths.then_some(now.length),
            is_best,
        ))
    }

    /// Every covered position, those one step from it in any number, and all without defaults.
    fn positions(&self) -> Vec<Vec<u64>> {
        let mut all = Vec::from_iter(self.answers.keys().cloned());
        for at in self.answers.keys() {
            all.extend((1..at.len()).map(|len| at[..len].to_vec()));
            for (place, step) in (0..at.len()).flat_map(|place| [(place, 1), (place, -1)]) {
                let mut beside = at.clone();
                beside[place] = at[place].wrapping_add_signed(step);
                all.push(beside);
            }
        }
        all.sort();
        all.dedup();
        all.extend([vec![], [&self.start[..], &[0]].concat(), self.start.clone()]);
        all
    }
}

/// A function of a position, whose numbers are `expected`.
fn call(
    known: &Arc<Known>,
    name: &'static str,
    shape: Shape,
    expected: fn(&Known, &[u64]) -> Option<Vec<u64>>,
) -> Call {
    let largest = known.answers.keys().flatten().max().unwrap();
    let bits = ((largest | 0xff).ilog2() + 1).next_power_of_two();
    let queries = known.positions();
    let known = known.clone();
    let judge = move |at: &[u64], answer: Answer| answer == expected(&known, at).as_deref();
    Call::judged(name, shape, queries, judge).with_bits(bits)
}

fn wins(known: &Arc<Known>) -> Call {
    call(known, "wins", Shape::Verdict, |known, at| {
        Some(vec![known.answers.get(&known.whole(at)?)?.wins.into()])
    })
}

fn add_game(cases: &mut Cases, rules: &str, known: Known) {
    let table = Rules::from_toml(rules).unwrap().solve().unwrap();
    let known = Arc::new(known);
    let plain = [wins(&known)];
    let opponent = [call(&known, "best_move", Shape::Next, |known, at| {
        Some(
            known
                .facts(at)?
                .choices
                .into_iter()
                .next()
                .unwrap_or_default(),
        )
    })];
    let facts = |at: &[u64]| known.facts(at);
    let mut play = play::calls(&known.start, known.up_to, known.positions(), facts);
    play.push(call(&known, "with_defaults", Shape::Next, |known, at| {
        known.facts(at).and(known.whole(at))
    }));
    cases.add(&table, &plain, &opponent);
    cases.add_play(&table, &plain, &opponent, &play);
}

pub fn game(start: &[u64], moves: impl IntoIterator<Item = Move>) -> Game {
    Game {
        width: start.len(),
        moves: moves.into_iter().collect(),
        wins_if: None,
        loses_if: None,
        stuck_wins: false,
        start: start.to_vec(),
    }
}

pub fn example(name: &str) -> String {
    std::fs::read_to_string(crate::tools::project(&format!(
        "examples/rules/{name}.toml"
    )))
    .unwrap()
}

fn wythoff(up_to: u64) -> (String, Known) {
    let take = |piles: &[usize]| Move {
        assignments: piles.iter().map(|&pile| (pile, "-", Name(2))).collect(),
        clauses: vec![Clause::Range(Number(1), Name(piles[0]))],
    };
    let game = game(&[up_to - 1, up_to], [&[0][..], &[1], &[0, 1]].map(take));
    let known = Known::new(&game, vec![], Some(up_to)).unwrap();
    (format!("up_to = {up_to}\n{}", game.rules()), known)
}

fn fibonacci() -> (String, Known) {
    let take = Move {
        assignments: vec![(0, "-", Name(2)), (1, "", two(Number(2), "*", Name(2)))],
        clauses: vec![Clause::Range(Number(1), Name(1))],
    };
    let default = two(two(Name(0), "-", Number(1)), "max", Number(0));
    let known = Known::new(&game(&[17, 16], [take]), vec![default], Some(20));
    (
        format!("up_to = 20\n{}", example("fibonacci")),
        known.unwrap(),
    )
}

fn thirty_one() -> (String, Known) {
    let take = |card: usize| Move {
        assignments: vec![(0, "-", Number(card as i64)), (card, "-", Number(1))],
        clauses: vec![],
    };
    let game = game(&[31, 4, 4, 4, 4, 4, 4], (1..=6).map(take));
    let known = Known::new(&game, vec![Number(4); 6], None);
    (example("thirty-one"), known.unwrap())
}

/// Numbers that take several words of a key, and a loop that ends at the largest there is.
fn far_apart() -> (String, Known) {
    let divide = |pile: usize| Move {
        assignments: vec![(pile, "//", Name(2))],
        clauses: vec![
            Clause::If(Name(pile)),
            Clause::List(vec![Number(1 << 20), Number(999_983)]),
        ],
    };
    let near = |by| two(Name(0), "-", Number(by));
    let last = Move {
        assignments: vec![
            (0, "", two(Name(2), ">>", Number(61))),
            (1, "//", Number(9)),
        ],
        clauses: vec![
            Clause::If(two(Name(0), ">", Number(3))),
            Clause::Range(near(2), Name(0)),
        ],
    };
    let game = game(&[i64::MAX as u64, 1 << 45], [divide(0), divide(1), last]);
    (game.rules(), Known::new(&game, vec![], None).unwrap())
}

/// Each pile is `count << shift`, and a move takes one or three times `1 << shift` from it.
fn scaled(piles: &[(u64, u32)]) -> (String, Known) {
    let start = Vec::from_iter(piles.iter().map(|(count, shift)| count << shift));
    let mut moves = Vec::new();
    for (pile, (_, shift)) in piles.iter().enumerate() {
        moves.extend([1, 3].map(|units| Move {
            assignments: vec![(pile, "-", Number(units << shift))],
            clauses: vec![],
        }));
    }
    let game = game(&start, moves);
    (game.rules(), Known::new(&game, vec![], None).unwrap())
}

/// Each test would divide by zero but for the one before it.
fn many_tests() -> (String, Known) {
    let guarded = |hole: i64| {
        let quotient = two(Number(40), "//", two(Name(0), "-", Number(hole)));
        let size = two(quotient, "max", Number(-9));
        [two(Name(0), "!=", Number(hole)), two(size, "!=", Number(5))].map(Clause::If)
    };
    let take = |count, clauses| Move {
        assignments: vec![(0, "-", Number(count))],
        clauses,
    };
    let clauses = [3, 7, 12, 20, 21].into_iter().flat_map(guarded).collect();
    let game = game(&[30], [take(1, clauses), take(3, vec![])]);
    (game.rules(), Known::new(&game, vec![], None).unwrap())
}

/// A move that needs `is_prime`, `gcd` and `in`, and one that needs a choice, just above `least`.
fn primes_from(least: i64) -> (String, Known) {
    let left = || two(Name(0), "-", Name(1));
    let shares = vec![two(left(), "gcd", Number(-30)), Number(6), Number(15)];
    let is_prime = Expr::One("is_prime", left().into());
    let to_prime = Move {
        assignments: vec![(0, "-", Name(1))],
        clauses: vec![
            Clause::Range(Number(3), Number(6)),
            Clause::If(two(left(), ">=", Number(least))),
            Clause::If(two(is_prime, "or", Expr::Among("in", shares))),
        ],
    };
    let step = [Number(2), two(Name(0), "%", Number(3)), Number(1)];
    let by_choice = Move {
        assignments: vec![(0, "-", Expr::Either(step.into()))],
        clauses: vec![Clause::If(two(Name(0), ">", Number(least + 1)))],
    };
    let game = game(&[least as u64 + 40], [to_prime, by_choice]);
    (game.rules(), Known::new(&game, vec![], None).unwrap())
}

/// No value of its first loop gives a move, and the second loop's variable has the same name.
fn dead_loop() -> (String, Known) {
    let take = |amount: Expr| Move {
        assignments: vec![(0, "-", amount)],
        clauses: vec![Clause::Range(Number(1), Name(0))],
    };
    let game = game(&[9], [two(Number(10), "*", Name(1)), Name(1)].map(take));
    (game.rules(), Known::new(&game, vec![], None).unwrap())
}

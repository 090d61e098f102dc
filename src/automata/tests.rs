//! Each operation against brute force, in each kind of digits.

use std::cmp::Ordering;

use fastrand::Rng;

use super::explore::{Machine, explore};
use super::linear::Passes;
use super::*;

const ALL_DIGITS: [Digits; 3] = [Digits::BINARY, Digits::Base(3), Digits::Fibonacci];

const COMPARISONS: [Passes; 6] = [
    Ordering::is_eq,
    Ordering::is_ne,
    Ordering::is_lt,
    Ordering::is_le,
    Ordering::is_gt,
    Ordering::is_ge,
];

fn plenty() -> Budget {
    Budget::new(1 << 40)
}

/// A linear test on tracks 0 to 2.
#[derive(Clone, Copy, Debug)]
struct Test {
    factors: [i64; 3],
    constant: i64,
    passes: Passes,
}

impl Test {
    fn new(factors: [i64; 3], constant: i64, passes: Passes) -> Self {
        Self {
            factors,
            constant,
            passes,
        }
    }

    fn random(rng: &mut Rng) -> Self {
        let factors = [(); 3].map(|()| rng.i64(-2..=2));
        Self::new(factors, rng.i64(-12..=12), rng.choice(COMPARISONS).unwrap())
    }

    fn holds(self, numbers: [u64; 3]) -> bool {
        let terms = (0..3).map(|it| i128::from(self.factors[it]) * i128::from(numbers[it]));
        (self.passes)(terms.sum::<i128>().cmp(&-i128::from(self.constant)))
    }

    fn form(self) -> Linear {
        let terms = Linear::sum((0..).zip(self.factors));
        terms.plus(&Linear::constant(self.constant)).unwrap()
    }

    fn automaton(self, digits: Digits) -> Automaton {
        Automaton::linear(digits, &self.form(), self.passes, &mut plenty()).unwrap()
    }
}

fn cube(side: u64) -> impl Iterator<Item = [u64; 3]> {
    (0..side.pow(3)).map(move |it| [it / side / side, it / side % side, it % side])
}

fn accepts(automaton: &Automaton, numbers: [u64; 3]) -> bool {
    let read = automaton.tracks().iter().map(|&it| numbers[it as usize]);
    automaton.accepts(&Vec::from_iter(read))
}

fn assert_is(automaton: &Automaton, truth: impl Fn([u64; 3]) -> bool) {
    assert!(automaton.ignores_leading_zeros());
    for numbers in cube(10) {
        assert_eq!(accepts(automaton, numbers), truth(numbers), "{numbers:?}");
    }
}

/// Two random tests in each kind of digits, many times over.
fn pairs_of_tests(seed: u64) -> impl Iterator<Item = (Digits, Test, Test)> {
    let mut rng = Rng::with_seed(seed);
    let digits = ALL_DIGITS.into_iter().cycle().take(60);
    digits.map(move |it| (it, Test::random(&mut rng), Test::random(&mut rng)))
}

/// Runs a table, so that a test can change it first.
struct Columns<'a>(&'a Transitions, usize);

impl Machine for Columns<'_> {
    fn start(&mut self) -> Vec<u32> {
        vec![0, 0]
    }

    fn step(&mut self, layer: usize, state: &[u32], digit: u8, next: &mut Vec<u32>) {
        let Self(table, width) = *self;
        let letter = state[1] * u32::from(table.digits.radix()) + u32::from(digit);
        if layer + 1 < width {
            next.extend([state[0], letter]);
        } else {
            next.extend([
                table.next[state[0] as usize * table.letters + letter as usize],
                0,
            ]);
        }
    }

    fn accepts(&self, state: &[u32]) -> bool {
        self.0.accepts[state[0] as usize]
    }
}

impl Transitions {
    pub fn automaton(&self, tracks: &[Track]) -> Automaton {
        let mut columns = Columns(self, tracks.len());
        explore(self.digits, tracks.to_vec(), &mut columns, &mut plenty()).unwrap()
    }
}

#[test]
fn numbers_are_written_and_read_back() {
    assert_eq!(Digits::BINARY.write(&[6, 1]), [1, 0, 1, 0, 0, 1]);
    assert_eq!(Digits::Base(3).write(&[11]), [1, 0, 2]);
    assert_eq!(Digits::Fibonacci.write(&[12]), [1, 0, 1, 0, 1]);
    for digits in ALL_DIGITS {
        for number in (0..2000).chain(u64::MAX - 50..=u64::MAX) {
            let word = digits.write(&[number, 7]);
            assert!(digits.is_valid(&word, 2));
            assert_eq!(digits.read(&word, 2), Some(vec![number, 7]));
        }
        assert_eq!(digits.read(&[1, 0].repeat(50), 1), None);
    }
}

#[test]
fn linear_tests_agree_with_arithmetic() {
    for (digits, test, _) in pairs_of_tests(1) {
        assert_is(&test.automaton(digits), |it| test.holds(it));
    }
}

#[test]
fn a_vast_constant_is_exact_and_takes_few_states() {
    let mut rng = Rng::with_seed(2);
    for (digits, mut test, _) in pairs_of_tests(2) {
        let on_the_edge = [(); 3].map(|()| rng.u64(4..1 << 60) >> rng.u32(..2));
        let terms = (0..3).map(|it| test.factors[it] * on_the_edge[it] as i64);
        test.constant = -terms.sum::<i64>();
        let automaton = test.automaton(digits);
        assert!(automaton.states() < 30_000, "{}", automaton.states());
        for offsets in cube(4) {
            let near = [0, 1, 2].map(|it| on_the_edge[it] + offsets[it] - 2);
            let anywhere = [(); 3].map(|()| rng.u64(..) >> rng.u32(..64));
            for numbers in [near, anywhere] {
                assert_eq!(
                    accepts(&automaton, numbers),
                    test.holds(numbers),
                    "{test:?}"
                );
            }
        }
    }
}

#[test]
fn products_and_complements_agree_with_logic() {
    let budget = &mut plenty();
    for (digits, p, q) in pairs_of_tests(3) {
        let a = p.automaton(digits);
        let b = q.automaton(digits);
        assert_is(&a.and(&b, budget).unwrap(), |it| p.holds(it) && q.holds(it));
        assert_is(&a.or(&b, budget).unwrap(), |it| p.holds(it) || q.holds(it));
        assert_is(&a.xor(&b, budget).unwrap(), |it| p.holds(it) != q.holds(it));
        assert_is(&a.and_not(&b, budget).unwrap(), |it| {
            p.holds(it) && !q.holds(it)
        });
        assert_is(&a.not(budget).unwrap(), |it| !p.holds(it));
    }
}

#[test]
fn a_hidden_number_is_found_even_if_it_is_the_longest() {
    let budget = &mut plenty();
    for (index, (digits, p, q)) in pairs_of_tests(4).enumerate() {
        let hidden = index / 3 % 3;
        let both = p
            .automaton(digits)
            .and(&q.automaton(digits), budget)
            .unwrap();
        // Past 48, neither test changes its mind.
        assert_is(
            &both.exists(hidden as Track, budget).unwrap(),
            |mut numbers| {
                (0..52).any(|number| {
                    numbers[hidden] = number;
                    p.holds(numbers) && q.holds(numbers)
                })
            },
        );
    }
}

#[test]
fn automata_are_minimal() {
    let budget = &mut plenty();
    for (divisor, states) in [(1, 1), (3, 3), (7, 7), (8, 4), (12, 5)] {
        let product = Test::new([1, -divisor, 0], 0, Ordering::is_eq);
        let multiples = product.automaton(Digits::BINARY).exists(1, budget).unwrap();
        assert_eq!(multiples.states(), states);
    }
    // A set that was built the long way round has the same table.
    for (digits, p, _) in pairs_of_tests(5) {
        let plain = p.automaton(digits);
        let back = plain.not(budget).unwrap().not(budget).unwrap();
        assert_eq!(back.table(), plain.table());
        assert_eq!(plain.table().accepts.len(), plain.states());
    }
}

#[test]
fn a_table_holds_the_same_set() {
    for (digits, test, _) in pairs_of_tests(6) {
        let automaton = test.automaton(digits);
        assert_is(&automaton.table().automaton(automaton.tracks()), |it| {
            test.holds(it)
        });
    }
}

#[test]
fn an_example_is_accepted_and_none_is_shorter() {
    for (digits, p, q) in pairs_of_tests(7) {
        let both = p
            .automaton(digits)
            .and(&q.automaton(digits), &mut plenty())
            .unwrap();
        let length = |numbers: &[u64]| digits.length(numbers.iter().copied().max().unwrap_or(0));
        let accepted = cube(10).filter(|&it| p.holds(it) && q.holds(it));
        let shortest = accepted.map(|it| length(&it)).min();
        assert_eq!(both.example().is_none(), both.is_empty());
        assert!(both.example().is_none_or(|it| both.accepts(&it)));
        if shortest.is_some() {
            assert_eq!(both.example().map(|it| length(&it)), shortest);
        }
    }
}

#[test]
fn solutions_are_listed_and_counted() {
    for (digits, mut test, _) in pairs_of_tests(8) {
        test.factors = test.factors.map(|it| if it == 0 { 1 } else { it });
        let automaton = test.automaton(digits);
        let roles = vec![Role::UpTo(11), Role::Given(5), Role::DownFrom(6)];
        let mut listed = Vec::from_iter(automaton.solutions(roles.clone()));
        listed.sort();
        let fitting = cube(12).filter(|&it| it[1] == 5 && it[2] <= 6 && test.holds(it));
        assert_eq!(listed, Vec::from_iter(fitting));
        assert_eq!(automaton.count(roles), listed.len() as u64);
    }
}

#[test]
fn solutions_come_in_order_at_any_size() {
    const VAST: u64 = 1_000_000_000_000_000_000;
    for digits in ALL_DIGITS {
        let below = Test::new([1, -1, 0], 0, Ordering::is_gt).automaton(digits);
        let first_two = |role| {
            let solutions = below.solutions(vec![Role::Given(VAST), role]);
            Vec::from_iter(solutions.take(2).map(|it| it[1]))
        };
        assert_eq!(first_two(Role::UpTo(u64::MAX)), [0, 1]);
        assert_eq!(first_two(Role::DownFrom(u64::MAX)), [VAST - 1, VAST - 2]);
        assert_eq!(
            below.count(vec![Role::Given(VAST), Role::UpTo(u64::MAX)]),
            VAST
        );
        assert_eq!(
            below.count(vec![Role::UpTo(VAST), Role::UpTo(VAST)]),
            u64::MAX
        );
    }
}

#[test]
fn formulas_decide_theorems() {
    // Whether every number from `first` on is 3x + 5y.
    let is_always_a_sum = |digits, first: i64| {
        let test = |test: Test| Formula::test(test.form(), test.passes);
        let is_a_sum = test(Test::new([1, -3, -5], 0, Ordering::is_eq)).exists(&[1, 2]);
        let is_early = test(Test::new([1, 0, 0], -first, Ordering::is_lt));
        let theorem = Formula::any([is_early, is_a_sum]).not().exists(&[0]).not();
        let automaton = Compiler::new(digits).compile(&theorem, &mut plenty());
        automaton.unwrap().accepts(&[])
    };
    for digits in ALL_DIGITS {
        assert!(is_always_a_sum(digits, 8));
        assert!(!is_always_a_sum(digits, 7));
    }
}

#[test]
fn work_stops_at_the_budget() {
    let form = Test::new([1, -1_000_000_007, 0], 0, Ordering::is_eq).form();
    let mut budget = Budget::new(100_000);
    let automaton = Automaton::linear(Digits::BINARY, &form, Ordering::is_eq, &mut budget);
    assert_eq!(automaton.err(), Some(Spent));
    assert_eq!(budget.left(), 0);
}

impl Teacher for Automaton {
    fn contains(&mut self, numbers: &[u64], _: &mut Budget) -> Result<bool, Spent> {
        Ok(self.accepts(numbers))
    }
}

#[test]
fn the_learner_finds_a_set_however_often_it_is_stopped() {
    for (digits, test, _) in pairs_of_tests(9).take(24) {
        let mut truth = test.automaton(digits);
        let mut learner = Learner::new(digits, truth.tracks().to_vec());
        loop {
            let guess = learner.guess(&mut truth, &mut plenty()).unwrap();
            let Some(wrong) = guess.xor(&truth, &mut plenty()).unwrap().example() else {
                break assert_is(&guess, |it| test.holds(it));
            };
            let inside = truth.accepts(&wrong);
            let mut tries = (1..).map(|it| Budget::new(100 * it));
            tries.find_map(|mut it| learner.learn(&wrong, inside, &mut truth, &mut it).ok());
        }
    }
}

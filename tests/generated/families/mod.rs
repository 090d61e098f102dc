//! Games of every family, in every combination of options. A family is a file with a function
//! `add`, and a line in [`CASES`].

pub mod counting;
pub mod custom;
pub mod custom_piles;
pub mod piles;
pub mod subtraction;
pub mod who_wins;

use std::sync::LazyLock;

use fastrand::Rng;
use takeaway_tables::generate::{Optimize, Period, Rules, Table};

use crate::case::{Call, Case};

pub static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut cases = Cases(Vec::new());
    for add in [
        subtraction::add,
        counting::add,
        piles::add,
        custom::add,
        custom_piles::add,
        who_wins::add,
    ] {
        add(&mut cases, &mut Rng::with_seed(7));
    }
    cases.0
});

/// So many custom games whose numbers are multiples of large powers of 2, with one case each.
pub fn sparse(count: usize) -> Vec<Case> {
    let mut cases = Cases(Vec::new());
    custom::add_sparse(&mut cases, &mut Rng::with_seed(11), count);
    cases.0
}

pub struct Cases(Vec<Case>);

impl Cases {
    /// Adds the cases without `--play`. `--opponent` adds its calls to the `plain` ones.
    fn add(&mut self, table: &Table, plain: &[Call], opponent: &[Call]) {
        for optimize in [Optimize::Speed, Optimize::Size] {
            self.push(table, optimize, [false, false], plain.to_vec());
            self.push(table, optimize, [true, false], [plain, opponent].concat());
        }
    }

    /// Adds the cases with `--play`, whose calls [`crate::play::calls`] makes.
    fn add_play(&mut self, table: &Table, plain: &[Call], opponent: &[Call], play: &[Call]) {
        let mut goals = [Optimize::Speed, Optimize::Size];
        // Each goal meets `--opponent` in about half of the games.
        goals.rotate_left(self.0.iter().filter(|case| case.play).count() / 2 % 2);
        self.push(table, goals[0], [false, true], [plain, play].concat());
        let all = [plain, opponent, play].concat();
        self.push(table, goals[1], [true, true], all);
    }

    fn push(&mut self, table: &Table, optimize: Optimize, flags: [bool; 2], calls: Vec<Call>) {
        let [opponent, play] = flags;
        self.0.push(Case {
            name: format!("game{}", self.0.len()),
            table: table.clone(),
            optimize,
            opponent,
            play,
            calls,
        });
    }
}

fn solve(rules: &str, up_to: Option<u64>) -> Table {
    let bound = up_to.map_or(String::new(), |up_to| format!("up_to = {up_to}\n"));
    Rules::from_toml(&(bound + rules)).unwrap().solve().unwrap()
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

/// Piles from 0 to `end`, round the bound, and where a narrow type or a float would go wrong.
fn piles_to_try(end: u64, up_to: u64) -> impl Iterator<Item = u64> {
    let edges = [8, 16, 31, 32, 53].map(|bits| [(1 << bits) - 1, 1 << bits, (1 << bits) + 1]);
    (0..=end.min(up_to))
        .chain(edges.into_iter().flatten())
        .chain([u64::MAX - 1, u64::MAX, up_to, up_to.saturating_add(1)])
}

//! How long a proof takes: of some known games, and of seeded random linear ones.
//!
//! `cargo bench --bench proofs -- 300` tries that many random games, and the default is 100.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use takeaway_tables::generate::{Rules, Table};

const VAST: u64 = 1_000_000_000_000_000_000;

/// The name of each, its rules, and how many numbers a position has.
const KNOWN: [(&str, &str, usize); 3] = [
    ("wythoff", include_str!("../examples/rules/wythoff.toml"), 2),
    (
        "fibonacci",
        include_str!("../examples/rules/fibonacci.toml"),
        2,
    ),
    (
        "even-wins",
        include_str!("../examples/rules/even-wins.toml"),
        3,
    ),
];

struct Attempt {
    time: Duration,
    /// `None` if no pattern was proven.
    table: Option<Table>,
}

/// Only a proven table covers a vast position.
fn attempt(rules: &str, width: usize) -> Attempt {
    let rules = Rules::from_toml(&format!("lengths = false\n{rules}")).unwrap();
    let start = Instant::now();
    let table = rules.solve().ok();
    Attempt {
        time: start.elapsed(),
        table: table.filter(|it| it.turn(&vec![VAST; width]).is_ok()),
    }
}

/// The mean time to answer a random vast position, with a move if it wins.
fn time_of_a_move(table: &Table, width: usize) -> Duration {
    const QUERIES: u32 = 10_000;
    let mut rng = Rng::with_seed(1);
    let start = Instant::now();
    for _ in 0..QUERIES {
        let at = Vec::from_iter((0..width).map(|_| rng.u64(..VAST)));
        black_box(table.turn(&at).unwrap().winning_moves().next());
    }
    start.elapsed() / QUERIES
}

fn report(label: &str, mut times: Vec<Duration>, all: usize) {
    times.sort();
    print!("{label}: {} of {all}", times.len());
    if let Some(worst) = times.last() {
        print!(", median {:.1?}, worst {worst:.1?}", times[times.len() / 2]);
    }
    println!();
}

fn main() {
    for (name, rules, width) in KNOWN {
        let attempts = (0..5).map(|_| attempt(rules, width));
        let best = attempts.min_by_key(|it| it.time).unwrap();
        let each = time_of_a_move(&best.table.unwrap(), width);
        println!("{name}: proof {:.1?}, a vast move {each:.1?}", best.time);
    }

    let count = std::env::args()
        .find_map(|it| it.parse().ok())
        .unwrap_or(100);
    let mut rng = Rng::with_seed(23);
    let mut proven = Vec::new();
    let mut unproven = Vec::new();
    for _ in 0..count {
        let game = oracle::linear::random(&mut rng);
        let Attempt { time, table } = attempt(&game.rules(), game.width);
        match table {
            Some(_) => proven.push(time),
            None => unproven.push(time),
        }
    }
    report("random games proven", proven, count);
    report("given up", unproven, count);
}

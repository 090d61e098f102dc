//! Time and peak memory from a rules file to a C header.

use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher};
use takeaway_tables::generate::{Prefix, Rules};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

fn header(rules: &str) -> String {
    let table = Rules::from_toml(rules).and_then(|rules| rules.solve());
    table.unwrap().to_c(&Prefix::default())
}

#[divan::bench(sample_count = 10)]
fn count_to_31() -> String {
    header(include_str!("../examples/rules/count-to-31.toml"))
}

#[divan::bench(sample_count = 3)]
fn count_to_100() -> String {
    header(include_str!("../examples/rules/count-to-100.toml"))
}

/// Keys `s, 4s, 12s + 1, 16s + 1` have a period that grows as the cube of `s`. The items counted
/// are that period, so an even rate means time in proportion to it.
#[divan::bench(args = [5, 10, 20, 40, 60], sample_count = 5)]
fn period_search(bencher: Bencher, s: u64) {
    let keys = [s, 4 * s, 12 * s + 1, 16 * s + 1];
    let rules = format!("game = 'subtraction'\nkeys = {keys:?}");
    let period = 56 * s.pow(3) + 52 * s.pow(2) + 9 * s + 1;
    let proven = Rules::from_toml(&rules).unwrap().solve().unwrap().period();
    assert_eq!(proven.unwrap().period, period);
    let bencher = bencher.counter(ItemsCount::new(period));
    bencher.bench(|| header(&rules));
}

/// Subtract-a-square to 10^7, which has 69,489 losing piles.
#[divan::bench_group(sample_count = 3)]
mod squares {
    use super::Rules;

    const LARGEST: usize = 10_000_000;

    #[divan::bench]
    fn solver() -> takeaway_tables::generate::Table {
        let rules = format!("game = 'subtraction'\nkeys = 'squares'\nup_to = {LARGEST}");
        Rules::from_toml(&rules).unwrap().solve().unwrap()
    }

    /// Each pile tries squares until one leaves a loss.
    #[divan::bench]
    fn plain_dynamic_program() {
        let mut loses = vec![false; LARGEST + 1];
        for n in 0..=LARGEST {
            loses[n] = !(1..=n.isqrt()).any(|root| loses[n - root * root]);
        }
        assert_eq!(loses.iter().filter(|&&loses| loses).count(), 69_489);
    }
}

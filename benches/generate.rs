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
    assert!(header(&rules).contains(&format!("% {period})")));
    let bencher = bencher.counter(ItemsCount::new(period));
    bencher.bench(|| header(&rules));
}

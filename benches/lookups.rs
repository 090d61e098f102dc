//! Throughput of each way to answer a query, on random keys.
//!
//! Read the results as ratios to `floor`, which is one load from a byte array.

use std::collections::HashMap;
use std::hint::black_box;

use divan::Bencher;

/// Enough that the branch predictor cannot learn them.
const QUERIES: usize = 1 << 15;

fn main() {
    divan::main();
}

fn random<T>(mut query: impl FnMut(&mut fastrand::Rng) -> T) -> Vec<T> {
    let mut rng = fastrand::Rng::with_seed(21);
    (0..QUERIES).map(|_| query(&mut rng)).collect()
}

/// Sums the answers. A `black_box` on each would slow the floor, and flatter the other rows.
fn measure<Q, A>(bencher: Bencher, queries: &[Q], lookup: impl Fn(Q) -> A + Sync)
where
    Q: Copy + Sync,
    A: Into<u32>,
{
    bencher.counter(queries.len()).bench(|| {
        let answers = black_box(queries).iter().map(|&query| lookup(query).into());
        answers.fold(0, u32::wrapping_add)
    });
}

#[divan::bench_group(min_time = 0.5)]
mod calculator {
    use takeaway_tables::{calculator, compact};

    use super::*;

    const LARGEST: u64 = 100_000;

    fn displays() -> Vec<u64> {
        random(|rng| rng.u64(1..=LARGEST))
    }

    #[divan::bench]
    fn floor(bencher: Bencher) {
        let table = black_box([1_u8; LARGEST as usize + 1]);
        measure(bencher, &displays(), |n| table[n as usize]);
    }

    #[divan::bench]
    fn full(bencher: Bencher) {
        measure(bencher, &displays(), |n| {
            calculator::winning_moves(n).bits()
        });
    }

    #[divan::bench]
    fn compact(bencher: Bencher) {
        measure(bencher, &displays(), |n| {
            compact::calculator::winning_moves(n).bits()
        });
    }

    #[divan::bench]
    fn hash_map(bencher: Bencher) {
        let entry = |n| (n, calculator::winning_moves(n).bits());
        let map: HashMap<_, _> = (0..=LARGEST).map(entry).collect();
        measure(bencher, &displays(), |n| map[&n]);
    }

    #[divan::bench]
    fn solve_each_query(bencher: Bencher) {
        let neighbours: Vec<u16> = (1..=9)
            .flat_map(calculator::Key::new)
            .map(|key| key.neighbours().bits())
            .collect();
        let solve = |n: u64| {
            let mut recent = [0_u16; 16];
            for display in 0..=n as usize {
                let wins = |key: usize| recent[(display - key) % 16] & neighbours[key - 1] == 0;
                let keys = 1..=display.min(9);
                recent[display % 16] = keys.map(|key| u16::from(wins(key)) << key).sum();
            }
            recent[n as usize % 16]
        };
        assert_eq!(solve(20), calculator::winning_moves(20).bits());
        measure(bencher, &displays()[..64], solve);
    }
}

#[divan::bench_group(min_time = 0.5)]
mod twenty_one {
    use takeaway_tables::twenty_one::Position;
    use takeaway_tables::{compact, twenty_one};

    use super::*;

    fn all_positions() -> Vec<Position> {
        let digits = |v: u16| format!("{v:b}").bytes().map(|b| b - b'0').collect();
        let vectors = (2..1024).map(digits);
        let at = |skills: Vec<u8>| (0..=20).flat_map(move |last| Position::new(last, &skills));
        vectors.flat_map(at).collect()
    }

    fn positions() -> Vec<Position> {
        let all = all_positions();
        random(|rng| all[rng.usize(..all.len())])
    }

    #[divan::bench]
    fn floor(bencher: Bencher) {
        // Any `u16` is in range, so there is not even a bounds check.
        let table = black_box([1_u8; 1 << 16]);
        let used = all_positions().len() as u16;
        let indices = random(|rng| rng.u16(..used));
        measure(bencher, &indices, |index| table[usize::from(index)]);
    }

    #[divan::bench]
    fn full(bencher: Bencher) {
        measure(bencher, &positions(), |p| {
            twenty_one::best_option(p).count()
        });
    }

    #[divan::bench]
    fn compact(bencher: Bencher) {
        measure(bencher, &positions(), |p| {
            compact::twenty_one::best_option(p).count()
        });
    }

    /// A last number and a seating of random length: the arguments of a whole query.
    fn measure_whole(bencher: Bencher, lookup: impl Fn(u8, &[u8]) -> u8 + Sync) {
        let owned = random(|rng| {
            let opponents = (0..rng.usize(1..10)).map(|_| rng.u8(..=1));
            (
                Vec::from_iter([1].into_iter().chain(opponents)),
                rng.u8(..=20),
            )
        });
        let queries = Vec::from_iter(owned.iter().map(|(skills, last)| (*last, &skills[..])));
        let truth = |last, skills| twenty_one::get_best_option(last, skills).unwrap().count();
        assert!(
            queries
                .iter()
                .all(|&(last, skills)| lookup(last, skills) == truth(last, skills))
        );
        measure(bencher, &queries, |(last, skills)| lookup(last, skills));
    }

    /// What one would write by hand: a checking loop, and a byte for each position.
    #[divan::bench]
    fn whole_query_by_hand(bencher: Bencher) {
        let mut table = [0_u8; 1 << 15];
        for position in all_positions() {
            let bits = position
                .skills()
                .fold(0, |bits, level| bits << 1 | usize::from(level));
            table[bits << 5 | usize::from(position.last_number())] =
                twenty_one::best_option(position).count();
        }
        measure_whole(bencher, |last, skills| {
            if last > 20 || !(2..=10).contains(&skills.len()) || skills[0] != 1 {
                return 0;
            }
            let mut bits = 0;
            for &level in skills {
                if level > 1 {
                    return 0;
                }
                bits = bits << 1 | usize::from(level);
            }
            table[(bits << 5 | usize::from(last)) % table.len()]
        });
    }

    #[divan::bench]
    fn whole_query_compact(bencher: Bencher) {
        measure_whole(bencher, |last, skills| {
            compact::twenty_one::get_best_option(last, skills).map_or(0, |say| say.count())
        });
    }

    #[divan::bench]
    fn whole_query_full(bencher: Bencher) {
        measure_whole(bencher, |last, skills| {
            twenty_one::get_best_option(last, skills).map_or(0, |say| say.count())
        });
    }

    #[divan::bench]
    fn hash_map(bencher: Bencher) {
        let entry = |position| (position, twenty_one::best_option(position).count());
        let map: HashMap<_, _> = all_positions().into_iter().map(entry).collect();
        measure(bencher, &positions(), |position| map[&position]);
    }

    #[divan::bench]
    fn solve_each_query(bencher: Bencher) {
        let sample = &positions()[..1024];
        assert!(
            sample
                .iter()
                .all(|&p| solve(p) == twenty_one::best_option(p).count())
        );
        measure(bencher, sample, solve);
    }

    /// The dynamic program for one seating, without allocation.
    fn solve(position: Position) -> u8 {
        const CERTAIN: u64 = 3_u64.pow(21);
        let (seats, from) = (position.skills().len(), position.last_number().into());
        // `after[number][speaker][seat]`: the chance that `seat` loses.
        let mut after = [[[0; 10]; 10]; 24];
        for lost in &mut after[21..] {
            (0..seats).for_each(|speaker| lost[speaker][speaker] = CERTAIN);
        }
        let mut count = 0;
        for last in (from..21).rev() {
            for (mover, level) in position.skills().enumerate() {
                let options = [1, 2, 3].map(|said| &after[last + said][mover]);
                let best = (0..3).min_by_key(|&i| options[i][mover]).unwrap_or(0);
                let chances = match level {
                    1 => *options[best],
                    _ => std::array::from_fn(|s| options.iter().map(|o| o[s]).sum::<u64>() / 3),
                };
                after[last][(mover + seats - 1) % seats] = chances;
                if mover == 0 {
                    count = best as u8 + 1;
                }
            }
        }
        count
    }
}

//! The solver against the definition of a nim value.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::families::piles::code::Code;
use crate::families::subtraction::keys::{KeyList, Series};

fn octal(code: &str) -> Cuts {
    Cuts::Octal(Code::parse(code).unwrap())
}

fn subtraction(keys: impl IntoIterator<Item = u32>, complete: bool) -> Cuts {
    let keys: Vec<u32> = Vec::from_iter(BTreeSet::from_iter(keys));
    Cuts::Subtraction(match complete {
        true => KeyList::new(keys),
        false => KeyList::Series(Series::Squares, keys),
    })
}

fn random_octal(rng: &mut Rng) -> Cuts {
    let places: String = (0..rng.usize(0..4)).map(|_| rng.digit(8)).collect();
    let start: &str = if rng.u8(..4) == 0 { "4" } else { "0" };
    octal(&format!("{start}.{places}{}", rng.u8(1..8)))
}

/// The first `len` values, by trying every move.
fn oracle(game: &Cuts, len: usize) -> Vec<u16> {
    let mut values: Vec<u16> = Vec::new();
    for pile in 0..len {
        let mut reached: Vec<bool> = vec![false; 2 * len];
        let mut leave = |a: usize, b: usize| reached[(values[a] ^ values[b]) as usize] = true;
        match game {
            Cuts::Octal(code) => {
                for (&digit, rest) in code.digits().iter().zip((0..=pile).rev()) {
                    if digit & (if rest == 0 { 1 } else { 2 }) != 0 {
                        leave(rest, 0);
                    }
                    if digit & 4 != 0 {
                        (1..=rest / 2).for_each(|a| leave(a, rest - a));
                    }
                }
            }
            Cuts::Grundy => (1..pile.div_ceil(2)).for_each(|a| leave(a, pile - a)),
            Cuts::Nim | Cuts::Custom(_) => unreachable!("these have solvers of their own"),
            Cuts::Subtraction(keys) => {
                let rests = keys
                    .as_slice()
                    .iter()
                    .map_while(|&key| pile.checked_sub(key as usize));
                rests.for_each(|rest| leave(rest, 0));
            }
        }
        values.push(reached.iter().position(|&reached| !reached).unwrap() as u16);
    }
    values
}

fn solved(game: &Cuts, last_pile: u64) -> Solver {
    let mut solver: Solver = Solver::new(game);
    solver.solve_to(last_pile, &mut |_, _| {}).unwrap();
    solver
}

/// Checks the first `len` values, through the fold if there is one, and that no fold is smaller.
fn check(game: &Cuts, len: usize) -> Solver {
    let solver: Solver = solved(game, len as u64 - 1);
    let expected: Vec<u16> = oracle(game, len.max(solver.values.len()));
    assert_eq!(solver.values, expected[..solver.values.len()], "{game:?}");
    if let Some(fold) = solver.cycle() {
        let start = fold.start as usize;
        let period = fold.period as usize;
        let repeats = |from: usize, by: usize| expected[from..].starts_with(&expected[from + by..]);
        assert!(repeats(start, period), "{game:?}");
        assert!(start == 0 || !repeats(start - 1, period), "{game:?}");
        assert!((1..period).all(|by| !repeats(start, by)), "{game:?}");
    } else {
        assert!(solver.values.len() >= len);
    }
    solver
}

#[test]
fn random_codes_match_the_oracle() {
    let mut rng: Rng = Rng::with_seed(1);
    let folds = (0..120).filter_map(|_| check(&random_octal(&mut rng), 400).cycle());
    assert!((20..100).contains(&folds.count()));
    check(&octal("4.0"), 100);
    check(&octal(&format!("0.{}7", "0".repeat(31))), 600);
}

#[test]
fn random_keys_match_the_oracle() {
    let mut rng: Rng = Rng::with_seed(2);
    let mut folds: usize = 0;
    for (count, largest) in [(1, 9), (3, 30), (6, 90), (60, 1200), (300, 400)].repeat(6) {
        let mut keys: Vec<u32> = (0..count).map(|_| rng.u32(1..=largest)).collect();
        keys.sort_unstable();
        folds += check(&subtraction(keys, true), 900).cycle().iter().count();
    }
    assert!(folds >= 12);
    // Values that pass 64 while most are still small, and that then keep growing.
    check(&subtraction((1..=66).chain(700..1000), true), 1500);
}

#[test]
fn each_method_is_chosen_and_matches_the_oracle() {
    let swaps = |game: Cuts, len: usize| match check(&game, len).space.common {
        Common::Masked { swaps, .. } => Some(swaps),
        Common::All | Common::None => None,
    };
    assert_eq!(swaps(octal("0.007"), 3000), None);
    assert_eq!(swaps(Cuts::Grundy, 1500), None);
    assert_eq!(swaps(octal("0.56"), 2500), Some([false, false]));
    assert_eq!(swaps(octal("0.104"), 2500), Some([true, false]));
}

/// Any mask is sound, and one picked at random makes many guesses wrong.
#[test]
fn guesses_under_any_mask_match_the_oracle() {
    let mut rng: Rng = Rng::with_seed(3);
    let mut games: Vec<Cuts> = (0..30).map(|_| random_octal(&mut rng)).collect();
    games.extend([octal("0.7777777777777777"), octal("4.6666666666")]);
    games.extend(vec![Cuts::Grundy; 6]);
    // By whether values were small enough for words: the guesses kept, and the blocks cut short.
    let mut kept: [usize; 2] = [0; 2];
    let mut cut: [usize; 2] = [0; 2];
    for game in games {
        let mut solver: Solver = Solver::new(&game);
        (0..200).for_each(|_| solver.solve_pile().unwrap());
        solver.survey();
        let Some(&taken) = solver.moves.splits.first() else {
            continue;
        };
        let swap: bool = rng.bool() && solver.moves.splits.len() == 1;
        let swaps: [bool; 2] = [0, 1].map(|parity| swap && (parity + taken) % 2 == 1);
        let mask: u16 = rng.u16(..);
        solver.space = Space::new(
            &solver.moves,
            Common::Masked { mask, swaps },
            &solver.values,
        );
        solver.next_proof = MAX_LEN;
        while solver.values.len() < 300 {
            let small: usize = usize::from(solver.census.width() <= 64);
            let start: usize = solver.values.len();
            solver.streak = 20;
            cut[small] += usize::from(solver.solve_block(0) == Ending::Stuck);
            kept[small] += solver.values.len() - start;
            solver.solve_pile().unwrap();
        }
        assert_eq!(
            solver.values,
            oracle(&game, solver.values.len()),
            "{game:?}"
        );
    }
    assert!(kept.iter().chain(&cut).all(|&n| n > 20), "{kept:?} {cut:?}");
}

/// In Grundy's game pile 50 has value 0. Splitting it in half would reach 0, but is no move.
#[test]
fn equal_halves_are_no_witness() {
    let solver: Solver = solved(&Cuts::Grundy, 49);
    let values: Vec<u16> = [solver.values(), &[1; 100]].concat();
    let mut bitmaps: Bitmaps = Bitmaps::new(vec![values[25]]);
    bitmaps.extend(&values, solver.census.width(), TILE);
    let mask = 1;
    let swaps = [false; 2];
    let guessed: Guessed<'_> = Guessed {
        moves: &solver.moves,
        common: Common::Masked { mask, swaps },
        census: &solver.census,
        bitmaps: &bitmaps,
        values: &values,
    };
    assert_eq!(
        guessed.first_wrong(50, &mut Threads(None), &mut 0),
        Some(50)
    );
}

#[test]
fn known_periods_are_proven_promptly() {
    let games = [
        ("0.77", 71, 12),
        ("0.137", 52, 34),
        ("0.16", 105_351, 149_459),
    ];
    for (code, start, period) in games {
        let solver: Solver = solved(&octal(code), u64::MAX);
        assert_eq!(solver.cycle(), Some(Cycle { start, period }));
        let least: usize = 2 * (start + period) as usize + code.len() - 2;
        assert!((least..least + least / 16).contains(&solver.values.len()));
    }
}

#[test]
fn leading_zeros_are_no_period() {
    for zeros in [2, 12, 31] {
        let game: Cuts = octal(&format!("0.{}4", "0".repeat(zeros)));
        assert_eq!(check(&game, 500).cycle(), None);
    }
}

#[test]
fn only_a_complete_set_of_keys_has_a_period() {
    let fold = |complete: bool| check(&subtraction([1, 4, 9], complete), 500).cycle();
    assert_eq!(fold(true).map(|fold| fold.period), Some(5));
    assert_eq!(fold(false), None);
}

#[test]
fn threads_change_nothing() {
    let outcome = |threads: usize| {
        let mut solver: Solver = solved(&octal("0.16"), 3000);
        solver.threads = Threads(Some(threads));
        solver.next_proof = MAX_LEN;
        // Blocks long enough to be shared. The first ones end at rare piles.
        let mut wrong: usize = 0;
        while solver.values.len() < 30_000 {
            solver.streak = 33 * TILE;
            wrong += usize::from(solver.solve_block(MAX_LEN) == Ending::Stuck);
            solver.solve_pile().unwrap();
        }
        assert!(wrong > 0);
        (solver.values, solver.work)
    };
    assert!(outcome(1) == outcome(3));
}

#[test]
fn asking_pile_by_pile_costs_little_more() {
    let whole: Solver = solved(&octal("0.56"), 20_000);
    let mut stepped: Solver = Solver::new(&octal("0.56"));
    for pile in 0..=20_000 {
        stepped.solve_to(pile, &mut |_, _| {}).unwrap();
    }
    assert_eq!(stepped.values[..=20_000], whole.values[..=20_000]);
    assert!(stepped.work < whole.work + whole.work / 4);
}

#[test]
fn each_limit_is_named_and_keeps_the_values() {
    let stop = |solver: &mut Solver, pile: u64| solver.solve_to(pile, &mut |_, _| {}).err();
    let mut solver: Solver = solved(&Cuts::Grundy, 100);
    assert_eq!(stop(&mut solver, MAX_PILE + 1), Some(Limit::Piles));
    solver.work = MAX_WORK - 10_000;
    assert_eq!(stop(&mut solver, MAX_PILE), Some(Limit::Work));
    assert_eq!(stop(&mut solver, 101), None);
    assert_eq!(solver.values, oracle(&Cuts::Grundy, solver.values.len()));

    // When any amount may be taken, a pile's value is its size.
    let mut solver: Solver = Solver::new(&subtraction(1..70_000, false));
    solver.values = (0..u16::MAX).collect();
    solver.census.add(&solver.values, 0);
    assert_eq!(stop(&mut solver, 70_000), Some(Limit::Value));
    assert_eq!(solver.values.last(), Some(&u16::MAX));
}

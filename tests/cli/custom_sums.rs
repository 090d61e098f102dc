//! Custom rules on several piles through the library, against the oracle.

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;
use takeaway_tables::generate::{Error, Options, QueryError, Rules, RulesBuilder, Table, Turn};

use crate::games::with_rules;
use crate::oracle::custom_piles::{Game, Pile};
use crate::run::spaced;

fn solve(rules: RulesBuilder) -> Table {
    rules.build().unwrap().solve().unwrap()
}

fn from_start(game: &Game, start: &[u64]) -> Result<Table, Error> {
    let rules = Rules::from_toml(&format!("{}start = {start:?}", game.rules)).unwrap();
    assert_eq!(Rules::from_toml(&rules.to_string()).as_ref(), Ok(&rules));
    rules.solve()
}

fn positions<'a>(turns: impl IntoIterator<Item = Turn<'a>>) -> Vec<Vec<u64>> {
    Vec::from_iter(turns.into_iter().map(|turn| turn.position().to_vec()))
}

/// Compares the moves, and those that win, from the piles that have these `numbers`.
fn assert_moves(game: &Game, values: &BTreeMap<Pile, u64>, table: &Table, numbers: &[u64]) {
    let xor = |numbers: &[u64]| {
        numbers
            .chunks(game.width)
            .fold(0, |xor, it| xor ^ values[it])
    };
    let turn = table.turn(numbers).unwrap();
    let moves = game.successors(numbers);
    let winning = Vec::from_iter(moves.iter().filter(|next| xor(next) == 0).cloned());
    let place = format!("at {numbers:?} in {}", game.rules);
    assert_eq!(turn.worth().wins(), xor(numbers) != 0, "{place}");
    assert_eq!(positions(turn.moves()), moves, "{place}");
    assert_eq!(positions(turn.winning_moves()), winning, "{place}");
    match &positions(turn.best_move())[..] {
        [best] if !winning.is_empty() => assert!(winning.contains(best), "{place}"),
        best => assert_eq!(best.first(), moves.first(), "{place}"),
    }
}

/// The value of each pile, as the command finds them when it is asked in this order.
fn printed_values<'a>(game: &Game, piles: impl Iterator<Item = &'a Pile>) -> Vec<u64> {
    let queries = String::from_iter(piles.map(|pile| spaced(pile) + "\n"));
    let answers = with_rules(&game.rules, "solve rules.toml --format csv", &queries).ok();
    let value = |row: &str| row.split(',').nth(2).unwrap().parse().unwrap();
    answers.lines().skip(1).map(value).collect()
}

#[test]
fn random_rules_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(24);
    let mut checked = [0; 2];
    let mut refused = 0;
    for round in 0..400 {
        let width = 1 + round % 2;
        let game = Game::random(&mut rng, width);
        let start = match width {
            1 => vec![rng.u64(20..140)],
            _ => vec![rng.u64(10..50), rng.u64(..5)],
        };
        let table = from_start(&game, &start);
        let Some(values) = game.values([start.clone()]) else {
            assert!(matches!(table, Err(Error::Rules { .. })), "{}", game.rules);
            refused += 1;
            continue;
        };
        let table = table.unwrap_or_else(|error| panic!("{error} in {}", game.rules));
        let printed = printed_values(&game, values.keys().rev());
        assert!(printed.iter().eq(values.values().rev()), "{}", game.rules);

        // The table holds what the start reaches, and no more.
        for first in 0..start[0] + 9 {
            let pile = [&[first], &start[1..]].concat();
            assert_eq!(table.turn(&pile).is_ok(), values.contains_key(&pile));
        }
        for _ in 0..4 {
            let other = rng.choice(values.keys()).unwrap();
            assert_moves(&game, &values, &table, &[&other[..], &start].concat());
        }
        checked[width - 1] += usize::from(values.values().any(|&value| value > 2));
    }
    assert!(checked[0] > 50 && checked[1] > 50, "{checked:?}");
    assert!(refused > 20, "{refused}");
}

fn chosen_games() -> [Game; 5] {
    [
        Game::lasker(),
        Game::kayles(),
        Game::growing(),
        Game::halving(),
        Game::eight_pieces(),
    ]
}

#[test]
fn chosen_games_agree_with_the_oracle() {
    for game in chosen_games() {
        let values = game.values((0..=150).map(|n| vec![n])).unwrap();
        let rules = Rules::from_toml(&format!("{}up_to = 150", game.rules)).unwrap();
        let table = rules.solve().unwrap();
        for (pile, &value) in &values {
            let turn = table.piles().unwrap().turn(pile).unwrap();
            assert_eq!(turn.nim_value(), value, "{pile:?} in {}", game.rules);
            assert_moves(&game, &values, &table, &[3, pile[0], 0]);
        }
    }
}

#[test]
fn small_sums_agree_with_a_search_of_the_whole_game() {
    let mut rng = Rng::with_seed(25);
    let random = Vec::from_iter((0..60).map(|round| Game::random(&mut rng, 1 + round % 2)));
    let mut searched = [0; 2];
    for game in chosen_games().into_iter().chain(random) {
        let mut known = HashMap::new();
        for _ in 0..12 {
            let sizes = [8, 3][..game.width].repeat(rng.usize(2..=3));
            let start = Vec::from_iter(sizes.into_iter().map(|size| rng.u64(..size)));
            if let Ok(table) = from_start(&game, &start)
                && let Some(wins) = game.wins(&start, &mut known, 1500)
            {
                let worth = table.start().unwrap().worth();
                assert_eq!(worth.wins(), wins, "{start:?} in {}", game.rules);
                searched[usize::from(wins)] += 1;
            }
        }
    }
    assert!(searched[0] > 80 && searched[1] > 80, "{searched:?}");
}

#[test]
fn kayles_and_grundys_game_have_the_values_of_the_built_in_ones() {
    let kayles = "n = a; n -= a + k for k in 1..2 for a in 0..n";
    let grundy = "n = k; n -= k for k in 1..n - 1 if 2 * k != n";
    for (rule, built_in) in [(kayles, Rules::octal("0.77")), (grundy, Rules::grundy())] {
        let built_in = solve(built_in.up_to(3000));
        let values = |table: &Table| {
            let value = |n| table.piles().unwrap().turn(&[n]).unwrap().nim_value();
            Vec::from_iter((0..=3000).map(value))
        };
        // From the least pile up, and from the largest down.
        let custom = || Rules::custom(["n"], [rule]).piles();
        assert_eq!(values(&solve(custom().up_to(3000))), values(&built_in));
        assert_eq!(
            values(&solve(custom().start(&[3000, 0]))),
            values(&built_in)
        );
    }
}

#[test]
fn a_move_of_the_library_lists_every_piece() {
    let rules = Rules::custom(["n"], ["n = 2; n = 0; n -= 3"]).piles();
    let table = solve(rules.up_to(4));
    let mut piles = vec![1, 4];
    let turn = table.piles().unwrap().turn(&piles).unwrap();
    let winning = turn.winning_move().unwrap();
    assert_eq!(winning.to_string(), "4->0+1+2");
    assert_eq!((winning.pile(), winning.leaves()), (1, &[0, 1, 2][..]));
    winning.apply(&mut piles);
    assert_eq!(piles, [1, 0, 1, 2]);
    let uncovered = table.piles().unwrap().turn(&[5]);
    assert_eq!(uncovered.unwrap_err(), QueryError::NotCovered);
}

#[test]
fn piles_of_several_numbers_are_asked_about_whole() {
    let rule = "n -= k, most = k for k in 1..most";
    let table = solve(
        Rules::custom(["n", "most = n - 1"], [rule])
            .piles()
            .up_to(9),
    );
    assert!(table.piles().is_none());
    assert_eq!(table.turn(&[6]).unwrap().position(), [6, 5]);
    assert!(!table.turn(&[6, 5, 6, 5]).unwrap().worth().wins());
    let partial = table.turn(&[6, 5, 4]).unwrap_err();
    assert!(matches!(
        partial,
        QueryError::PartOfPile {
            given: 3,
            width: 2,
            ..
        }
    ));
    for uncovered in [&[0][..], &[10], &[6, 9], &[u64::MAX, 1]] {
        assert_eq!(table.turn(uncovered).unwrap_err(), QueryError::NotCovered);
    }
    for options in [
        Options::c().opponent(true),
        Options::c().play(true),
        Options::html(),
    ] {
        let message = table.source(&options).unwrap_err().to_string();
        assert!(message.contains("needs piles of one number, but these have 2"));
    }
}

#[test]
fn room_is_the_most_piles_that_a_match_can_have() {
    let source = |game: &Game, start: &[u64]| {
        let table = from_start(game, start).unwrap();
        table.source(&Options::rust().play(true))
    };
    // Each splits into piles of 1. Kayles leaves one more pile, if only of 0, with each pin.
    assert!(
        source(&Game::lasker(), &[2, 5, 7])
            .unwrap()
            .contains("ROOM: usize = 14;")
    );
    assert!(
        source(&Game::kayles(), &[6])
            .unwrap()
            .contains("ROOM: usize = 7;")
    );
    let doubling = solve(
        Rules::custom(["n"], ["n -= 1; n -= 1"])
            .piles()
            .start(&[40]),
    );
    let error = doubling.source(&Options::c().play(true)).unwrap_err();
    assert!(error.to_string().contains("too many piles"), "{error}");
    assert!(doubling.source(&Options::js().play(true)).is_ok());
}

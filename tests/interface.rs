//! Every family through `Table::turn`, by one walk that knows no game.

mod oracle;

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use num_rational::BigRational;
use oracle::games::{counting_rules, random_counting, random_subtraction, subtraction_rules};
use oracle::piles::{self, Kind, Search};
use takeaway_tables::generate::{QueryError, Rules, Table, Turn, Worth};

fn solve(rules: &str) -> Table {
    Rules::from_toml(rules).unwrap().solve().unwrap()
}

fn chance(worth: &Worth) -> BigRational {
    match worth {
        Worth::Risk(chance) => chance.to_string().parse().unwrap(),
        _ => BigRational::from_integer((!worth.wins()).into()),
    }
}

/// Orders worths from best to worst: the least chance of losing, a quick win, a slow loss.
fn badness(worth: &Worth) -> (BigRational, i128) {
    let length = i128::from(worth.length().unwrap_or(0));
    (chance(worth), if worth.wins() { length } else { -length })
}

fn positions<'a>(turns: impl Iterator<Item = Turn<'a>>) -> Vec<Vec<u64>> {
    turns.map(|turn| turn.position().to_vec()).collect()
}

/// Visits all that `openings` reach. `legal` is the oracle's moves, in order, each as often as a
/// random player would make it. `stuck_wins` is the result for a player who has none.
fn walk(
    table: &Table,
    openings: Vec<Vec<u64>>,
    stuck_wins: bool,
    legal: impl Fn(&[u64]) -> Vec<Vec<u64>>,
) {
    let (mut seen, mut pending) = (BTreeSet::new(), openings);
    while let Some(at) = pending.pop() {
        if !seen.insert(at.clone()) {
            continue;
        }
        let (turn, drawn) = (table.turn(&at).unwrap(), legal(&at));
        let mut distinct = drawn.clone();
        distinct.dedup();
        assert_eq!(positions(turn.moves()), distinct, "{turn:?} {table:?}");
        assert_eq!(turn.is_over(), drawn.is_empty());

        let worths: HashMap<_, _> = turn
            .moves()
            .map(|next| (next.position().to_vec(), next.worth_as_move()))
            .collect();
        let winning = distinct.iter().filter(|&next| worths[next].wins());
        assert!(
            positions(turn.winning_moves()).iter().eq(winning),
            "{turn:?}"
        );
        let (worth, best) = (
            turn.worth(),
            worths.values().min_by_key(|worth| badness(worth)),
        );
        assert_eq!(
            turn.best_move().map(|next| next.worth_as_move()).as_ref(),
            best,
            "{turn:?}"
        );
        match best {
            None => assert!(
                worth.wins() == stuck_wins && worth.length().unwrap_or(0) == 0,
                "{turn:?}"
            ),
            Some(_) if turn.is_random() => {
                let sum: BigRational = drawn.iter().map(|next| chance(&worths[next])).sum();
                assert_eq!(
                    chance(&worth),
                    sum / BigRational::from_integer(drawn.len().into()),
                    "{turn:?}"
                );
            }
            Some(best) => assert_eq!(&worth, best, "{turn:?}"),
        }
        // Between two players, what one gains the other loses.
        for next in turn.moves().filter(|next| next.players() == 2) {
            let (ours, theirs) = (next.worth_as_move(), next.worth());
            assert_eq!(
                chance(&ours) + chance(&theirs),
                BigRational::from_integer(1.into())
            );
            assert_eq!(ours.length(), theirs.length().map(|rest| rest + 1));
        }
        pending.extend(distinct);
    }
    assert!(!seen.is_empty());
}

#[test]
fn subtraction_games() {
    let mut rng = Rng::with_seed(20);
    let random = [(); 25].map(|()| random_subtraction(&mut rng));
    let many = oracle::games::unrestricted(2..=40);
    for game in random
        .into_iter()
        .chain([many, oracle::subtraction::Game::calculator()])
    {
        let rules = subtraction_rules(&game).replace(
            "[may_follow]\n",
            if game.may_follow.is_empty() {
                ""
            } else {
                "[may_follow]\n"
            },
        );
        let legal = |at: &[u64]| {
            game.legal(at[0], at[1])
                .map(|key| vec![at[0] - key, key])
                .collect()
        };
        let openings = (0..=70).map(|n| vec![n, 0]).collect();
        walk(
            &solve(&format!("up_to = 70\n{rules}")),
            openings,
            game.stuck_wins,
            legal,
        );
    }
}

#[test]
fn games_on_several_piles() {
    let mut rng = Rng::with_seed(21);
    let random = [(); 25].map(|()| piles::Game::random(&mut rng));
    let marienbad = piles::Game {
        kind: Kind::Nim,
        stuck_wins: true,
    };
    let chosen = [Kind::Nim, Kind::Grundy, Kind::Octal(vec![0, 7, 7])].map(piles::Game::normal);
    for game in random.into_iter().chain(chosen).chain([marienbad]) {
        let legal = |at: &[u64]| {
            let from = |pile: usize| {
                let mut options = Vec::from_iter(game.options(at[pile]));
                options.sort_by_key(|left| {
                    (
                        std::cmp::Reverse(left.iter().sum::<u64>()),
                        left.len(),
                        left.clone(),
                    )
                });
                options.into_iter().map(move |left| {
                    [
                        &at[..pile],
                        if left.is_empty() { &[0] } else { &left },
                        &at[pile + 1..],
                    ]
                    .concat()
                })
            };
            (0..at.len()).flat_map(from).collect()
        };
        let table = solve(&(game.rules() + "up_to = 7"));
        walk(
            &table,
            vec![vec![], vec![7, 3], vec![1, 4, 4]],
            game.stuck_wins,
            legal,
        );
        assert_eq!(
            table.turn(&[7, 3]).unwrap().worth().wins(),
            Search::new(game.clone()).wins(&[7, 3])
        );
    }
}

#[test]
fn custom_games() {
    let mut rng = Rng::with_seed(23);
    let random = std::iter::repeat_with(|| {
        // The walk knows one way to end; `tests/custom.rs` has the others.
        let mut game = oracle::custom::Game::random(&mut rng);
        (game.wins_if, game.loses_if) = (None, None);
        Some((game.solve(&game.start)?, game))
    });
    for (answers, game) in random.flatten().take(25) {
        let legal = |at: &[u64]| answers[at].moves.clone();
        let table = solve(&game.rules());
        walk(&table, vec![game.start], game.stuck_wins, legal);
    }
}

#[test]
fn counting_games() {
    let mut rng = Rng::with_seed(22);
    let random = [(); 8].map(|()| random_counting(&mut rng));
    for game in random
        .into_iter()
        .chain([oracle::counting::Game::TWENTY_ONE])
    {
        let target = u64::from(game.target);
        let legal = |at: &[u64]| {
            let counts = (1..=u64::from(game.max_say)).filter(|_| at[0] < target);
            counts
                .map(|count| [&[target.min(at[0] + count)], &at[2..], &at[1..2]].concat())
                .collect()
        };
        let seatings = [&[0, 0][..], &[1, 1], &[1, 0], &[1, 0, 0], &[1, 1, 0, 1]];
        let seatings = seatings
            .into_iter()
            .filter(|seats| seats.len() <= game.max_players as usize);
        let table = solve(&counting_rules(game));
        walk(
            &table,
            seatings.map(|seats| [&[0], seats].concat()).collect(),
            true,
            legal,
        );
        for truth in game.answers_for(&[1, 0]) {
            let turn = table.turn(&[truth.last.into(), 1, 0]).unwrap();
            assert_eq!(
                chance(&turn.worth()),
                truth.odds[usize::from(truth.count) - 1]
            );
            assert_eq!(
                turn.best_move().unwrap().position()[0],
                (truth.last + truth.count).into()
            );
        }
    }
}

#[test]
fn moves_are_found_only_as_they_are_asked_for() {
    let (nim, kayles) = (
        solve("game = 'nim'"),
        solve("game = 'octal'\ncode = '0.77'"),
    );
    let turn = nim.turn(&[u64::MAX, 5]).unwrap();
    assert_eq!(turn.moves().next().unwrap().position(), [u64::MAX - 1, 5]);
    assert_eq!(positions(turn.winning_moves()), [[5, 5]]);
    assert_eq!(
        kayles
            .turn(&[1 << 60])
            .unwrap()
            .winning_moves()
            .take(1000)
            .count(),
        1000
    );
    // No split of either pile wins, which a search of one period shows.
    assert_eq!(
        kayles
            .turn(&[1 << 60, 1 << 60])
            .unwrap()
            .winning_moves()
            .count(),
        0
    );
}

#[test]
fn a_position_outside_the_game_is_an_error() {
    let (one, counting) = (
        solve("game = 'subtraction'\nkeys = [1, 3]\nup_to = 9"),
        Rules::TWENTY_ONE.solve().unwrap(),
    );
    for (table, position, message) in [
        (&one, &[][..], "1 to 2 numbers, not 0"),
        (&one, &[1, 1, 1], "1 to 2 numbers, not 3"),
        (&one, &[10], "past the bound of 9"),
        (&one, &[9, 2], "2 is not one of the game's keys"),
        (&one, &[9, (1 << 32) + 1], "not 4294967297"),
        (&counting, &[0, 1], "3 to 11 numbers, not 2"),
        (&counting, &[22, 1, 1], "index 0 must be 0 to 21, not 22"),
        (&counting, &[0, 1, 257], "index 2 must be 0 to 1, not 257"),
    ] {
        let error: QueryError = table.turn(position).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn rules_keep_their_words_and_their_start() {
    let title = "\"Ünï\" \\ </script> \u{1b}[2J \u{2028}\u{202e} \u{fffd} 😀 हिन्दी";
    let rules = Rules::subtraction([1, 2])
        .title(title)
        .description("Two\nlines")
        .start(&[9])
        .build()
        .unwrap();
    assert_eq!(
        (rules.title(), rules.description()),
        (Some(title), Some("Two\nlines"))
    );
    assert_eq!(Rules::from_toml(&rules.to_string()).unwrap(), rules);
    assert!(
        !rules
            .to_string()
            .contains(['\u{1b}', '\u{2028}', '\u{202e}', '<'])
    );
    assert_eq!(rules.solve().unwrap().start().unwrap().position(), [9, 0]);
    assert!(Rules::CALCULATOR.solve().unwrap().start().is_none());
}

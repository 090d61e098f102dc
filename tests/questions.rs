//! Rules built in code, and the questions that their tables answer, against the oracles.

mod oracle;

use std::process::Command;

use fastrand::Rng;
use oracle::games::{random_counting, random_subtraction, unrestricted};
use oracle::piles::{self, Kind, Search};
use oracle::subtraction;
use takeaway_tables::generate::{
    Error, Options, QueryError, Rules, RulesBuilder, Stuck, Table, build,
};

fn builder(game: &subtraction::Game) -> RulesBuilder {
    let narrow = |keys: &[u64]| Vec::from_iter(keys.iter().map(|&key| key as u32));
    let rules = Rules::subtraction(narrow(&game.keys)).stuck(if game.stuck_wins {
        Stuck::Wins
    } else {
        Stuck::Loses
    });
    game.may_follow.iter().fold(rules, |rules, (&key, next)| {
        rules.may_follow(key as u32, narrow(next))
    })
}

fn solve(rules: RulesBuilder) -> Table {
    rules.build().unwrap().solve().unwrap()
}

/// Every answer for the piles up to `end`.
fn assert_agrees(game: &subtraction::Game, table: &Table, end: u64) {
    let (answers, solved) = (table.subtraction().unwrap(), game.solve(end));
    let lasts = if game.may_follow.is_empty() {
        vec![0]
    } else {
        game.last_keys()
    };
    for (n, last) in (0..=end).flat_map(|n| lasts.iter().map(move |&last| (n, last))) {
        let turn = answers
            .turn(n, Some(last as u32).filter(|&last| last > 0))
            .unwrap();
        let truth = solved.outcome(n, last);
        assert_eq!(
            (turn.wins(), turn.length()),
            (truth.wins, Some(truth.presses)),
            "{turn:?} {game:?}"
        );
        assert!(
            turn.legal_moves().map(u64::from).eq(game.legal(n, last)),
            "{turn:?} {game:?}"
        );
        assert!(
            turn.winning_moves()
                .map(u64::from)
                .eq(solved.winning_keys(n, last)),
            "{turn:?} {game:?}"
        );
        let best = game
            .legal(n, last)
            .find(|&key| solved.outcome(n - key, key).presses + 1 == truth.presses);
        assert_eq!(turn.best_move().map(u64::from), best, "{turn:?} {game:?}");
    }
}

fn knows_every_length(table: &Table) -> bool {
    let turn = table.subtraction().unwrap().turn(u64::MAX, None).unwrap();
    turn.length().is_some()
}

#[test]
fn random_subtraction_games_agree_with_the_oracle_past_what_was_solved() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..60 {
        let game = random_subtraction(&mut rng);
        let table = solve(builder(&game));
        assert_agrees(&game, &table, 2500);
        assert!(knows_every_length(&table), "{game:?}");
    }
}

#[test]
fn lengths_are_proven_for_large_keys() {
    let mut rng = Rng::with_seed(9);
    let random = [(); 6].map(|()| {
        Vec::from_iter(std::collections::BTreeSet::from_iter(
            rng.choose_multiple(1..=100, 3),
        ))
    });
    for keys in [vec![150], vec![1, 1000]].into_iter().chain(random) {
        let game = unrestricted(keys);
        let table = solve(builder(&game));
        assert_agrees(&game, &table, 40_000);
        assert!(knows_every_length(&table), "{game:?}");
    }
}

#[test]
fn many_keys_and_large_ones_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(10);
    for (count, largest, stuck_wins) in [
        (100, 100, false),
        (33, 50, true),
        (200, 3000, true),
        (3, 3000, false),
    ] {
        let mut game = subtraction::Game {
            stuck_wins,
            ..unrestricted(rng.choose_multiple(1..=largest, count))
        };
        game.keys.sort_unstable();
        assert_agrees(&game, &solve(builder(&game).up_to(3000)), 3000);
    }
    let table = solve(Rules::subtraction((1..=10_000).map(|n| 100 * n)).up_to(1_000_000));
    assert!(
        table
            .subtraction()
            .unwrap()
            .turn(1_000_000, None)
            .unwrap()
            .winning_moves()
            .eq([1_000_000])
    );
}

#[test]
fn a_period_is_given_only_where_it_is_proven() {
    let period = |rules: Rules| {
        rules
            .solve()
            .unwrap()
            .period()
            .map(|p| (p.period, p.preperiod))
    };
    let from_toml = |text| Rules::from_toml(text).unwrap();
    assert_eq!(period(Rules::CALCULATOR), Some((1, 66)));
    assert_eq!(
        period(Rules::subtraction(1..=100).up_to(1 << 50).build().unwrap()),
        Some((101, 0))
    );
    assert_eq!(
        period(Rules::octal("0.77").build().unwrap()),
        Some((12, 71))
    );
    assert_eq!(
        period(Rules::octal(".137").build().unwrap()),
        Some((34, 52))
    );
    assert_eq!(
        period(Rules::octal("0.004").up_to(5000).build().unwrap()),
        None
    );
    // The squares up to 3 are the one key 1, which repeats at once.
    assert_eq!(
        period(from_toml(
            "game = 'subtraction'\nkeys = 'squares'\nup_to = 3"
        )),
        None
    );
    assert_eq!(
        period(from_toml(
            "game = 'subtraction'\nkeys = 'squares'\nup_to = 3\npiles = true"
        )),
        None
    );
    assert!(matches!(
        Rules::grundy().build().unwrap().solve(),
        Err(Error::Unproven { .. })
    ));
}

#[test]
fn random_counting_games_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(11);
    for game in [(); 10].map(|()| random_counting(&mut rng)) {
        let table = solve(Rules::counting(
            game.target as u8,
            game.max_say as u8,
            game.max_players as u8,
        ));
        for truth in game.answers() {
            let turn = table
                .counting()
                .unwrap()
                .turn(truth.last, &truth.skills)
                .unwrap();
            assert_eq!(turn.best_count(), truth.count);
            assert!(
                turn.losing_odds()
                    .map(|odds| odds.to_string())
                    .eq(truth.odds.iter().map(ToString::to_string))
            );
        }
    }
}

#[test]
fn up_to_three_piles_agree_with_a_search_of_the_whole_game() {
    let mut rng = Rng::with_seed(12);
    let marienbad = piles::Game {
        kind: Kind::Nim,
        stuck_wins: true,
    };
    let chosen = [
        Kind::Nim,
        Kind::Grundy,
        Kind::Octal(vec![0, 7, 7]),
        Kind::Octal(vec![4, 0]),
    ];
    let random = [(); 40].map(|()| piles::Game::random(&mut rng));
    for game in chosen
        .map(piles::Game::normal)
        .into_iter()
        .chain([marienbad])
        .chain(random)
    {
        let table = Rules::from_toml(&(game.rules() + "up_to = 9"))
            .unwrap()
            .solve()
            .unwrap();
        let (values, mut search) = (game.values(9), Search::new(game.clone()));
        for piles in piles::positions(9) {
            let (turn, wins) = (
                table.piles().unwrap().turn(&piles).unwrap(),
                search.wins(&piles),
            );
            let sum = piles.iter().fold(0, |sum, &n| sum ^ values[n as usize]);
            assert_eq!(
                (turn.wins(), turn.nim_value()),
                (wins, sum),
                "{turn:?} {game:?}"
            );

            let mut reached = Vec::from_iter(turn.legal_moves().map(|legal| {
                let mut after = piles.clone();
                legal.apply(&mut after);
                after
            }));
            let mut successors = search.successors(&piles);
            reached.sort();
            successors.sort();
            assert_eq!(reached, successors, "{game:?}");

            let verdict = turn
                .best_move()
                .map(|best| search.judge(&piles, best.pile(), best.leaves()));
            assert_eq!(
                verdict,
                (!successors.is_empty()).then_some(Some(wins)),
                "{turn:?} {game:?}"
            );
            assert_eq!(turn.winning_move(), turn.best_move().filter(|_| wins));
        }
    }
}

#[test]
fn a_position_outside_the_rules_is_an_error() {
    let (one, several) = (Rules::subtraction([1, 3]).up_to(9), Rules::nim().up_to(9));
    let (one, several) = (solve(one), solve(several));
    let answers = one.subtraction().unwrap();
    assert!(matches!(
        answers.turn(10, None),
        Err(QueryError::PastBound {
            pile: 10,
            up_to: 9,
            ..
        })
    ));
    assert!(matches!(
        answers.turn(9, Some(2)),
        Err(QueryError::NoSuchKey { key: 2, .. })
    ));
    assert!(answers.turn(2, None).unwrap().play(3).is_none());
    assert!(matches!(
        several.piles().unwrap().turn(&[1, 10]),
        Err(QueryError::PastBound { .. })
    ));
    assert!(one.piles().is_none() && one.counting().is_none() && several.subtraction().is_none());
}

#[test]
fn the_builder_names_a_mistake() {
    for (rules, cause) in [
        (Rules::subtraction([]), "1 to 32 keys, not 0"),
        (Rules::subtraction([2, 2]), "listed twice"),
        (Rules::subtraction(1..), "1 to 100000 keys"),
        (
            Rules::subtraction(1..=1001),
            "from 1 to 1000, not `1001`; for more, give the largest pile as `up_to`",
        ),
        (Rules::subtraction(1..).up_to(u64::MAX), "1 to 100000 keys"),
        (
            Rules::subtraction([1]).may_follow(2, [1]),
            "`2` is not in `keys`",
        ),
        (
            Rules::subtraction([1]).may_follow(1, []).piles(),
            "no nim values",
        ),
        (Rules::counting(21, 3, 13), "from 2 to 12, not `13`"),
        (Rules::counting(21, 3, 4).up_to(9), "takes no `up_to`"),
        (Rules::octal("0.8"), "digits 0 to 7"),
        (
            Rules::grundy().stuck(Stuck::Wins),
            "only Nim and subtraction games",
        ),
    ] {
        let message = rules.build().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

/// What `a_build_script_takes_one_call` runs as a build script, since that reads the environment.
#[test]
#[ignore = "run by another test"]
fn build_script() -> Result<(), Box<dyn std::error::Error>> {
    Ok(build("rules.toml", "game.rs", &Options::rust())?)
}

#[test]
fn a_build_script_takes_one_call() {
    let folder = tempfile::tempdir().unwrap();
    let run = |rules: &str| {
        let utf16 = Vec::from_iter(rules.encode_utf16().flat_map(u16::to_le_bytes));
        std::fs::write(folder.path().join("rules.toml"), utf16).unwrap();
        let mut script = Command::new(std::env::current_exe().unwrap());
        script.args(["--ignored", "--exact", "--nocapture", "build_script"]);
        let output = script
            .current_dir(&folder)
            .env("OUT_DIR", folder.path())
            .output()
            .unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    let (succeeded, log) = run("\u{feff}game = 'subtraction'\r\nkeys = '1..3'");
    assert!(
        succeeded && log.contains("cargo::rerun-if-changed=rules.toml\n"),
        "{log}"
    );
    let expected = solve(Rules::subtraction(1..=3)).to_rust(None);
    assert_eq!(
        std::fs::read_to_string(folder.path().join("game.rs")).unwrap(),
        expected
    );

    let (succeeded, log) = run("game = 'subtraction'\nkeys = [0]");
    assert!(
        !succeeded && log.contains("Error: rules.toml: line 2: `keys = [0]`: a key must be"),
        "{log}"
    );
}

#[test]
fn no_question_allocates() {
    let [one, counting, several] = [
        Rules::subtraction([1, 3, 4]),
        Rules::counting(9, 3, 3),
        Rules::octal("0.77"),
    ]
    .map(solve);
    let (one, counting, several) = (
        one.subtraction().unwrap(),
        counting.counting().unwrap(),
        several.piles().unwrap(),
    );
    let allocations = allocation_counter::measure(|| {
        let turn = one.turn(u64::MAX, Some(3)).unwrap();
        assert!(turn.wins() && turn.length().is_some() && turn.best_move().is_some());
        assert_eq!(
            (turn.legal_moves().count(), turn.winning_moves().count()),
            (3, 1)
        );
        assert_eq!(counting.turn(5, &[1, 1]).unwrap().best_count(), 3);
        let turn = several.turn(&[u64::MAX, 1]).unwrap();
        assert!(turn.wins() && turn.best_move().is_some() && turn.legal_moves().nth(9).is_some());
    });
    assert_eq!(allocations.count_total, 0);
}

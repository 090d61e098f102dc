//! Custom games without lengths: the search that stops at the first win, and proven patterns.

use fastrand::Rng;

use crate::oracle::custom::Game;
use crate::run::{Run, command, spaced, takeaway};

/// Runs a subcommand on a game of one number `n`, or of the numbers that `--position` gives.
fn with_moves(arguments: &str, moves: &[&str], stdin: &str) -> Run {
    let mut command = command(arguments);
    if !arguments.contains("--position") {
        command.args(["--position", "n"]);
    }
    Run::of(
        command.args(moves.iter().flat_map(|rule| ["--move", rule])),
        stdin,
    )
}

#[test]
fn the_search_stops_at_the_first_win() {
    assert_eq!(
        takeaway("solve euclid 2147483647 2 --no-lengths", "").ok(),
        "3 2\n"
    );
    let divisors = [
        "n -= 1 if n > 1",
        "n = m for d in 2..isqrt(n) if n % d == 0 for m in [d, n // d]",
    ];
    assert_eq!(
        with_moves("solve 999999937 --no-lengths --format json", &divisors, "").ok(),
        "{\"position\":[999999937],\"wins\":false,\"length\":null,\"move\":null}\n"
    );
}

#[test]
fn a_long_loop_is_searched_from_both_ends_until_it_is_whole() {
    // Only the value `only` leaves a loss. The product keeps the rules from being linear.
    for only in [
        1, 32, 33, 256, 257, 50_000, 99_744, 99_745, 99_968, 99_969, 100_000, 100_001,
    ] {
        let rule = format!("n = 1 - (k * k == {only} ** 2) if n == 2 for k in 1..100000");
        let answer = with_moves("solve 2 --no-lengths", &[&rule, "n = 0 if n == 1"], "").ok();
        assert_eq!(answer, if only <= 100_000 { "0\n" } else { "\n" }, "{only}");
    }
}

#[test]
fn random_games_have_the_oracles_winners_and_a_move_that_no_earlier_query_changes() {
    let mut rng = Rng::with_seed(23);
    let folder = tempfile::tempdir().unwrap();
    let mut checked = 0;
    for _ in 0..150 {
        let mut game = Game::random(&mut rng);
        // A move that is never legal and not linear spares the time of a proof.
        let rules = game
            .rules()
            .replace("moves = [", "moves = ['n = -1 - n * n', ");
        game.start[0] = game.start[0].min(40);
        let Some(answers) = game.solve(&game.start) else {
            continue;
        };
        std::fs::write(folder.path().join("game.toml"), rules + "lengths = false").unwrap();
        let solve = |flags: &str, queries: &[&Vec<u64>]| {
            let stdin = String::from_iter(queries.iter().map(|at| spaced(*at) + "\n"));
            let mut command = command(&format!("solve game.toml {flags}"));
            let printed = Run::of(command.current_dir(folder.path()), stdin).ok();
            Vec::from_iter(printed.lines().map(str::to_owned))
        };
        let mut queries = Vec::from_iter(answers.keys().rev());
        let one = solve("", &queries);
        for ((at, one), all) in queries.iter().zip(&one).zip(solve("--all", &queries)) {
            let winning = answers[*at]
                .moves
                .iter()
                .filter(|&next| !answers[next].wins);
            let winning = Vec::from_iter(winning.map(spaced));
            assert_eq!(all, winning.join(", "), "{at:?} in {}", game.rules());
            assert!(winning.contains(one) || (winning.is_empty() && one.is_empty()));
            checked += 1;
        }
        queries.reverse();
        assert!(
            solve("", &queries).iter().rev().eq(&one),
            "{}",
            game.rules()
        );
    }
    assert!(checked > 2000, "{checked}");
}

#[test]
fn a_pattern_answers_vast_positions() {
    assert_eq!(
        takeaway(
            "solve wythoff 1618033988749894848 2618033988749894848 --no-lengths --format json",
            ""
        )
        .ok(),
        "{\"position\":[1618033988749894848,2618033988749894848],\"wins\":false,\"length\":null,\"move\":null}\n"
    );
    let half = ["n -= k for k in 1..n // 2"];
    let vast = "solve 1000000000000000000 --no-lengths";
    assert_eq!(with_moves(vast, &half, "").ok(), "576460752303423487\n");
    assert_eq!(
        with_moves(&format!("{vast} --all"), &half, "").ok(),
        "576460752303423487\n"
    );
    let explained = with_moves(&format!("{vast} --explain"), &half, "").ok();
    assert!(
        explained.contains("> 576460752303423487  WINS  best"),
        "{explained}"
    );
    assert!(
        explained.contains("  499999999999999979 other moves lose\n"),
        "{explained}"
    );
}

#[test]
fn a_vast_match_can_be_played() {
    let typed = "1000000000000000000\nhint\n5\n";
    let played = takeaway("play fibonacci 1000000000000000000 --no-lengths", typed).ok();
    assert!(
        played.contains("The rules do not let you leave that"),
        "{played}"
    );
    assert!(played.contains("With best play you win.\n"), "{played}");
    assert!(
        played.ends_with("I leave Pile: 0.\nThat was the last one.\nYou lose.\n"),
        "{played}"
    );
}

#[test]
fn a_guess_never_answers() {
    let moves = ["n -= k for k in 1..3", "n -= 4 if n == 4000000000000"];
    let run = with_moves(
        "solve --no-lengths",
        &moves,
        "4000000000000\n4000000000001\n4000000000004\n",
    );
    match run.code {
        Some(0) => assert_eq!(run.ok(), "3999999999996\n\n4000000000001\n"),
        _ => run.refuses("too many"),
    }
}

#[test]
fn a_win_that_needs_an_overflow_is_refused() {
    let rule = ["a = 0, b *= 4 if a > 0"];
    assert_eq!(
        with_moves("solve --position a,b --no-lengths 1 5", &rule, "").ok(),
        "0 20\n"
    );
    with_moves(
        "solve --position a,b --no-lengths 1 4611686018427387904",
        &rule,
        "",
    )
    .refuses("overflow");
}

#[test]
fn a_query_too_large_for_lengths_goes_on_without_and_says_so_once() {
    let run = takeaway(
        "solve wythoff --format csv",
        "4 6\n1000000 1000000\n10000000000 10000000000\n4 6\n",
    );
    let rows = "a,b,wins,length,move\n4,6,true,5,3 5\n1000000,1000000,true,,0 0\n\
                10000000000,10000000000,true,,0 0\n4,6,true,5,3 5\n";
    assert_eq!(run.fails(0, "too large for lengths"), rows);
}

#[test]
fn inspect_says_what_is_proven_or_why_nothing_is() {
    let inspect = |flags: &str, moves: &[&str]| {
        with_moves(&format!("inspect --no-lengths {flags}"), moves, "").ok()
    };
    let three = ["n -= k for k in 1..3"];
    let report = inspect("", &three);
    assert!(
        report.contains("pattern: proven for every position, in binary digits, with 3 states\n"),
        "{report}"
    );
    assert!(report.contains("losing: n mod 4 in {0}\n"), "{report}");
    let facts = inspect("--format json", &three);
    let proven = r#""pattern":{"digits":"binary","states":3},"no_proof":null,"losing_numbers":[],"losing_pattern":{"from":0,"modulus":4,"remainders":[0]},"period":4"#;
    assert!(facts.contains(proven), "{facts}");
    let wythoff = takeaway("inspect wythoff --no-lengths", "").ok();
    assert!(
        wythoff.contains("in Fibonacci digits, with 8 states"),
        "{wythoff}"
    );
    for (rule, why) in [
        ("n -= k * k for k in 1..n", "`k * k` is not linear"),
        (
            "n = 100 - n if n > 99 or n == 0",
            "the game was not shown to end",
        ),
    ] {
        assert!(
            inspect("--start 9", &[rule]).contains(&format!("pattern: not proven, since {why}\n"))
        );
        assert!(
            inspect("--format json", &[rule])
                .contains(&format!(r#""pattern":null,"no_proof":"{why}""#))
        );
    }
}

#[test]
fn an_explanation_lists_the_best_few_of_very_many_wins() {
    let rules = [
        "d = k if d == 0 for k in 1..2000000",
        "d = 0, n -= 1 if d == 7",
    ];
    let explained = with_moves("solve --position n,d=0 0 --explain", &rules, "").ok();
    assert_eq!(explained.matches("WINS").count(), 20, "{explained}");
    assert!(
        explained.contains("  1999980 other moves win\n"),
        "{explained}"
    );
    let hinted = with_moves("play --position n,d=0 0", &rules, "hint\n").ok();
    assert!(hinted.contains("  1999980 other moves win\n"), "{hinted}");
}

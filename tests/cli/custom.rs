//! Custom rules at the terminal: the built-in games, batches, and each kind of bad rules.

use std::fs;

use fastrand::Rng;

use crate::manual::assert_true;
use crate::oracle::custom::Game;
use crate::run::{Run, command, spaced, takeaway};

/// Runs a subcommand on a rules file with this text.
fn with_rules(subcommand: &str, rules: &str, arguments: &str, stdin: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.toml"), rules).unwrap();
    let mut command = command(&format!("{subcommand} game.toml {arguments}"));
    Run::of(command.current_dir(folder.path()), stdin)
}

/// Solves a game that is given by flags.
fn with_flags(position: &str, moves: &[&str], arguments: &str) -> Run {
    let mut command = command(&format!("solve {arguments}"));
    command.args(["--position", position]);
    Run::of(
        command.args(moves.iter().flat_map(|rule| ["--move", rule])),
        "",
    )
}

/// The queries, as plain lines, whose answers in CSV have `wanted` from their column `wins` on.
fn those(game: &str, queries: &str, wanted: &str) -> Vec<String> {
    let table = takeaway(&format!("solve {game} --format csv"), queries).ok();
    let rows = table.lines().filter_map(|row| row.split_once(wanted));
    rows.map(|(query, _)| query.replace(',', " ")).collect()
}

#[test]
fn each_built_in_game_has_its_known_fact() {
    for (query, winning) in [
        ("wythoff 4 6", "3 5"),
        ("fibonacci 17", "16 2, 13 8"),
        ("even-wins 27", "25 0 0"),
        (
            "thirty-one 31",
            "30 3 4 4 4 4 4, 29 4 3 4 4 4 4, 26 4 4 4 4 3 4",
        ),
        ("divisors 2", "1"),
        ("divisors 3", ""),
        ("got-it 0", "3"),
        ("euclid 25 7", "11 7"),
    ] {
        assert_eq!(
            takeaway(&format!("solve {query} --all"), "").ok(),
            format!("{winning}\n"),
            "{query}"
        );
    }
    let sevens = String::from_iter((0..80).map(|b| format!("7 {b}\n")));
    assert_eq!(those("doubling", &sevens, ",true,3,"), ["7 31", "7 34"]);
    assert_eq!(those("unequal", "0..200 1", ",true,"), ["2 1", "3 1"]);
}

#[test]
fn wythoffs_and_euclids_games_follow_the_golden_ratio() {
    let pairs = || (1..=60_u64).flat_map(|b| (1..=b).map(move |a| (a, b)));
    let queries = String::from_iter(pairs().map(|(a, b)| format!("{a} {b}\n")));
    let losing = |is_lost: fn(u64, u64) -> bool| {
        Vec::from_iter(
            pairs()
                .filter(|&(a, b)| is_lost(a, b))
                .map(|(a, b)| spaced([a, b])),
        )
    };
    let on_the_line = |a: u64, b: u64| a == (b - a + (5 * (b - a).pow(2)).isqrt()) / 2;
    assert_eq!(those("wythoff", &queries, ",false,"), losing(on_the_line));
    let below_the_line = |a: u64, b: u64| a < b && b * b < a * b + a * a;
    assert_eq!(those("euclid", &queries, ",false,"), losing(below_the_line));
}

#[test]
fn a_batch_stays_right_after_a_refused_query() {
    let (mut rng, mut after_refusal) = (Rng::with_seed(20), 0);
    for _ in 0..120 {
        let game = Game::random(&mut rng);
        let (mut queries, mut expected) = (String::new(), String::new());
        for _ in 0..15 {
            let at = Vec::from_iter(game.start.iter().map(|&most| rng.u64(..=most)));
            queries += &(spaced(&at) + "\n");
            let Some(answers) = game.solve(&at) else {
                expected += "error\n";
                continue;
            };
            after_refusal += usize::from(expected.contains("error"));
            let winning = answers[&at]
                .moves
                .iter()
                .filter(|&next| !answers[next].wins);
            expected += &(Vec::from_iter(winning.map(spaced)).join(", ") + "\n");
        }
        let run = with_rules("solve", &game.rules(), "--all --keep-going", &queries);
        assert_eq!(run.stdout, expected, "{queries}{}", game.rules());
    }
    assert!(after_refusal > 50, "{after_refusal}");
}

#[test]
fn answers_read_back_in_whatever_the_names() {
    for names in [
        "a, b = 2",
        "wins, length",
        "move, position",
        "A, a",
        "_, winning_moves = 1",
    ] {
        let first = names.split(',').next().unwrap();
        let rules =
            format!("game = 'custom'\nposition = '{names}'\nmoves = '{first} -= k for k in 1..2'");
        for format in ["csv", "json", "csv --all", "json --all"] {
            let solve =
                |stdin: &str| with_rules("solve", &rules, &format!("-f {format}"), stdin).ok();
            let answers = solve("3..5 7\n");
            assert_eq!(answers.matches("true").count(), 2, "{answers}");
            assert_eq!(solve(&answers), answers, "{names}");
        }
    }
    assert_eq!(
        takeaway("solve wythoff", "b,note,a\n6,x,4\n").stdout,
        "3 5\n"
    );
    assert_eq!(
        takeaway("solve fibonacci", "n,most\n17,\n17,2\n").ok(),
        "13 8\n16 2\n"
    );
}

#[test]
fn grouped_thousands_are_one_number_or_are_refused() {
    assert_eq!(
        takeaway("solve divisors 1,000", "").ok(),
        takeaway("solve divisors 1000", "").ok()
    );
    takeaway("solve fibonacci 1,500", "").refuses("one number or several");
    takeaway("solve fibonacci", "\"2,500\"\n").refuses("one number or several");
    assert_eq!(takeaway("solve fibonacci", "n,most\n1,500\n").ok(), "0 2\n");
    assert_eq!(takeaway("solve fibonacci [1,500]", "").ok(), "0 2\n");
    assert_eq!(takeaway("solve wythoff 1,500", "").ok(), "1 2\n");
    for format in ["csv", "json"] {
        let solve = |stdin: &str| takeaway(&format!("solve divisors -f {format}"), stdin).ok();
        let answers = solve("2..5\n");
        assert_eq!(solve(&answers), answers);
    }
}

#[test]
fn a_syntax_error_shows_its_line_and_marks_the_spot() {
    let rules = |moves: &str| {
        format!("game = 'custom'\nposition = ['a', 'b']\nmoves = [\n  'a -= 1',\n{moves},\n]")
    };
    let error = |moves| with_rules("solve", &rules(moves), "1 1", "").stderr;
    assert_eq!(
        error("'b -= k for k in 1..size'"),
        "error: game.toml: line 5: unknown name `size`; expected one of a, b
    b -= k for k in 1..size
                       ^^^^\n"
    );
    assert_eq!(
        error("'''\n  b -= k\n  for k in 1..b / 2'''"),
        "error: game.toml: line 7: numbers are whole, so division is `//`; write that for `/`
    for k in 1..b / 2
                  ^\n"
    );
}

#[test]
fn each_slip_is_told_its_fix() {
    for (rule, advice) in [
        ("n /= 2", "division is `//=`"),
        ("n **= 2", "expected `=`, `+=`, `-=`, `*=`, `//=`, `%=`"),
        ("n - 1", "expected `=`, `+=`"),
        ("n -=", "but the text ends here"),
        ("n -= 1 if n = 2", "to compare, write `==`"),
        ("n -= 1 if n > 1 && n < 5", "write `and`"),
        ("n -= 1 if n > 1 else 2", "write two moves"),
        ("n -= 1 + not n", "`not` needs brackets"),
        ("n -= k for k in range(1, n)", "a range is written `1..n`"),
        ("n -= k for k in (1, 2)", "a list is written `[1, 2]`"),
        ("n -= k for k in 1, 2", "or a list such as `[1, 2]`"),
        ("n -= k for k in [1..3]", "with no brackets"),
        ("n -= 1 if n in 1..3", "`in` tests a list"),
        ("n -= 1 if 0 < n in [1, 3]", "`in` does not chain"),
        ("n -= 1 if n in [1, 3] == 1", "`in` does not chain"),
        ("n -= n in [1, 3] + 1", "put the test `in` in brackets"),
        ("n -= (1 if n)", "expected `else`"),
        ("n -= 1 and n -= 1", "join assignments with commas"),
        ("n, m = m, n", "as in `a = b, b = a % b`"),
        (
            "n -= k if k > 1 for k in 1..3",
            "put the `if` after the `for`",
        ),
        (
            "n -= j for j in 1..3 if k for k in 1..j",
            "put the `if` after the `for`",
        ),
        ("n -= 1 if n => 2", "write `>=`"),
        ("n -= 1 if n ≥ 2", "write `>=`"),
        ("n -= 1 if n =< 2", "write `<=`"),
        ("n -= 1 if n ≠ 2", "write `!=`"),
        (
            "n -= k for k in 0..3",
            "the move `n -= k for k in 0..3` changes nothing at n = 5",
        ),
        ("n = 1; n -= 1", "needs `piles = true` or --piles"),
        ("n -= k for k in 1..=3", "includes both ends already"),
        ("n -= k for k in 1..k", "unknown name `k`"),
        ("n -= 1 for n in 1..3", "the name `n` is taken"),
        ("k = 1 for k in 1..3", "unknown name `k`; expected one of n"),
        ("n -= 2k for k in 1..3", "write a product as `2 * k`"),
        ("n -= 1, n -= 2", "`n` is assigned twice"),
        ("n -= sqrt(n)", "expected one of min, max, abs, isqrt"),
        ("n -= min(n)", "two numbers or more"),
        (
            &format!("n -= 1{}", " for k in 1..2".repeat(9)),
            "at most 8 loops",
        ),
        ("n −= 1", "is not ASCII"),
        ("n -= 9223372036854775808", "at most 9223372036854775807"),
    ] {
        with_flags("n", &[rule], "5").refuses(advice);
    }
    let seventeen = Vec::from_iter((0..17).map(|at| format!("n{at}"))).join(",");
    for (position, advice) in [
        ("n, n", "the name `n` is taken"),
        ("n m", "expected a comma between names"),
        ("n, if", "not the keyword `if`"),
        ("m = n, n", "only the names before it"),
        (
            "n, m = n - 6",
            "the default `m = n - 6` is negative at n = 5",
        ),
        ("n, m", "a position is 2 numbers (n, m), not 1"),
        (&seventeen, "at most 16 numbers"),
    ] {
        with_flags(position, &["n -= 1"], "5").refuses(advice);
    }
    let listed =
        "game = 'custom'\nposition = 'a, b'\nmoves = 'a -= 1'\nwins_if = ['a == 0', 'b == 0']";
    with_rules("solve", listed, "1 1", "").refuses("join them with `or`");
    with_flags("n", &[], "5").refuses("this game needs --move");
    takeaway("solve divisors 9223372036854775808", "").refuses("`n` may be at most");
}

#[test]
fn a_fault_or_a_cycle_names_the_move_and_the_position() {
    with_flags("a, b", &["b -= 1", "a *= 2"], "1 0").refuses(
        "overflow past signed 64 bits in the move `a *= 2` at a = 4611686018427387904, b = 0",
    );
    with_flags("n", &["n -= 1", "n -= 60 // (k - 50) if n == 77 for k in 1..n if k > 49"], "90")
        .refuses("division by zero in the move `n -= 60 // (k - 50) if n == 77 for k in 1..n if k > 49` at n = 77");
    with_flags("n", &["n -= 1"], "5 --wins-if 0//n")
        .refuses("division by zero in `wins_if` at n = 0");
    with_flags("n", &["n -= 1", "n = 3 if n == 1"], "9")
        .refuses("the position n = 3 repeats, after the move `n = 3 if n == 1`");
    // Every subcommand that solves says so.
    let endless = "game = 'custom'\nposition = ['n']\nmoves = ['n = n']\nstart = [2]";
    for (subcommand, arguments) in [
        ("play", ""),
        ("chart", ""),
        ("inspect", ""),
        ("generate", "--emit c"),
    ] {
        with_rules(subcommand, endless, arguments, "").refuses("can go round for ever");
    }
}

#[test]
fn too_much_work_is_refused() {
    // A query would go on without lengths, so these ask for a table.
    for rule in [
        "n -= k for k in 1..10 ** 12",
        "n -= 1 for j in 1..10 ** 5 for k in 1..10 ** 5",
    ] {
        let rules = format!("game = 'custom'\nposition = 'n'\nmoves = '{rule}'\nstart = 5");
        with_rules("inspect", &rules, "", "").refuses("loops too long at n = 5");
    }
    // Without lengths too, a loss must see every move.
    let vast = "n = 0 for j in 1..10 ** 4 for k in 1..10 ** 4 for m in 1..10 ** 4 if j * k < 0";
    with_flags("n", &[vast], "5").refuses("loops too long at n = 5");
    takeaway("inspect wythoff --start 1000000,1000000", "").refuses("too many steps");
    takeaway("inspect wythoff --up-to 1000000", "").refuses("too many positions");
    // The widest position fills the memory soonest.
    let wide = String::from_iter((1..16).map(|at| format!(", n{at} = 2 ** 40")));
    with_flags(&format!("n{wide}"), &["n += 1"], "0").refuses("too many positions");
}

#[test]
fn a_long_loop_is_not_paid_for_in_advance() {
    assert_eq!(
        with_flags("n", &["n -= k for k in 1..n"], "300000").ok(),
        "0\n"
    );
}

/// The stack holds under two million such positions, so these games pass several checkpoints.
#[test]
fn a_game_may_be_longer_than_the_stack() {
    let answer = with_flags("n", &["n -= k for k in 1..3"], "30000001 --format json").ok();
    assert!(
        answer.contains(r#""length":15000001,"move":[30000000]"#),
        "{answer}"
    );
    with_flags("n", &["n = (n + 1) % 6000000 for k in 1..1"], "0").refuses("can go round for ever");
}

#[cfg(target_os = "linux")]
#[test]
fn a_system_short_of_memory_gets_a_refusal() {
    for (position, rule) in [
        ("n", "n += 1"),
        ("n", "n += 1000003"),
        ("n, m = 0", "n += 1, m += 1"),
    ] {
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", r#"ulimit -v 150000 && exec "$@""#, "sh"]);
        limited.args([env!("CARGO_BIN_EXE_takeaway"), "solve", "1"]);
        limited.args(["--position", position, "--move", rule]);
        let output = limited.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            message.contains("the system has no more memory"),
            "{message}"
        );
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
fn a_match_with_no_start_has_a_game_in_it() {
    for (position, rules) in [
        ("n", "moves = 'n -= k for k in [25, 40]'"),
        ("n, m = n - 25", "moves = 'n -= 1'"),
        ("n", "moves = 'n += 1'\nloses_if = 'n >= 6'"),
        ("n", "moves = 'n -= k for k in [25, 40]'\npiles = true"),
        ("n, m = n - 50", "moves = 'n -= 1'\npiles = true"),
    ] {
        let rules = format!("game = 'custom'\nposition = '{position}'\n{rules}");
        for seed in 0..5 {
            let played = with_rules("play", &rules, &format!("--seed {seed}"), "").ok();
            assert!(played.contains("Your move"), "{played}");
        }
    }
}

#[test]
fn the_search_for_a_start_ends_at_the_first_refusal() {
    let rules = "game = 'custom'\nposition = 'n'\nmoves = 'n = 201 - n if n > 99'";
    let run = with_rules("play", rules, "", "");
    run.refuses("no start was found, so give one after the rules: the game can go round for ever");
}

#[test]
fn unusual_games_and_questions_have_exact_screens() {
    assert_true(include_str!("screens/custom.txt"));
}

#[test]
fn the_picture_in_the_docs_is_what_the_command_draws() {
    let picture = takeaway("chart wythoff --format svg", "").ok();
    assert_eq!(picture, include_str!("../../docs/wythoff.svg"));
}

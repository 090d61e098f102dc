//! Custom rules on several piles, at the command.

use crate::games::with_rules;
use crate::manual::assert_true;
use crate::oracle::custom_piles::Game;
use crate::run::{Run, spaced, takeaway};

/// Runs the command on `moves` for piles of one number, `n`.
fn with_moves(moves: &[&str], more: &str, arguments: &str) -> Run {
    let rules = format!("game = 'custom'\npiles = true\nposition = 'n'\nmoves = {moves:?}\n{more}");
    with_rules(rules, &arguments.replace("RULES", "rules.toml"), "")
}

#[test]
fn unusual_piles_have_exact_screens() {
    assert_true(include_str!("screens/custom-piles.txt"));
}

#[test]
fn laskers_nim_keeps_to_its_formula() {
    let formula = "nim_value!=n+(n%4==3)-(n%4==0)*(n>0)";
    let run = takeaway(&format!("solve lasker 0..3000 --where {formula}"), "");
    assert_eq!((&*run.stdout, run.code), ("", Some(0)));
    assert!(run.stderr.contains("0 of 3001 queries passed"), "{run:?}");
}

#[test]
fn a_query_of_200_000_piles_solves_only_what_they_reach() {
    let game = Game::halving();
    let sizes = Vec::from_iter((0..200_000).map(|n| 10_u64.pow(18) - n * n % 5003));
    let values = game.values(sizes.iter().map(|&n| vec![n])).unwrap();
    let xor = sizes.iter().fold(0, |xor, &n| xor ^ values[&vec![n]]);
    let query = spaced(sizes);
    let answer = with_rules(&game.rules, "solve rules.toml --format json", &query).ok();
    assert!(answer.contains(&format!("\"nim_value\":{xor},")));

    // Each size comes an even number of times, and then a 7 decides.
    let query = spaced((0..200_000).map(|n| n % 2000).chain([7]));
    let answer = takeaway("solve lasker --format json", query).ok();
    assert!(answer.contains("\"wins\":true,\"nim_value\":8,"));
}

#[test]
fn a_game_may_be_deeper_than_the_stack() {
    let run = with_moves(&["n -= 1", "n -= 2; n = 0"], "", "solve RULES 3000001");
    assert_eq!(run.ok(), "3000001->3000000\n");
}

#[test]
fn faults_cycles_and_limits_are_refused_as_in_any_custom_game() {
    for (rule, query, cause) in [
        (
            "n -= 1; n = 6 // (n - 2) * 0",
            "5",
            "division by zero in the move",
        ),
        ("n = 0; n = n if n > 0", "5", "changes nothing at n = 5"),
        (
            "n = 0; n = 7 - n if n > 0",
            "5",
            "the position n = 5 repeats",
        ),
        ("n -= k for k in 1..n", "1e18", "loops too long"),
        ("n -= 1", "2 9223372036854775808", "`n` may be at most"),
    ] {
        with_moves(&[rule], "", &format!("solve RULES {query}")).refuses(cause);
    }
    // A piece is not worked out after one that is illegal, nor solved if any other is.
    let moves = ["n -= 1", "n -= 9; n = 1 // 0", "n += 1; n = -1"];
    assert_eq!(with_moves(&moves, "", "solve RULES 3").ok(), "3->2\n");
}

#[test]
fn rules_that_nim_values_cannot_decide_are_refused() {
    for key in [
        "stuck = 'wins'",
        "wins_if = 'n == 1'",
        "loses_if = 'n == 1'",
    ] {
        with_moves(&["n -= 1"], key, "solve RULES 3").refuses("nim values cannot decide");
    }
    let harmless = with_moves(
        &["n -= 1"],
        "lengths = false\nstuck = 'loses'",
        "solve RULES 3",
    );
    assert_eq!(harmless.ok(), "3->2\n");
    with_moves(&["n -= 1"], "", "generate RULES --emit c")
        .refuses("which positions a table covers");
}

#[test]
fn answers_read_back_in_as_queries() {
    let rules = "game = 'custom'\npiles = true\nposition = ['w', 'h']\n\
                 moves = ['w = k; w -= k for k in 1..w - 1', 'h -= 1']";
    for format in ["json", "csv"] {
        let arguments = format!("solve rules.toml --format {format}");
        let answers = with_rules(rules, &arguments, "3 4\n2 2 5 1\n").ok();
        assert_eq!(with_rules(rules, &arguments, &answers).ok(), answers);
    }
    let solve = |queries| with_rules(rules, "solve rules.toml", queries).ok();
    assert_eq!(solve("h,w\n2,5\n"), solve("5 2"));
    assert_eq!(solve("w2,h2,w1,h1\n5,2,1,1\n"), solve("1 1 5 2"));
}

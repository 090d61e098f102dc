//! Answers in each format, and queries that are out of bounds.

use sha2::{Digest, Sha256};

use crate::oracle::counting::Game;
use crate::run::{Run, command, spaced, takeaway};

#[test]
fn each_format_is_exact() {
    let cases = [
        ("calculator 20", "1 3 7"),
        ("calculator 12 --last 8", "9"),
        ("calculator 0", ""),
        ("calculator 18446744073709551615", "1 3 7 9"),
        ("calculator 20 --format plain", "1 3 7"),
        ("calculator 20 --format topcoder", "{1, 3, 7}"),
        ("calculator 0 --format topcoder", "{}"),
        (
            "calculator 20 --format json",
            r#"{"n":20,"last":null,"winning_moves":[1,3,7],"presses_left":3,"wins":true}"#,
        ),
        (
            "calculator 3 --last 9 --format json",
            r#"{"n":3,"last":9,"winning_moves":[],"presses_left":0,"wins":false}"#,
        ),
        ("twenty-one 17 1 0 0", "18 19"),
        ("twenty-one 20 1 0", "21"),
        ("twenty-one 17 1 0 0 --format topcoder", "{18, 19}"),
        (
            "twenty-one 17 1 0 0 --format json",
            r#"{"last":17,"skills":[1,0,0],"say":[18,19],"losing_odds":["1/9","0","0"]}"#,
        ),
    ];
    for (arguments, line) in cases {
        assert_eq!(takeaway(arguments, "").ok(), format!("{line}\n"));
    }
}

/// The digests are those of an independent exact solver.
#[test]
fn whole_domains_match_their_digests() {
    let digest =
        |game, queries: String| format!("{:x}", Sha256::digest(takeaway(game, queries).ok()));
    assert_eq!(
        digest(
            "calculator",
            (1..=100_000).map(|n| format!("{n}\n")).collect()
        ),
        "6e059ee22af255ffdd5e305b4cc12357a4cb76b544382d5051020cb665e73ee8"
    );
    let seatings = Game::TWENTY_ONE.skill_vectors().map(spaced);
    let positions =
        seatings.flat_map(|skills| (0..=20).map(move |last| format!("{last} {skills}\n")));
    assert_eq!(
        digest("twenty-one", positions.collect()),
        "e6175ab9df448e3d4c09e8ea339fc5b1a7aa411c6d7a0ace57b82cf47f4e847c"
    );
}

#[test]
fn values_past_a_bound_are_refused_not_truncated() {
    let cases = [
        ("calculator -1", "is negative"),
        ("calculator 18446744073709551616", "over the limit"),
        ("calculator 1e20", "over the limit"),
        ("calculator 5 --last 0", "one of 1 2 3 4 5 6 7 8 9, not 0"),
        ("calculator 5 --last 10", "not 10"),
        ("calculator 5 --last 257", "not 257"),
        ("twenty-one 21 1 0", "must be 0 to 20, not 21"),
        ("twenty-one 273 1 0", "must be 0 to 20, not 273"),
        (
            "twenty-one 17",
            "2 to 10 players, one skill level each, not 0",
        ),
        ("twenty-one 17 1", "not 1"),
        ("twenty-one 17 1 0 0 0 0 0 0 0 0 0 0", "not 11"),
        ("twenty-one 17 1 2", "player 1 must be 0 or 1, not 2"),
        ("twenty-one 17 1 256", "player 1 must be 0 or 1, not 256"),
        ("twenty-one 17 0 1", "player 0 (you) must be 1"),
        ("chart twenty-one 0 1", "player 0 (you) must be 1"),
        ("play twenty-one 1", "2 to 10 players"),
        ("play calculator 2.5", "not a whole number"),
        (
            "calculator 20 --explain --format json",
            "cannot be used with",
        ),
        ("calculator 20 --input file", "cannot be used with"),
    ];
    for (arguments, cause) in cases {
        takeaway(arguments, "").refuses(cause);
    }
}

#[test]
fn an_empty_argument_is_an_empty_cell() {
    Run::of(command("twenty-one 17 1").args(["", "0"]), "").refuses("a cell is empty");
    Run::of(command("calculator").arg(""), "20").refuses("a cell is empty");
}

#[test]
fn arguments_reach_the_terminal_as_text() {
    for before in [
        "",
        "calculator",
        "calculator --format",
        "calculator --input",
    ] {
        let run = Run::of(command(before).arg("\x1b[2J"), "");
        assert!(run.stderr.contains(r"\u{1b}[2J"), "{run:?}");
        assert!(!run.stderr.contains('\x1b'), "{run:?}");
    }
}

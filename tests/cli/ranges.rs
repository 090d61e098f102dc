//! Ranges in queries and in charts, and `--where`.

use std::io::{BufRead, BufReader};

use crate::oracle::subtraction::Game;
use crate::run::{Run, command, takeaway};

fn filtered(arguments: &str, test: &str, stdin: &str) -> Run {
    Run::of(command(arguments).args(["--where", test]), stdin)
}

#[track_caller]
fn passing(arguments: &str, test: &str, summary: &str) -> String {
    let run = filtered(arguments, test, "");
    assert_eq!(run.stderr, format!("note: {summary} passed\n"));
    assert_eq!(run.code, Some(0));
    run.stdout
}

#[test]
fn any_number_may_be_a_range_and_the_last_varies_fastest() {
    let pairs = "2 5\n2 6\n2 7\n3 5\n3 6\n3 7\n";
    let cases = [
        ("solve wythoff", "2..3 5..7", pairs),
        ("solve wythoff", "2..=3,5..=7", pairs),
        ("solve wythoff", "b=5..=7 a=2..3", pairs),
        ("solve kayles", "2..3 5..7", pairs),
        ("solve nim", "1 4..5 9 0..0", "1 4 9 0\n1 5 9 0\n"),
        ("solve even-wins", "7 0 0..1", "7 0 0\n7 0 1\n"),
        (
            "twenty-one",
            "9..10 1 0..1",
            "9 1 0\n9 1 1\n10 1 0\n10 1 1\n",
        ),
        (
            "calculator",
            "n=8..9 last=0..1",
            "n,last\n8,0\n8,1\n9,0\n9,1\n",
        ),
        (
            "calculator",
            "8..9 --last 1..2",
            "n,last\n8,1\n8,2\n9,1\n9,2\n",
        ),
    ];
    for (game, ranges, listed) in cases {
        let expected = takeaway(&format!("{game} -f json"), listed).ok();
        let found = takeaway(&format!("{game} -f json {ranges}"), "").ok();
        assert_eq!(found, expected, "{game} {ranges}");
    }
    let listed = takeaway("solve wythoff -f csv", pairs).ok();
    for input in ["2..3 5..7\n", "b,a\n5..7,2..3\n"] {
        assert_eq!(takeaway("solve wythoff -f csv", input).ok(), listed);
    }
    let piped = takeaway("calculator --last 7..8", "12\n12\n").ok();
    assert_eq!(piped, "\n9\n\n9\n");
}

#[test]
fn a_bad_range_is_refused() {
    takeaway("solve nim 3 5..0", "").refuses("lowest first");
    takeaway("twenty-one 17 1 0..2", "").refuses("must be 0 or 1, not 2");
    takeaway("calculator 9 --last 1..10", "").refuses("not 10");
    takeaway("play nim 3 1..5", "").refuses("give one number");
    takeaway("solve nim 3 --start 1..5", "").refuses("one number belongs here");
    let gap = takeaway("solve --keys 1,3 3 --last 1..3 --keep-going", "");
    assert_eq!(gap.fails(2, "one of 1 3, not 2"), "1 3\nerror\n1 3\n");
}

#[test]
fn vast_ranges_stream_even_if_few_queries_pass() {
    let vast = "0..18446744073709551615";
    let mut command = command(&format!("solve nim {vast} {vast} --where pile2==5"));
    let mut child = command.spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(first.unwrap().unwrap(), "0 5: 5->0");
}

#[test]
fn a_flush_in_long_work_parts_no_answer_from_its_position() {
    for game in ["wythoff", "euclid"] {
        let arguments = format!("solve {game} 1..200 1..200 --no-lengths");
        let answers = takeaway(&arguments, "").ok();
        let positions = (1..=200).flat_map(|a| (1..=200).map(move |b| format!("{a} {b}")));
        let lines = positions.zip(answers.lines());
        let expected = lines.map(|(at, answer)| format!("{at}: {answer}").trim_end().to_owned());
        let printed = passing(&arguments, "a > 0", "40000 of 40000 queries");
        assert!(printed.lines().eq(expected), "{game}");
    }
}

#[test]
fn a_test_picks_queries_in_every_family() {
    let cases = [
        (
            "solve doubling 7 1..69",
            "wins and length == 3",
            "7 31: 14 31\n7 34: 8 34\n",
            "2 of 69",
        ),
        (
            "solve divisors 1..500",
            "wins != (n % 2 == 0)",
            "",
            "0 of 500",
        ),
        (
            "solve wythoff 1..4 1..9",
            "not wins and a < b",
            "1 2:\n3 5:\n4 7:\n",
            "3 of 36",
        ),
        (
            "solve --keys 1,3,4 0..9",
            "not wins",
            "0:\n2:\n7:\n9:\n",
            "4 of 10",
        ),
        (
            "solve --keys 1,3,4 9..10",
            "length == 5",
            "10: 1 3\n",
            "1 of 2",
        ),
        (
            "calculator 12 --last 7..9",
            "wins and last",
            "12 after 8: 9\n",
            "1 of 3",
        ),
        (
            "solve kayles 0..5",
            "nim_value == 4 and n",
            "5: 5->2+2\n",
            "1 of 6",
        ),
        (
            "solve nim 3 4 5..7 --all",
            "pile3 < 6",
            "3 4 5: 3->1\n",
            "1 of 3",
        ),
        (
            "twenty-one 17..20 1 0",
            "not wins and last > p0",
            "20 1 0: 21\n",
            "1 of 4",
        ),
        (
            "solve nim 1..2 -f topcoder",
            "-n < -1",
            "2: {2->0}\n",
            "1 of 2",
        ),
        (
            "solve nim 1..2 -f csv",
            "n > 2",
            "piles,wins,nim_value,pile,leaves\n",
            "0 of 2",
        ),
    ];
    for (arguments, test, expected, summary) in cases {
        let found = passing(arguments, test, &format!("{summary} queries"));
        assert_eq!(found, expected, "{arguments}");
    }
    let run = filtered("solve wythoff -f json", "not wins", "4 6\n3 5\n");
    assert_eq!(run.stdout, takeaway("solve wythoff 3 5 -f json", "").ok());
}

#[test]
fn a_test_agrees_with_the_oracle() {
    let solved = Game::calculator().solve(200);
    let mut expected = String::new();
    for n in 0..200 {
        for last in 1..=9 {
            if solved.winning_keys(n, last).is_empty() {
                expected += &format!("{n} after {last}:\n");
            }
        }
    }
    let summary = format!("{} of 1800 queries", expected.lines().count());
    for test in ["not wins", "length % 2 == 0"] {
        let found = passing("calculator 0..199 --last 1..9", test, &summary);
        assert_eq!(found, expected);
    }
}

#[test]
fn the_names_of_the_rules_come_first() {
    let game = "solve --position length,wins --move length-=2 0..5 7";
    let found = passing(game, "length == 3 and wins == 7", "1 of 6 queries");
    assert_eq!(found, "3 7: 1 7\n");
}

#[test]
fn a_test_that_has_no_value_says_why() {
    let cases = [
        (
            "solve nim 3 4",
            "length > 1",
            "the length of this game is not known",
        ),
        (
            "twenty-one 3 1 0",
            "length",
            "the length of this game is not known",
        ),
        (
            "solve wythoff 3 4",
            "nim_value",
            "only a game on several piles",
        ),
        ("solve nim 3 4", "n > 1", "`n` is a single pile"),
        ("solve nim 3 4", "pile3", "has no `pile3`"),
        ("twenty-one 3 1 0", "p2", "has no `p2`"),
        ("solve wythoff 3 4", "n > 1", "unknown name `n`"),
        ("solve wythoff 0 4", "b // a", "at 0 4: division by zero"),
        ("calculator 9223372036854775808", "n", "the limit in a test"),
    ];
    for (arguments, test, cause) in cases {
        filtered(arguments, test, "").refuses(cause);
    }
}

#[test]
fn a_chart_draws_a_slice() {
    let expected = "\
With best play, the player to move loses at # and wins at .
With pile2 = 3.

pile3
2 . # . . . .
1 . . # . . .
  0         5  pile1
";
    assert_eq!(takeaway("chart nim 0..5 3 1..2", "").ok(), expected);
    let custom = "chart --position a,b,c --move a-=b 0..5 2 0..1";
    let chart = takeaway(custom, "").ok();
    assert!(
        chart.contains("With b = 2.\n\nc\n1 # # . . # #\n"),
        "{chart}"
    );
}

#[test]
fn a_range_avoids_a_cycle_at_zero() {
    let halving = "chart --position n --move n//=2";
    takeaway(halving, "").fails(2, "n = 0");
    let chart = takeaway(&format!("{halving} 1..8 --loses-if n==1"), "").ok();
    assert!(chart.ends_with("\n#..####.\n1  n\n"), "{chart}");
}

#[test]
fn a_long_strip_wraps() {
    let losses = |arguments: &str| {
        let chart = takeaway(arguments, "").ok();
        assert!(chart.lines().all(|line| line.len() < 80), "{chart}");
        let strips = chart.lines().filter(|line| line.starts_with(['#', '.']));
        let marks = String::from_iter(strips);
        let places = Vec::from_iter(marks.match_indices('#').map(|(at, _)| at));
        (marks.len(), places)
    };
    let fibonacci = vec![0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144];
    assert_eq!(losses("chart fibonacci 0..150"), (151, fibonacci.clone()));
    assert_eq!(losses("chart fibonacci --up-to 150"), (151, fibonacci));
    let cut = takeaway("chart --position n --move n-=1 --up-to 1500", "").ok();
    assert!(cut.ends_with("For more, give a range, such as 1050..1500.\n"));
}

#[test]
fn a_familys_own_chart_draws_all_of_a_range_and_no_more() {
    let ones = |arguments: &str| {
        let chart = takeaway(arguments, "").ok();
        String::from_iter(chart.lines().filter_map(|line| line.strip_prefix("key 1 ")))
    };
    assert_eq!(ones("chart --keys 1 0..3"), ".1.1");
    assert_eq!(ones("chart --keys 1 0..1999"), ".1".repeat(1000));
    let values = takeaway("chart kayles 3..6", "").ok();
    assert!(values.contains("\n3  3 1 4 3\n\n"), "{values}");
    let counts = takeaway("chart twenty-one 17..18 1 0 0", "").ok();
    let starts = Vec::from_iter(counts.lines().skip(2).map(|line| &line[..8]));
    assert_eq!(starts, ["  17  18", "  18  19"]);
    for game in ["--keys 1,2 7..26", "kayles 7..26", "fibonacci 7..26"] {
        let picture = takeaway(&format!("chart {game} -f svg"), "").ok();
        assert_eq!(picture.matches("height='24'").count(), 20, "{game}");
    }
}

#[test]
fn a_picture_has_the_title_and_says_what_a_cell_is() {
    let picture = takeaway("chart doubling 1..9 1..9 -f svg", "").ok();
    assert!(picture.contains(">Doubling</text>"));
    assert!(picture.contains(">Each square is a position, with a across and b up.</text>"));
}

#[test]
fn a_chart_has_limits() {
    takeaway("chart nim 0..1 0..1 0..1", "").refuses("one or two ranges, not 3");
    for ranges in ["nim 0..10000", "--keys 1 0..10000", "wythoff 0..500 0..1"] {
        takeaway(&format!("chart {ranges}"), "").refuses("give a shorter range");
    }
    takeaway("chart --keys 1 --up-to 9 0..10", "").refuses("past the bound of 9");
}

//! Output for people: explanations, charts, the self-check and help.

use std::fs;
use std::path::Path;

use crate::manual::assert_true;
use crate::oracle::subtraction::Game;
use crate::run::{Run, command, takeaway};

#[test]
fn the_keypad_shows_every_kind_of_key() {
    let expected = "\
The display shows 7, after key 8.
+---------------+---------------+---------------+
| 7 WINS        | 8 unavailable | 9 unavailable |
| in 1          | just pressed  | below 0       |
+---------------+---------------+---------------+
| 4 WINS        | 5 loses       | 6 WINS        |
| in 3          | in 2          | in 1          |
+---------------+---------------+---------------+
| 1 unavailable | 2 unavailable | 3 unavailable |
| not adjacent  | not adjacent  | not adjacent  |
+---------------+---------------+---------------+
With best play you win in 1 press.
";
    assert_eq!(
        takeaway("calculator 7 --last 8 --explain", "").ok(),
        expected
    );
}

#[test]
fn options_show_their_odds_and_any_tie() {
    let expected = "\
The count stands at 17. Players: you, random, random.
  say       chance of losing
  18        1/9   11.1%  ##..................
> 18 19       0    0.0%  ....................  best
  18 19 20    0    0.0%  ....................
Say 18 19: 2 options tie, and the tie rule takes the fewest numbers.

The count stands at 18. Players: you, random.
  say       chance of losing
  19        1/3   33.3%  #######.............
> 19 20       0    0.0%  ....................  best
  19 20 21    1  100.0%  ####################
Say 19 20.
";
    assert_eq!(
        takeaway("twenty-one --explain", "17 1 0 0\n18 1 0").ok(),
        expected
    );
}

#[test]
fn the_calculator_chart_matches_the_oracle() {
    let chart = takeaway("chart calculator", "").ok();
    let solved = Game::calculator().solve(72);
    for key in 1..=9 {
        let mark = |n| match solved.winning_keys(n, 0).contains(&key) {
            true => key.to_string(),
            false => ".".to_owned(),
        };
        let row = format!("key {key} {}\n", String::from_iter((0..=72).map(mark)));
        assert!(chart.contains(&row), "{chart}");
    }
    let mark = "from N = 66 on, the winning keys are always 1 3 7 9 ^";
    assert!(chart.contains(&format!("\n{mark:>73}\n")), "{chart}");
    assert!(chart.contains("From N = 57 on"), "{chart}");
}

#[test]
fn the_twenty_one_chart_has_a_row_for_each_number() {
    let chart = takeaway("chart twenty-one 1,0,0", "").ok();
    assert_eq!(chart.lines().count(), 2 + 21);
    assert!(
        chart.contains("\n  13  14             1/9   11.1%  ##..."),
        "{chart}"
    );
    assert!(
        chart.contains("\n  17  18 19            0    0.0%  ....."),
        "{chart}"
    );
}

#[test]
fn screens_fit_80_by_24_and_hold_no_colour_in_a_pipe() {
    for arguments in [
        "calculator 18446744073709551615 --explain",
        "twenty-one 0 1 0 0 0 0 0 0 0 0 0 --explain",
        "twenty-one 0 1 0 0 --explain",
        "twenty-one 10 1 1 1 1 1 --explain",
        "chart calculator",
        "chart twenty-one 1 0",
        "chart twenty-one 1 0 0 0 0 0 0 0 0 0",
    ] {
        let screen = Run::of(command(arguments).env("CLICOLOR_FORCE", "1"), "").ok();
        let fits = screen.lines().count() < 24 && screen.lines().all(|line| line.len() < 80);
        assert!(fits && !screen.contains('\x1b'), "{screen}");
    }
}

#[test]
fn verify_reports_the_size_of_each_table() {
    let expected = "\
table                        bytes  compared
calculator, full            125004  1020010 cells
calculator, compact            134  1020010 cells
calculator, game lengths      1460  1020010 cells
twenty-one, full            121618  21462 positions
twenty-one, compact            902  21462 positions
twenty-one, odds              8880  21462 positions
Every table equals a fresh solution.
";
    assert_eq!(takeaway("verify", "").ok(), expected);
}

#[test]
fn every_help_has_examples() {
    let (mut pages, mut seen) = (vec![String::new()], 0);
    while let Some(page) = pages.pop() {
        let help = takeaway(&format!("{page} --help"), "").ok();
        assert!(help.contains("Examples:\n  "), "{help}");
        let list = help.lines().skip_while(|&line| line != "Commands:").skip(1);
        let list = list.take_while(|line| !line.is_empty());
        let names = list.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        let names = names.filter(|name| !["", "help"].contains(name));
        pages.extend(names.map(|name| format!("{page} {name}")));
        seen += 1;
    }
    assert_eq!(seen, 10);
}

#[test]
fn the_version_and_completions_are_printed() {
    let version = concat!("takeaway ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(takeaway("--version", "").ok(), version);
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = takeaway(&format!("completions {shell}"), "").ok();
        let complete = ["twenty-one", "explain", "seed"].map(|word| script.contains(word));
        assert_eq!(complete, [true; 3], "{shell}");
    }
}

#[test]
fn every_example_game_has_exact_screens() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for rules in fs::read_dir(root.join("examples/rules")).unwrap() {
        let name = rules.unwrap().path().with_extension("txt");
        let transcript = root
            .join("tests/cli/screens")
            .join(name.file_name().unwrap());
        let transcript = fs::read_to_string(transcript).unwrap();
        for shown in [
            "takeaway chart ",
            "takeaway play ",
            " --explain",
            "takeaway inspect ",
        ] {
            assert!(transcript.contains(shown), "{name:?} lacks {shown}");
        }
        assert_true(&transcript);
    }
}

#[test]
fn flags_and_unusual_games_have_exact_screens() {
    assert_true(include_str!("screens/flags.txt"));
}

#[test]
fn charts_of_large_games_stay_readable() {
    let follow = "--may-follow 969=970..999 --may-follow 1000=";
    for rules in [
        "--keys 1..32",
        &format!("--keys 969..1000 {follow}"),
        "--keys 5,20,61,81",
        "--keys 5,20,61,81 18446744073709551600",
        "--keys 7,56,211,260,267",
        "--keys 1,3,4 --up-to 0",
        "--keys primes --up-to 100000",
        "--octal 0.007 --up-to 5000",
        "kayles 18446744073709551615",
        "nim 18446744073709551600",
        "--target 60 --max-say 16 --max-players 4 1 0 0 0",
    ] {
        let chart = takeaway(&format!("chart {rules}"), "").ok();
        let fits = chart.lines().count() < 100 && chart.lines().all(|line| line.len() < 80);
        assert!(fits, "{chart}");
        let picture = takeaway(&format!("chart {rules} --format svg"), "").ok();
        assert!(
            picture.starts_with("<svg ")
                && picture.ends_with("</svg>\n")
                && picture.len() < 500_000
        );
    }
}

#[test]
fn the_picture_in_the_readme_is_what_the_command_draws() {
    let picture = takeaway("chart kayles --format svg", "").ok();
    assert_eq!(picture, include_str!("../../docs/kayles.svg"));
}

#[test]
fn pictures_show_what_decides_the_game() {
    let picture = |game: &str| takeaway(&format!("chart {game} --format svg"), "").ok();
    assert!(picture("marienbad").contains("no value above 1, make it 1.</text>"));
    assert!(!picture("nim").contains("make it 1"));
    assert!(picture("quarter-turn").contains(">after 3 4</text>"));

    // Three bands of 25 piles, each with a row for the opening and for each last key.
    let (solved, picture) = (Game::calculator().solve(74), picture("calculator"));
    let cells = picture
        .lines()
        .filter(|line| line.contains("'middle'") && line.contains("'13'"));
    let labels = cells.map(|line| line.split(['>', '<']).nth(2).unwrap().to_owned());
    let positions = (0..3)
        .flat_map(|band| (0..10).flat_map(move |last| (0..25).map(move |n| (25 * band + n, last))));
    let least = |(n, last)| {
        solved
            .winning_keys(n, last)
            .first()
            .map_or("L".to_owned(), u64::to_string)
    };
    assert!(labels.eq(positions.map(least)));
}

#[test]
fn a_text_chart_solves_no_further_for_a_far_bound() {
    let chart = takeaway("chart --octal 0.007 --up-to 1000000", "").ok();
    assert!(
        chart.contains("No period is proven up to pile 65536."),
        "{chart}"
    );
}

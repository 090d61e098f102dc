//! `solve` and `inspect`, against known results and the oracle.

use fastrand::Rng;

use crate::games::{
    counting_rules, random_counting, random_subtraction, subtraction_rules, unrestricted,
    with_rules,
};
use crate::oracle::{counting, subtraction};
use crate::run::{Run, command, spaced, takeaway};

#[test]
fn known_results_hold() {
    let matches = "\
game: subtraction, keys 1 3 4
positions: 28, up to the end of the first period
table size: 4 bytes
period: 7, proven for the winning moves from N = 0
losing numbers: N mod 7 in {0, 2}
";
    assert_eq!(
        takeaway("inspect examples/rules/matches.toml", "").ok(),
        matches
    );
    let rules = subtraction_rules(&unrestricted([2, 5, 7]));
    assert!(
        with_rules(rules, "inspect rules.toml", "")
            .ok()
            .contains("\nperiod: 22,")
    );
    for (file, query, answer) in [
        ("quarter-turn", "31", "4\n"),
        ("count-to-31", "0 1 1", "1 2\n"),
        ("race-to-100", "100", "1\n"),
        ("last-match-loses", "20", "3\n"),
        ("no-repeats", "13", "\n"),
        ("matches", "18446744073709551615", "1\n"),
    ] {
        let run = takeaway(&format!("solve examples/rules/{file}.toml {query}"), "");
        assert_eq!(run.ok(), answer, "{file}");
    }
}

#[test]
fn a_report_on_the_smallest_games_reads_well() {
    let inspect = |rules| with_rules(rules, "inspect rules.toml", "").ok();
    let counting = inspect("game = 'counting'\ntarget = 1\nmax_say = 1\nmax_players = 2");
    assert!(counting.starts_with("game: counting to 1, 1 at a time, 2 players\n"));
    assert!(inspect("game = 'subtraction'\nkeys = [1]").contains("table size: 0 bytes\n"));
}

#[test]
fn the_built_in_names_answer_as_their_subcommands_do() {
    for (game, options, queries) in [
        ("calculator", "", "n\n0\n20\n1e18\n"),
        ("calculator", "--last 8 --format topcoder", "12\n13\n"),
        (
            "twenty-one",
            "--format json",
            "17, {1, 0, 0}\n20 1 0\n0 1 0 0 0 1\n",
        ),
    ] {
        let solved = takeaway(&format!("solve {game} {options}"), queries).ok();
        assert_eq!(solved, takeaway(&format!("{game} {options}"), queries).ok());
    }
    let json = takeaway("solve calculator 12 --last 8 --format json", "").ok();
    assert_eq!(
        json,
        "{\"n\":12,\"last\":8,\"winning_moves\":[9],\"presses_left\":1,\"wins\":true}\n"
    );
    let report = "\
game: counting to 21, 1 to 3 at a time, 2 to 10 players
positions: 21462
table size: 902 bytes
";
    assert_eq!(takeaway("inspect twenty-one", "").ok(), report);
}

#[test]
fn queries_are_held_to_the_rules_given() {
    let solve = |rest| takeaway(&format!("solve examples/rules/{rest}"), "");
    solve("matches.toml 9 --last 2").refuses("one of 1 3 4, not 2");
    solve("count-to-31.toml 31 1 0").refuses("0 to 30, not 31");
    solve("count-to-31.toml 3 1 0 --last 2").refuses("--last is for subtraction games");
    solve("count-to-100.toml 0 1 0 0 0 0 0 0 0 0 0 0 0 0").refuses("2 to 12 players");
    solve("missing.toml 3").fails(1, "RULES is a TOML file");
}

/// The numbers in the line of `report` that starts with `label`.
pub fn numbers_in(report: &str, label: &str) -> Vec<u64> {
    let line = report.lines().find(|line| line.starts_with(label)).unwrap();
    line.split(|c: char| !c.is_ascii_digit())
        .flat_map(str::parse)
        .collect()
}

/// Checks every answer through two periods, the same answers far out, and the report.
fn assert_subtraction_agrees(game: &subtraction::Game) {
    let rules = subtraction_rules(game);
    let report = with_rules(&rules, "inspect rules.toml --all", "").ok();
    let [period, start] = numbers_in(&report, "period")[..] else {
        panic!("{report}")
    };
    let end = start + 2 * (period + game.keys.last().unwrap());
    let solved = game.solve(end);

    let far = (u64::MAX - end) / period * period;
    let (mut queries, mut expected) = ("n,last\n".to_owned(), String::new());
    for n in 0..=end {
        for last in game.last_keys() {
            for shift in if n < start { vec![0] } else { vec![0, far] } {
                queries += &format!("{},{last}\n", n + shift);
                expected += &(spaced(solved.winning_keys(n, last)) + "\n");
            }
        }
    }
    assert!(
        with_rules(&rules, "solve rules.toml", &queries).ok() == expected,
        "{rules}"
    );

    let repeats = |n, period| solved.winning_keys(n, 0) == solved.winning_keys(n + period, 0);
    assert!(start == 0 || !repeats(start - 1, period), "{rules}");
    assert!(
        (1..period).all(|p| !(start..start + period).all(|n| repeats(n, p))),
        "{rules}"
    );
    for n in 0..=end {
        assert_eq!(
            is_listed(&report, n),
            !solved.outcome(n, 0).wins,
            "{n} {report}"
        );
    }
}

/// Reads `losing numbers: 0, 2; from N = 5, N mod 3 in {1}`.
fn is_listed(report: &str, n: u64) -> bool {
    let line = report.split_once("losing numbers: ").unwrap().1;
    let (early, pattern) = line.split_once("from N = ").unwrap_or(("", line));
    let mut numbers = numbers_in(pattern, "");
    let start = if pattern == line {
        0
    } else {
        numbers.remove(0)
    };
    match numbers[..] {
        _ if n < start => !early.is_empty() && numbers_in(early, "").contains(&n),
        [period, ref residues @ ..] => residues.contains(&(n % period)),
        [] => pattern.ends_with("all\n"),
    }
}

#[test]
fn random_subtraction_games_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..150 {
        assert_subtraction_agrees(&random_subtraction(&mut rng));
    }
}

#[test]
fn thirty_two_keys_up_to_1000_are_supported() {
    assert_subtraction_agrees(&unrestricted(969..=1000));
}

fn assert_counting_agrees(game: counting::Game, answers: Vec<counting::Answer>) {
    let (mut queries, mut expected) = (String::new(), String::new());
    for counting::Answer {
        last,
        skills,
        count,
        odds,
    } in answers
    {
        let say = Vec::from_iter(last + 1..=last + count);
        let odds = Vec::from_iter(odds.iter().map(ToString::to_string));
        queries += &format!("{last} {}\n", spaced(&skills));
        expected += &format!(
            r#"{{"last":{last},"skills":{skills:?},"say":{say:?},"losing_odds":{odds:?}}}"#
        );
        expected += "\n";
    }
    let run = with_rules(
        counting_rules(game),
        "solve rules.toml --format json",
        &queries,
    );
    assert!(run.ok() == expected.replace(' ', ""), "{game:?}");
}

#[test]
fn random_counting_games_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..40 {
        let game = random_counting(&mut rng);
        assert_counting_agrees(game, game.answers().collect());
    }
}

#[test]
fn odds_stay_exact_past_128_bits() {
    let game = counting::Game {
        target: 100,
        max_say: 10,
        max_players: 7,
    };
    let answers = game.answers_for(&[1, 0, 0, 0, 0, 0, 0]);
    assert!(answers[0].odds[0].denom().bits() > 128);
    assert_counting_agrees(game, answers);
}

#[test]
fn a_period_past_the_limit_is_refused() {
    let rules = subtraction_rules(&unrestricted([7, 56, 211, 260, 267]));
    let run = with_rules(rules, "generate rules.toml --emit c", "");
    run.refuses("does not repeat within the limit of 16777216 piles");
}

#[test]
fn a_long_list_of_losing_numbers_is_cut_short() {
    let report = with_rules(
        subtraction_rules(&unrestricted([150])),
        "inspect rules.toml",
        "",
    );
    assert!(report.ok().ends_with("98, 99 and 50 more (see --all)}\n"));
}

#[test]
fn outcomes_and_lengths_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(13);
    for game in [(); 40].map(|()| random_subtraction(&mut rng)) {
        let solved = game.solve(1500);
        let (mut queries, mut expected) = ("n,last\n".to_owned(), Vec::new());
        // Rising, so that the solver must go further part of the way through.
        for (n, last) in
            (0..=1500).flat_map(|n| game.last_keys().into_iter().map(move |last| (n, last)))
        {
            let subtraction::Outcome { wins, presses } = solved.outcome(n, last);
            queries += &format!("{n},{last}\n");
            expected.push(format!("{presses},\"wins\":{wins}}}"));
        }
        let json = with_rules(
            subtraction_rules(&game),
            "solve rules.toml -f json",
            &queries,
        )
        .ok();
        let tails = json
            .lines()
            .map(|line| line.split_once("\"presses_left\":").unwrap().1);
        assert!(tails.eq(&expected), "{game:?}");
    }
}

#[test]
fn a_game_with_no_proof_is_answered_as_far_as_it_can_be() {
    let run = takeaway(
        "solve --keys 7,56,211,260,267 -f json",
        "7\n4194303\n4194304\n16777216\n",
    );
    let json = run.fails(2, "line 4: `16777216`: no period is proven");
    let is_known = Vec::from_iter(
        json.lines()
            .map(|line| !line.contains("\"presses_left\":null")),
    );
    assert_eq!(is_known, [true, true, false]);
}

#[test]
fn a_file_wins_over_a_classic_name_but_not_over_a_baked_one() {
    let folder = tempfile::tempdir().unwrap();
    for (name, answer) in [("nim", "2\n"), ("calculator", "1 3 7\n")] {
        std::fs::write(
            folder.path().join(name),
            "game = 'subtraction'\nkeys = '1..2'",
        )
        .unwrap();
        let mut solve = command(&format!("solve {name} 20"));
        assert_eq!(Run::of(solve.current_dir(&folder), "").ok(), answer);
    }
}

#[test]
fn huge_piles_are_answered_through_a_proven_period() {
    let report = takeaway("inspect --octal 0.16 --format json", "").ok();
    assert!(
        report.contains("\"period\":149459,\"preperiod\":105351,"),
        "{report}"
    );
    let values = takeaway("solve --octal 0.16 -f json", "200000\n149459000000200000\n").ok();
    let values = Vec::from_iter(values.lines().map(|line| numbers_in(line, "")[1]));
    assert_eq!(values[0], values[1]);
}

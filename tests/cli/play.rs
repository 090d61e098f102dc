//! Whole scripted games.

use std::collections::HashSet;

use crate::oracle::counting::Game;
use crate::run::{spaced, takeaway};

#[test]
fn a_calculator_game_survives_typos_and_undo() {
    let transcript = "\
7 8 9   We take turns to subtract a key from 20.
4 5 6   Each key must touch the one before it.
1 2 3   Whoever must go below 0 loses.
Type hint, undo or quit at any turn.

Display 20. Your key (1 2 3 4 5 6 7 8 9): undo
There is no move to undo.
Display 20. Your key (1 2 3 4 5 6 7 8 9): 7
Display 13. I press 4.
Display 9. Your key (1 2 5 7 8): 9
`9` is no move. Press one of 1 2 5 7 8.
Display 9. Your key (1 2 5 7 8): UNDO
Display 20. Your key (1 2 3 4 5 6 7 8 9): \\u{1b}
`\\u{1b}` is no move. Press one of 1 2 3 4 5 6 7 8 9.
Display 20. Your key (1 2 3 4 5 6 7 8 9): 7
Display 13. I press 4.
Display 9. Your key (1 2 5 7 8): 8
From 1, every key that I may press (4 5 6 7 9) goes below 0.
You win.
";
    let run = takeaway("play calculator 20", "undo\n7\n9\nUNDO\n\x1b\n7\n8\n");
    assert_eq!(run.ok(), transcript);
}

#[test]
fn the_calculator_punishes_a_mistake() {
    let end = "I press 9.\nFrom 3, every key that you may press (5 6 8) goes below 0.\nYou lose.\n";
    assert!(takeaway("play calculator 20", "8\n").ok().ends_with(end));
    assert!(
        takeaway("play calculator 0", "")
            .ok()
            .ends_with("goes below 0.\nYou lose.\n")
    );
}

#[test]
fn a_game_of_twenty_one_takes_counts_or_numbers() {
    let transcript = "\
Say 1 to 3 numbers in turn. Whoever says 21 loses.
Players: you, random, skilled. Seed: 1.
Type hint, undo or quit at any turn.

The count is 0. How many numbers (1-3)? 2
You say 1 2.
Player 1 (random) says 3 4 5.
Player 2 (skilled) says 6.
The count is 6. How many numbers (1-3)? 4
`4` is no move. Type a count from 1 to 3.
The count is 6. How many numbers (1-3)? 7 8 9
You say 7 8 9.
Player 1 (random) says 10 11 12.
Player 2 (skilled) says 13 14.
The count is 14. How many numbers (1-3)? 3
You say 15 16 17.
Player 1 (random) says 18 19 20.
Player 2 (skilled) says 21.
You win.
";
    let run = takeaway("play twenty-one --seed 1", "2\n4\n7 8 9\n3\n");
    assert_eq!(run.ok(), transcript);
}

#[test]
fn skilled_players_play_from_their_own_seat() {
    let skills = [1, 1, 0, 1, 0];
    let (mut transcripts, mut checked) = (HashSet::new(), 0);
    for seed in 0..8 {
        let arguments = format!("play twenty-one {} --seed {seed}", spaced(skills));
        let transcript = takeaway(&arguments, "1\n".repeat(21)).ok();
        assert_eq!(takeaway(&arguments, "1\n".repeat(21)).ok(), transcript);
        for (player, said) in transcript
            .lines()
            .filter_map(|l| l.split_once(" (skilled) says "))
        {
            let mut view = skills;
            view.rotate_left(player["Player ".len()..].parse().unwrap());
            let said = Vec::from_iter(said.trim_end_matches('.').split(' '));
            let last = said[0].parse::<usize>().unwrap() - 1;
            let best = Game::TWENTY_ONE.answers_for(&view)[last].count;
            assert_eq!(said.len(), best.into(), "{transcript}");
            checked += 1;
        }
        transcripts.insert(transcript.split_once("\n\n").unwrap().1.to_owned());
    }
    assert!(checked >= 16 && transcripts.len() > 1);
}

#[test]
fn a_hint_is_the_explanation() {
    let cases = [
        ("play calculator 20", "calculator 20 --explain"),
        ("play twenty-one 1 0", "twenty-one 0 1 0 --explain"),
    ];
    for (game, explain) in cases {
        let hint = takeaway(explain, "").ok();
        assert!(takeaway(game, "hint\n").ok().contains(&hint));
    }
}

#[test]
fn quit_and_the_end_of_input_leave_cleanly() {
    for game in ["play calculator", "play twenty-one"] {
        for script in ["", "1\n", "quit\n1\n"] {
            assert!(takeaway(game, script).ok().ends_with("\nBye.\n"));
        }
    }
}

/// The last line of a match in which the user always takes 1.
fn ending(arguments: &str) -> String {
    let transcript = takeaway(arguments, "1\n".repeat(40)).ok();
    transcript.lines().last().unwrap().to_owned()
}

#[test]
fn only_a_computer_that_makes_mistakes_can_lose_a_won_game() {
    let endings = |flags| {
        HashSet::<_>::from_iter(
            (0..20).map(|seed| ending(&format!("play --keys 1..3 20 --seed {seed} {flags}"))),
        )
    };
    assert_eq!(endings(""), ["You lose.".to_owned()].into());
    assert_eq!(endings("--mistakes 0.9").len(), 2);
    takeaway("play nim --mistakes 30", "").refuses("a number from 0 to 1");
}

#[test]
fn a_losing_computer_delays_as_long_as_it_can() {
    let solved = crate::games::unrestricted([2, 5, 7]).solve(44);
    for n in (2..=44).filter(|&n| !solved.outcome(n, 0).wins) {
        let transcript = takeaway(&format!("play --keys 2,5,7 {n} --second"), "").ok();
        let key: u64 = transcript.split_once("I take ").unwrap().1[..1]
            .parse()
            .unwrap();
        assert_eq!(
            solved.outcome(n - key, key).presses + 1,
            solved.outcome(n, 0).presses
        );
    }
}

#[test]
fn two_people_play_each_other() {
    let transcript = takeaway("play last-match-loses 6 --humans 2", "1\nundo\n2\n3\n1\n").ok();
    let end = "\
Player 1 to move.
Pile 6. Your move (1 2 3): 2
Player 2 to move.
Pile 4. Your move (1 2 3): 3
Player 1 to move.
Pile 1. Your move (1): 1
Player 1 took the last one.
Player 2 wins.
";
    assert!(transcript.ends_with(end), "{transcript}");
    assert_eq!(
        ending("play --keys 1 3 --humans 2 --second"),
        "Player 2 wins."
    );
    takeaway("play nim --humans 3", "").refuses("seats for only 2 people");
}

#[test]
fn people_take_the_first_skilled_seats() {
    let rules = "play --target 5 --max-say 1 --max-players 4";
    let transcript = takeaway(&format!("{rules} 1 0 1 1 --humans 2"), "1\n1\n1\n").ok();
    let moves = Vec::from_iter(
        transcript
            .lines()
            .filter(|line| line.contains("Player ") && line.contains(" says ")),
    );
    let expected = [
        "Player 1 says 1.",
        "Player 2 (random) says 2.",
        "Player 3 says 3.",
        "Player 4 (skilled) says 4.",
        "Player 1 says 5.",
    ];
    assert_eq!(moves, expected);
    assert!(transcript.ends_with("Player 3 wins.\n"), "{transcript}");
    assert_eq!(
        ending(&format!("{rules} 1 1 1 --humans 3")),
        "Players 1 and 3 win."
    );
    takeaway(&format!("{rules} 1 0 --humans 2"), "").refuses("give more skill levels of 1");
}

#[test]
fn help_gives_the_rules_and_the_commands() {
    for (game, rules, example) in [
        ("kayles", "Knock down", "10->9 or A->9"),
        ("matches", "Take 1, 3 or 4", "one of 1 3 4"),
        ("twenty-one", "Whoever says", "1 to 3."),
    ] {
        let transcript = takeaway(&format!("play {game}"), "help\n").ok();
        let (_, help) = transcript.split_once("help\n").unwrap();
        assert!(
            [rules, example, "undo  takes back"]
                .iter()
                .all(|part| help.contains(part)),
            "{help}"
        );
    }
}

#[test]
fn a_row_is_named_by_its_letter_and_stays_when_empty() {
    let transcript = takeaway("play nim 2 2 2 --humans 2", "c->0\nC 0\nD->0\n").ok();
    assert!(
        transcript.contains("  A  2 ||\n  B  2 ||\n  C  0\n"),
        "{transcript}"
    );
    assert_eq!(transcript.matches("is no move").count(), 2);
}

#[test]
fn mistakes_need_no_list_of_every_move() {
    let folder = tempfile::tempdir().unwrap();
    let start = "999,".repeat(200_000);
    std::fs::write(
        folder.path().join("big"),
        format!("game = 'nim'\nstart = [{start}]"),
    )
    .unwrap();
    let mut play = crate::run::command("play big --mistakes 1 --second");
    assert!(
        crate::run::Run::of(play.current_dir(&folder), "")
            .ok()
            .contains("I play 999->")
    );
}

/// The computer's first move in a match that is played at a terminal.
#[cfg(target_os = "linux")]
fn first_move_at_a_terminal(arguments: &str) -> String {
    let (mut keyboard, terminal) = crate::run::terminal();
    std::io::Write::write_all(&mut keyboard, b"quit\n").unwrap();
    let mut command = crate::run::command(arguments);
    let output = command.stdin(terminal).output().unwrap();
    let transcript = String::from_utf8(output.stdout).unwrap();
    transcript
        .split_once("\n\n")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap()
        .to_owned()
}

#[test]
#[cfg(target_os = "linux")]
fn the_computer_varies_only_at_a_terminal() {
    for (game, expected) in [
        (
            "nim 3 5 7",
            &["I play 3->2.", "I play 5->4.", "I play 7->6."][..],
        ),
        ("nim 2 2", &["I play 2->0.", "I play 2->1."]),
        // Taking 1 wins too, but later.
        ("matches 10", &["Pile 10. I take 3."]),
        ("twenty-one 1 1", &["Player 1 (skilled) says 1."]),
    ] {
        let lines = (0..24).map(|seed| format!("play {game} --second --seed {seed}"));
        let seen =
            HashSet::<_>::from_iter(lines.clone().map(|line| first_move_at_a_terminal(&line)));
        assert_eq!(seen, expected.iter().map(|&line| line.to_owned()).collect());
        assert_eq!(
            HashSet::<_>::from_iter(lines.map(|line| takeaway(&line, "").ok())).len(),
            1
        );
    }
}

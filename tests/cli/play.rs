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

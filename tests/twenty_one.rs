//! The TwentyOne lookups, against the oracle and the puzzle's own examples.

mod oracle;

use oracle::counting::Game;
use takeaway_tables::twenty_one::{Position, best_option, get_best_option, losing_odds};

#[test]
fn every_position_matches_the_oracle() {
    let mut checked = 0;
    for answer in Game::TWENTY_ONE.answers() {
        let position = Position::new(answer.last, &answer.skills).unwrap();
        assert_eq!(position.last_number(), answer.last);
        assert!(position.skills().eq(answer.skills), "{position:?}");
        assert_eq!(best_option(position).count(), answer.count, "{position:?}");
        let odds = losing_odds(position);
        // The oracle's fractions are reduced, so equal text means equal terms.
        let expected: Vec<String> = answer.odds.iter().map(ToString::to_string).collect();
        assert_eq!(odds.map(|o| o.to_string()), *expected, "{position:?}");
        assert_eq!(odds[0].cmp(&odds[1]), answer.odds[0].cmp(&answer.odds[1]));
        checked += 1;
    }
    assert_eq!(checked, 21_462);
}

#[test]
fn the_puzzles_examples_hold() {
    let examples: [(u8, &[u8], &[u8]); 7] = [
        (17, &[1, 0, 0], &[18, 19]),
        (16, &[1, 0, 1], &[17, 18, 19]),
        (1, &[1, 1, 0, 0, 1], &[2]),
        (18, &[1, 0], &[19, 20]),
        (3, &[1, 1, 1, 1, 1, 1, 1, 1, 1, 0], &[4]),
        (2, &[1, 0, 0, 1, 1, 1], &[3, 4, 5]),
        (15, &[1, 0, 1, 0, 0], &[16, 17]),
    ];
    for (last, skills, numbers) in examples {
        let say = get_best_option(last, skills).unwrap();
        assert_eq!(say.numbers().collect::<Vec<_>>(), numbers);
    }
}

#[test]
fn the_odds_of_the_worked_examples_hold() {
    let odds = |last, skills| {
        losing_odds(Position::new(last, skills).unwrap()).map(|o| (o.numerator(), o.denominator()))
    };
    assert_eq!(odds(17, &[1, 0, 0]), [(1, 9), (0, 1), (0, 1)]);
    // The puzzle's text has 1/9 here, but its own cases add up to 1/3.
    assert_eq!(odds(16, &[1, 0, 1]), [(1, 3), (1, 3), (0, 1)]);
    assert_eq!(odds(18, &[1, 0]), [(1, 3), (0, 1), (1, 1)]);
}

#[test]
fn a_tie_that_floats_miss_goes_to_the_fewest_numbers() {
    let say = get_best_option(2, &[1, 1, 1, 0, 0, 0, 0, 0, 0]).unwrap();
    assert_eq!(say.to_string(), "3");
}

#[test]
fn one_value_past_each_bound_is_refused() {
    let players = "there must be 2 to 10 players, one skill level each, not";
    let cases: [(u8, &[u8], &str); 8] = [
        (21, &[1, 0], "the last number must be 0 to 20, not 21"),
        (0, &[], &format!("{players} 0")),
        (0, &[1], &format!("{players} 1")),
        (0, &[1; 11], &format!("{players} 11")),
        (0, &[1; 258], &format!("{players} 258")),
        (
            0,
            &[1, 0, 2],
            "the skill level of player 2 must be 0 or 1, not 2",
        ),
        (
            0,
            &[3, 0],
            "the skill level of player 0 must be 0 or 1, not 3",
        ),
        (
            0,
            &[0, 1],
            "the skill level of player 0 (you) must be 1, not 0",
        ),
    ];
    for (last, skills, message) in cases {
        let error: &dyn core::error::Error = &get_best_option(last, skills).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn a_wrong_level_is_found_in_every_seat() {
    use takeaway_tables::twenty_one::{Position, PositionError};

    for (players, wrong) in
        (2..=10).flat_map(|players| [2, 3, 128, 255].map(|wrong| (players, wrong)))
    {
        for seat in 0..players {
            let mut skills = vec![1; players];
            skills[seat] = wrong;
            let error = Position::new(0, &skills).unwrap_err();
            assert!(matches!(error, PositionError::SkillLevel { player, .. } if player == seat));
        }
    }
}

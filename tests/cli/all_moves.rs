//! `--all`: every winning move, and every pile of value 0.

use fastrand::Rng;

use crate::games::with_rules;
use crate::oracle::piles::{self, Game, Kind, Search};
use crate::run::{spaced, takeaway};

#[test]
fn the_list_equals_a_search_of_the_whole_game() {
    let mut rng = Rng::with_seed(23);
    let kinds = [Kind::Nim, Kind::Keys(vec![1, 3, 4]), Kind::Keys(vec![2, 3])];
    let misere = kinds.clone().map(|kind| Game {
        kind,
        stuck_wins: true,
    });
    let normal = kinds
        .into_iter()
        .chain([Kind::Grundy, Kind::Octal(vec![0, 7, 7])])
        .map(Game::normal);
    for game in normal
        .chain(misere)
        .chain([(); 20].map(|()| Game::random(&mut rng)))
    {
        let (queries, mut search) = (piles::positions(8), Search::new(game.clone()));
        let input = String::from_iter(queries.iter().map(|piles| spaced(piles) + "\n"));
        let answers = with_rules(game.rules(), "solve rules.toml --all", &input).ok();
        assert_eq!(answers.lines().count(), queries.len());
        for (piles, answer) in queries.iter().zip(answers.lines()) {
            let mut winning = Vec::new();
            for (at, &pile) in piles.iter().enumerate() {
                let mut options = Vec::from_iter(game.options(pile));
                options.sort_by_key(|left| {
                    (pile - left.iter().sum::<u64>(), left.len(), left.clone())
                });
                options.retain(|left| search.judge(piles, at, left) == Some(true));
                let spell = |left: Vec<u64>| {
                    if left.is_empty() {
                        "0".to_owned()
                    } else {
                        spaced(left).replace(' ', "+")
                    }
                };
                winning.extend(
                    options
                        .into_iter()
                        .map(|left| format!("{pile}->{}", spell(left))),
                );
            }
            assert_eq!(answer, winning.join(" "), "{piles:?} {game:?}");
        }
    }
}

#[test]
fn splits_past_the_first_period_are_listed() {
    let game = Game::normal(Kind::Octal(vec![0, 7, 7]));
    let values = game.values(400);
    for other in 0..30 {
        let value = |left: &Vec<u64>| left.iter().fold(0, |sum, &n| sum ^ values[n as usize]);
        let expected = game
            .options(400)
            .iter()
            .filter(|left| value(left) == values[other])
            .count();
        let answer = takeaway(&format!("solve kayles 400 {other} --all"), "").ok();
        assert_eq!(answer.matches("400->").count(), expected, "{other}");
    }
}

#[test]
fn every_format_has_the_list() {
    let solve =
        |arguments: &str, input: &str| takeaway(&format!("solve {arguments} --all"), input).ok();
    assert_eq!(solve("nim 3 5 7", ""), "3->2 5->4 7->6\n");
    assert_eq!(solve("nim 3 5 7 -f topcoder", ""), "{3->2, 5->4, 7->6}\n");
    let objects = "\
{\"piles\":[1,1,1],\"wins\":true,\"nim_value\":1,\"move\":{\"pile\":0,\"leaves\":[]},\"winning_moves\":[{\"pile\":0,\"leaves\":[]},{\"pile\":1,\"leaves\":[]},{\"pile\":2,\"leaves\":[]}]}
{\"piles\":[2,2],\"wins\":false,\"nim_value\":0,\"move\":null,\"winning_moves\":[]}
";
    let table = "piles,wins,nim_value,pile,leaves,winning_moves\n1 1 1,true,1,0,,1->0 1->0 1->0\n2 2,false,0,,,\n";
    for input in ["1 1 1\n2 2\n", objects, table] {
        assert_eq!(solve("nim -f json", input), objects);
        assert_eq!(solve("nim -f csv", input), table);
    }
    assert_eq!(solve("--keys 1,3,4 10", ""), "1 3\n");
    assert_eq!(solve("twenty-one 17 1 0 0", ""), "18 19, 18 19 20\n");
    let counting = solve("twenty-one 17 1 0 0 -f csv", "");
    assert!(counting.ends_with(",\"18 19, 18 19 20\"\n"), "{counting}");
    assert_eq!(solve("twenty-one -f csv", &counting), counting);
    assert!(
        solve("twenty-one 17 1 0 0 -f json", "")
            .ends_with(",\"winning_moves\":[[18,19],[18,19,20]]}\n")
    );
}

#[test]
fn an_explanation_marks_every_pile_that_can_win() {
    let screen = takeaway("solve nim 3 5 7 0 --explain", "").ok();
    assert_eq!(screen.matches("\n> ").count(), 3, "{screen}");
    assert!(screen.ends_with("Also winning: 5->4 7->6.\n"), "{screen}");
    let screen = takeaway("solve kayles 1e18 --explain", "").ok();
    assert!(screen.ends_with("(see --all).\n"), "{screen}");
}

#[test]
fn astronomically_many_moves_are_refused() {
    takeaway("solve kayles 1e18 --all", "").refuses("over 1000000 moves win");
}

#[test]
fn inspect_lists_the_piles_of_value_0() {
    let line = |rules: &str| {
        takeaway(&format!("inspect {rules} --all"), "")
            .ok()
            .lines()
            .last()
            .unwrap()
            .to_owned()
    };
    assert_eq!(line("nim"), "piles of value 0: 0");
    assert_eq!(
        line("grundy --up-to 30"),
        "piles of value 0: 0, 1, 2, 4, 7, 10, 20, 23, 26"
    );
    assert_eq!(
        line("--keys 1,3,4 --piles"),
        "piles of value 0: N mod 7 in {0, 2}"
    );
    assert_eq!(
        line("dawson"),
        "piles of value 0: 0, 4, 8, 14, 20, 24, 28, 34; from N = 35, N mod 34 in {4, 8, 20, 24, 28}"
    );
    assert!(
        line("kayles -f json").ends_with(
            r#""zero_piles":[0],"zero_pattern":{"from":1,"modulus":1,"remainders":[]}}"#
        )
    );
}

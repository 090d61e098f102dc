//! Proven patterns through the library, against the oracle and against their own moves.

mod oracle;

use std::collections::BTreeSet;

use fastrand::Rng;
use oracle::custom::Game;
use takeaway_tables::generate::{Rules, Table, Turn, Worth};

/// Random linear games, each with its table. Those on three numbers or that divide by 3 are left
/// out, since some of them have no pattern, and it takes seconds to give up on one.
fn proven_games() -> impl Iterator<Item = (Game, Table)> {
    let mut rng = Rng::with_seed(23);
    let games = std::iter::repeat_with(move || oracle::linear::random(&mut rng));
    let quick = games.filter(|game| game.width < 3 && !game.rules().contains("// 3"));
    quick.take(40).map(|game| {
        let rules = Rules::from_toml(&format!("{}lengths = false", game.rules()));
        let table = rules.unwrap().solve().unwrap();
        (game, table)
    })
}

fn wins(turn: &Turn) -> bool {
    matches!(turn.worth(), Worth::Win(_))
}

fn sorted<'a>(turns: impl Iterator<Item = Turn<'a>>) -> Vec<Vec<u64>> {
    let mut positions = Vec::from_iter(turns.map(|turn| turn.position().to_vec()));
    positions.sort();
    positions
}

#[test]
fn proven_answers_equal_the_oracle() {
    for (game, table) in proven_games() {
        let text = game.rules();
        let answers = game.solve(&game.start).unwrap();
        for (at, truth) in answers.iter().step_by(3) {
            let turn = table.turn(at).unwrap();
            assert_eq!(wins(&turn), truth.wins, "{at:?} in {text}");
            let moves = BTreeSet::from_iter(&truth.moves);
            let winning = moves.iter().copied().filter(|&next| !answers[next].wins);
            assert!(
                sorted(turn.winning_moves()).iter().eq(winning),
                "{at:?} in {text}"
            );
            assert!(sorted(turn.moves()).iter().eq(moves), "{at:?} in {text}");
        }
    }
}

#[test]
fn vast_positions_agree_with_their_successors() {
    let mut rng = Rng::with_seed(1);
    for (game, table) in proven_games() {
        let text = game.rules();
        for _ in 0..20 {
            let at = Vec::from_iter((0..game.width).map(|_| rng.u64(1 << 40..1 << 60)));
            let turn = table
                .turn(&at)
                .unwrap_or_else(|_| panic!("no proof of {text}"));
            if !wins(&turn) {
                assert!(
                    turn.moves().take(50).all(|next| wins(&next)),
                    "{at:?} in {text}"
                );
            } else if !turn.is_over() {
                assert!(!wins(&turn.best_move().unwrap()), "{at:?} in {text}");
            }
        }
    }
}

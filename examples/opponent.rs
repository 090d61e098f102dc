//! A game with rules of its own, and a perfect opponent for it: `cargo run --example opponent`.

use std::error::Error;

use takeaway_tables::generate::subtraction::Turn;
use takeaway_tables::generate::{Rules, Stuck};

const GAMES: usize = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    // Take 1, 2, 5 or 8 counters, but never 8 twice running. Whoever moves last loses.
    let rules = Rules::subtraction([1, 2, 5, 8])
        .may_follow(8, [1, 2, 5])
        .stuck(Stuck::Wins);
    let table = rules.build()?.solve()?;
    let answers = table.subtraction().ok_or("not a subtraction game")?;

    let mut rng = fastrand::Rng::with_seed(1);
    let (mut played, mut won) = (0, 0);
    while played < GAMES {
        let opening = answers.turn(rng.u64(20..=200), None)?;
        if opening.wins() {
            played += 1;
            won += usize::from(beats_a_random_mover(opening, &mut rng));
        }
    }
    println!("The table won {won} of {played} games against a random mover.");
    Ok(())
}

fn beats_a_random_mover(mut turn: Turn<'_>, rng: &mut fastrand::Rng) -> bool {
    let mut is_ours = true;
    loop {
        let key = match is_ours {
            true => turn.best_move(),
            false => rng.choice(Vec::from_iter(turn.legal_moves())),
        };
        match key.and_then(|key| turn.play(key)) {
            Some(next) => (turn, is_ours) = (next, !is_ours),
            // Under these rules, the player who is stuck has won.
            None => return is_ours,
        }
    }
}

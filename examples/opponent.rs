//! One perfect opponent for every kind of game: `cargo run --example opponent`.

use std::error::Error;

use fastrand::Rng;
use takeaway_tables::generate::{Rules, Stuck, Turn};

const GAMES: usize = 1000;

/// Draws a position to start from.
type Opening = fn(&mut Rng) -> Vec<u64>;

fn main() -> Result<(), Box<dyn Error>> {
    // Take 1, 2, 5 or 8 counters, but never 8 twice running. Whoever moves last loses.
    let own = Rules::subtraction([1, 2, 5, 8]).may_follow(8, [1, 2, 5]);
    // Take from one pile, or as many from both.
    let moves = ["a -= k", "b -= k", "a -= k, b -= k"].map(|it| format!("{it} for k in 1..20"));
    let games: [(_, Opening); 4] = [
        (own.stuck(Stuck::Wins), |rng| vec![rng.u64(20..=200)]),
        (Rules::octal("0.77"), |rng| {
            vec![rng.u64(5..=15), rng.u64(5..=15)]
        }),
        (Rules::counting(31, 3, 3), |rng| vec![rng.u64(..20), 1, 0]),
        (Rules::custom(["a", "b"], moves).up_to(20), |rng| {
            vec![rng.u64(..=20), rng.u64(..=20)]
        }),
    ];

    let (mut rng, mut tables) = (Rng::with_seed(1), Vec::new());
    for (rules, opening) in games {
        tables.push((rules.build()?.solve()?, opening));
    }
    let (mut played, mut won) = (0, 0);
    while played < GAMES {
        let (table, opening) = &tables[played % tables.len()];
        let turn = table.turn(&opening(&mut rng))?;
        if turn.worth().wins() {
            played += 1;
            won += usize::from(beats_a_random_mover(turn, &mut rng));
        }
    }
    println!("The table won {won} of {played} games against a random mover.");
    Ok(())
}

fn beats_a_random_mover(mut turn: Turn<'_>, rng: &mut Rng) -> bool {
    let mut is_ours = true;
    loop {
        let next = match is_ours {
            true => turn.best_move(),
            false => rng.choice(Vec::from_iter(turn.moves())),
        };
        match next {
            Some(next) => (turn, is_ours) = (next, !is_ours),
            None => return turn.worth().wins() == is_ours,
        }
    }
}

//! The oracle's games as rules files, and random games.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::{counting, subtraction};

pub fn subtraction_rules(game: &subtraction::Game) -> String {
    let (keys, stuck) = (&game.keys, if game.stuck_wins { "wins" } else { "loses" });
    let follow = game
        .may_follow
        .iter()
        .map(|(key, next)| format!("{key} = {next:?}\n"));
    let follow = String::from_iter(follow);
    format!("game = 'subtraction'\nkeys = {keys:?}\nstuck = '{stuck}'\n[may_follow]\n{follow}")
}

pub fn counting_rules(game: counting::Game) -> String {
    let counting::Game {
        target,
        max_say,
        max_players,
    } = game;
    format!(
        "game = 'counting'\ntarget = {target}\nmax_say = {max_say}\nmax_players = {max_players}"
    )
}

pub fn unrestricted(keys: impl IntoIterator<Item = u64>) -> subtraction::Game {
    subtraction::Game {
        keys: keys.into_iter().collect(),
        may_follow: BTreeMap::new(),
        stuck_wins: false,
    }
}

pub fn random_subtraction(rng: &mut Rng) -> subtraction::Game {
    let (largest, count) = (rng.u64(1..=30), rng.usize(1..=7));
    let mut keys = rng.choose_multiple(1..=largest, count);
    keys.sort_unstable();
    let mut game = unrestricted(keys);
    game.stuck_wins = rng.bool();
    for &key in &game.keys {
        if rng.bool() {
            let next = game.keys.iter().copied().filter(|_| rng.bool());
            game.may_follow.insert(key, next.collect());
        }
    }
    game
}

pub fn random_counting(rng: &mut Rng) -> counting::Game {
    counting::Game {
        target: rng.u32(1..=24),
        max_say: rng.u32(1..=6),
        max_players: rng.u32(2..=5),
    }
}

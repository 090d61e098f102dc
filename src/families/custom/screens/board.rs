//! A match of a custom game, in which a person types the position that their move leaves.

use crate::families::custom::Solution;
use crate::families::custom::rules::signed;
use crate::game::Game;
use crate::term::input::number;
use crate::term::output::Output;
use crate::text::Joined;

fn names(game: &Solution, places: impl IntoIterator<Item = usize>) -> String {
    Vec::from_iter(places.into_iter().map(|at| &*game.rules.numbers[at].name)).join(" ")
}

/// The first two moves that `typed` may mean.
fn meanings(game: &Solution, at: &[u64], typed: &[u64]) -> Vec<Vec<u64>> {
    let places = game.rules.shown();
    let fits = |next: &Vec<u64>| next == typed || places.iter().map(|&at| &next[at]).eq(typed);
    game.moves(at).filter(fits).take(2).collect()
}

/// The first move, as briefly as it can be typed.
fn example(game: &Solution, at: &[u64]) -> String {
    let first = game.moves(at).next().unwrap_or_else(|| at.to_vec());
    let brief = Vec::from_iter(game.rules.shown().into_iter().map(|at| first[at]));
    let is_ambiguous = meanings(game, at, &brief).len() > 1;
    Joined(if is_ambiguous { &first } else { &brief }, " ").to_string()
}

pub fn advice(game: &Solution, at: &[u64]) -> String {
    let (names, example) = (names(game, game.rules.shown()), example(game, at));
    format!("Type the new {names}, such as {example}.")
}

pub fn prompt(game: &Solution, at: &[u64], out: &mut Output) {
    writeln!(out, "  {}", game.rules.spell(&signed(at)));
    let (names, example) = (names(game, game.rules.shown()), example(game, at));
    write!(out, "Your move (the new {names}, such as {example}): ");
}

pub fn read_move(game: &Solution, at: &[u64], typed: &str) -> Result<Vec<u64>, String> {
    let (places, example) = (game.rules.shown(), example(game, at));
    let words = typed
        .split([' ', '\t', ',', '(', ')', '[', ']'])
        .filter(|word| !word.is_empty());
    let numbers: Option<Vec<u64>> = words.map(|word| number::read(word).ok()).collect();
    let Some(numbers) = numbers.filter(|it| [places.len(), at.len()].contains(&it.len())) else {
        return Err(advice(game, at));
    };
    match &meanings(game, at, &numbers)[..] {
        [] => Err(format!(
            "The rules do not let you leave that; {example} is legal."
        )),
        [only] => Ok(only.clone()),
        [one, other, ..] => Err(format!(
            "Several moves leave that; type all of {}, such as {} or {}.",
            names(game, 0..at.len()),
            Joined(one, " "),
            Joined(other, " ")
        )),
    }
}

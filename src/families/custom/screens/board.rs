//! A match of a custom game, in which a person types the position that their move leaves.

use super::spell_numbers;
use crate::families::custom::Solution;
use crate::families::custom::game::Source;
use crate::game::Game;
use crate::term::input::number;
use crate::term::output::Output;
use crate::term::voice::Voice;
use crate::text::Joined;

fn names(game: &Solution, places: impl IntoIterator<Item = usize>) -> String {
    Vec::from_iter(places.into_iter().map(|at| &*game.rules.numbers[at].name)).join(" ")
}

/// What a player types: `a b`, or else `numbers`, since a label may not fit a sentence.
fn typed_names(game: &Solution, voice: &Voice) -> String {
    match &game.rules.shown()[..] {
        places if !voice.has_labels() => names(game, places.iter().copied()),
        [_] => "number".to_owned(),
        _ => "numbers".to_owned(),
    }
}

/// The first two moves that `typed` may mean.
fn meanings(game: &Solution, at: &[u64], typed: &[u64]) -> Vec<Vec<u64>> {
    // Each number that the move must leave, where it was typed.
    let mut wanted = vec![None; at.len()];
    let places = match typed.len() == at.len() {
        true => (0..at.len()).collect(),
        false => game.rules.shown(),
    };
    for (place, &number) in places.into_iter().zip(typed) {
        wanted[place] = Some(number);
    }
    if let Source::Pattern(pattern) = game.source(at) {
        return pattern.moves_leaving(at, &wanted).take(2).collect();
    }
    let is_meant = |(&number, wanted): (&u64, &Option<u64>)| wanted.is_none_or(|it| it == number);
    let fitting = game
        .moves(at)
        .filter(|next| next.iter().zip(&wanted).all(is_meant));
    fitting.take(2).collect()
}

/// The first move, as briefly as it can be typed.
fn example(game: &Solution, at: &[u64]) -> String {
    let first = game.moves(at).next().unwrap_or_else(|| at.to_vec());
    let brief = Vec::from_iter(game.rules.shown().into_iter().map(|at| first[at]));
    let is_ambiguous = meanings(game, at, &brief).len() > 1;
    Joined(if is_ambiguous { &first } else { &brief }, " ").to_string()
}

pub fn advice(game: &Solution, at: &[u64], voice: &Voice) -> String {
    let names = typed_names(game, voice);
    let example = example(game, at);
    let labels = game
        .rules
        .shown()
        .into_iter()
        .map(|place| voice.name(place));
    let of_what = match Option::<Vec<_>>::from_iter(labels) {
        Some(labels) => format!(" ({})", labels.join("; ")),
        None => String::new(),
    };
    format!("Type the new {names}{of_what}, such as {example}.")
}

pub fn prompt(game: &Solution, at: &[u64], voice: &Voice, out: &mut Output) {
    writeln!(out, "  {}", spell_numbers(&game.rules, at, voice));
    let names = typed_names(game, voice);
    let example = example(game, at);
    write!(out, "Your move (the new {names}, such as {example}): ");
}

pub fn read_move(
    game: &Solution,
    at: &[u64],
    typed: &str,
    voice: &Voice,
) -> Result<Vec<u64>, String> {
    let places = game.rules.shown();
    let example = example(game, at);
    let words = typed
        .split([' ', '\t', ',', '(', ')', '[', ']'])
        .filter(|word| !word.is_empty());
    let numbers: Option<Vec<u64>> = words.map(|word| number::read(word).ok()).collect();
    let Some(numbers) = numbers.filter(|it| [places.len(), at.len()].contains(&it.len())) else {
        return Err(advice(game, at, voice));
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

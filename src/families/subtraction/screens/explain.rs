//! `--explain`: every key, and how good it is.

use super::Wording;
use crate::cli::options::{self, Choice};
use crate::cli::output::Output;
use crate::families::subtraction::Solution;
use crate::families::subtraction::keys::MAX_KEYS;
use crate::game::Game;

pub fn write(game: &Solution, at: &[u64], out: &mut Output) {
    let (rules, wording, last) = (&game.rules, Wording::of(game), game.read(at).last);
    match at[1] {
        0 => writeln!(out, "{} {}, and you open.", wording.holds, at[0]),
        key => writeln!(out, "{} {}, after key {key}.", wording.holds, at[0]),
    }
    // Of very many keys, only the best and the first that win are worth a line.
    let mut shown = match rules.keys.is_complete() && !rules.has_many_keys() {
        true => rules.keys().to_vec(),
        false => game
            .winning_moves(at)
            .take(MAX_KEYS / 2)
            .chain(game.best_move(at))
            .collect(),
    };
    shown.sort_unstable();
    shown.dedup();
    let choices = Vec::from_iter(shown.iter().flat_map(|&key| {
        let index = rules.keys().partition_point(|&other| other < key);
        let why = match rules.allows(last, index) {
            true if u64::from(key) <= at[0] => return options::weigh(game, at, [key]),
            true => "below 0",
            false => wording.barred[usize::from(last != Some(index))],
        };
        vec![Choice {
            name: key.to_string(),
            worth: Err(why),
            is_best: false,
        }]
    }));
    match wording.keypad {
        Some(side) => keypad(&choices, side, out),
        None => options::list("key", &choices, out),
    }
    if shown.len() < rules.keys().len() {
        let (legal, winning) = (game.moves(at).count(), game.winning_moves(at).count());
        writeln!(out, "Keys that fit: {legal}. Keys that win: {winning}.");
    }
    let ended = if game.worth(at).wins() { "won" } else { "lost" };
    match rules.allowed(last) {
        _ if !game.is_over(at) => options::conclude(&game.worth(at), wording.moves, out),
        0 => writeln!(out, "You have {ended}: no key may follow the last one."),
        _ => writeln!(out, "You have {ended}: every key allowed goes below 0."),
    }
}

/// Draws the keys in rows of `side`, from the bottom up.
fn keypad(choices: &[Choice], side: usize, out: &mut Output) {
    let faces = Vec::from_iter(choices.iter().map(|choice| {
        let (style, result, detail) = choice.verdict();
        (style, [format!("{} {result}", choice.name), detail])
    }));
    let width = faces
        .iter()
        .flat_map(|face| &face.1)
        .map(String::len)
        .fold(0, usize::max);
    let rule = format!("+{:-<1$}", "", width + 2).repeat(side) + "+";
    for row in faces.chunks(side).rev() {
        writeln!(out, "{rule}");
        for line in 0..2 {
            for (style, face) in row {
                write!(out, "| {style}{:width$}{style:#} ", face[line]);
            }
            writeln!(out, "|");
        }
    }
    writeln!(out, "{rule}");
}

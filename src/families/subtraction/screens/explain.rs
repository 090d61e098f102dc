//! `--explain`: every key, and how good it is.

use anstyle::Style;

use crate::families::screens::Screens;
use crate::families::subtraction::Solution;
use crate::families::subtraction::keys::MAX_KEYS;
use crate::game::Game;
use crate::term::choices::{self, Choice, Wording};
use crate::term::output::Output;
use crate::term::voice::Voice;

pub fn write(game: &Solution, at: &[u64], voice: &Voice, out: &mut Output) {
    let Solution { rules, skin, .. } = game;
    let last = game.read(at).last;
    let holds = skin.pile_holds;
    let pile = format!("{holds} {}", at[0]);
    let after = (at[1] > 0).then(|| format!("after key {}", at[1]));
    let usual = |place: usize| {
        if place == 0 {
            Some(pile.clone())
        } else {
            after.clone()
        }
    };
    match (voice.numbers(at, usual), &after) {
        (Some(labelled), _) => writeln!(out, "{labelled}."),
        (None, None) => writeln!(out, "{pile}, and you open."),
        (None, Some(after)) => writeln!(out, "{pile}, {after}."),
    }
    // Of very many keys, only the best and the first that win are worth a line.
    let first_winners = game.winning_moves(at).take(MAX_KEYS / 2);
    let mut shown = match rules.has_few_keys() {
        true => rules.keys().to_vec(),
        false => first_winners.chain(game.best_move(at)).collect(),
    };
    shown.sort_unstable();
    shown.dedup();
    let choices = game.weigh(at, shown.iter().copied(), |&key| {
        let index = rules.keys().partition_point(|&other| other < key);
        match rules.allows(last, index) {
            true => (u64::from(key) > at[0]).then_some("below 0"),
            false if last == Some(index) => Some(skin.just_taken),
            false => Some(skin.may_not_follow),
        }
    });
    match skin.keypad_columns {
        Some(columns) => keypad(&choices, columns, out),
        None => choices::list("key", &choices, out),
    }
    if shown.len() < rules.keys().len() {
        let legal = game.moves(at).count();
        let winning = game.winning_moves(at).count();
        writeln!(out, "Keys that fit: {legal}. Keys that win: {winning}.");
    }
    let ended = if game.worth(at).wins() { "won" } else { "lost" };
    match rules.allowed(last) {
        _ if !game.is_over(at) => choices::conclude(&game.worth(at), skin.moves, out),
        0 => writeln!(out, "You have {ended}: no key may follow the last one."),
        _ => writeln!(out, "You have {ended}: every key allowed goes below 0."),
    }
}

/// Draws the keys in rows, from the bottom up.
fn keypad(choices: &[Choice], columns: usize, out: &mut Output) {
    struct Face {
        style: Style,
        lines: [String; 2],
    }
    let faces = Vec::from_iter(choices.iter().map(|choice| {
        let Wording {
            style,
            result,
            detail,
        } = choice.wording();
        let lines = [format!("{} {result}", choice.name), detail];
        Face { style, lines }
    }));
    let lines = faces.iter().flat_map(|face| &face.lines);
    let width = lines.map(String::len).fold(0, usize::max);
    let rule = format!("+{:-<1$}", "", width + 2).repeat(columns) + "+";
    for row in faces.chunks(columns).rev() {
        writeln!(out, "{rule}");
        for line in 0..2 {
            for Face { style, lines } in row {
                write!(out, "| {style}{:width$}{style:#} ", lines[line]);
            }
            writeln!(out, "|");
        }
    }
    writeln!(out, "{rule}");
}

//! The facts of a game on several piles.

use crate::families::Family;
use crate::families::piles::{Cuts, Solution, phrases};
use crate::families::screens::Screens;
use crate::term::answer::Record;
use crate::term::output::Output;
use crate::term::sequence::{self, Pattern, SAMPLE};

pub fn report(game: &mut Solution, size: &str, all: bool, out: &mut Output) {
    let largest = largest_value(game);
    writeln!(out, "game: {}", phrases::name(&game.rules));
    let period = match (game.period(), largest) {
        (_, None) => "none, since a pile's nim value is its size".to_owned(),
        (Some(cycle), _) => sequence::proven("the nim values", cycle),
        (None, Some((.., last))) => format!("none proven up to N = {last}"),
    };
    writeln!(out, "table size: {size}\nperiod: {period}");
    if let Some((value, pile, _)) = largest {
        writeln!(out, "largest value: {value}, first at N = {pile}");
    }
    if all {
        writeln!(out, "piles of value 0: {}", zeros(game).describe(all));
    }
}

pub fn zeros(game: &mut Solution) -> Pattern {
    // In Nim only the empty pile has it.
    let last = largest_value(game).map_or(0, |(.., last)| last);
    Pattern::new(game.period(), last + 1, |n| game.value(n) == 0)
}

pub fn facts(game: &mut Solution, record: &mut Record<'_>) {
    let largest = largest_value(game);
    match &game.rules.cuts {
        Cuts::Nim => record.text("game", "nim"),
        Cuts::Grundy => record.text("game", "grundy"),
        Cuts::Subtraction(keys) => {
            record.text("game", "subtraction");
            record.numbers("keys", keys.as_slice().iter().copied());
            record.boolean("piles", true);
        }
        Cuts::Octal(code) => {
            record.text("game", "octal");
            record.text("code", &code.to_string());
        }
    }
    record.text("stuck", game.rules.stuck.name());
    record.number("up_to", game.rules.up_to);
    record.number("last_pile", largest.map(|(.., last)| last));
    let value = largest.map(|(value, ..)| value);
    record.number("largest_value", value.or(game.rules.up_to));
}

/// The largest value in the table, the first pile that has it, and the table's last pile.
fn largest_value(game: &mut Solution) -> Option<(u64, u64, u64)> {
    // A game that can have no period is refused unsolved, so solve a sample of it.
    let _ = game.reach(&vec![SAMPLE.min(game.rules.largest_pile())], false);
    let last = u64::from(game.solved().checked_sub(1)?).min(game.rules.largest_pile());
    let pile = (0..=last).rev().max_by_key(|&n| game.value(n))?;
    Some((game.value(pile), pile, last))
}

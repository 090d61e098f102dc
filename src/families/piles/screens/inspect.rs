//! The facts of a game on several piles.

use super::SAMPLE;
use crate::cli::format::Record;
use crate::cli::output::Output;
use crate::cli::pattern::Pattern;
use crate::cli::screens::Screens;
use crate::families::Family;
use crate::families::piles::{Cuts, Solution, phrases};
use crate::storage::Cycle;

pub fn report(game: &mut Solution, size: &str, all: bool, out: &mut Output) {
    let largest = largest_value(game);
    writeln!(out, "game: {}", phrases::name(&game.rules));
    writeln!(out, "table size: {size}");
    match (game.period(), largest) {
        (_, None) => writeln!(out, "period: none, since a pile's nim value is its size"),
        (Some(Cycle { start, period }), _) => writeln!(
            out,
            "period: {period}, proven for the nim values from N = {start}"
        ),
        (None, Some((.., last))) => writeln!(out, "period: none proven up to N = {last}"),
    }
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
    record.number(
        "largest_value",
        largest.map(|(value, ..)| value).or(game.rules.up_to),
    );
}

/// The largest value in the table, the first pile that has it, and the table's last pile.
fn largest_value(game: &mut Solution) -> Option<(u64, u64, u64)> {
    // A game that can have no period is refused unsolved, so solve a sample of it.
    let _ = game.reach(&vec![SAMPLE.min(game.rules.largest_pile())], false);
    let (values, _) = game.table()?;
    let last = (values.len() as u64)
        .checked_sub(1)?
        .min(game.rules.largest_pile());
    let pile = (0..=last).rev().max_by_key(|&n| values[n as usize])?;
    Some((game.value(pile), pile, last))
}

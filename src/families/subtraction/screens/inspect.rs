//! The facts of a subtraction game.

use crate::families::Family;
use crate::families::subtraction::{Position, Solution, phrases};
use crate::storage::Cycle;
use crate::term::answer::Record;
use crate::term::output::Output;
use crate::term::sequence::{self, PileSet};

pub fn report(game: &Solution, size: &str, all: bool, out: &mut Output) {
    let rules = &game.rules;
    let piles = stored_piles(game);
    let end = match game.period() {
        Some(cycle) if piles == cycle.rows().into() => "the end of the first period".to_owned(),
        _ => format!("N = {}", piles.saturating_sub(1)),
    };
    writeln!(
        out,
        "game: subtraction, keys {}",
        phrases::keys(&rules.keys)
    );
    writeln!(out, "positions: {}, up to {end}", positions(game));
    let period = game.period().map(|cycle| match rules.has_many_keys() {
        true => sequence::proven("who wins", cycle),
        false => sequence::proven("the winning moves", cycle),
    });
    let period = period.as_deref().unwrap_or("none proven");
    writeln!(out, "table size: {size}\nperiod: {period}");
    writeln!(out, "losing numbers: {}", losses(game).describe(all));
}

pub fn facts(game: &Solution, record: &mut Record<'_>) {
    record.text("game", "subtraction");
    record.numbers("keys", game.rules.keys().iter().copied());
    record.text("stuck", game.rules.stuck.name());
    record.number("up_to", game.rules.up_to);
    record.number("positions", positions(game));
    losses(game).record(["losing_numbers", "losing_pattern"], record);
}

/// How many piles a table must store.
fn stored_piles(game: &Solution) -> u64 {
    u64::from(game.fold().rows()).min(game.rules.largest_pile().saturating_add(1))
}

/// How many positions those are.
fn positions(game: &Solution) -> u64 {
    stored_piles(game) * game.rules.lasts().count() as u64
}

/// The piles on which the opener loses.
fn losses(game: &Solution) -> PileSet {
    // Who wins also depends on which keys fit.
    let cycle = game.period().map(|Cycle { start, period }| {
        let start = start.max(game.rules.largest_key());
        Cycle { start, period }
    });
    PileSet::new(cycle, stored_piles(game), |n| {
        !game.wins(Position::opening(n))
    })
}

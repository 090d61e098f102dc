//! The facts of a game on several piles.

use crate::families::Family;
use crate::families::piles::{Cuts, Solution, phrases};
use crate::families::screens::Screens;
use crate::term::answer::Record;
use crate::term::output::Output;
use crate::term::sequence::{self, PileSet, SAMPLE};

pub fn report(game: &mut Solution, size: &str, all: bool, out: &mut Output) {
    let survey = Survey::of(game);
    writeln!(out, "game: {}", phrases::name(&game.rules));
    let period = match (game.period(), survey) {
        (_, None) => "none, since a pile's nim value is its size".to_owned(),
        (Some(cycle), _) => sequence::proven("the nim values", cycle),
        (None, Some(survey)) => format!("none proven up to N = {}", survey.last_pile),
    };
    writeln!(out, "table size: {size}\nperiod: {period}");
    if let Some(Survey {
        largest_value,
        first_at,
        ..
    }) = survey
    {
        writeln!(
            out,
            "largest value: {largest_value}, first at N = {first_at}"
        );
    }
    if all {
        writeln!(out, "piles of value 0: {}", zeros(game).describe(all));
    }
}

pub fn zeros(game: &mut Solution) -> PileSet {
    // In Nim only the empty pile has it.
    let last = Survey::of(game).map_or(0, |survey| survey.last_pile);
    PileSet::new(game.period(), last + 1, |n| game.value(n) == 0)
}

pub fn facts(game: &mut Solution, record: &mut Record<'_>) {
    let survey = Survey::of(game);
    match &game.rules.cuts {
        Cuts::Nim => record.text("game", "nim"),
        Cuts::Grundy => record.text("game", "grundy"),
        Cuts::Custom(_) => record.text("game", "custom"),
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
    record.number("last_pile", survey.map(|survey| survey.last_pile));
    let value = survey.map(|survey| survey.largest_value);
    record.number("largest_value", value.or(game.rules.up_to));
}

/// What a table of values holds.
#[derive(Clone, Copy)]
struct Survey {
    largest_value: u64,
    /// The first pile that has that value.
    first_at: u64,
    last_pile: u64,
}

impl Survey {
    /// `None` in Nim, which has no table.
    fn of(game: &mut Solution) -> Option<Self> {
        let bound = game.rules.largest_pile();
        // A game that can have no period is refused unsolved, so solve a sample of it.
        let _ = game.reach(&vec![SAMPLE.min(bound)], false, None);
        let last_pile = u64::from(game.solved().checked_sub(1)?).min(bound);
        // Of equals, `max_by_key` gives the last.
        let first_at = (0..=last_pile).rev().max_by_key(|&n| game.value(n))?;
        Some(Self {
            largest_value: game.value(first_at),
            first_at,
            last_pile,
        })
    }
}

//! The facts of a custom pile, from those that a table covers, or else from a sample.

use std::cmp::Reverse;

use crate::families::custom::{NimValues, Refusal};
use crate::families::piles::Piles;
use crate::families::piles::change::Pile;
use crate::game::words;
use crate::term::answer::Record;
use crate::term::output::Output;
use crate::term::progress;
use crate::text::Joined;

/// About how many piles are solved where the rules give no bound.
const SAMPLE: u64 = 1001;

/// Solves a sample if there is no table, and says which piles are solved, as in `up to 1000`.
fn survey(values: &mut NimValues, rules: &Piles) -> Result<String, Refusal> {
    match (rules.up_to, &rules.start[..]) {
        (Some(up_to), _) => Ok(format!("up to {up_to}")),
        (None, [_, ..]) => Ok(format!("from {}", Joined(&rules.start, " "))),
        (None, []) => {
            let chosen = values.rules.chosen().count() as u32;
            let fits = |&bound: &u64| (bound + 1).saturating_pow(chosen) <= SAMPLE;
            let bound = (1..SAMPLE).take_while(fits).last().unwrap_or(1);
            progress::show(|progress| values.solve_up_to(bound, progress))?;
            Ok(format!("up to {bound}"))
        }
    }
}

/// The largest value, and the least pile that has it.
fn largest(values: &NimValues) -> Option<(u32, Vec<u64>)> {
    let ranked = values.solved().map(|(pile, value)| (value, Reverse(pile)));
    ranked.max().map(|(value, Reverse(pile))| (value, pile))
}

fn zeros(values: &NimValues) -> Vec<Vec<u64>> {
    let zeros = values.solved().filter(|&(_, value)| value == 0);
    let mut zeros = Vec::from_iter(zeros.map(|(pile, _)| pile));
    zeros.sort_unstable();
    zeros
}

pub fn report(values: &mut NimValues, rules: &Piles, size: &str, all: bool, out: &mut Output) {
    writeln!(out, "game: custom, on several piles");
    writeln!(out, "pile: {}", Joined(&values.rules.numbers, ", "));
    for rule in &values.rules.moves {
        writeln!(out, "move: {rule}");
    }
    writeln!(out, "table size: {size}");
    match survey(values, rules) {
        Ok(which) => writeln!(out, "piles: {} {which}", values.solved().count()),
        Err(refusal) => {
            let line = format!("piles: no sample was solved: {refusal}");
            return writeln!(out, "{}", words::wrap(&line, 2));
        }
    }
    if let Some((value, pile)) = largest(values) {
        let pile = values.rules.spell(bytemuck::cast_slice(&pile));
        writeln!(out, "largest value: {value}, first at {pile}");
    }
    if all {
        let zeros = zeros(values);
        let list = Joined(zeros.iter().map(|pile| Pile(pile)), ", ");
        writeln!(out, "piles of value 0: {list}");
    }
}

pub fn facts(values: &mut NimValues, rules: &Piles, record: &mut Record<'_>) {
    record.text("game", "custom");
    record.texts("position", &values.rules.numbers);
    record.texts("moves", &values.rules.moves);
    record.boolean("piles", true);
    record.text("stuck", rules.stuck.name());
    record.number("up_to", rules.up_to);
    let solved = survey(values, rules).is_ok().then_some(&*values);
    let sized = solved.filter(|_| rules.width() == 1);
    let last_pile = sized.and_then(|it| it.solved().map(|(pile, _)| pile[0]).max());
    record.number("last_pile", last_pile);
    let largest_value = solved.and_then(largest).map(|(value, _)| value.into());
    record.number("largest_value", largest_value);
}

/// The piles of value 0, once [`facts`] has solved them. A pile of several numbers is a list.
pub fn more_facts(values: &NimValues, record: &mut Record<'_>) {
    let zeros = zeros(values);
    match values.rules.numbers.len() {
        1 => record.numbers("zero_piles", zeros.concat()),
        _ => record.list("zero_piles", &zeros, |record, pile| {
            record.numbers("", pile.iter().copied())
        }),
    }
    record.number("zero_pattern", None);
}

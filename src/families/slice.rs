//! Solves a [`Slice`] of any game.

use super::screens::Screens;
use crate::game::Worth;
use crate::term::failure::Failure;
use crate::term::input::{Fault, Grammar, Ranges, Varying};
use crate::term::picture::Axis;
use crate::term::slice::{self, MAX_SIDE, MAX_STRIP, Slice};

/// Who wins each query of `ranges`. With `details`, it also finds how long each game lasts.
pub fn solve<S: Screens>(
    game: &mut S,
    ranges: &Ranges,
    details: bool,
) -> Result<Slice<Worth>, Failure> {
    let grammar = game.grammar(None)?;
    let note = note(game, &grammar, ranges);
    let cell = |values: &[Option<u64>]| Ok(worth(game, &grammar.query(values)?, details)?);
    fill(ranges, |index| grammar.label(index), note, cell)
}

/// A slice with what `cell` makes of each query's values. `label` names the value at an index.
pub fn fill<T>(
    ranges: &Ranges,
    label: impl Fn(usize) -> String,
    note: Option<String>,
    mut cell: impl FnMut(&[Option<u64>]) -> Result<Option<T>, Failure>,
) -> Result<Slice<T>, Failure> {
    let (across, up) = axes(ranges)?;
    let mut values = ranges.values.clone();
    let mut rows = Vec::new();
    for y in up.map_or(0..=0, |up| up.range.clone()) {
        if let Some(up) = up {
            values[up.index] = Some(y);
        }
        let mut row = Vec::new();
        for x in across.range.clone() {
            values[across.index] = Some(x);
            row.push(cell(&values)?);
        }
        rows.push(row);
    }
    let axis = |it: &Varying| Axis::new(label(it.index), it.range.clone());
    Ok(Slice {
        across: axis(across),
        up: up.map(axis),
        rows,
        note,
    })
}

/// The value that runs across a chart, and the one that runs up it.
fn axes(ranges: &Ranges) -> Result<(&Varying, Option<&Varying>), Failure> {
    let (across, up) = match &ranges.varying[..] {
        [across] => (across, None),
        [across, up] => (across, Some(up)),
        all => {
            return Err(Failure::Input(format!(
                "a chart draws one or two ranges, not {}; give the others one value each",
                all.len()
            )));
        }
    };
    let most = if up.is_some() { MAX_SIDE } else { MAX_STRIP };
    for varying in &ranges.varying {
        slice::check_size(&varying.range, most)?;
    }
    Ok((across, up))
}

fn worth<S: Screens>(
    game: &mut S,
    query: &<S::Grammar as Grammar>::Query,
    details: bool,
) -> Result<Option<Worth>, Fault> {
    if !game.is_position(query) {
        return Ok(None);
    }
    game.reach(query, details, None)?;
    Ok(Some(game.worth(&game.position(query))))
}

/// `With c = 3, most = n - 1.`
fn note<S: Screens>(game: &S, grammar: &S::Grammar, ranges: &Ranges) -> Option<String> {
    let mut settings = Vec::new();
    for (index, value) in ranges.values.iter().enumerate() {
        let varies = ranges.varying.iter().any(|it| it.index == index);
        if let Some(value) = value.filter(|_| !varies) {
            settings.push(format!("{} = {value}", grammar.label(index)));
        }
    }
    settings.extend(game.defaults_used(&ranges.values));
    (!settings.is_empty()).then(|| format!("With {}.", settings.join(", ")))
}

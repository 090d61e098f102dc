//! What is particular to piles with custom rules: which numbers make piles, and what a table covers.

use super::Piles;
use crate::families::custom::{Custom, NimValues};
use crate::format::keys::START;
use crate::format::{Draft, Origin};
use crate::game::{Error, Progress, QueryError};

/// The largest [`unit`] that is looked for.
const MAX_UNIT: u64 = 1 << 16;

/// The piles that the `given` numbers stand for, where `None` is a default. A single pile may leave
/// out its last ones. The error is the cause and the fix.
pub fn whole_piles(rules: &Custom, given: &[Option<u64>]) -> Result<Vec<u64>, String> {
    check_count(rules, given.len()).map_err(|error| match error {
        QueryError::Length { given, .. } => rules.wrong_count(given).to_string(),
        _ => error.to_string(),
    })?;
    let mut numbers = Vec::with_capacity(given.len());
    for pile in given.chunks(rules.numbers.len()) {
        let whole = rules.fill(|place| pile.get(place).copied().flatten());
        numbers.extend(whole.map_err(|refusal| refusal.to_string())?);
    }
    Ok(numbers)
}

fn check_count(rules: &Custom, given: usize) -> Result<(), QueryError> {
    let width = rules.numbers.len();
    if (1..rules.fewest()).contains(&given) {
        return Err(QueryError::Length {
            given,
            least: rules.fewest(),
            most: width,
        });
    }
    if given > width && !given.is_multiple_of(width) {
        return Err(QueryError::PartOfPile { given, width });
    }
    Ok(())
}

fn all_given(numbers: &[u64]) -> Vec<Option<u64>> {
    numbers.iter().copied().map(Some).collect()
}

/// [`whole_piles`], for a question to a table.
pub fn check_shape(rules: &Custom, numbers: &[u64]) -> Result<Vec<u64>, QueryError> {
    check_count(rules, numbers.len())?;
    whole_piles(rules, &all_given(numbers)).map_err(|_| QueryError::NotCovered)
}

pub fn read_start(rules: &Custom, draft: &Draft) -> Result<Vec<u64>, Error> {
    let Some(entry) = draft.get(START.name) else {
        // If every number has a default, that one pile is a start.
        return Ok(rules.position(&[]).unwrap_or_default());
    };
    // The bound is not on numbers that have a default.
    let has_defaults = rules.numbers.iter().any(|it| it.default.is_some());
    let largest = draft.up_to()?.filter(|_| !has_defaults);
    whole_piles(rules, &all_given(&draft.start(largest)?)).map_err(|why| entry.origin.error(why))
}

/// What the piles of a start are measured in: the least power of 2 of which three make a pile that
/// has a move. It is 1 if there is none, up to the first pile that is refused.
pub fn unit(rules: &Custom) -> u64 {
    let mut values = NimValues::new(rules.clone());
    for unit in (0..=MAX_UNIT.ilog2()).map(|power| 1 << power) {
        let Ok(pile) = rules.fill_chosen(|_| 3 * unit) else {
            continue;
        };
        if values.solve(&pile, &mut |_, _| {}).is_err() {
            break;
        }
        if values.moves(&pile, None).next().is_some() {
            return unit;
        }
    }
    1
}

/// Whether each of the piles that have these `numbers` is solved.
pub fn are_solved(values: &NimValues, numbers: &[u64]) -> bool {
    let mut piles = numbers.chunks(values.rules.numbers.len());
    piles.all(|pile| values.value(pile).is_some())
}

/// Solves what a table covers: the piles up to `up_to`, those of `start`, and all that they reach.
pub fn complete(
    values: &mut NimValues,
    rules: &Piles,
    progress: Progress<'_>,
) -> Result<(), Error> {
    let refused = |refusal| Origin::Code.error(refusal);
    match rules.up_to {
        Some(up_to) => values.solve_up_to(up_to, progress).map_err(refused)?,
        None if rules.start.is_empty() => return Err(Error::Unbounded),
        None => {}
    }
    values.solve(&rules.start, progress).map_err(refused)?;
    let empty = "a default is negative at every pile up to `up_to`; raise that";
    let first = values.solved().next();
    first.map(drop).ok_or_else(|| Origin::Code.error(empty))
}

/// Refuses a `feature` that takes a position for a list of sizes, unless a pile is one number.
pub fn need_one_number(rules: &Piles, feature: &str) -> Result<(), Error> {
    match rules.width() {
        1 => Ok(()),
        width => Err(Origin::Code.error(format!(
            "{feature} needs piles of one number, but these have {width}; generate code without \
             it, and XOR the `nim_value` of each pile"
        ))),
    }
}

//! Solves custom games exactly.
//!
//! The [`search`] walks each position's moves with a [`cursor`], and keeps a [`cell`] for each
//! position in the [`store`]. Long loops go faster in a [`sweep`], on [`lanes`].

mod cell;
mod cursor;
mod lanes;
mod search;
mod sparse;
mod store;
mod sweep;

use super::Custom;
use super::refusal::{MAX_BYTES, Refusal};
use super::rules::{signed, unsigned};
use crate::game::Progress;
pub use cell::Outcome;
use cursor::{Cursor, Step};
use search::Search;
use sparse::Sparse;
pub use store::Store;

/// Solves `position` and all that it reaches.
pub fn solve(
    rules: &Custom,
    store: &mut Store,
    position: &[u64],
    progress: Progress<'_>,
) -> Result<(), Refusal> {
    Search::new(rules, store, progress).solve(signed(position))
}

/// Solves each position whose numbers without a default are at most `up_to`, and whose others
/// have their defaults. Where a default is negative, there is no such position.
pub fn solve_up_to(
    rules: &Custom,
    store: &mut Store,
    up_to: u64,
    progress: Progress<'_>,
) -> Result<(), Refusal> {
    let side = up_to.saturating_add(1);
    let count = side.saturating_pow(rules.chosen().count() as u32);
    if count > (MAX_BYTES / size_of::<cell::Cell>()) as u64 {
        return Err(Refusal::Memory);
    }
    let mut search = Search::new(rules, store, progress);
    for index in 0..count {
        let mut weight = count;
        let position = rules.fill(|place| {
            rules.numbers[place].default.is_none().then(|| {
                weight /= side;
                index / weight % side
            })
        });
        match position {
            Err(Refusal::NegativeDefault { .. }) => {}
            position => search.solve(signed(&position?))?,
        }
        search.advance(index, count)?;
    }
    Ok(())
}

/// Each `wanted` position that one move from `position` can leave, once, in the order written.
///
/// It ends early at a fault, which no solved position has.
pub fn successors(
    rules: &Custom,
    position: &[u64],
    wanted: impl Fn(&[i64]) -> bool,
) -> impl Iterator<Item = Vec<u64>> {
    let (mut slots, mut next) = (signed(position), signed(position));
    let is_on = rules.ending(&slots) == Ok(None);
    slots.resize(cursor::slot_count(rules), 0);
    let (mut cursor, mut seen) = (Cursor::default(), Sparse::new(next.len()));
    std::iter::from_fn(move || {
        loop {
            match is_on.then(|| cursor.step(rules, &mut slots, &mut next, &mut 0))? {
                Ok(Step::Move) if wanted(&next) && seen.place(&next).is_none() => {
                    seen.push(&next, cell::UNSEEN);
                    return Some(unsigned(&next));
                }
                Ok(Step::Move | Step::Nothing) => {}
                Ok(Step::End) | Err(_) => return None,
            }
        }
    })
}

/// Visits each way to move from a solved `position`, with its rule's index. Gives the steps taken.
pub fn each_way(rules: &Custom, position: &[u64], mut visit: impl FnMut(usize, &[u64])) -> u64 {
    let (mut slots, mut next, mut left) = (signed(position), signed(position), position.to_vec());
    let is_on = rules.ending(&slots) == Ok(None);
    slots.resize(cursor::slot_count(rules), 0);
    let (mut cursor, mut steps) = (Cursor::default(), 1);
    while let Some(Ok(step @ (Step::Move | Step::Nothing))) =
        is_on.then(|| cursor.step(rules, &mut slots, &mut next, &mut steps))
    {
        if matches!(step, Step::Move) {
            (left.iter_mut().zip(&next)).for_each(|(to, &from)| *to = from as u64);
            visit(cursor.rule(), &left);
        }
    }
    steps
}

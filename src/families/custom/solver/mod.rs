//! Solves custom games exactly.
//!
//! The [`search`] walks each position's moves with a [`cursor`], and keeps a [`cell`] for each
//! position in the [`store`]. Long loops go faster in a [`sweep`], on [`lanes`]
//! or along [`lines`]. [`moves`] lists the moves of a position once it is solved.

mod cell;
mod cursor;
mod lanes;
mod lines;
mod moves;
mod search;
mod sparse;
mod store;
mod sweep;

use super::Custom;
use super::refusal::{MAX_BYTES, Refusal};
use super::rules::signed;
use crate::game::Progress;
pub use cell::Outcome;
pub use moves::{Wanted, each_way, successors};
use search::Search;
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

//! Solves custom games exactly.
//!
//! Three parts do it. The [`search`] walks the positions, a [`Valuation`](search::Valuation) gives
//! each one its value, and the [`meter`] counts the work. The valuation is [`lengths`], which
//! weighs every move, or [`first_win`], which stops at one that wins. On several piles it is in [`nim`].
//!
//! A [`cursor`] steps through one position's moves, and long loops go faster in a [`sweep`]. The
//! [`store`] keeps a [`cell`] for each position, and [`moves`] lists the moves of a solved one.

mod cell;
mod cursor;
mod first_win;
mod known;
mod lengths;
mod memory;
mod meter;
mod moves;
#[cfg(feature = "cli")]
mod names;
mod nim;
mod nudge;
mod repeats;
mod search;
mod stack;
mod store;
mod sweep;
mod ways;

use super::Custom;
use super::refusal::{MAX_BYTES, Refusal};
use super::rules::signed;
use crate::game::Progress;
pub use cell::Outcome;
pub use first_win::Winners;
use known::{Finished, Known};
use lengths::Lengths;
pub use moves::{Wanted, each_way, outcome, successors};
#[cfg(feature = "cli")]
pub use names::{moves_called, name_moves};
pub use nim::NimValues;
pub use repeats::Repeats;
use search::{Search, Valuation};
pub use store::Store;

/// Solves `position` and all that it reaches, to answer a question in at most so many `steps`.
pub fn solve_within(
    rules: &Custom,
    store: &mut Store,
    position: &[u64],
    steps: u64,
    progress: Progress<'_>,
) -> Result<(), Refusal> {
    let mut known = Known::new(rules, store, progress);
    known.meter.limit_to(steps);
    Search::new(known, Lengths::new(rules, Finished::Dropped)).solve(&signed(position))
}

/// The same for a table, which must hold the finished games too.
pub fn solve(
    rules: &Custom,
    store: &mut Store,
    start: &[u64],
    progress: Progress<'_>,
) -> Result<(), Refusal> {
    let known = Known::new(rules, store, progress);
    Search::new(known, Lengths::new(rules, Finished::Kept)).solve(&signed(start))
}

/// Solves each position whose numbers without a default are at most `up_to`, and whose others
/// have their defaults. Where a default is negative, there is no such position.
pub fn solve_up_to(
    rules: &Custom,
    store: &mut Store,
    up_to: u64,
    progress: Progress<'_>,
) -> Result<(), Refusal> {
    let known = Known::new(rules, store, progress);
    search_up_to(
        Search::new(known, Lengths::new(rules, Finished::Kept)),
        up_to,
    )
}

fn search_up_to(mut search: Search<'_, impl Valuation>, up_to: u64) -> Result<(), Refusal> {
    let rules = search.known.rules;
    let side = up_to.saturating_add(1);
    let count = side.saturating_pow(rules.chosen().count() as u32);
    if count > (MAX_BYTES / size_of::<cell::Cell>()) as u64 {
        return Err(Refusal::Memory);
    }
    for index in 0..count {
        // The chosen numbers are the digits of `index`, in the base `side`.
        let mut weight = count;
        let position = rules.fill_chosen(|_| {
            weight /= side;
            index / weight % side
        });
        match position {
            Err(Refusal::NegativeDefault { .. }) => {}
            position => search.solve(&signed(&position?))?,
        }
        search.known.meter.finish_root(index, count);
        search.known.check()?;
    }
    Ok(())
}

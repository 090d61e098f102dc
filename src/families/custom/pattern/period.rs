//! The period of a proven pattern in one number.
//!
//! A stretch far out suggests the period. Automata then find every `n` whose verdict differs from
//! that of `n + period`, and the last of those shows where the repeat starts.

use std::cmp::Ordering;

use super::statement::{after, before};
use crate::automata::{Automaton, Budget, Linear, Role, Spent};
use crate::game::repeat;
use crate::storage::Cycle;

/// The longest period that is looked for.
const LONGEST: usize = 1 << 16;

/// The latest start that is looked for, which is where the stretch lies.
const LATEST: u64 = 1 << 31;

/// The shortest cycle of `losing`, which has one track, from its earliest start.
pub fn find(losing: &Automaton, budget: &mut Budget) -> Option<Cycle> {
    // A period has a factor of at most the states, and one that divides a weight of no more digits.
    let states = losing.states();
    let weight = usize::from(losing.digits().radix()).saturating_pow(states as u32);
    let window = weight.saturating_mul(states).min(LONGEST);
    let stretch = Vec::from_iter((LATEST..).take(2 * window).map(|n| losing.accepts(&[n])));
    let period = repeat::by_window(&stretch, window, window)?.period;
    let start = start(losing, period, budget).ok()??;
    Some(Cycle::new(start as usize, period as usize))
}

/// From where on `losing` has this `period`, if it does by [`LATEST`].
fn start(losing: &Automaton, period: u32, budget: &mut Budget) -> Result<Option<u64>, Spent> {
    let mut test = |form: Linear, constant: u64, passes: fn(Ordering) -> bool| {
        let form = form
            .minus(&Linear::constant(constant as i64))
            .ok_or(Spent)?;
        Automaton::linear(losing.digits(), &form, passes, budget)
    };
    let gap = Linear::sum([(after(0), 1), (before(0), -1)]);
    let is_one_lap = test(gap, period.into(), Ordering::is_eq)?;
    let is_late = test(Linear::track(before(0)), LATEST, Ordering::is_ge)?;

    let later_loses = is_one_lap.and(&losing.renamed(|_| after(0)), budget)?;
    let misfits = later_loses.exists(after(0), budget)?.xor(losing, budget)?;
    if !misfits.and(&is_late, budget)?.is_empty() {
        return Ok(None);
    }
    let last = misfits.solutions(vec![Role::DownFrom(LATEST)]).next();
    Ok(Some(last.map_or(0, |numbers| numbers[0] + 1)))
}

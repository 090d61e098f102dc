//! Grows the solver's lists within its limit, and within what the system will give.

use crate::families::custom::refusal::Refusal;

/// How many items of `bytes` each to add to a full list of `count`, with `room` bytes to spare.
pub fn growth(count: usize, bytes: usize, room: usize) -> Result<usize, Refusal> {
    match (count / 4 + 64).min(room / bytes) {
        0 => Err(Refusal::Memory),
        more => Ok(more),
    }
}

/// Makes room for `more` items, or refuses where a plain `reserve` would abort the program.
pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), Refusal> {
    list.try_reserve_exact(more).map_err(|_| Refusal::System)
}

//! The proof that a sequence repeats, when each item follows from a window of those before it.
//!
//! If a window occurs twice, everything after the second copy repeats what followed the first.

use crate::storage::Cycle;

/// The shortest cycle that `items` prove, from its earliest start. Each item from `from` on must
/// be one function of the `window` before it.
pub fn by_window<T: Copy + Eq + Into<u64>>(
    items: &[T],
    window: usize,
    from: usize,
) -> Option<Cycle> {
    let period = last_repeat(items.get(from - window..)?, window)?;
    let differs = |&n: &usize| items[n] != items[n + period];
    let last_misfit = (0..items.len() - period).rfind(differs);
    Some(Cycle::new(last_misfit.map_or(0, |n| n + 1), period))
}

/// How far back the final `window` of `items` last occurred.
fn last_repeat<T: Copy + Eq + Into<u64>>(items: &[T], window: usize) -> Option<usize> {
    // A rolling hash, since comparing long windows of like items would take quadratic time.
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let push = |hash: u64, item: &T| hash.wrapping_mul(BASE).wrapping_add((*item).into());
    let from = items.len().checked_sub(window)?;
    let last = &items[from..];
    let wanted = last.iter().rev().fold(0, push);
    // What an item has been multiplied by when it leaves the window.
    let weight = BASE.wrapping_pow(window as u32);
    let mut hash = wanted;
    for at in (0..from).rev() {
        let leaving: u64 = items[at + window].into();
        hash = push(hash, &items[at]).wrapping_sub(weight.wrapping_mul(leaving));
        if hash == wanted && items[at..][..window] == *last {
            return Some(from - at);
        }
    }
    None
}

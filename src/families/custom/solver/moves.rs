//! The moves of a solved position. A list would end early at a fault, but none has one.

use std::collections::{HashMap, HashSet};

use super::cell::{self, Cell, NO_MOVE, Outcome, UNSEEN};
use super::cursor::Step;
use super::store::Store;
use super::ways::Ways;
use crate::families::custom::Custom;
use crate::families::custom::rules::{signed, unsigned};

#[derive(Clone, Copy)]
pub enum Wanted {
    All,
    Winning,
    Best,
}

/// The result at a position that is solved, or where `wins_if` or `loses_if` ends the game.
pub fn outcome(rules: &Custom, store: &Store, position: &[u64]) -> Option<Outcome> {
    cell::outcome(cell_of(rules, store, &signed(position)))
}

fn cell_of(rules: &Custom, store: &Store, position: &[i64]) -> Cell {
    match store.cell(position) {
        UNSEEN => rules
            .ending(position)
            .ok()
            .flatten()
            .map_or(UNSEEN, cell::over),
        cell => cell,
    }
}

/// Each `wanted` position that one move from `position` can leave, once, in the order written.
pub fn successors(
    rules: &Custom,
    store: &Store,
    position: &[u64],
    wanted: Wanted,
) -> impl Iterator<Item = Vec<u64>> {
    let mut next = signed(position);
    let worst = worst_wanted(wanted, store.outcome(&next));
    let worst = worst.filter(|_| rules.ending(&next) == Ok(None));
    let mut ways = Ways::new(rules, &next);
    let mut seen = Seen::default();
    std::iter::from_fn(move || {
        let worst = worst?;
        let is_wanted = |next: &[i64]| {
            worst == NO_MOVE || (cell::LOST..=worst).contains(&cell_of(rules, store, next))
        };
        loop {
            match ways.step(&mut next).ok()? {
                Step::End => return None,
                Step::Move if is_wanted(&next) => {
                    let is_new = seen.insert(&next, store);
                    if is_new {
                        return Some(unsigned(&next));
                    }
                }
                _ => {}
            }
            if worst != NO_MOVE {
                ways.skip_above(worst, store);
            }
        }
    })
}

/// The largest cell that a `wanted` move may leave, from a position with the outcome `now`.
fn worst_wanted(wanted: Wanted, now: Option<Outcome>) -> Option<Cell> {
    match wanted {
        Wanted::All => Some(NO_MOVE),
        Wanted::Winning => now.filter(|now| now.wins).map(|_| cell::SLOWEST_LOSS),
        Wanted::Best => now.filter(|now| now.length > 0).map(cell::after),
    }
}

/// The positions that a list has given. There may be many millions, so each takes about a bit.
#[derive(Default)]
struct Seen {
    /// A bit for each of 64 places in the store that lie side by side.
    places: HashMap<usize, u64>,
    /// Those that the store lacks.
    others: HashSet<Vec<i64>>,
}

impl Seen {
    /// Whether `position` is new.
    fn insert(&mut self, position: &[i64], store: &Store) -> bool {
        let Some(place) = store.place(position) else {
            return self.others.insert(position.to_vec());
        };
        let word = self.places.entry(place / 64).or_default();
        let bit = 1 << (place % 64);
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}

/// Visits each way to move from `position`, with its rule's index. Gives how many it tried.
pub fn each_way(rules: &Custom, position: &[u64], mut visit: impl FnMut(usize, &[u64])) -> u64 {
    let mut next = signed(position);
    let mut tried = 1;
    if rules.ending(&next) != Ok(None) {
        return tried;
    }
    let mut ways = Ways::new(rules, &next);
    while let Ok(step @ (Step::Move | Step::Nothing)) = ways.step(&mut next) {
        tried += 1;
        if step == Step::Move {
            visit(ways.rule(), bytemuck::cast_slice(&next));
        }
    }
    tried
}

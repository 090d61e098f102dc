//! TwentyOne's tables: the phf map, the compact counts and the exact odds.

use std::collections::BTreeSet;

use super::{File, source};
use crate::builtin::shared::{TWENTY_ONE, map, odds};
use crate::families::counting::chances::Chances;
use crate::families::counting::slots::{self, by_slot};
use crate::storage::pack::{CellsBuf, TrieBuf};

/// Every table.
pub fn files() -> [File; 3] {
    let chances = Chances::<u64>::new(TWENTY_ONE, &mut |_, _| {});
    let counts = slots::counts(TWENTY_ONE, |position| chances.best_count(position));
    let counts = TrieBuf::smallest(&counts);
    [
        ("map.rs", every_answer(&chances).into()),
        ("counts.rs", source::trie(&counts).into()),
        ("odds.rs", first_odds(&chances).into()),
    ]
}

/// A `phf::Map` expression.
fn every_answer(chances: &Chances<u64>) -> String {
    let mut entries = phf_codegen::Map::new();
    // The order is fixed, so every build writes the same map.
    for position in TWENTY_ONE.positions() {
        let count = chances.best_count(position);
        entries.entry(map::Pair::new(position).key(), count.to_string());
    }
    entries.build().to_string()
}

/// A `(Trie, Cells)` expression: each slot's place in a list of the distinct odds, and that list.
fn first_odds(chances: &Chances<u64>) -> String {
    let words = by_slot(TWENTY_ONE, |position| {
        // Saying the target loses. The lookup knows that, so these positions can share slot 0.
        let says_target = position.last + 1 == TWENTY_ONE.target;
        let numerator = if says_target {
            0
        } else {
            *chances.risk(position, 1)
        };
        odds::pack(numerator, TWENTY_ONE.target.into()).expect("the odds outgrow their word")
    });
    let distinct = Vec::from_iter(BTreeSet::from_iter(words.iter().copied()));
    let place = |word: &u32| distinct.partition_point(|other| other < word) as u32;
    let places = TrieBuf::smallest(&words.iter().map(place).collect::<Vec<_>>());
    let values = CellsBuf::new(&distinct);
    format!("({}, {})", source::trie(&places), source::cells(&values))
}

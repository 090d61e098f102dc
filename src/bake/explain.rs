//! The tables that say why a move is best: game lengths and exact odds.

use std::collections::BTreeSet;

use super::source;
use crate::layout::growth::Column;
use crate::layout::odds;
use crate::pack::by_slot;
use crate::pack::cells::CellsBuf;
use crate::pack::trie::TrieBuf;
use crate::solve::counting::Solution;
use crate::solve::lengths::Lengths;

/// A `(&[Column], Cells)` expression.
pub fn calculator_lengths(proven: &[Lengths]) -> String {
    let mut columns = Vec::new();
    let mut lengths = Vec::new();
    for Lengths { growth, stored } in proven {
        let (offset, growth) = (lengths.len() as u32, *growth);
        columns.push(Column { offset, growth });
        lengths.extend(stored);
    }
    let columns = source::shared("Column", &columns);
    format!("({columns}, {})", source::cells(&CellsBuf::new(&lengths)))
}

/// A `(Trie, Cells)` expression: each slot's place in a list of the distinct odds, and that list.
pub fn twenty_one_odds(solution: &Solution<u64>) -> String {
    let words = by_slot(solution.rules, |last, skills| {
        let risk = *solution.risk(last, skills, 1);
        // Saying the target loses. The lookup knows that, so these positions can share slot 0.
        let numerator = if last + 1 == solution.rules.target {
            0
        } else {
            risk
        };
        odds::pack(numerator, solution.rules.target.into()).expect("the odds outgrow their word")
    });
    let distinct = Vec::from_iter(BTreeSet::from_iter(words.iter().copied()));
    let place = |word: &u32| distinct.partition_point(|other| other < word) as u32;
    let places = TrieBuf::smallest(&words.iter().map(place).collect::<Vec<_>>());
    let values = CellsBuf::new(&distinct);
    format!("({}, {})", source::trie(&places), source::cells(&values))
}

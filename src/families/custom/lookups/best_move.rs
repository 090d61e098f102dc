//! `best_move`. A move is stored as its place in a list of the changes that any best move makes,
//! which is short.

use std::collections::BTreeMap;

use super::outcomes::Outcomes;
use crate::codegen::Optimize;
use crate::codegen::code::{Block, Expr};
use crate::codegen::store::column;
use crate::game::Game;

/// The numbers that the best move leaves of these, whose slot is `slot`. With none, it returns.
pub fn next(
    b: &mut Block,
    table: &Outcomes<'_>,
    numbers: &[Expr],
    slot: &Expr,
    optimize: Optimize,
) -> Vec<Expr> {
    let Changes { places, by_slot } = Changes::new(table);
    let place = b.bind("change", column("changes", &by_slot, optimize).at(slot));
    b.when(place.is(0), Block::give_nothing);
    let mut next = Vec::new();
    for (index, (number, &range)) in numbers.iter().zip(&table.coverage.ranges).enumerate() {
        // Tables hold no signs, so a change is a rise and a fall, of which one is 0.
        let amount = |name: &str, sign: i64| {
            let mut amounts = vec![0; places.len()];
            for (change, &place) in &places {
                amounts[place as usize] = (change[index] * sign).max(0) as u64;
            }
            column(&format!("{name}{index}"), &amounts, optimize).at(&place)
        };
        let risen = (number + amount("rises", 1)).assume(range);
        next.push(risen.unchecked_sub(amount("falls", -1)).assume(range));
    }
    next
}

struct Changes {
    /// The place of each change. The first changes nothing, and stands for no move.
    places: BTreeMap<Vec<i64>, u32>,
    /// The place of each position's best move.
    by_slot: Vec<u32>,
}

impl Changes {
    fn new(table: &Outcomes<'_>) -> Self {
        let mut places = BTreeMap::from([(vec![0; table.coverage.ranges.len()], 0)]);
        let mut by_slot = vec![0; table.coverage.points.len()];
        for (at, _) in table.game.positions() {
            if let Some(next) = table.game.best_move(&at) {
                let change = next.iter().zip(&at).map(|(&a, &b)| a as i64 - b as i64);
                let unused = places.len() as u32;
                by_slot[table.coverage.points.slot(&at)] =
                    *places.entry(change.collect()).or_insert(unused);
            }
        }
        Self { places, by_slot }
    }
}

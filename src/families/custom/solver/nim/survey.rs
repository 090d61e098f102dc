//! What generated code must know of the moves of all solved piles, beside their values.

use std::collections::HashSet;

use super::pieces::Pieces;
use super::{NimValues, ZERO};
use crate::families::custom::refusal::Refusal;
use crate::families::custom::solver::Repeats;
use crate::families::custom::solver::cell::Cell;
use crate::families::custom::solver::cursor::{Cursor, Step, copy, slot_count};
use crate::families::custom::solver::known::Known;
use crate::families::custom::solver::search::{Search, Status, Valuation};
use crate::families::custom::solver::store::Store;

/// The most ways to try in learning which rules never repeat a move: a few seconds' worth.
const SURVEYED_WAYS: u64 = 50_000_000;

/// Piles are counted only as far as this.
const MOST_PILES: u32 = 1 << 28;

impl NimValues {
    pub fn repeats(&self) -> Repeats {
        let rules = &self.rules;
        let mut repeats = Repeats::none(rules);
        let mut pieces = Pieces::new(rules);
        let mut slots = vec![0; slot_count(rules)];
        let mut tried = 0;
        for (pile, _) in self.solved() {
            copy(bytemuck::cast_slice(&pile), &mut slots[..pile.len()]);
            let mut cursor = Cursor::default();
            let mut seen = HashSet::new();
            let mut ways = 0;
            while let Ok(step @ (Step::Move | Step::Nothing)) =
                pieces.step(&mut cursor, rules, &mut slots)
            {
                tried += 1;
                if tried > SURVEYED_WAYS {
                    return Repeats::worst(rules);
                }
                if step == Step::Move {
                    ways += 1;
                    repeats.by_rule[cursor.rule()] |= !seen.insert(pieces.fingerprint());
                }
            }
            repeats.most_ways = repeats.most_ways.max(ways);
        }
        repeats
    }

    /// The most piles that the solved ones with these `numbers` can become. `None` if that is too
    /// many to count.
    pub fn most_piles(&self, numbers: &[u64]) -> Option<u64> {
        let rules = &self.rules;
        let mut store = Store::new(rules.numbers.len());
        let mut progress = |_, _| {};
        let known = Known::new(rules, &mut store, &mut progress);
        let mut search = Search::new(known, MostPiles(Pieces::new(rules)));
        let mut total = 0;
        for pile in numbers
            .chunks(rules.numbers.len())
            .map(bytemuck::cast_slice)
        {
            search.solve(pile).ok()?;
            total += u64::from(search.known.store.cell(pile) - ZERO);
        }
        (total < MOST_PILES.into()).then_some(total)
    }
}

/// The valuation that gives a pile the most piles that it can become.
struct MostPiles(Pieces);

#[derive(Default)]
struct Frame {
    cursor: Cursor,
    /// Whether the cursor's last move is still to be counted.
    has_waited: bool,
    most: u32,
}

impl Valuation for MostPiles {
    type Frame = Frame;

    fn resume(
        &mut self,
        frame: &mut Frame,
        slots: &mut [i64],
        known: &mut Known<'_>,
    ) -> Result<Status, Refusal> {
        let Self(pieces) = self;
        loop {
            known.check()?;
            if std::mem::take(&mut frame.has_waited) {
                pieces.recall(frame.cursor, known.rules, slots)?;
            } else {
                let step = pieces.step(&mut frame.cursor, known.rules, slots)?;
                if step == Step::End {
                    return Ok(Status::Solved(ZERO + frame.most.clamp(1, MOST_PILES)));
                }
                known.meter.charge_move(frame.cursor.rule());
                if step == Step::Nothing {
                    continue;
                }
            }
            let Some(count) = pieces.joined_values(|a, b| a + b, frame.cursor, slots, known)?
            else {
                frame.has_waited = true;
                return Ok(Status::Waits);
            };
            frame.most = frame.most.max(count);
        }
    }

    fn learn(&mut self, _: &mut Frame, _: Cell) {}
}

//! What code that is generated from a pattern must know of the moves, since no search has seen them.

use std::cmp::Ordering;

use super::Pattern;
use super::finite::compare;
use super::relation::Relation;
use super::statement::{after, before, place_of};
use crate::automata::{Automaton, Budget, Linear, Role, Spent, Track, Transitions};

/// The most steps for one fact, which take a fraction of a second.
const STEPS: u64 = 50_000_000;

/// The most entries in the table of one [`Gauge`].
const MAX_ENTRIES: u64 = 1 << 16;

/// Tells whether some winning move of one rule leaves at least so much in one place. So halving
/// finds the most that any does.
pub struct Gauge {
    pub place: usize,
    /// The numbers that its automaton reads.
    pub inputs: Vec<Input>,
    pub table: Transitions,
}

#[derive(Clone, Copy)]
pub enum Input {
    /// The number in this place before the move.
    Before(usize),
    /// The number that the move must leave in this place, which an earlier gauge has found.
    After(usize),
    /// The least that it must leave in the gauge's own place.
    Least,
}

impl Pattern {
    /// Whether each rule may leave a position that an earlier one leaves too.
    pub fn overlaps(&self) -> &[bool] {
        &self.overlaps
    }

    /// The most that each number can be, at a position within `maxima` or one move after it. Moves
    /// that leave more than 64 bits are not seen.
    pub fn reach(&self, maxima: &[u64]) -> Vec<u64> {
        let role = |&track: &Track| match place_of(track) {
            place if track == before(place) => Role::UpTo(maxima[place]),
            _ => Role::UpTo(u64::MAX),
        };
        let mut reach = maxima.to_vec();
        for moves in &self.moves {
            let roles = Vec::from_iter(moves.automaton.tracks().iter().map(role));
            for place in moves.places() {
                let largest = moves.automaton.largest(after(place), roles.clone());
                reach[place] = reach[place].max(largest.unwrap_or(0));
            }
        }
        reach
    }

    /// Whether it is shown that no move raises the sum of the numbers times these `weights`.
    pub fn never_raises(&self, weights: &[i64]) -> bool {
        let mut budget = Budget::new(STEPS);
        self.moves.iter().all(|moves| {
            let raising = compare(moves, weights, Ordering::is_gt, &mut budget);
            raising.is_ok_and(|it| it.automaton.is_empty())
        })
    }

    /// For each rule that can win, a gauge for each number that it assigns to. `None` if they are
    /// too large.
    pub fn gauges(&self) -> Option<Vec<Vec<Gauge>>> {
        let mut budget = Budget::new(STEPS);
        let spare = before(self.losing.tracks().len());
        let rules = self.winning.iter().filter(|it| !it.automaton.is_empty());
        let gauges = rules.map(|winning| gauges(winning, spare, &mut budget).ok());
        gauges.collect()
    }
}

/// `spare` is a track that comes after all those of `winning`.
fn gauges(winning: &Relation, spare: Track, budget: &mut Budget) -> Result<Vec<Gauge>, Spent> {
    let input = |&track: &Track| match place_of(track) {
        _ if track == spare => Input::Least,
        place if track == before(place) => Input::Before(place),
        place => Input::After(place),
    };
    let digits = winning.automaton.digits();
    let mut moves = winning.automaton.clone();
    let mut gauges = Vec::new();
    // The last gauge reads all the other targets, and each one before it hides one more.
    for target in winning.targets.iter().rev() {
        let track = after(target.place);
        let excess = Linear::sum([(track, 1), (spare, -1)]);
        let is_enough = Automaton::linear(digits, &excess, Ordering::is_ge, budget)?;
        let gauge = moves.and(&is_enough, budget)?.exists(track, budget)?;
        let letters = u64::from(digits.radix()).saturating_pow(gauge.tracks().len() as u32);
        if letters.saturating_mul(gauge.states() as u64) > MAX_ENTRIES {
            return Err(Spent);
        }
        gauges.push(Gauge {
            place: target.place,
            inputs: gauge.tracks().iter().map(input).collect(),
            table: gauge.table(),
        });
        moves = moves.exists(track, budget)?;
    }
    gauges.reverse();
    Ok(gauges)
}

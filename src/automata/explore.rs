//! Builds an automaton from a description of its states, by finding all that its start reaches.

use super::automaton::{DEAD, State};
use super::numbering::Numbering;
use super::{Automaton, Budget, Digits, Spent, Track};

/// The steps that it costs to look a state up, besides one for each of its words.
const LOOKUP: usize = 8;

/// The same among so many `states`. A large table does not stay in the processor's cache.
pub fn lookup(states: usize) -> usize {
    LOOKUP * (1 + (states >> 14).min(3))
}

/// An automaton that is not yet built. It describes each state as a list of words, such as a pair
/// of other automata's states, or a set of them. The empty list is the dead state.
pub trait Machine {
    fn start(&mut self) -> Vec<u32>;

    /// Describes in `next`, which is empty, the state after `digit` on the track of `layer`.
    fn step(&mut self, layer: usize, state: &[u32], digit: u8, next: &mut Vec<u32>);

    /// The verdict of a state between two columns.
    fn accepts(&self, state: &[u32]) -> bool;

    /// The steps that a call of `step` costs for each word of its state.
    fn cost(&self) -> usize {
        1
    }
}

/// The minimal automaton for the valid words that `machine` accepts.
///
/// No machine need know that Fibonacci digits have no 11: each state gains a last word here, with a
/// bit for each track whose latest digit was 1.
pub fn explore(
    digits: Digits,
    tracks: Vec<Track>,
    machine: &mut impl Machine,
    budget: &mut Budget,
) -> Result<Automaton, Spent> {
    let width = tracks.len();
    if width > u32::BITS as usize {
        return Err(Spent);
    }
    let mut found = Vec::from_iter((0..width.max(1)).map(|_| Numbering::default()));
    for layer in &mut found {
        layer.number(&[]);
    }
    let start = number(&mut found[0], &mut machine.start(), 0);

    let radix = usize::from(digits.radix());
    let mut layers = vec![vec![DEAD; radix]; width];
    let mut state = Vec::new();
    let mut next = Vec::new();
    let mut held = 0;
    while let Some(layer) = (0..width).find(|&it| layers[it].len() < found[it].len() * radix) {
        while layers[layer].len() < found[layer].len() * radix {
            state.clear();
            state.extend_from_slice(found[layer].list((layers[layer].len() / radix) as State));
            let ones = state.pop().unwrap_or(0);
            let bit = u32::from(digits == Digits::Fibonacci) << layer;
            let after = &mut found[(layer + 1) % width];
            for digit in 0..digits.radix() {
                next.clear();
                if digit == 0 || ones & bit == 0 {
                    machine.step(layer, &state, digit, &mut next);
                }
                let known = after.len();
                let ones = if digit == 0 { ones & !bit } else { ones | bit };
                layers[layer].push(number(after, &mut next, ones));
                held += 1 + (after.len() - known) * next.len();
            }
            budget.charge(radix * (lookup(after.len()) + state.len() * machine.cost()))?;
            budget.hold(held)?;
        }
    }

    let verdict = |state: usize| match found[0].list(state as State) {
        [] => false,
        [described @ .., _] => machine.accepts(described),
    };
    let verdicts = (0..found[0].len()).map(verdict).collect();
    drop(found);
    let explored = Automaton {
        digits,
        tracks,
        layers,
        verdicts,
        start,
    };
    explored.minimised(budget)
}

#[inline]
fn number(layer: &mut Numbering, described: &mut Vec<u32>, ones: u32) -> State {
    if described.is_empty() {
        return DEAD;
    }
    described.push(ones);
    layer.number(described)
}

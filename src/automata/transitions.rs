//! An automaton as one table, which reads a whole column at a time.

use super::automaton::{DEAD, State};
use super::numbering::Numbering;
use super::{Automaton, Digits};

/// Start in state 0, and for each column from the most significant on, go to
/// `next[state * letters + letter]`. Any count of leading zeros will do.
///
/// A column's letter is its digits read as one number in the digits' radix, the first track's first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transitions {
    pub digits: Digits,
    pub letters: usize,
    pub next: Vec<u32>,
    /// For each state, whether the numbers that end there are accepted.
    pub accepts: Vec<bool>,
}

impl Automaton {
    /// How many states it can be in between two columns, the dead one among them.
    pub fn states(&self) -> usize {
        let radix = usize::from(self.digits.radix());
        let is_ever_dead = self.layers.iter().any(|it| it[radix..].contains(&DEAD));
        self.verdicts.len() - usize::from(!is_ever_dead && !self.is_empty())
    }

    pub fn table(&self) -> Transitions {
        let mut states = Numbering::default();
        states.number(&[self.start]);
        let mut next = Vec::new();
        let mut accepts = Vec::new();
        while accepts.len() < states.len() {
            let state = states.list(accepts.len() as u32)[0];
            accepts.push(self.verdicts[state as usize]);
            next.extend(
                self.after_each_column(state)
                    .iter()
                    .map(|&it| states.number(&[it])),
            );
        }
        Transitions {
            digits: self.digits,
            letters: next.len() / accepts.len(),
            next,
            accepts,
        }
    }

    /// Where each letter leads from `state`.
    fn after_each_column(&self, state: State) -> Vec<State> {
        (0..self.tracks.len()).fold(vec![state], |states, layer| {
            let row = |state| (0..self.digits.radix()).map(move |it| self.next(layer, state, it));
            states.into_iter().flat_map(row).collect()
        })
    }
}

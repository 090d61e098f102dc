//! Merges the states that no word tells apart, by Moore's method.
//!
//! At first the states are in two classes, by their verdicts. Two states part when some digit takes
//! them to different classes, until no more do.

use super::automaton::State;
use super::explore::lookup;
use super::numbering::Numbering;
use super::{Automaton, Budget, Spent};

impl Automaton {
    /// Classes are numbered in the order of their first states, so the dead state stays first.
    pub(super) fn minimised(self, budget: &mut Budget) -> Result<Self, Spent> {
        let width = self.tracks.len();
        if width == 0 {
            let holds = self.verdicts[self.start as usize];
            return Ok(Self::constant(self.digits, holds));
        }
        let classes = self.classes(budget)?;
        let radix = usize::from(self.digits.radix());
        let merge = |layer: usize| {
            let after = &classes[(layer + 1) % width];
            let rows =
                firsts(&classes[layer]).flat_map(|it| &self.layers[layer][it * radix..][..radix]);
            rows.map(|&next| after[next as usize]).collect()
        };
        Ok(Self {
            layers: (0..width).map(merge).collect(),
            verdicts: firsts(&classes[0]).map(|it| self.verdicts[it]).collect(),
            start: classes[0][self.start as usize],
            ..self
        })
    }

    /// The class of each state in each layer.
    fn classes(&self, budget: &mut Budget) -> Result<Vec<Vec<State>>, Spent> {
        let width = self.tracks.len();
        let radix = usize::from(self.digits.radix());
        let mut classes = vec![Vec::new(); width];
        classes[0].extend(self.verdicts.iter().map(|&it| State::from(it)));
        let mut signatures = Numbering::default();
        let mut signature = Vec::new();
        let mut count = 0;
        loop {
            // Backwards, so that one round looks a whole column further ahead.
            for layer in (0..width).rev() {
                let states = self.states_in(layer);
                budget.charge(states * (lookup(states) + radix))?;
                signatures.clear();
                let after = &classes[(layer + 1) % width];
                let classify = |(state, row): (usize, &[State])| {
                    signature.clear();
                    signature.extend(row.iter().map(|&next| after[next as usize]));
                    if layer == 0 {
                        signature.push(self.verdicts[state].into());
                    }
                    signatures.number(&signature)
                };
                let rows = self.layers[layer].chunks(radix).enumerate();
                classes[layer] = rows.map(classify).collect();
            }
            if signatures.len() == count {
                return Ok(classes);
            }
            count = signatures.len();
        }
    }
}

/// The first state of each class. Classes are numbered as they are met.
fn firsts(classes: &[State]) -> impl Iterator<Item = usize> {
    let mut firsts = Vec::new();
    for (state, &class) in classes.iter().enumerate() {
        if class as usize == firsts.len() {
            firsts.push(state);
        }
    }
    firsts.into_iter()
}

//! The solver, as the teacher of a learner.
//!
//! A guess in the wrong digits leads to ever larger questions, whose cost only the solver knows. So
//! a question must be within reach, and the reach grows with the turns.

use std::collections::HashMap;

use crate::automata::{Budget, Spent, Teacher};

/// The reach on the first turn.
const FIRST_REACH: u64 = 1 << 14;

/// The most that the reach grows to.
const MAX_REACH: u64 = 1 << 36;

/// The steps that are charged for a new question.
const QUESTION: usize = 100;

pub struct Solver<'a> {
    ask: &'a mut dyn FnMut(&[u64]) -> Option<bool>,
    /// What `ask` said. A refusal is kept too, so that its work is not done again.
    answers: HashMap<Vec<u64>, Option<bool>>,
    /// The most positions that may lie at or below one that is asked about, in every number.
    reach: u64,
}

impl<'a> Solver<'a> {
    pub fn new(ask: &'a mut dyn FnMut(&[u64]) -> Option<bool>) -> Self {
        Self {
            ask,
            answers: HashMap::new(),
            reach: FIRST_REACH,
        }
    }

    pub fn reach_further(&mut self) {
        self.reach = MAX_REACH.min(4 * self.reach);
    }
}

/// The set is that of the losing positions.
impl Teacher for Solver<'_> {
    fn contains(&mut self, position: &[u64], budget: &mut Budget) -> Result<bool, Spent> {
        let wins = match self.answers.get(position) {
            Some(&known) => known,
            None => {
                let sides = position.iter().map(|number| number.saturating_add(1));
                if sides.fold(1, u64::saturating_mul) > self.reach {
                    return Err(Spent);
                }
                budget.charge(QUESTION)?;
                let wins = (self.ask)(position);
                self.answers.insert(position.to_vec(), wins);
                wins
            }
        };
        Ok(!wins.ok_or(Spent)?)
    }
}

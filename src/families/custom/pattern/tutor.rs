//! Puts a learner's questions to the solver, and remembers the answers.
//!
//! A guess in the wrong digits leads to ever larger questions, which could use up the solver before
//! the right digits had their turn. So a question must be within reach, which grows with the turns.

use std::collections::HashMap;

use super::relation::Relation;
use crate::automata::{Budget, Spent, Teacher};

/// About the steps that the solver takes for each position, and for each move from there.
const POSITION: u64 = 16;
const MOVE: u64 = 4;

/// The steps that are charged for a new question.
const QUESTION: usize = 100;

pub struct Tutor<'a> {
    ask: &'a mut dyn FnMut(&[u64]) -> Option<bool>,
    /// What `ask` said. A refusal is kept too, so that its work is not done again.
    answers: HashMap<Vec<u64>, Option<bool>>,
    /// The greatest [`Self::cost`] of a position that is asked about.
    pub reach: u64,
    relations: Vec<Relation>,
    /// For each count of bits, about the most moves from a position whose numbers have so many.
    breadths: Vec<u64>,
}

impl<'a> Tutor<'a> {
    pub fn new(ask: &'a mut dyn FnMut(&[u64]) -> Option<bool>, relations: Vec<Relation>) -> Self {
        Self {
            ask,
            answers: HashMap::new(),
            reach: 0,
            relations,
            breadths: vec![0],
        }
    }

    /// A guess at the steps that it takes to solve `position` and all below it.
    pub fn cost(&mut self, position: &[u64]) -> u64 {
        let largest = position.iter().copied().max().unwrap_or(0);
        let bits = (u64::BITS - largest.leading_zeros()) as usize;
        for known in self.breadths.len()..=bits {
            let corner = vec![1 << (known - 1); position.len()];
            let counts = self.relations.iter().map(|it| it.count(&corner));
            let breadth = counts.fold(0, u64::saturating_add);
            self.breadths.push(breadth.max(self.breadths[known - 1]));
        }
        let each = self.breadths[bits]
            .saturating_mul(MOVE)
            .saturating_add(POSITION);
        let sides = position.iter().map(|number| number.saturating_add(1));
        sides.fold(each, u64::saturating_mul)
    }
}

/// The set is that of the losing positions.
impl Teacher for Tutor<'_> {
    fn contains(&mut self, position: &[u64], budget: &mut Budget) -> Result<bool, Spent> {
        let wins = match self.answers.get(position) {
            Some(&known) => known,
            None => {
                if self.cost(position) > self.reach {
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

//! The smallest positions, which a guess must fit before anything dearer is tried.

use std::cmp::Ordering;

use super::tutor::Tutor;
use crate::automata::{Budget, Learner, Spent, Teacher};

/// There are at least so many examples, and about so many at most.
const FEWEST: usize = 64;
const MOST: usize = 1 << 16;

/// No number in an example is past this.
const LARGEST: u64 = 2047;

pub struct Examples {
    width: usize,
    /// They are all the positions whose numbers are below this.
    pub side: u64,
    /// How many there should be, which `side` keeps up with.
    wanted: usize,
    /// In the order of their largest numbers.
    positions: Vec<Vec<u64>>,
    /// Whether each loses, as far as that has been asked.
    loses: Vec<bool>,
    /// The one to try next. They are tried round and round.
    next: usize,
    /// How many in a row the guess has fitted.
    fitted: usize,
}

impl Examples {
    pub fn new(width: usize) -> Self {
        let mut examples = Self {
            width,
            side: 0,
            wanted: 0,
            positions: Vec::new(),
            loses: Vec::new(),
            next: 0,
            fitted: 0,
        };
        examples.add(FEWEST);
        examples
    }

    pub fn add(&mut self, more: usize) {
        self.wanted = MOST.min(self.wanted + more);
        while self.positions.len() < self.wanted && self.side <= LARGEST {
            self.positions.extend(shell(self.width, self.side));
            self.side += 1;
            self.fitted = 0;
        }
    }

    /// Corrects `learner` until it fits them all.
    pub fn teach(
        &mut self,
        learner: &mut Learner,
        tutor: &mut Tutor<'_>,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        while self.fitted < self.positions.len() {
            let position = &self.positions[self.next];
            if self.next == self.loses.len() {
                self.loses.push(tutor.contains(position, budget)?);
            }
            let was_wrong = learner.learn(position, self.loses[self.next], tutor, budget)?;
            self.fitted = if was_wrong { 1 } else { self.fitted + 1 };
            self.next = (self.next + 1) % self.positions.len();
        }
        Ok(())
    }
}

/// The positions whose largest number is `largest`.
fn shell(width: usize, largest: u64) -> Vec<Vec<u64>> {
    let mut shell = Vec::new();
    // Each is made once, for the first of its places that holds the largest.
    for first in 0..width {
        let mut starts = vec![Vec::new()];
        for place in 0..width {
            let numbers = match place.cmp(&first) {
                Ordering::Less => 0..largest,
                Ordering::Equal => largest..largest + 1,
                Ordering::Greater => 0..largest + 1,
            };
            let longer =
                |start: Vec<u64>| numbers.clone().map(move |it| [&start[..], &[it]].concat());
            starts = starts.into_iter().flat_map(longer).collect();
        }
        shell.extend(starts);
    }
    shell
}

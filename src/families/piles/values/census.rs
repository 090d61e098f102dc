//! How often each value occurs, and where it first does.

use std::cmp::Reverse;

/// How many of the first piles with each value are remembered.
const FIRSTS: usize = 24;

/// How many values count as frequent.
const FREQUENT: usize = 32;

/// A summary of the values solved so far.
#[derive(Debug)]
pub struct Census {
    /// For each value, how many even and how many odd piles have it.
    pub counts: Vec<[u32; 2]>,
    /// For each value, the first few piles that have it. Pile 0 is no pile, and is left out.
    pub firsts: Vec<Vec<u32>>,
}

impl Census {
    /// The census of no piles.
    pub fn new() -> Self {
        Self {
            counts: vec![[0; 2]],
            firsts: vec![Vec::new()],
        }
    }

    /// A power of two that is above every value, and so above the XOR of any two.
    pub fn width(&self) -> usize {
        self.counts.len()
    }

    /// Counts the piles from `from` on.
    pub fn add(&mut self, values: &[u16], from: usize) {
        for (pile, &value) in values.iter().enumerate().skip(from.max(1)) {
            let value: usize = value.into();
            if value >= self.counts.len() {
                let width: usize = (value + 1).next_power_of_two();
                self.counts.resize(width, [0; 2]);
                self.firsts.resize(width, Vec::new());
            }
            self.counts[value][pile % 2] += 1;
            if self.firsts[value].len() < FIRSTS {
                self.firsts[value].push(pile as u32);
            }
        }
    }

    /// The values that occur most, the most frequent first.
    pub fn frequent(&self) -> Vec<u16> {
        let count = |value: u16| self.counts[usize::from(value)].iter().sum::<u32>();
        let all = (0..=u16::MAX).take(self.counts.len());
        let mut values: Vec<u16> = all.filter(|&value| count(value) > 0).collect();
        values.sort_by_key(|&value| Reverse(count(value)));
        values.truncate(FREQUENT);
        values
    }
}

//! The dynamic program of subtraction games.
//!
//! Row `n` is the set of keys that win with a pile of `n`. Whether a key wins does not
//! depend on the key before it, so one row answers for every last key.

use super::Subtraction;
use crate::game::Stuck;

/// When one key wins.
struct Condition {
    key: usize,
    replies: u32,
    /// The least pile on which the key can win, if there is one.
    from: Option<usize>,
}

/// The rows of a game, solved as far as they are asked for.
pub struct Rows {
    conditions: Vec<Condition>,
    rows: Vec<u32>,
}

impl Rows {
    pub fn new(rules: &Subtraction) -> Self {
        let conditions = rules.keys().iter().enumerate().map(|(index, &key)| {
            let replies = rules.allowed(Some(index));
            // Where being stuck wins, a key must leave the opponent a move.
            let must_leave = match rules.stuck {
                Stuck::Loses => Some(0),
                Stuck::Wins => rules.keys_in(replies).next(),
            };
            Condition {
                key: key as usize,
                replies,
                from: must_leave.map(|left| (key + left) as usize),
            }
        });
        Self {
            conditions: conditions.collect(),
            rows: Vec::new(),
        }
    }

    /// Solves the first `len` rows, and returns all that are solved.
    pub fn solve_to(&mut self, len: usize) -> &[u32] {
        self.rows.reserve_exact(len.saturating_sub(self.rows.len()));
        for n in self.rows.len()..len {
            let mut row = 0;
            for (index, c) in self.conditions.iter().enumerate() {
                if c.from.is_some_and(|from| n >= from) {
                    row |= u32::from(self.rows[n - c.key] & c.replies == 0) << index;
                }
            }
            self.rows.push(row);
        }
        &self.rows
    }

    /// From this row on, each row is the same function of the rows just before it.
    pub fn uniform_from(&self) -> usize {
        let thresholds = self.conditions.iter().map(|c| c.from.unwrap_or(c.key));
        thresholds.max().unwrap_or(0)
    }
}

//! Which rules may make a move that another way through the rules has made already.

use crate::families::custom::Custom;
use crate::families::custom::refusal::MAX_STEPS;

/// What a survey of the solved positions has shown.
pub struct Repeats {
    /// Whether each rule may leave what an earlier move from the same position left too.
    pub by_rule: Vec<bool>,
    /// No position has more ways to move.
    pub most_ways: u64,
}

impl Repeats {
    /// Before any position is surveyed.
    pub fn none(rules: &Custom) -> Self {
        Self {
            by_rule: vec![false; rules.moves.len()],
            most_ways: 0,
        }
    }

    /// What must be assumed where the moves are too many to survey.
    pub fn worst(rules: &Custom) -> Self {
        Self {
            by_rule: vec![true; rules.moves.len()],
            most_ways: MAX_STEPS,
        }
    }
}

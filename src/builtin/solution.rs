//! Recognises the rules of a built-in game, however they were given.

use super::shared::TWENTY_ONE;
use super::{calculator, twenty_one};
use crate::families::{AnyRules, AnySolution};

/// The solution of any `rules`. A built-in game's has its baked tables, and any other is unsolved.
pub fn solution(rules: AnyRules) -> AnySolution {
    match rules {
        AnyRules::Subtraction(rules) if calculator::game::is_played_by(&rules) => {
            AnySolution::Subtraction(Box::new(calculator::game::solution(rules)))
        }
        AnyRules::Counting(TWENTY_ONE) => {
            AnySolution::Counting(Box::new(twenty_one::game::solution()))
        }
        other => other.unsolved(),
    }
}

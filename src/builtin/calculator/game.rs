//! The calculator as a subtraction game: what it hands to that family.

use super::baked;
use crate::builtin::shared::{CALCULATOR, PAD_SIDE};
use crate::families::subtraction::{Baked, Skin, Solution, Subtraction};

const TABLES: Baked = Baked {
    fold: baked::compact::MOVES.fold,
    winning_set: |n| baked::full::winning_moves(n).to_set(),
    length: |n, column| baked::LENGTHS.get(n, column),
};

/// It has a display and a keypad, and no pile.
const SKIN: Skin = Skin {
    name: Some("The calculator game"),
    rules: Some(
        "Subtract a key from the display in turn. Each key must touch the one before it. \
         Whoever must go below 0 loses.",
    ),
    page_title: "title.calculator",
    page_rules: Some("rules.calculator"),
    keypad_columns: Some(PAD_SIDE),
    pile: "Display",
    pile_holds: "The display shows",
    in_the_pile: "on the display",
    take: "Press",
    choice: "key",
    moves: ["press", "presses"],
    may_follow: "touch",
    may_not_follow: "not adjacent",
    just_taken: "just pressed",
};

/// Whether these are the calculator's moves, whatever their bound and their start.
pub fn is_played_by(rules: &Subtraction) -> bool {
    rules.keys == CALCULATOR.keys
        && rules.replies == CALCULATOR.replies
        && rules.stuck == CALCULATOR.stuck
}

/// The solution of `rules` that pass [`is_played_by`].
pub fn solution(rules: Subtraction) -> Solution {
    Solution::baked(rules, TABLES, &SKIN)
}

//! The name and the rules of a game on several piles, in our own words.

use super::rules::{LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
use super::{Cuts, Piles};
use crate::families::subtraction::phrases;
use crate::game::{Stuck, words};
use crate::text::Joined;

/// `octal 0.77`, or `nim, where the last move loses`.
pub fn name(rules: &Piles) -> String {
    let game = match &rules.cuts {
        Cuts::Nim => "nim".to_owned(),
        Cuts::Subtraction(keys) => {
            format!("subtraction on several piles, keys {}", phrases::keys(keys))
        }
        Cuts::Octal(code) => format!("octal {code}"),
        Cuts::Grundy => "grundy".to_owned(),
        Cuts::Custom(_) => "a custom game on several piles".to_owned(),
    };
    match rules.stuck {
        Stuck::Loses => game,
        Stuck::Wins => game + ", where the last move loses",
    }
}

pub fn rules(rules: &Piles) -> String {
    let cuts = &rules.cuts;
    let moves = match cuts {
        Cuts::Nim => "take as many as you like from one row".to_owned(),
        Cuts::Subtraction(keys) => format!("take {} from one row", phrases::amounts(keys)),
        Cuts::Grundy => "split a row into two of different sizes".to_owned(),
        Cuts::Custom(pile) => format!(
            "change one pile, and leave no number below 0: {}",
            Joined(&pile.moves, "; or ")
        ),
        Cuts::Octal(_) => {
            Vec::from_iter((1..=7).filter_map(|digit| octal(cuts, digit))).join("; or ")
        }
    };
    let is_emptied = cuts.allow(1, [0, 0]) && cuts.allow(2, [0, 1]);
    let goal = words::goal(rules.stuck, is_emptied);
    format!("In your turn, {moves}. {goal}")
}

/// The moves that have this `digit`, if there are any.
fn octal(cuts: &Cuts, digit: u8) -> Option<String> {
    let takes = cuts.takes().filter(|take| take.digit == digit);
    let amounts = Vec::from_iter(takes.map(|take| take.amount));
    let places = [
        (LEAVES_NONE, "as a whole row"),
        (LEAVES_ONE, "from the end of a longer row"),
        (LEAVES_TWO, "from inside a row"),
    ];
    let places = places.iter().filter(|(bit, _)| digit & bit != 0);
    let place = match digit {
        7 => "side by side from anywhere in a row".to_owned(),
        _ => words::series(places.map(|(_, words)| words), "or"),
    };
    let take = |amounts| format!("take {} {place}", words::series(amounts, "or"));
    match &amounts[..] {
        [] => None,
        [0] => Some("split a row in two".to_owned()),
        [0, rest @ ..] => Some(format!("split a row in two; or {}", take(rest))),
        all => Some(take(all)),
    }
}

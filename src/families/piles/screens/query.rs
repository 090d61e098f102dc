//! How a query is typed.

use crate::term::input::{Fault, Grammar, Run, Shape, Target, loose, number, numbered};

/// Queries of a game with several piles: the size of each, of which there is at least one.
pub struct PileList;

impl Grammar for PileList {
    type Query = Vec<u64>;
    const ANSWER_NAMES: &[&str] = &[
        "wins",
        "nim_value",
        "move",
        "pile",
        "leaves",
        "winning_moves",
    ];

    fn form(&self) -> &str {
        "the piles, such as `3 4 5`"
    }

    fn shape(&self) -> Shape {
        Shape::List
    }

    fn place(&self, name: &str) -> Option<Target> {
        match &*loose(name) {
            name @ ("piles" | "pile" | "n") => Some((0, name == "piles")),
            // `pile0` must not be ignored. Here it clashes with `pile1`.
            name => Some((numbered(name, "pile")?.saturating_sub(1), false)),
        }
    }

    fn name(&self, index: usize) -> String {
        match index {
            0 => "the first pile (count from `pile1`, with no `pile0`)".to_owned(),
            _ => format!("`pile{}`", index + 1),
        }
    }

    fn plain(&self, line: &[u8]) -> Option<Run<Self>> {
        number::plain_list(line)
    }

    fn query(&self, first: u64, rest: &[&str]) -> Result<Vec<u64>, Fault> {
        number::list(first, rest)
    }

    fn set_first(piles: &mut Vec<u64>, first: u64) {
        piles[0] = first;
    }
}

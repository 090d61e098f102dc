//! How a query is typed.

use crate::term::input::{Fault, Grammar, Shape, Target, loose, number, numbered};

/// How many piles of a query have a name in `--where`.
const NAMED_PILES: usize = 8;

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
            "piles" => Some(Target::list_from(0)),
            "pile" | "n" => Some(Target::value(0)),
            // `pile0` must not be ignored. Here it clashes with `pile1`.
            name => Some(Target::value(numbered(name, "pile")?.saturating_sub(1))),
        }
    }

    fn label(&self, index: usize) -> String {
        format!("pile{}", index + 1)
    }

    fn name(&self, index: usize) -> String {
        match index {
            0 => "the first pile (count from `pile1`, with no `pile0`)".to_owned(),
            _ => format!("`{}`", self.label(index)),
        }
    }

    fn plain(&self, line: &[u8]) -> Option<Vec<u64>> {
        number::plain_list(line)
    }

    fn query(&self, values: &[Option<u64>]) -> Result<Vec<u64>, Fault> {
        Ok(values.iter().flatten().copied().collect())
    }
}

/// `n` for a single pile, and then `pile1`, `pile2` and so on.
pub fn names() -> Vec<String> {
    let numbered = (0..NAMED_PILES).map(|index| PileList.label(index));
    ["n".to_owned()].into_iter().chain(numbered).collect()
}

/// The pile that the name at this `index` of [`names`] stands for.
pub fn named(index: usize, piles: &[u64]) -> Result<u64, Fault> {
    match (index, piles) {
        (0, &[n]) => Ok(n),
        (0, _) => Err("`n` is a single pile; of several, write `pile1`, `pile2` and so on".into()),
        _ => {
            let missing = || format!("this query has no `pile{index}`; give more piles").into();
            piles.get(index - 1).copied().ok_or_else(missing)
        }
    }
}

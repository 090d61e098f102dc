//! How a query is typed.

use crate::families::custom::Custom;
use crate::term::input::{Fault, Grammar, Run, Shape, Target, loose, number};

/// Queries of a custom game: the numbers of a position, as far as they are given.
pub struct Numbers {
    names: Vec<String>,
    fewest: usize,
    form: String,
}

impl Numbers {
    pub fn new(rules: &Custom) -> Self {
        let names = Vec::from_iter(rules.numbers.iter().map(|number| number.name.clone()));
        let form = format!(
            "a position, as `{}`",
            names[..rules.fewest().max(1)].join(" ")
        );
        Self {
            names,
            fewest: rules.fewest(),
            form,
        }
    }
}

impl Grammar for Numbers {
    type Query = Vec<u64>;
    const ANSWER_NAMES: &[&str] = &["wins", "length", "move", "winning_moves"];

    fn form(&self) -> &str {
        &self.form
    }

    fn shape(&self) -> Shape {
        if self.names.len() == 1 {
            Shape::Number
        } else {
            Shape::List
        }
    }

    fn may_be_one_number(&self) -> bool {
        self.names.len() > 1 && self.fewest <= 1
    }

    fn place(&self, name: &str) -> Option<Target> {
        let (exact, folded) = (self.names.iter().position(|it| it == name), loose(name));
        let alike = (0..self.names.len()).filter(|&at| loose(&self.names[at]) == folded);
        match (exact, &Vec::from_iter(alike)[..]) {
            (Some(at), _) => Some((at, false)),
            (_, &[at]) if !folded.is_empty() => Some((at, false)),
            _ => (folded == "position").then_some((0, true)),
        }
    }

    fn place_in_json(&self, name: &str) -> Option<Target> {
        (name == "position")
            .then_some((0, true))
            .or_else(|| self.place(name))
    }

    fn name(&self, index: usize) -> String {
        let name = self.names.get(index);
        name.map_or_else(
            || format!("number {}", index + 1),
            |name| format!("`{name}`"),
        )
    }

    fn plain(&self, line: &[u8]) -> Option<Run<Self>> {
        number::plain_list(line)
    }

    fn query(&self, first: u64, rest: &[&str]) -> Result<Vec<u64>, Fault> {
        number::list(first, rest)
    }

    fn set_first(numbers: &mut Vec<u64>, first: u64) {
        numbers[0] = first;
    }
}

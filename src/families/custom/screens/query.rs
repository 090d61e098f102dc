//! How a query is typed.

use crate::families::custom::{Custom, Refusal};
use crate::term::input::{Fault, Grammar, Shape, Target, loose, number};

/// The numbers of a position, as far as they are given. `None` stands for a default.
#[derive(PartialEq)]
pub struct Given(pub Vec<Option<u64>>);

impl Given {
    /// The whole position.
    pub fn position(&self, rules: &Custom) -> Result<Vec<u64>, Refusal> {
        let Self(values) = self;
        if (rules.fewest()..=rules.numbers.len()).contains(&values.len()) {
            return rules.fill(|place| values.get(place).copied().flatten());
        }
        Err(rules.wrong_count(values.len()))
    }
}

/// Queries of a custom game.
pub struct Numbers {
    names: Vec<String>,
    /// The places of those that have no default.
    chosen: Vec<usize>,
    fewest: usize,
    form: String,
}

impl Numbers {
    pub fn new(rules: &Custom) -> Self {
        let names = Vec::from_iter(rules.numbers.iter().map(|number| number.name.clone()));
        let example = names[..rules.fewest().max(1)].join(" ");
        Self {
            names,
            chosen: rules.chosen().collect(),
            fewest: rules.fewest(),
            form: format!("a position, as `{example}`"),
        }
    }
}

impl Grammar for Numbers {
    type Query = Given;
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
        if let Some(exact) = self.names.iter().position(|it| it == name) {
            return Some(Target::value(exact));
        }
        let folded = loose(name);
        let alike = (0..self.names.len()).filter(|&at| loose(&self.names[at]) == folded);
        match Vec::from_iter(alike)[..] {
            [only] if !folded.is_empty() => Some(Target::value(only)),
            _ => (folded == "position").then_some(Target::list_from(0)),
        }
    }

    fn place_in_json(&self, name: &str) -> Option<Target> {
        match name {
            "position" => Some(Target::list_from(0)),
            _ => self.place(name),
        }
    }

    fn label(&self, index: usize) -> String {
        match self.names.get(index) {
            Some(name) => name.clone(),
            None => format!("number {}", index + 1),
        }
    }

    fn has_default(&self, index: usize) -> bool {
        index < self.names.len() && !self.chosen.contains(&index)
    }

    fn plain(&self, line: &[u8]) -> Option<Given> {
        number::plain_list(line).map(Given)
    }

    fn query(&self, values: &[Option<u64>]) -> Result<Given, Fault> {
        Ok(Given(values.to_vec()))
    }
}

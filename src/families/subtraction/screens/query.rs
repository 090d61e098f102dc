//! How a query is typed.

use crate::families::subtraction::{Position, Subtraction};
use crate::game::words::short_list;
use crate::term::failure::Failure;
use crate::term::input::{Fault, Grammar, Run, Shape, Target, loose, number};

/// Queries of a subtraction game: a pile, and the last key.
pub struct OnePile {
    rules: Subtraction,
    /// For queries that give no last key of their own.
    last: Option<usize>,
}

impl OnePile {
    /// `last` is the value of `--last`.
    pub fn new(rules: &Subtraction, last: Option<&str>) -> Result<Self, Failure> {
        let last = last.map(|cell| key(rules, number::read(cell)?)).transpose();
        let last = last.map_err(|fault| Failure::Input(format!("--last: {fault}")))?;
        let rules = rules.clone();
        Ok(Self { rules, last })
    }
}

fn key(rules: &Subtraction, value: u64) -> Result<usize, Fault> {
    let keys = || short_list(rules.keys().iter().copied());
    let unknown = || format!("the last key must be one of {}, not {value}", keys()).into();
    rules.index_of(value).ok_or_else(unknown)
}

impl Grammar for OnePile {
    type Query = Position;
    const ANSWER_NAMES: &[&str] = &["winning_moves", "presses_left", "wins"];

    fn form(&self) -> &str {
        "a number such as `20`"
    }

    fn shape(&self) -> Shape {
        Shape::Number
    }

    fn place(&self, name: &str) -> Option<Target> {
        let name = &*loose(name);
        matches!(name, "n" | "last" | "lastkey").then_some((usize::from(name != "n"), false))
    }

    fn name(&self, index: usize) -> String {
        if index == 0 { "`n`" } else { "`last`" }.to_owned()
    }

    #[inline]
    fn plain(&self, line: &[u8]) -> Option<Run<Self>> {
        let (n, last) = (number::plain(line)?, self.last);
        Some((n..=n, Position { n, last }))
    }

    fn query(&self, n: u64, rest: &[&str]) -> Result<Position, Fault> {
        let last = match rest.first().map(|cell| number::read(cell)).transpose()? {
            None => self.last,
            Some(0) => None,
            Some(value) => Some(key(&self.rules, value)?),
        };
        Ok(Position { n, last })
    }

    fn set_first(position: &mut Position, n: u64) {
        position.n = n;
    }
}

//! How a query is typed.

use std::ops::RangeInclusive;

use crate::families::subtraction::{Position, Subtraction};
use crate::game::words::short_list;
use crate::term::failure::Failure;
use crate::term::input::{Fault, Grammar, Shape, Target, loose, number};

/// Queries of a subtraction game: a pile, and the last key.
pub struct OnePile {
    rules: Subtraction,
    /// For queries that give no last key of their own.
    last: Last,
}

/// The value of `--last`.
enum Last {
    /// The index of a key, or `None` at the opening.
    One(Option<usize>),
    /// The values of keys, where 0 is the opening.
    Range(RangeInclusive<u64>),
}

impl Last {
    fn read(rules: &Subtraction, cell: &str) -> Result<Self, Fault> {
        let range = number::range(cell, false)?;
        let highest = key(rules, *range.end())?;
        Ok(match range.start() == range.end() {
            true => Self::One(Some(highest)),
            false => Self::Range(range),
        })
    }
}

impl OnePile {
    /// `last` is the value of `--last`.
    pub fn new(rules: &Subtraction, last: Option<&str>) -> Result<Self, Failure> {
        let last = last.map_or(Ok(Last::One(None)), |cell| Last::read(rules, cell));
        Ok(Self {
            rules: rules.clone(),
            last: last.map_err(|fault| Failure::Input(format!("--last: {fault}")))?,
        })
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
        match &*loose(name) {
            "n" => Some(Target::value(0)),
            "last" | "lastkey" => Some(Target::value(1)),
            _ => None,
        }
    }

    fn label(&self, index: usize) -> String {
        if index == 0 { "n" } else { "last" }.to_owned()
    }

    fn implied_range(&self, given: usize) -> Option<RangeInclusive<u64>> {
        match &self.last {
            Last::Range(range) if given == 1 => Some(range.clone()),
            _ => None,
        }
    }

    #[inline]
    fn plain(&self, line: &[u8]) -> Option<Position> {
        let Last::One(last) = self.last else {
            return None;
        };
        let n = number::plain(line)?;
        Some(Position { n, last })
    }

    #[inline(always)]
    fn query(&self, values: &[Option<u64>]) -> Result<Position, Fault> {
        let (n, last) = match (values, &self.last) {
            (&[Some(n)], &Last::One(last)) => (n, last),
            (&[Some(n), Some(0)], _) => (n, None),
            (&[Some(n), Some(value)], _) => (n, Some(key(&self.rules, value)?)),
            _ => return Err(Fault::EmptyCell),
        };
        Ok(Position { n, last })
    }
}

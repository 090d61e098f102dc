//! What a line stands for: one query, or one for each way through its ranges.

use std::ops::RangeInclusive;

use super::{Fault, Grammar, Shape, Sink, number};
use crate::term::failure::Failure;

/// The queries of one line.
#[derive(PartialEq)]
pub enum Run<Query> {
    One(Query),
    Many(Ranges),
}

/// The values of a query, of which at least one is a range.
#[derive(Clone, PartialEq)]
pub struct Ranges {
    /// `None` stands for a default. A range has its highest value here.
    pub values: Vec<Option<u64>>,
    /// In the order of their places.
    pub varying: Vec<Varying>,
}

/// A value that is a range.
#[derive(Clone, PartialEq)]
pub struct Varying {
    /// Its place among the values.
    pub index: usize,
    pub range: RangeInclusive<u64>,
}

impl Ranges {
    pub fn first_range(&self) -> RangeInclusive<u64> {
        self.varying[0].range.clone()
    }

    /// Whether each range holds only one number.
    pub fn is_one_query(&self) -> bool {
        self.varying
            .iter()
            .all(|it| it.range.start() == it.range.end())
    }

    /// Visits the values of each query, as an odometer turns: the last range fastest.
    #[inline(always)]
    fn try_for_each<E>(
        &self,
        mut visit: impl FnMut(&[Option<u64>]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut values = self.values.clone();
        for Varying { index, range } in &self.varying {
            values[*index] = Some(*range.start());
        }
        let Some((fastest, slower)) = self.varying.split_last() else {
            return Ok(());
        };
        'laps: loop {
            let mut value = *fastest.range.start();
            // A `for` over a range that includes its end takes a tenth of a quick query's time.
            loop {
                values[fastest.index] = Some(value);
                visit(&values)?;
                if value == *fastest.range.end() {
                    break;
                }
                value += 1;
            }
            for Varying { index, range } in slower.iter().rev() {
                match &mut values[*index] {
                    Some(value) if *value < *range.end() => {
                        *value += 1;
                        continue 'laps;
                    }
                    spent => *spent = Some(*range.start()),
                }
            }
            return Ok(());
        }
    }
}

impl<Query> Run<Query> {
    /// Reads `cells`, which are in the order of a query's values. `None` is one that was left out.
    pub fn read<'a, G: Grammar<Query = Query>>(
        grammar: &G,
        cells: impl ExactSizeIterator<Item = Option<&'a str>>,
    ) -> Result<Self, Fault> {
        let mut values = Vec::with_capacity(cells.len());
        let mut varying = Vec::new();
        for (index, cell) in cells.enumerate() {
            let is_item = match grammar.shape() {
                Shape::Number => false,
                Shape::NumberAndList => index > 0,
                Shape::List => true,
            };
            match cell {
                Some(cell) => {
                    let range = number::range(cell, is_item)?;
                    values.push(Some(*range.end()));
                    if cell.as_bytes().windows(2).any(|pair| pair == b"..") {
                        varying.push(Varying { index, range });
                    }
                }
                None if grammar.has_default(index) => values.push(None),
                None => return Err(Fault::EmptyCell),
            }
        }
        if values.is_empty() {
            return Err(Fault::EmptyCell);
        }
        if let Some(range) = grammar.implied_range(values.len()) {
            let index = values.len();
            values.push(Some(*range.end()));
            varying.push(Varying { index, range });
        }
        // So a range that ends too high is refused before its first answer.
        let highest = grammar.query(&values)?;
        Ok(match varying.is_empty() {
            true => Self::One(highest),
            false => Self::Many(Ranges { values, varying }),
        })
    }

    /// Hands `sink` each query in turn. `locate` says where they came from.
    pub fn feed<G: Grammar<Query = Query>>(
        self,
        grammar: &G,
        sink: &mut impl Sink<G>,
        locate: impl Fn(Fault) -> Failure,
    ) -> Result<(), Failure> {
        match self {
            Self::One(query) => sink.answer(&query, locate),
            Self::Many(ranges) => ranges.try_for_each(|values| match grammar.query(values) {
                Ok(query) => sink.answer(&query, &locate),
                Err(fault) => sink.refuse(locate(fault)),
            }),
        }
    }
}

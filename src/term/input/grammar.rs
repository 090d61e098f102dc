//! What the reader must know about a family of games, and about whoever answers its queries.

use std::ops::RangeInclusive;

use super::Fault;
use crate::term::failure::Failure;

/// The values of a query, as a line without names gives them.
#[derive(PartialEq)]
pub enum Shape {
    Number,
    NumberAndList,
    List,
}

/// Where a named cell goes among the values of a query.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    pub index: usize,
    /// Whether the cell is a list, of that value and all the rest.
    pub is_list: bool,
}

impl Target {
    pub const fn value(index: usize) -> Self {
        Self {
            index,
            is_list: false,
        }
    }

    pub const fn list_from(index: usize) -> Self {
        Self {
            index,
            is_list: true,
        }
    }
}

/// How one family of games writes its queries.
pub trait Grammar {
    type Query: PartialEq;

    /// The names that an answer adds to its query. They are expected, as answers read back in.
    const ANSWER_NAMES: &[&str];

    /// A query in words, for prompts and messages.
    fn form(&self) -> &str;

    fn shape(&self) -> Shape;

    /// Whether a list may have been meant as one number with its thousands grouped.
    fn may_be_one_number(&self) -> bool {
        false
    }

    /// The place of a name, which is given as it was written. See [`loose`].
    fn place(&self, name: &str) -> Option<Target>;

    /// The same in JSON, for a family whose JSON and CSV give one name two meanings.
    fn place_in_json(&self, name: &str) -> Option<Target> {
        self.place(name)
    }

    /// The name of the value at this place, as on an axis.
    fn label(&self, index: usize) -> String;

    /// What messages call the value at this place.
    fn name(&self, index: usize) -> String {
        format!("`{}`", self.label(index))
    }

    /// Whether a query with names may leave out the value at this place, and still give later ones.
    fn has_default(&self, _index: usize) -> bool {
        false
    }

    /// The range that a flag gives for the next value of a query that has so many `given`.
    fn implied_range(&self, _given: usize) -> Option<RangeInclusive<u64>> {
        None
    }

    /// The fast path: reads the simplest lines without names, just as the general path would.
    fn plain(&self, line: &[u8]) -> Option<Self::Query>;

    /// The query with these values. There is at least one, and only a default is `None`.
    fn query(&self, values: &[Option<u64>]) -> Result<Self::Query, Fault>;
}

/// Whatever answers queries. An error from any method ends the run.
pub trait Sink<G: Grammar> {
    /// `locate` says where the query came from, should it have no answer.
    fn answer(
        &mut self,
        query: &G::Query,
        locate: impl Fn(Fault) -> Failure,
    ) -> Result<(), Failure>;

    /// Hears of a query that cannot be read.
    fn refuse(&mut self, failure: Failure) -> Result<(), Failure>;

    /// Called before each wait for input.
    fn flush(&mut self) -> Result<(), Failure>;
}

/// `name` in lower case, without whatever may stand between its words.
pub fn loose(name: &str) -> String {
    str::to_ascii_lowercase(&name.replace([' ', '\n', '_', '-', '.'], ""))
}

/// The number in a name such as `p2`.
pub fn numbered(name: &str, stem: &str) -> Option<usize> {
    let number: i32 = name.strip_prefix(stem)?.parse().ok()?;
    number.try_into().ok()
}

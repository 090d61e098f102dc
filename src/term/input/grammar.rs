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

/// Where a named cell goes among the values of a query, and whether it is a list of the rest.
pub type Target = (usize, bool);

/// The numbers that a query's first value takes in turn (several for a range), and the query.
pub type Run<G> = (RangeInclusive<u64>, <G as Grammar>::Query);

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

    /// What messages call the value at this place.
    fn name(&self, index: usize) -> String;

    /// The fast path: reads the simplest lines without names, just as the general path would.
    fn plain(&self, line: &[u8]) -> Option<Run<Self>>;

    /// The query with this first value and these others.
    fn query(&self, first: u64, rest: &[&str]) -> Result<Self::Query, Fault>;

    /// Lowers the first value.
    fn set_first(query: &mut Self::Query, first: u64);
}

/// Whatever answers queries. An error from any method ends the run.
pub trait Sink<G: Grammar> {
    /// `locate` says where the queries came from, should one have no answer.
    fn answer(&mut self, run: Run<G>, locate: impl Fn(Fault) -> Failure) -> Result<(), Failure>;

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

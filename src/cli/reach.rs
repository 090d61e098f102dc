//! Piles that have no answer.

use super::input::Fault;
use crate::generate::QueryError;

/// Refuses a `pile` past the rules' `up_to`.
#[inline]
pub fn within(pile: u64, up_to: Option<u64>) -> Result<(), Fault> {
    QueryError::check(pile, up_to).map_err(|error| Fault::Other(error.to_string()))
}

/// Refuses a pile because of `limit`, when only the first `solved` are known.
#[cold]
pub fn out_of_reach(limit: impl std::fmt::Display, solved: u32) -> Fault {
    let fix = match solved {
        0 => "ask about a smaller pile".to_owned(),
        _ => format!("ask about a pile below {solved}"),
    };
    Fault::Other(format!("no period is proven, and {limit}; {fix}"))
}

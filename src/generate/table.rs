//! A solved game.

use std::sync::Arc;

use super::family::{AnyRules, AnyStrategy};
use super::{Error, Prefix, emit};
use crate::engine::Progress;

/// A solved game, ready to be written as source.
#[derive(Clone, Debug)]
pub struct Table(Arc<AnyStrategy>);

impl Table {
    pub(crate) fn new(rules: AnyRules, progress: Progress<'_>) -> Result<Self, Error> {
        let mut strategy = rules.strategy();
        strategy.complete(progress)?;
        Ok(Self(strategy.into()))
    }

    /// The bytes of data that the generated code holds.
    #[must_use]
    pub fn size(&self) -> usize {
        emit::Packed::new(&self.0).size()
    }

    /// A `no_std` Rust file with a `const fn` lookup, for `mod` or `include!`.
    #[must_use]
    pub fn to_rust(&self, prefix: Option<&Prefix>) -> String {
        emit::rust::file(&emit::Packed::new(&self.0), prefix)
    }

    /// A C99 header, which is also valid C++.
    #[must_use]
    pub fn to_c(&self, prefix: &Prefix) -> String {
        emit::c::header(&emit::Packed::new(&self.0), prefix)
    }
}

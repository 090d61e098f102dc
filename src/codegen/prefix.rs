//! The start of every name in generated code, which must be an identifier.

use std::fmt::{self, Display, Formatter};

use crate::game::Error;
use crate::game::limit::MAX_PREFIX;

/// The start of every name in generated code, as `dice` is in `dice_winning_moves`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prefix(String);

impl Prefix {
    /// Validates a prefix.
    ///
    /// # Errors
    ///
    /// Unless `name` is 1 to 64 ASCII letters, digits and underscores, with no digit first.
    pub fn new(name: &str) -> Result<Self, Error> {
        let is_identifier = name.starts_with(|c: char| !c.is_ascii_digit())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let given = name.to_owned();
        if is_identifier && name.len() <= MAX_PREFIX {
            Ok(Self(given))
        } else {
            Err(Error::Prefix { given })
        }
    }
}

/// `takeaway`.
impl Default for Prefix {
    fn default() -> Self {
        Self("takeaway".to_owned())
    }
}

impl Display for Prefix {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

//! The rules of any game that can be generated.

use std::fmt::{self, Display, Formatter};

use super::family::{AnyRules, Family};
use super::{Error, Table, file};
use crate::builtin::shared::{CALCULATOR, TWENTY_ONE};

/// Valid rules of a subtraction or counting game. They display as a rules file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules(pub(crate) AnyRules);

impl Rules {
    /// The rules behind [`crate::calculator`].
    pub const CALCULATOR: Self = Self(Family::Subtraction(CALCULATOR));

    /// The rules behind [`crate::twenty_one`].
    pub const TWENTY_ONE: Self = Self(Family::Counting(TWENTY_ONE));

    /// Reads the text of a rules file.
    ///
    /// # Errors
    ///
    /// [`Error::Rules`] for bad TOML, an unknown key, a contradiction, a newer version of the
    /// format, or a value past a limit.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        file::read(text).map(Self)
    }

    /// Solves the game, and packs the answers as small as they go.
    ///
    /// # Errors
    ///
    /// [`Error::Unproven`] if a subtraction game takes too long to repeat.
    pub fn solve(&self) -> Result<Table, Error> {
        Table::new(self.0.clone(), &mut |_, _| {})
    }
}

impl Display for Rules {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

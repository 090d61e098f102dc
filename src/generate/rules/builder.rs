//! Rules written in Rust.

use super::entry::{Origin, Value};
use super::{Draft, Rules};
use crate::generate::{Error, Stuck};

/// Rules that are not checked yet. Each method sets the rules file's key of the same name.
///
/// ```
/// use takeaway_tables::generate::{Rules, Stuck};
///
/// let rules = Rules::subtraction(1..=3).stuck(Stuck::Wins).may_follow(3, [1, 2]).build()?;
/// assert!(rules.to_string().ends_with("[may_follow]\n3 = [1, 2]\n"));
/// # Ok::<(), takeaway_tables::generate::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder(pub(crate) Draft);

impl RulesBuilder {
    /// What happens to a player who has no move.
    pub fn stuck(self, stuck: Stuck) -> Self {
        self.with("stuck", Value::Text(stuck.name().to_owned()))
    }

    /// The largest pile that will be asked about. The game then needs no proven period.
    pub fn up_to(self, pile: u64) -> Self {
        self.with("up_to", Value::Integer(pile))
    }

    /// The position that a match starts from: one pile, or several.
    pub fn start(self, position: &[u64]) -> Self {
        self.with("start", Origin::Code.numbers(position.iter().copied()))
    }

    /// The name of the game.
    pub fn title(self, title: &str) -> Self {
        self.with("title", Value::Text(title.to_owned()))
    }

    /// The rules in your own words.
    pub fn description(self, description: &str) -> Self {
        self.with("description", Value::Text(description.to_owned()))
    }

    /// Checks the rules.
    ///
    /// # Errors
    ///
    /// [`Error::Rules`] for a contradiction, or a value past a limit.
    pub fn build(self) -> Result<Rules, Error> {
        Rules::from_draft(&self.0)
    }

    pub(crate) fn new(game: &str) -> Self {
        Self(Draft::default()).with("game", Value::Text(game.to_owned()))
    }

    pub(crate) fn with(mut self, key: &str, value: Value) -> Self {
        self.0.set(key, Origin::Code, value);
        self
    }
}

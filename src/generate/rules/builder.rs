//! Rules written in Rust.

use super::entry::{Place, Value};
use super::keys::MAX_BOUNDED_KEYS;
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
pub struct RulesBuilder(Draft);

impl Rules {
    /// Two players take turns to subtract one of `keys` from a pile.
    pub fn subtraction(keys: impl IntoIterator<Item = u32>) -> RulesBuilder {
        RulesBuilder::new("subtraction").with("keys", list(keys))
    }

    /// Up to `max_players` say 1 to `max_say` numbers in turn, and whoever says `target` loses.
    pub fn counting(target: u8, max_say: u8, max_players: u8) -> RulesBuilder {
        RulesBuilder::new("counting")
            .with("target", Value::Integer(target.into()))
            .with("max_say", Value::Integer(max_say.into()))
            .with("max_players", Value::Integer(max_players.into()))
    }

    /// Take any number from one of several piles.
    pub fn nim() -> RulesBuilder {
        RulesBuilder::new("nim")
    }

    /// The octal game with this code, such as `"0.77"` for Kayles.
    pub fn octal(code: &str) -> RulesBuilder {
        RulesBuilder::new("octal").with("code", Value::Text(code.to_owned()))
    }

    /// Split one of several piles into two unequal ones.
    pub fn grundy() -> RulesBuilder {
        RulesBuilder::new("grundy")
    }
}

impl RulesBuilder {
    /// What happens to a player who has no move.
    pub fn stuck(self, stuck: Stuck) -> Self {
        self.with("stuck", Value::Text(stuck.name().to_owned()))
    }

    /// Allows only the keys in `next` after `key`.
    pub fn may_follow(mut self, key: u32, next: impl IntoIterator<Item = u32>) -> Self {
        self.0.follow(key.to_string(), Place::Code, list(next));
        self
    }

    /// The largest pile that will be asked about. The game then needs no proven period.
    pub fn up_to(self, pile: u64) -> Self {
        self.with("up_to", Value::Integer(pile))
    }

    /// Plays a subtraction game on several piles.
    pub fn piles(self) -> Self {
        self.with("piles", Value::Boolean(true))
    }

    /// Checks the rules.
    ///
    /// # Errors
    ///
    /// [`Error::Rules`] for a contradiction, or a value past a limit.
    pub fn build(self) -> Result<Rules, Error> {
        Rules::from_draft(&self.0)
    }

    fn new(game: &str) -> Self {
        Self(Draft::default()).with("game", Value::Text(game.to_owned()))
    }

    fn with(mut self, key: &str, value: Value) -> Self {
        self.0.set(key, Place::Code, value);
        self
    }
}

/// Stops at one key too many, so that an endless iterator gets an error.
fn list(keys: impl IntoIterator<Item = u32>) -> Value {
    let keys = keys.into_iter().take(MAX_BOUNDED_KEYS + 1);
    Value::List(
        keys.map(|key| Place::Code.holding(Value::Integer(key.into())))
            .collect(),
    )
}

//! Rules written in Rust.

use super::Rules;
use crate::families::subtraction::key_format::MAX_BOUNDED_KEYS;
use crate::format::{Draft, Field, Origin, Value};
use crate::game::{Error, Stuck};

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
        RulesBuilder::new("subtraction").with("keys", key_list(keys))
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

    /// A game on the numbers that `position` names, with these `moves`. It needs a start or
    /// `up_to` to be solved. `docs/custom.md` teaches the language.
    ///
    /// ```
    /// use takeaway_tables::generate::Rules;
    ///
    /// let rules = Rules::custom(["a", "b"], ["a += 1", "a *= 2 if a > 0", "b += 1"]);
    /// let table = rules.loses_if("a + b >= 20").up_to(20).build()?.solve()?;
    /// # Ok::<(), takeaway_tables::generate::Error>(())
    /// ```
    pub fn custom(
        position: impl IntoIterator<Item: Into<String>>,
        moves: impl IntoIterator<Item: Into<String>>,
    ) -> RulesBuilder {
        RulesBuilder::new("custom")
            .with("position", texts(position))
            .with("moves", texts(moves))
    }
}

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

    /// Allows only the keys in `next` after `key`.
    pub fn may_follow(self, key: u32, next: impl IntoIterator<Item = u32>) -> Self {
        self.with_line("may_follow", &key.to_string(), key_list(next))
    }

    /// Plays a subtraction or custom game on several piles.
    pub fn piles(self) -> Self {
        self.with("piles", Value::Boolean(true))
    }

    /// When a custom game is over, and the player to move has won.
    pub fn wins_if(self, condition: &str) -> Self {
        self.with("wins_if", Value::Text(condition.to_owned()))
    }

    /// When a custom game is over, and the player to move has lost. `wins_if` is tested first.
    pub fn loses_if(self, condition: &str) -> Self {
        self.with("loses_if", Value::Text(condition.to_owned()))
    }

    /// Whether the answers of a custom game say how long it lasts, as they do by default.
    ///
    /// Without lengths, the solver tries to prove who wins at every position. If it can, the rules
    /// need no bound.
    ///
    /// ```
    /// use takeaway_tables::generate::{Rules, Worth};
    ///
    /// let rules = Rules::custom(["n"], ["n -= k for k in 1..n // 2"]).lengths(false);
    /// let table = rules.build()?.solve()?;
    /// assert_eq!(table.turn(&[(1 << 60) - 1])?.worth(), Worth::Loss(None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lengths(self, lengths: bool) -> Self {
        self.with("lengths", Value::Boolean(lengths))
    }

    /// The name of the game.
    pub fn title(self, title: &str) -> Self {
        self.with("title", Value::Text(title.to_owned()))
    }

    /// The rules in your own words.
    pub fn description(self, description: &str) -> Self {
        self.with("description", Value::Text(description.to_owned()))
    }

    /// Adds a move to a custom game, with its `name` for a page and for generated scripts. That may
    /// have the position's and the loops' names in braces, as in `Take {k}`.
    pub fn named_move(self, rule: &str, name: &str) -> Self {
        let field = |key: &str, text: &str| Field {
            key: key.to_owned(),
            origin: Origin::Code,
            entry: Origin::Code.holding(Value::Text(text.to_owned())),
        };
        let named = Value::Table(vec![field("rule", rule), field("name", name)]);
        let mut moves = match self.0.get("moves").map(|entry| &entry.value) {
            Some(Value::List(earlier)) => earlier.clone(),
            _ => Vec::new(),
        };
        moves.push(Origin::Code.holding(named));
        self.with("moves", Value::List(moves))
    }

    /// What a page and the command call the `number` of this name. With an empty `text`, it is hidden.
    pub fn label(self, number: &str, text: &str) -> Self {
        self.with_line("labels", number, Value::Text(text.to_owned()))
    }

    /// What a page and the command say when a game ends in this `way`, such as `no_move`.
    pub fn ending(self, way: &str, text: &str) -> Self {
        self.with_line("endings", way, Value::Text(text.to_owned()))
    }

    /// The language of a page: `en`, `de` or `ru`, or that of
    /// [a catalogue](super::Options::catalogue).
    pub fn language(self, tag: &str) -> Self {
        self.with("language", Value::Text(tag.to_owned()))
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
        self.0.set(key, Origin::Code, value);
        self
    }

    fn with_line(mut self, table: &str, key: &str, value: Value) -> Self {
        self.0.insert(table, key.to_owned(), Origin::Code, value);
        self
    }
}

/// Stops at one key too many, so that an endless iterator gets an error.
fn key_list(keys: impl IntoIterator<Item = u32>) -> Value {
    Origin::Code.numbers(keys.into_iter().take(MAX_BOUNDED_KEYS + 1))
}

fn texts(items: impl IntoIterator<Item: Into<String>>) -> Value {
    let items = items.into_iter().map(|item| Value::Text(item.into()));
    Value::List(items.map(|item| Origin::Code.holding(item)).collect())
}

//! The rules as a file, as flags and in Rust.

use std::fmt::{self, Display, Formatter};

use super::{Subtraction, key_format};
use crate::families::AnyRules;
use crate::families::piles::{self, Cuts};
use crate::generate::rules::format::{START, STUCK, UP_TO, write_shared};
use crate::generate::rules::{Draft, Entry, Form, Key, Kind, Origin, Value};
use crate::generate::{Error, Rules, RulesBuilder};
use crate::text::Joined;

const KEYS: Key = Key {
    name: "keys",
    flags: &["keys"],
    form: Form::Text("KEYS"),
    help: "The keys to subtract: a list such as 1,3,4, a range such as 1..10, squares or primes",
};

const MAY_FOLLOW: Key = Key {
    name: "may_follow",
    flags: &["may-follow"],
    form: Form::Table("KEY=KEYS"),
    help: "The keys that may follow one key, such as 1=2,3. Give it once for each such key",
};

const PILES: Key = Key {
    name: "piles",
    flags: &["piles"],
    form: Form::Switch,
    help: "Play a subtraction game on several piles",
};

pub const KIND: Kind = Kind {
    name: "subtraction",
    implied_by: Some(KEYS.name),
    keys: &[KEYS, STUCK, MAY_FOLLOW, UP_TO, PILES, START],
    read,
};

fn read(draft: &Draft, game: &Entry) -> Result<AnyRules, Error> {
    let keys = key_format::read(draft.need("keys", game)?, draft.up_to()?)?;
    let (may_follow, piles) = (draft.get("may_follow"), draft.get("piles"));
    if piles.map_or(Ok(false), |entry| entry.boolean("`piles`"))? {
        let message = "`may_follow` ties the piles together, so they have no nim values; \
                       remove it, or play on one pile";
        return match may_follow {
            Some(entry) => Err(entry.origin.error(message)),
            None => piles::format::read(draft, Cuts::Subtraction(keys)),
        };
    }
    let mut rules = Subtraction::new(keys, draft.stuck()?, draft.up_to()?);
    rules.start = match (&draft.start(rules.up_to)?[..], draft.get("start")) {
        ([_, _, ..], Some(entry)) => {
            let message = "`start` lists several piles; add piles = true, or give one number";
            return Err(entry.origin.error(message));
        }
        (pile, _) => pile.first().copied(),
    };
    if let Some(entry) = may_follow {
        key_format::restrict(&mut rules, entry)?;
    }
    Ok(AnyRules::Subtraction(rules))
}

impl Display for Subtraction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        key_format::write(f, &self.keys)?;
        write_shared(f, self.stuck, self.up_to, self.start.as_slice())?;
        let mut heading = "[may_follow]\n";
        for (key, &replies) in self.keys().iter().zip(&self.replies) {
            if replies != self.allowed(None) {
                let replies = Joined(self.keys_in(replies), ", ");
                writeln!(f, "{heading}{key} = [{replies}]")?;
                heading = "";
            }
        }
        Ok(())
    }
}

impl Rules {
    /// Two players take turns to subtract one of `keys` from a pile.
    pub fn subtraction(keys: impl IntoIterator<Item = u32>) -> RulesBuilder {
        RulesBuilder::new("subtraction").with("keys", list(keys))
    }
}

impl RulesBuilder {
    /// Allows only the keys in `next` after `key`.
    pub fn may_follow(mut self, key: u32, next: impl IntoIterator<Item = u32>) -> Self {
        self.0
            .insert("may_follow", key.to_string(), Origin::Code, list(next));
        self
    }

    /// Plays a subtraction game on several piles.
    pub fn piles(self) -> Self {
        self.with("piles", Value::Boolean(true))
    }
}

/// Stops at one key too many, so that an endless iterator gets an error.
fn list(keys: impl IntoIterator<Item = u32>) -> Value {
    Origin::Code.numbers(keys.into_iter().take(key_format::MAX_BOUNDED_KEYS + 1))
}

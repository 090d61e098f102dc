//! The rules as a file and as flags.

use std::fmt::{self, Display, Formatter};

use super::{KeyList, Subtraction, key_format};
use crate::format::keys::{PILES, START, STUCK, UP_TO, write_shared};
use crate::format::{Draft, Entry, Form, Key, Kind};
use crate::game::Error;
use crate::text::Joined;

const KEYS: Key = Key {
    name: "keys",
    flags: &["keys"],
    form: Form::Text("KEYS"),
    help: "The keys to subtract: a list such as 1,3,4, a range such as 1..10, squares or primes",
};

pub const MAY_FOLLOW: Key = Key {
    name: "may_follow",
    flags: &["may-follow"],
    form: Form::Table("KEY=KEYS"),
    help: "The keys that may follow one key, such as 1=2,3. Give it once for each such key",
};

pub const KIND: Kind = Kind {
    name: "subtraction",
    implied_by: Some(KEYS.name),
    keys: &[KEYS, STUCK, MAY_FOLLOW, UP_TO, PILES, START],
};

pub fn read(draft: &Draft, game: &Entry) -> Result<Subtraction, Error> {
    let keys = read_keys(draft, game)?;
    let mut rules = Subtraction::new(keys, draft.stuck()?, draft.up_to()?);
    rules.start = match (&draft.start(rules.up_to)?[..], draft.get("start")) {
        ([_, _, ..], Some(entry)) => {
            let message = "`start` lists several piles; add piles = true, or give one number";
            return Err(entry.origin.error(message));
        }
        (pile, _) => pile.first().copied(),
    };
    if let Some(entry) = draft.get(MAY_FOLLOW.name) {
        key_format::restrict(&mut rules, entry)?;
    }
    Ok(rules)
}

pub fn read_keys(draft: &Draft, game: &Entry) -> Result<KeyList, Error> {
    key_format::read(draft.need(&KEYS, game)?, draft.up_to()?)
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

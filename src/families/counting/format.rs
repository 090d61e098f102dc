//! The rules as a file and as flags.

use std::fmt::{self, Display, Formatter};

use super::rules::{Counting, MIN_PLAYERS};
use crate::format::{Draft, Entry, Form, Key, Kind};
use crate::game::Error;

// With a target of 255, these keep the slowest game under a minute and a GiB.
const MOST_SAID: u8 = 16;
const MOST_PLAYERS: u8 = 12;

const TARGET: Key = Key {
    name: "target",
    flags: &["target"],
    form: Form::Number,
    help: "In a counting game, the number that loses",
};

const MAX_SAY: Key = Key {
    name: "max_say",
    flags: &["max-say"],
    form: Form::Number,
    help: "In a counting game, the most numbers in a turn",
};

const MAX_PLAYERS: Key = Key {
    name: "max_players",
    flags: &["max-players"],
    form: Form::Number,
    help: "In a counting game, the most players",
};

pub const KIND: Kind = Kind {
    name: "counting",
    implied_by: Some(TARGET.name),
    keys: &[TARGET, MAX_SAY, MAX_PLAYERS],
};

pub fn read(draft: &Draft, game: &Entry) -> Result<Counting, Error> {
    let integer = |key: &Key, range| {
        draft
            .need(key, game)?
            .integer(&format!("`{}`", key.name), range)
    };
    Ok(Counting {
        target: integer(&TARGET, 1..=u8::MAX)?,
        max_say: integer(&MAX_SAY, 1..=MOST_SAID)?,
        max_players: integer(&MAX_PLAYERS, MIN_PLAYERS..=MOST_PLAYERS)?,
    })
}

impl Display for Counting {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "game = \"counting\"\ntarget = {}", self.target)?;
        writeln!(f, "max_say = {}", self.max_say)?;
        writeln!(f, "max_players = {}", self.max_players)
    }
}

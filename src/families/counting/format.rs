//! The rules as a file, as flags and in Rust.

use std::fmt::{self, Display, Formatter};

use super::rules::{Counting, MIN_PLAYERS};
use crate::families::AnyRules;
use crate::generate::rules::{Draft, Entry, Form, Key, Kind, Value};
use crate::generate::{Error, Rules, RulesBuilder};

// With a target of 255, these keep the slowest game under a minute and a GiB.
const MAX_SAY: u8 = 16;
const MAX_PLAYERS: u8 = 12;

pub const KIND: Kind = Kind {
    name: "counting",
    implied_by: Some("target"),
    keys: &[
        Key {
            name: "target",
            flags: &["target"],
            form: Form::Number,
            help: "In a counting game, the number that loses",
        },
        Key {
            name: "max_say",
            flags: &["max-say"],
            form: Form::Number,
            help: "In a counting game, the most numbers in a turn",
        },
        Key {
            name: "max_players",
            flags: &["max-players"],
            form: Form::Number,
            help: "In a counting game, the most players",
        },
    ],
    read,
};

fn read(draft: &Draft, game: &Entry) -> Result<AnyRules, Error> {
    let integer = |key, range| draft.need(key, game)?.integer(&format!("`{key}`"), range);
    Ok(AnyRules::Counting(Counting {
        target: integer("target", 1..=u8::MAX)?,
        max_say: integer("max_say", 1..=MAX_SAY)?,
        max_players: integer("max_players", MIN_PLAYERS..=MAX_PLAYERS)?,
    }))
}

impl Display for Counting {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "game = \"counting\"\ntarget = {}", self.target)?;
        writeln!(f, "max_say = {}", self.max_say)?;
        writeln!(f, "max_players = {}", self.max_players)
    }
}

impl Rules {
    /// Up to `max_players` say 1 to `max_say` numbers in turn, and whoever says `target` loses.
    pub fn counting(target: u8, max_say: u8, max_players: u8) -> RulesBuilder {
        RulesBuilder::new("counting")
            .with("target", Value::Integer(target.into()))
            .with("max_say", Value::Integer(max_say.into()))
            .with("max_players", Value::Integer(max_players.into()))
    }
}

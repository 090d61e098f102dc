//! Rules files, version 1. Users keep these, so a file that opens today must always open.

mod entry;
mod subtraction;

use std::fmt::{self, Display, Formatter};

use super::Error;
use super::family::{AnyRules, Family};
use crate::engine::counting::{Counting, MIN_PLAYERS};
use entry::Document;

/// The longest rules file, in bytes of UTF-8.
pub const MAX_FILE: usize = 1 << 20;

const VERSION: u8 = 1;

// Together these keep the slowest game under a minute and a GiB.
const MAX_TARGET: u8 = u8::MAX;
const MAX_SAY: u8 = 16;
const MAX_PLAYERS: u8 = 12;

const COMMON_KEYS: [&str; 2] = ["version", "game"];
const COUNTING_KEYS: [&str; 3] = ["target", "max_say", "max_players"];

pub fn read(text: &str) -> Result<AnyRules, Error> {
    let document = Document::parse(text)?;
    // First, since a newer format may have keys and games that this one would call mistakes.
    if let Some(entry) = document.get("version") {
        let version = entry.integer("`version`", 1..=u32::MAX)?;
        if version > VERSION.into() {
            return Err(entry.error(format!(
                "this file has format version {version}, but this release reads only version \
                 {VERSION}; upgrade takeaway-tables"
            )));
        }
    }
    let Some(game) = document.get("game") else {
        document.allow_only(&[&COMMON_KEYS[..], &subtraction::KEYS, &COUNTING_KEYS].concat())?;
        return Err(entry::whole_file(
            "`game` is missing; start with game = \"subtraction\" or game = \"counting\"",
        ));
    };
    let is_counting = game.choice("`game`", [("subtraction", false), ("counting", true)])?;
    if !is_counting {
        document.allow_only(&[&COMMON_KEYS[..], &subtraction::KEYS].concat())?;
        return subtraction::read(&document, game).map(Family::Subtraction);
    }
    document.allow_only(&[&COMMON_KEYS[..], &COUNTING_KEYS].concat())?;
    let integer = |key, range| {
        document
            .need(key, game)?
            .integer(&format!("`{key}`"), range)
    };
    Ok(Family::Counting(Counting {
        target: integer("target", 1..=MAX_TARGET)?,
        max_say: integer("max_say", 1..=MAX_SAY)?,
        max_players: integer("max_players", MIN_PLAYERS..=MAX_PLAYERS)?,
    }))
}

/// Writes the same file for the same game, however its own file was spelt.
impl Display for AnyRules {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "version = {VERSION}")?;
        match self {
            Family::Subtraction(rules) => subtraction::write(f, rules),
            Family::Counting(rules) => {
                writeln!(f, "game = \"counting\"")?;
                writeln!(f, "target = {}", rules.target)?;
                writeln!(f, "max_say = {}", rules.max_say)?;
                writeln!(f, "max_players = {}", rules.max_players)
            }
        }
    }
}

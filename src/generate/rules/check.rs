//! From a [`Draft`] to valid rules. This file defines the format, version 1.
//!
//! Users keep their rules files, so one that opens today must always open.

use super::entry::{Entry, Place, Value};
use super::{Draft, keys};
use crate::builtin::shared::CALCULATOR;
use crate::families::counting::{Counting, MIN_PLAYERS};
use crate::families::piles::code::Code;
use crate::families::piles::{Moves, Piles};
use crate::families::subtraction::{Stuck, Subtraction};
use crate::generate::Error;
use crate::generate::family::{AnyRules, Family};

pub const VERSION: u8 = 1;

// Together these keep the slowest counting game under a minute and a GiB.
const MAX_TARGET: u8 = u8::MAX;
const MAX_SAY: u8 = 16;
const MAX_PLAYERS: u8 = 12;

/// Checks a draft of one game, given its `game` entry.
type Check = fn(&Draft, &Entry) -> Result<AnyRules, Error>;

/// Each value of `game`, with the keys that it takes and its check.
const GAMES: [(&str, (&[&str], Check)); 5] = [
    (
        "subtraction",
        (
            &["keys", "stuck", "may_follow", "up_to", "piles", "start"],
            subtraction,
        ),
    ),
    (
        "counting",
        (&["target", "max_say", "max_players"], counting),
    ),
    (
        "nim",
        (&["stuck", "up_to", "start"], |draft, _| {
            piles(draft, Moves::Nim)
        }),
    ),
    ("octal", (&["code", "stuck", "up_to", "start"], octal)),
    (
        "grundy",
        (&["stuck", "up_to", "start"], |draft, _| {
            piles(draft, Moves::Grundy)
        }),
    ),
];

pub fn rules(draft: &Draft) -> Result<AnyRules, Error> {
    // First, since a newer format may have keys and games that this one would call mistakes.
    if let Some(entry) = draft.get("version") {
        let version = entry.integer("`version`", 1..=u32::MAX)?;
        if version > VERSION.into() {
            return Err(entry.place.error(format!(
                "this file has format version {version}, but this release reads only version \
                 {VERSION}; upgrade takeaway-tables"
            )));
        }
    }
    let mut known = vec!["version", "game"];
    let Some(game) = draft.get("game") else {
        for key in GAMES.iter().flat_map(|(_, (keys, _))| *keys) {
            if !known.contains(key) {
                known.push(key);
            }
        }
        draft.allow_only(&known)?;
        return Err(Place::Code
            .error("`game` is missing; start with a line such as game = \"subtraction\""));
    };
    let (keys, check) = game.choice("`game`", &GAMES)?;
    known.extend(keys);
    draft.allow_only(&known)?;
    check(draft, game)
}

fn counting(draft: &Draft, game: &Entry) -> Result<AnyRules, Error> {
    let integer = |key, range| draft.need(key, game)?.integer(&format!("`{key}`"), range);
    Ok(Family::Counting(Counting {
        target: integer("target", 1..=MAX_TARGET)?,
        max_say: integer("max_say", 1..=MAX_SAY)?,
        max_players: integer("max_players", MIN_PLAYERS..=MAX_PLAYERS)?,
    }))
}

fn subtraction(draft: &Draft, game: &Entry) -> Result<AnyRules, Error> {
    let keys = keys::read(draft.need("keys", game)?, up_to(draft)?)?;
    let may_follow = draft.get("may_follow");
    if draft
        .get("piles")
        .map(|entry| entry.boolean("`piles`"))
        .transpose()?
        == Some(true)
    {
        let message = "`may_follow` ties the piles together, so they have no nim values; \
                       remove it, or play on one pile";
        return match may_follow {
            Some(entry) => Err(entry.place.error(message)),
            None => piles(draft, Moves::Subtraction(keys)),
        };
    }
    if let Some(entry) = draft.get("start") {
        return Err(entry
            .place
            .error("`start` lists several piles; add piles = true, or remove it"));
    }
    let mut rules = Subtraction::new(keys, stuck(draft)?, up_to(draft)?);
    if let Some(entry) = may_follow {
        keys::restrict(&mut rules, entry)?;
    }
    // The calculator's rules are the calculator's however they were given, keypad and all.
    let worded = Subtraction {
        wording: CALCULATOR.wording,
        ..rules.clone()
    };
    let is_calculator = Subtraction {
        up_to: None,
        ..worded.clone()
    } == CALCULATOR;
    Ok(Family::Subtraction(if is_calculator {
        worded
    } else {
        rules
    }))
}

fn octal(draft: &Draft, game: &Entry) -> Result<AnyRules, Error> {
    let entry = draft.need("code", game)?;
    let text = entry
        .text()
        .ok_or_else(|| entry.expected("`code`", "in quotes, such as \"0.77\""))?;
    let code = Code::parse(text).map_err(|error| entry.place.error(error))?;
    piles(draft, Moves::Octal(code))
}

fn piles(draft: &Draft, moves: Moves) -> Result<AnyRules, Error> {
    let (stuck, up_to) = (stuck(draft)?, up_to(draft)?);
    if let Some(entry) = draft
        .get("stuck")
        .filter(|_| stuck == Stuck::Wins && !moves.allow_misere())
    {
        return Err(entry.place.error(
            "when the last move loses, nim values decide only Nim and subtraction games, and \
             would give wrong answers in this one; remove `stuck`",
        ));
    }
    let start = match draft.get("start") {
        None => Vec::new(),
        Some(Entry {
            value: Value::List(piles),
            ..
        }) if !piles.is_empty() => {
            let pile = |entry: &Entry| entry.integer("a pile", 0..=up_to.unwrap_or(u64::MAX));
            piles.iter().map(pile).collect::<Result<_, _>>()?
        }
        Some(entry) => return Err(entry.expected("`start`", "a list of piles such as [3, 4, 5]")),
    };
    Ok(Family::Piles(Piles {
        moves,
        stuck,
        up_to,
        start,
    }))
}

fn stuck(draft: &Draft) -> Result<Stuck, Error> {
    let choices = [Stuck::Loses, Stuck::Wins].map(|stuck| (stuck.name(), stuck));
    draft
        .get("stuck")
        .map_or(Ok(Stuck::Loses), |entry| entry.choice("`stuck`", &choices))
}

fn up_to(draft: &Draft) -> Result<Option<u64>, Error> {
    draft
        .get("up_to")
        .map(|entry| entry.integer("`up_to`", 0..=u64::MAX))
        .transpose()
}

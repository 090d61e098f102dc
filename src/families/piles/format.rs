//! The rules as a file and as flags.

use std::fmt::{self, Display, Formatter};

use super::code::Code;
use super::{Cuts, Piles, custom};
use crate::families::custom::format::{read_pile, write_game};
use crate::families::subtraction::{self, key_format};
use crate::format::keys::{START, STUCK, UP_TO, write_shared};
use crate::format::{Draft, Entry, Form, Key, Kind};
use crate::game::{Error, Stuck};

const CODE: Key = Key {
    name: "code",
    flags: &["octal", "code"],
    form: Form::Text("CODE"),
    help: "The octal game with this code, such as 0.77",
};

const NIM: Kind = Kind {
    name: "nim",
    implied_by: None,
    keys: &[STUCK, UP_TO, START],
};

pub const KINDS: &[Kind] = &[
    NIM,
    Kind {
        name: "octal",
        implied_by: Some(CODE.name),
        keys: &[CODE, STUCK, UP_TO, START],
    },
    Kind {
        name: "grundy",
        ..NIM
    },
];

fn code(entry: &Entry) -> Result<Code, Error> {
    let unquoted = || entry.expected("`code`", "in quotes, such as \"0.77\"");
    Code::parse(entry.text().ok_or_else(unquoted)?).map_err(|error| entry.origin.error(error))
}

fn cuts(draft: &Draft, game: &Entry) -> Result<Cuts, Error> {
    match game.text() {
        Some("nim") => Ok(Cuts::Nim),
        Some("octal") => code(draft.need(&CODE, game)?).map(Cuts::Octal),
        Some("grundy") => Ok(Cuts::Grundy),
        Some("custom") => Ok(Cuts::Custom(read_pile(draft, game)?.into())),
        _ => subtraction_cuts(draft, game),
    }
}

fn subtraction_cuts(draft: &Draft, game: &Entry) -> Result<Cuts, Error> {
    let keys = subtraction::format::read_keys(draft, game)?;
    match draft.get(subtraction::format::MAY_FOLLOW.name) {
        None => Ok(Cuts::Subtraction(keys)),
        Some(entry) => Err(entry.origin.error(
            "`may_follow` ties the piles together, so they have no nim values; remove it, or \
             play on one pile",
        )),
    }
}

pub fn read(draft: &Draft, game: &Entry) -> Result<Piles, Error> {
    let cuts = cuts(draft, game)?;
    let stuck = draft.stuck()?;
    let up_to = draft.up_to()?;
    if let Some(entry) = draft.get(STUCK.name)
        && stuck == Stuck::Wins
        && !cuts.allow_misere()
    {
        return Err(entry.origin.error(
            "when the last move loses, nim values decide only Nim and subtraction games, and \
             would give wrong answers in this one; remove `stuck`",
        ));
    }
    let start = match &cuts {
        Cuts::Custom(rules) => custom::read_start(rules, draft)?,
        _ => draft.start(up_to)?,
    };
    Ok(Piles {
        cuts,
        stuck,
        up_to,
        start,
    })
}

impl Display for Piles {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.cuts {
            Cuts::Nim => writeln!(f, "game = \"nim\""),
            Cuts::Subtraction(keys) => {
                key_format::write(f, keys)?;
                writeln!(f, "piles = true")
            }
            Cuts::Octal(code) => writeln!(f, "game = \"octal\"\ncode = \"{code}\""),
            Cuts::Grundy => writeln!(f, "game = \"grundy\""),
            Cuts::Custom(rules) => {
                write_game(f, rules)?;
                writeln!(f, "piles = true")
            }
        }?;
        write_shared(f, self.stuck, self.up_to, &self.start)
    }
}

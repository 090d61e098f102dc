//! The rules as a file, as flags and in Rust.

use std::fmt::{self, Display, Formatter};

use super::code::Code;
use super::{Cuts, Piles};
use crate::families::AnyRules;
use crate::families::subtraction::key_format;
use crate::game::Stuck;
use crate::generate::rules::format::{START, STUCK, UP_TO, write_shared};
use crate::generate::rules::{Draft, Entry, Form, Key, Kind, Value};
use crate::generate::{Error, Rules, RulesBuilder};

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
    read: |draft, _| read(draft, Cuts::Nim),
};

pub const KINDS: &[Kind] = &[
    NIM,
    Kind {
        name: "octal",
        implied_by: Some(CODE.name),
        keys: &[CODE, STUCK, UP_TO, START],
        read: |draft, game| read(draft, Cuts::Octal(code(draft.need("code", game)?)?)),
    },
    Kind {
        name: "grundy",
        read: |draft, _| read(draft, Cuts::Grundy),
        ..NIM
    },
];

fn code(entry: &Entry) -> Result<Code, Error> {
    let unquoted = || entry.expected("`code`", "in quotes, such as \"0.77\"");
    Code::parse(entry.text().ok_or_else(unquoted)?).map_err(|error| entry.origin.error(error))
}

pub fn read(draft: &Draft, cuts: Cuts) -> Result<AnyRules, Error> {
    let (stuck, up_to) = (draft.stuck()?, draft.up_to()?);
    if let (Some(entry), Stuck::Wins, false) = (draft.get("stuck"), stuck, cuts.allow_misere()) {
        return Err(entry.origin.error(
            "when the last move loses, nim values decide only Nim and subtraction games, and \
             would give wrong answers in this one; remove `stuck`",
        ));
    }
    let start = draft.start(up_to)?;
    Ok(AnyRules::Piles(Piles {
        cuts,
        stuck,
        up_to,
        start,
    }))
}

impl Display for Piles {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.cuts {
            Cuts::Nim => writeln!(f, "game = \"nim\""),
            Cuts::Subtraction(keys) => key_format::write(f, keys).and(writeln!(f, "piles = true")),
            Cuts::Octal(code) => writeln!(f, "game = \"octal\"\ncode = \"{code}\""),
            Cuts::Grundy => writeln!(f, "game = \"grundy\""),
        }?;
        write_shared(f, self.stuck, self.up_to, &self.start)
    }
}

impl Rules {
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

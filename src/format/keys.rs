//! The format of rules, version 1: the keys that all games share, and how a family adds its own.
//!
//! Users keep their rules files, so one that opens today must always open.

use std::fmt::{self, Formatter};

use super::{Draft, Entry, Origin, Value};
use crate::game::{Error, Stuck};
use crate::text::Joined;

pub const VERSION: u8 = 1;

/// One value of `game`.
pub struct Kind {
    pub name: &'static str,
    /// The key whose flag makes `--game` needless.
    pub implied_by: Option<&'static str>,
    pub keys: &'static [Key],
}

/// A key of a rules file, and its flag.
#[derive(Debug)]
pub struct Key {
    pub name: &'static str,
    /// The flag, and then any other spellings of it.
    pub flags: &'static [&'static str],
    pub form: Form,
    pub help: &'static str,
}

/// What follows a flag, and the word that stands for it in the help.
#[derive(Debug)]
pub enum Form {
    /// Nothing follows, and the flag sets its key to true.
    Switch,
    /// The same, to false.
    SwitchOff,
    Text(&'static str),
    Number,
    /// One number, or a list.
    Numbers,
    /// Given once for each item of a list.
    List(&'static str),
    /// `KEY=VALUE`, given once for each line of a table.
    Table(&'static str),
}

pub const GAME: Key = Key {
    name: "game",
    flags: &["game"],
    form: Form::Text("GAME"),
    help: "One of {games} [default: what the other flags imply]",
};

pub const STUCK: Key = Key {
    name: "stuck",
    flags: &["stuck"],
    form: Form::Text("RESULT"),
    help: "What happens to a player with no move: loses or wins [default: loses]",
};

pub const UP_TO: Key = Key {
    name: "up_to",
    flags: &["up-to"],
    form: Form::Number,
    help: "The largest pile that will be asked about",
};

pub const START: Key = Key {
    name: "start",
    flags: &["start"],
    form: Form::Numbers,
    help: "What a match starts from, such as 21 or 1,3,5,7",
};

pub const PILES: Key = Key {
    name: "piles",
    flags: &["piles"],
    form: Form::Switch,
    help: "Play a subtraction game on several piles",
};

/// The keys that every game takes.
pub const SHARED: [&Key; 3] = [&GAME, &TITLE, &DESCRIPTION];

const TITLE: Key = Key {
    name: "title",
    flags: &["title"],
    form: Form::Text("TEXT"),
    help: "The name of the game",
};

const DESCRIPTION: Key = Key {
    name: "description",
    flags: &["description"],
    form: Form::Text("TEXT"),
    help: "The rules in your own words",
};

/// The keys that several families take.
impl Draft {
    pub fn stuck(&self) -> Result<Stuck, Error> {
        let choices = [Stuck::Loses, Stuck::Wins].map(|stuck| (stuck.name(), stuck));
        let entry = self.get("stuck");
        entry.map_or(Ok(Stuck::Loses), |entry| entry.choice("`stuck`", &choices))
    }

    /// Whether the rules describe one pile of several.
    pub fn has_piles(&self) -> Result<bool, Error> {
        let entry = self.get(PILES.name);
        entry.map_or(Ok(false), |entry| entry.boolean("`piles`"))
    }

    pub fn up_to(&self) -> Result<Option<u64>, Error> {
        let entry = self.get("up_to");
        entry
            .map(|entry| entry.integer("`up_to`", 0..=u64::MAX))
            .transpose()
    }

    /// The numbers of `start`, of which none is past `largest`. It is empty if there is none.
    pub fn start(&self, largest: Option<u64>) -> Result<Vec<u64>, Error> {
        let Some(start) = self.get("start") else {
            return Ok(Vec::new());
        };
        let items = match &start.value {
            Value::List(items) if !items.is_empty() => items,
            Value::Integer(_) => std::slice::from_ref(start),
            _ => return Err(start.expected("`start`", "a number, or a list such as [3, 4, 5]")),
        };
        let read = |most| -> Result<Vec<u64>, Error> {
            let number = |item: &Entry| item.integer("a number of `start`", 0..=most);
            items.iter().map(number).collect()
        };
        read(u64::MAX)?;
        // A file's start gives way to a lower bound on the command line.
        let is_flag = |bound: &Entry| matches!(bound.origin, Origin::Flag(_));
        match read(largest.unwrap_or(u64::MAX)) {
            Err(_) if start.origin.is_file() && self.get("up_to").is_some_and(is_flag) => {
                Ok(vec![])
            }
            numbers => numbers,
        }
    }

    /// The author's words under `key`, unless there are none.
    pub fn words(&self, key: &str) -> Result<Option<String>, Error> {
        let Some(entry) = self.get(key) else {
            return Ok(None);
        };
        if entry.origin.is_file() && entry.to_string().contains('\u{fffd}') {
            let message = "this text is in an old encoding; save the file as UTF-8";
            return Err(entry.origin.error(message));
        }
        let unquoted = || entry.expected(&format!("`{key}`"), "text in quotes");
        let text = entry.text().ok_or_else(unquoted)?;
        Ok(Some(text.trim().replace("\r\n", "\n")).filter(|text| !text.is_empty()))
    }
}

/// Writes `stuck`, `up_to` and `start`.
pub fn write_shared(
    f: &mut Formatter<'_>,
    stuck: Stuck,
    up_to: Option<u64>,
    start: &[u64],
) -> fmt::Result {
    writeln!(f, "stuck = \"{}\"", stuck.name())?;
    up_to.map_or(Ok(()), |up_to| writeln!(f, "up_to = {up_to}"))?;
    match start {
        [] => Ok(()),
        _ => writeln!(f, "start = [{}]", Joined(start, ", ")),
    }
}

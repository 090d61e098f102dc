//! The format of rules, version 1: the keys that all games share, and how a family adds its own.
//!
//! Users keep their rules files, so one that opens today must always open.

use std::fmt::{self, Formatter};

use super::{Draft, Entry, Origin, Rules, Value};
use crate::families::{AnyRules, KINDS};
use crate::game::Stuck;
use crate::generate::Error;
use crate::text::Joined;

pub const VERSION: u8 = 1;

/// One value of `game`.
pub struct Kind {
    pub name: &'static str,
    /// The key whose flag makes `--game` needless.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub implied_by: Option<&'static str>,
    pub keys: &'static [Key],
    /// Checks a draft that has no other keys, given its `game` entry.
    pub read: fn(&Draft, &Entry) -> Result<AnyRules, Error>,
}

/// A key of a rules file, and its flag.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub struct Key {
    pub name: &'static str,
    /// The flag, and then any other spellings of it.
    pub flags: &'static [&'static str],
    pub form: Form,
    pub help: &'static str,
}

/// What follows a flag, and the word that stands for it in the help.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub enum Form {
    Switch,
    Text(&'static str),
    Number,
    /// One number, or a list.
    Numbers,
    /// Given once for each item of a list.
    List(&'static str),
    /// `KEY=VALUE`, given once for each line of a table.
    Table(&'static str),
}

const GAME: Key = Key {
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

/// The keys that every game takes.
const SHARED: [&Key; 3] = [&GAME, &TITLE, &DESCRIPTION];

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

pub fn kinds() -> impl Iterator<Item = &'static Kind> {
    KINDS.iter().copied().flatten()
}

/// The keys of every game, each once.
pub fn keys() -> Vec<&'static Key> {
    let mut keys: Vec<&Key> = Vec::new();
    for key in kinds().flat_map(|kind| kind.keys).chain(SHARED) {
        if keys.iter().all(|known| known.name != key.name) {
            keys.push(key);
        }
    }
    keys
}

pub fn read(draft: &Draft) -> Result<Rules, Error> {
    // First, since a newer format may have keys and games that this one would call mistakes.
    if let Some(entry) = draft.get("version") {
        let version = entry.integer("`version`", 1..=u32::MAX)?;
        if version > VERSION.into() {
            return Err(entry.origin.error(format!(
                "this file has format version {version}, but this release reads only version \
                 {VERSION}; upgrade takeaway-tables"
            )));
        }
    }
    let allow_only = |keys: Vec<&Key>| {
        let names = keys.iter().map(|key| key.name);
        draft.allow_only(&Vec::from_iter(["version"].into_iter().chain(names)))
    };
    let Some(game) = draft.get("game") else {
        allow_only(keys())?;
        let message = "`game` is missing; start with a line such as game = \"subtraction\"";
        return Err(Origin::Code.error(message));
    };
    let kinds = Vec::from_iter(kinds().map(|kind| (kind.name, kind)));
    let kind = game.choice("`game`", &kinds)?;
    allow_only(SHARED.into_iter().chain(kind.keys).collect())?;
    Ok(Rules {
        game: (kind.read)(draft, game)?,
        title: draft.words("title")?,
        description: draft.words("description")?,
    })
}

/// The keys that several families take.
impl Draft {
    pub fn stuck(&self) -> Result<Stuck, Error> {
        let choices = [Stuck::Loses, Stuck::Wins].map(|stuck| (stuck.name(), stuck));
        let entry = self.get("stuck");
        entry.map_or(Ok(Stuck::Loses), |entry| entry.choice("`stuck`", &choices))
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
    fn words(&self, key: &str) -> Result<Option<String>, Error> {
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

//! The format of rules, version 1: the keys that all games share, and how a family adds its own.
//!
//! Users keep their rules files, so one that opens today must always open.

use std::fmt::{self, Formatter};

use super::{Draft, Entry, Field, Origin, Value};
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
    /// The same, where each value is the author's text.
    Texts(&'static str),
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
    help: "Play a subtraction or custom game on several piles",
};

/// The keys that every game takes.
pub const SHARED: [&Key; 6] = [&GAME, &TITLE, &DESCRIPTION, &LABELS, &ENDINGS, &LANGUAGE];

/// The keys that hold the author's words about the author's moves.
#[cfg(feature = "cli")]
pub const WORDS: [&Key; 4] = [&TITLE, &DESCRIPTION, &LABELS, &ENDINGS];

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

pub const LABELS: Key = Key {
    name: "labels",
    flags: &["label"],
    form: Form::Texts("NAME=TEXT"),
    help: "Your words for a number; with no text it is hidden",
};

pub const ENDINGS: Key = Key {
    name: "endings",
    flags: &["ending"],
    form: Form::Texts("WAY=TEXT"),
    help: "Your words for a way to end, such as no_move",
};

pub const LANGUAGE: Key = Key {
    name: "language",
    flags: &["language"],
    form: Form::Text("TAG"),
    help: "The language of a page: en, de or ru [default: en]",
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
        let text = self.get(key).map(|entry| entry.words(&format!("`{key}`")));
        Ok(text.transpose()?.filter(|text| !text.is_empty()))
    }

    /// The lines of a `table`, of which there may be none.
    pub fn lines(&self, table: &str) -> Result<&[Field], Error> {
        let Some(entry) = self.get(table) else {
            return Ok(&[]);
        };
        match &entry.value {
            Value::Table(fields) => Ok(fields),
            _ => Err(entry.expected(&format!("`{table}`"), format!("a table, under [{table}]"))),
        }
    }

    /// The language tag under `key`, if there is one.
    pub fn language(&self, key: &str) -> Result<Option<String>, Error> {
        let Some(entry) = self.get(key) else {
            return Ok(None);
        };
        let tag = entry.text().filter(|text| is_language_tag(text));
        let wanted = "a language tag, such as \"de\" or \"pt-BR\"";
        let tag = tag.ok_or_else(|| entry.expected(&format!("`{key}`"), wanted))?;
        Ok(Some(tag.to_owned()))
    }
}

impl Entry {
    /// An author's text, without the space around it. `what` names it in messages.
    pub fn words(&self, what: &str) -> Result<String, Error> {
        if self.origin.is_file() && self.to_string().contains('\u{fffd}') {
            let message = "this text is in an old encoding; save the file as UTF-8";
            return Err(self.origin.error(message));
        }
        let text = self.text();
        let text = text.ok_or_else(|| self.expected(what, "text in quotes"))?;
        Ok(text.trim().replace("\r\n", "\n"))
    }
}

/// Whether `text` is a language, and then perhaps a script and a region. A browser throws on a
/// malformed tag, and a page needs no more of BCP 47 than this.
fn is_language_tag(text: &str) -> bool {
    let has_letters = |part: &str, count: usize| {
        part.len() == count && part.bytes().all(|c| c.is_ascii_alphabetic())
    };
    let is_area_code = |part: &str| part.len() == 3 && part.bytes().all(|c| c.is_ascii_digit());
    let mut parts = text.split('-').peekable();
    let language = parts.next_if(|part| has_letters(part, 2) || has_letters(part, 3));
    parts.next_if(|script| has_letters(script, 4));
    parts.next_if(|region| has_letters(region, 2) || is_area_code(region));
    language.is_some() && parts.next().is_none()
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

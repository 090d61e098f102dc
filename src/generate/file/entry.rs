//! TOML values that know their line, so that every error can point at one.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::MAX_FILE;
use crate::generate::Error;
use crate::text::{Escaped, Excerpt, Joined};

pub struct Document<'a> {
    text: &'a str,
    root: DeTable<'a>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Error> {
        if text.len() > MAX_FILE {
            let limit = MAX_FILE >> 20;
            let message = format!("the file is over the limit of {limit} MiB; is it a rules file?");
            return Err(whole_file(message));
        }
        let root = DeTable::parse(text).map_err(|error| {
            let message = format!("not valid TOML: {}", Escaped(error.message()));
            at(text, error.span().unwrap_or_default(), message)
        })?;
        let root = root.into_inner();
        Ok(Self { text, root })
    }

    pub fn get(&self, key: &str) -> Option<Entry<'_>> {
        let (text, value) = (self.text, self.root.get(key)?);
        Some(Entry { text, value })
    }

    /// A key that `game` cannot do without.
    pub fn need(&self, key: &str, game: Entry<'_>) -> Result<Entry<'_>, Error> {
        let missing = || game.error(format!("this game needs `{key}`; add it below this line"));
        self.get(key).ok_or_else(missing)
    }

    /// Refuses the first key that is not among `known`, and any that is under the wrong table.
    pub fn allow_only(&self, known: &[&str]) -> Result<(), Error> {
        let is_known = |key: &&Spanned<_>| known.contains(&AsRef::<str>::as_ref(key.get_ref()));
        let unknown = self.root.keys().filter(|key| !is_known(key));
        if let Some(key) = unknown.min_by_key(|key| key.span().start) {
            let (name, known) = (Excerpt(key.get_ref()), Joined(known, ", "));
            let message = format!("unknown key {name}; expected one of {known}");
            return Err(at(self.text, key.span(), message));
        }
        let tables = self
            .root
            .values()
            .filter_map(|value| value.get_ref().as_table());
        match tables.flat_map(DeTable::keys).find(is_known) {
            Some(key) => {
                let message = "this key is inside a table; move it above the first [table] line";
                Err(at(self.text, key.span(), message))
            }
            None => Ok(()),
        }
    }
}

/// One value. `what` names it in messages.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    text: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Entry<'a> {
    pub fn error(self, message: impl Display) -> Error {
        at(self.text, self.value.span(), message)
    }

    pub fn integer<T>(self, what: &str, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let written = self.value.get_ref().as_integer();
        let value = written.and_then(|n| i64::from_str_radix(n.as_str(), n.radix()).ok());
        let value = value.and_then(|value| T::try_from(value).ok());
        value.filter(|value| range.contains(value)).ok_or_else(|| {
            let (least, most) = (range.start(), range.end());
            self.expected(what, format!("a whole number from {least} to {most}"))
        })
    }

    pub fn choice<T>(self, what: &str, choices: [(&str, T); 2]) -> Result<T, Error> {
        let wanted = format!("\"{}\" or \"{}\"", choices[0].0, choices[1].0);
        let written = self.value.get_ref().as_str();
        let chosen = choices.into_iter().find(|(name, _)| written == Some(name));
        Ok(chosen.ok_or_else(|| self.expected(what, wanted))?.1)
    }

    pub fn list(self, what: &str) -> Result<Vec<Self>, Error> {
        let items = self.value.get_ref().as_array();
        let items = items.ok_or_else(|| self.expected(what, "a list such as [1, 2]"))?;
        Ok(items.iter().map(|value| Self { value, ..self }).collect())
    }

    /// The keys and values of a table, in the order of the file.
    pub fn table(self, what: &str) -> Result<Vec<(&'a str, Self)>, Error> {
        let table = self.value.get_ref().as_table();
        let table = table.ok_or_else(|| self.expected(what, "a table"))?;
        let pair = |(key, value): (&'a Spanned<_>, _)| {
            (AsRef::as_ref(key.get_ref()), Self { value, ..self })
        };
        let mut pairs = Vec::from_iter(table.iter().map(pair));
        pairs.sort_by_key(|(_, entry)| entry.value.span().start);
        Ok(pairs)
    }

    fn expected(self, what: &str, wanted: impl Display) -> Error {
        let written = Excerpt(self.text.get(self.value.span()).unwrap_or_default());
        self.error(format!("{what} must be {wanted}, not {written}"))
    }
}

pub fn whole_file(message: impl Display) -> Error {
    let (line, message) = (None, message.to_string());
    Error::Rules { line, message }
}

fn at(text: &str, span: Range<usize>, message: impl Display) -> Error {
    let before = text.bytes().take(span.start);
    let index = before.filter(|&byte| byte == b'\n').count();
    let excerpt = Excerpt(text.lines().nth(index).unwrap_or_default().trim());
    Error::Rules {
        line: Some(index + 1),
        message: format!("{excerpt}: {message}"),
    }
}

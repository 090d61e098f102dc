//! Values that know where they were written, so that every error can point there.

use std::fmt::{self, Display, Formatter};
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::Key;
use crate::game::{Error, words};
use crate::text::Excerpt;

/// A value, before anything is known to be right about it.
#[derive(Clone, Debug)]
pub enum Value {
    Integer(u64),
    Text(String),
    Boolean(bool),
    List(Vec<Entry>),
    Table(Vec<Field>),
    /// Something in a file that no key takes, such as a date or a negative number.
    Other,
}

/// Where something was written.
#[derive(Clone, Debug)]
pub enum Origin {
    /// A file's text, and the bytes of it.
    File(Arc<str>, Range<usize>),
    /// The flag for this key.
    Flag(&'static Key),
    Code,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub value: Value,
    pub origin: Origin,
}

/// A key and its value. `origin` is the key's.
#[derive(Clone, Debug)]
pub struct Field {
    pub key: String,
    pub origin: Origin,
    pub entry: Entry,
}

impl Origin {
    pub fn is_file(&self) -> bool {
        matches!(self, Self::File(..))
    }

    pub fn holding(&self, value: Value) -> Entry {
        let origin = self.clone();
        Entry { value, origin }
    }

    pub fn numbers(&self, numbers: impl IntoIterator<Item: Into<u64>>) -> Value {
        let values = numbers.into_iter().map(|n| Value::Integer(n.into()));
        Value::List(values.map(|value| self.holding(value)).collect())
    }

    /// How someone who wrote here would write `key`.
    pub fn spell(&self, key: &Key) -> String {
        match self {
            Self::Flag(_) => format!("--{}", key.flags[0]),
            _ => format!("`{}`", key.name),
        }
    }

    pub fn error(&self, message: impl Display) -> Error {
        let (line, message) = match self {
            Self::File(text, span) => {
                let before = text.bytes().take(span.start);
                let index = before.filter(|&byte| byte == b'\n').count();
                let excerpt = Excerpt(text.lines().nth(index).unwrap_or_default().trim());
                (Some(index + 1), format!("{excerpt}: {message}"))
            }
            Self::Flag(key) => (None, format!("{}: {message}", self.spell(key))),
            Self::Code => (None, message.to_string()),
        };
        Error::Rules { line, message }
    }
}

/// In each of these, `what` names the value in messages.
impl Entry {
    pub fn integer<T>(&self, what: &str, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: TryFrom<u64> + PartialOrd + Display,
    {
        let value = self.number().and_then(|value| T::try_from(value).ok());
        value.filter(|value| range.contains(value)).ok_or_else(|| {
            let least = range.start();
            let most = range.end();
            self.expected(what, format!("a whole number from {least} to {most}"))
        })
    }

    pub fn choice<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> Result<T, Error> {
        let chosen = choices.iter().find(|(name, _)| self.text() == Some(name));
        chosen.map(|&(_, value)| value).ok_or_else(|| {
            let names = choices.iter().map(|(name, _)| format!("\"{name}\""));
            self.expected(what, words::series(names, "or"))
        })
    }

    pub fn boolean(&self, what: &str) -> Result<bool, Error> {
        match self.value {
            Value::Boolean(value) => Ok(value),
            _ => Err(self.expected(what, "true or false")),
        }
    }

    pub fn number(&self) -> Option<u64> {
        match self.value {
            Value::Integer(value) => Some(value),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn expected(&self, what: &str, wanted: impl Display) -> Error {
        let written = self.to_string();
        let message = format!("{what} must be {wanted}, not {}", Excerpt(&written));
        self.origin.error(message)
    }
}

/// The value as it was written.
impl Display for Entry {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (&self.origin, &self.value) {
            (Origin::File(text, span), _) => text.get(span.clone()).unwrap_or_default().fmt(f),
            (_, Value::Integer(value)) => value.fmt(f),
            (_, Value::Text(text)) => text.fmt(f),
            // Flags and the builder give every other value its right type.
            _ => Ok(()),
        }
    }
}

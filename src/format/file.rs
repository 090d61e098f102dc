//! From a rules file to a [`Draft`].

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Draft;
use super::entry::{Entry, Field, Origin, Value};
use crate::game::Error;
use crate::text::{Escaped, Utf16};

/// The longest rules file, in bytes of UTF-8.
const MAX_FILE: usize = 1 << 20;

/// The text of a file in UTF-8, UTF-16 or a legacy encoding.
pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    // No more than it takes to know that a file is too long.
    File::open(path)?
        .take(2 * (MAX_FILE as u64 + 1))
        .read_to_end(&mut bytes)?;
    let unit: fn([u8; 2]) -> u16 = match Utf16::of(&bytes) {
        Some(Utf16::LittleEndian) => u16::from_le_bytes,
        Some(Utf16::BigEndian) => u16::from_be_bytes,
        // A legacy encoding may spoil a comment. A title or a description that it spoils is refused.
        None => return Ok(String::from_utf8_lossy(&bytes).into_owned()),
    };
    let (pairs, odd) = bytes.as_chunks();
    let mut units = Vec::from_iter(pairs.iter().copied().map(unit));
    units.extend(odd.iter().map(|_| char::REPLACEMENT_CHARACTER as u16));
    Ok(String::from_utf16_lossy(&units))
}

pub fn parse(text: &str) -> Result<Draft, Error> {
    if text.len() > MAX_FILE {
        let limit = MAX_FILE >> 20;
        let message = format!("the file is over the limit of {limit} MiB; is it a rules file?");
        return Err(Origin::Code.error(message));
    }
    let source = Source(text.into());
    let root = DeTable::parse(text).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let message = Escaped(slip(text, span.start).unwrap_or(error.message()));
        source
            .origin(span)
            .error(format!("not valid TOML: {message}"))
    })?;
    Ok(Draft(source.fields(root.get_ref())))
}

/// The fix for a common slip in the line that holds byte `at`. The parser would blame most of
/// them on a string without quotes.
fn slip(text: &str, at: usize) -> Option<&'static str> {
    let start = text.get(..at)?.rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].split(['\n', '#']).next()?;
    let value = line.rsplit('=').next()?.trim();
    let is_numbers = value.contains(|c: char| c.is_ascii_digit())
        && value
            .chars()
            .all(|c| c.is_ascii_digit() || " \t[](){},;.".contains(c));
    // After a straight quote any character may stand, as in a title.
    let unquoted = line.split(['"', '\'']).next()?;
    let is_bracketed = !line.contains('=') || value.starts_with('[');
    let lacks_commas = |part: &str| {
        part.trim_matches([' ', '\t', '[', ']'])
            .contains([' ', '\t', ';'])
    };
    if line.contains(['“', '”', '„', '‘', '’', '«', '»']) {
        Some("these quotes are curly; type straight ones, as in \"wins\"")
    } else if !unquoted.trim_start_matches('\u{feff}').is_ascii() {
        Some("this line holds a character that is not ASCII; type it again")
    } else if !is_numbers {
        None
    } else if value.contains("..") {
        Some("a range goes in quotes, as in keys = \"1..10\"")
    } else if !is_bracketed && value.contains([',', ' ', ';']) {
        Some("a list goes in square brackets, as in [1, 3, 4]")
    } else if value.split(',').any(lacks_commas) {
        Some("a list needs commas, as in [1, 3, 4]")
    } else {
        None
    }
}

/// A file's text, which its values point into.
struct Source(Arc<str>);

impl Source {
    fn origin(&self, span: Range<usize>) -> Origin {
        Origin::File(self.0.clone(), span)
    }

    fn fields(&self, table: &DeTable<'_>) -> Vec<Field> {
        let mut pairs = Vec::from_iter(table);
        pairs.sort_by_key(|(key, _)| key.span().start);
        let fields = pairs.into_iter().map(|(key, value)| Field {
            key: key.get_ref().to_string(),
            origin: self.origin(key.span()),
            entry: self.entry(value),
        });
        fields.collect()
    }

    fn entry(&self, value: &Spanned<DeValue<'_>>) -> Entry {
        self.origin(value.span()).holding(match value.get_ref() {
            DeValue::Integer(n) => {
                u64::from_str_radix(n.as_str(), n.radix()).map_or(Value::Other, Value::Integer)
            }
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Boolean(value) => Value::Boolean(*value),
            DeValue::Array(items) => {
                Value::List(items.iter().map(|item| self.entry(item)).collect())
            }
            DeValue::Table(table) => Value::Table(self.fields(table)),
            DeValue::Float(_) | DeValue::Datetime(_) => Value::Other,
        })
    }
}

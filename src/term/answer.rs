//! The formats of an answer.

use std::fmt::Display;
use std::ops::RangeInclusive;

use clap::ValueEnum;

use super::input::loose;
use super::output::Output;
use crate::text::{Joined, Quoted};

/// How an answer is printed. Each takes one line.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Plain,
    Topcoder,
    Json,
    Csv,
}

impl Format {
    /// Prints a line that holds only `numbers`.
    #[inline(always)]
    pub fn numbers(self, out: &mut Output, numbers: impl Iterator<Item: Into<u64>>) {
        match self {
            Self::Topcoder => list(out, b"{", numbers, b", ", b"}\n"),
            _ => list(out, b"", numbers, b" ", b"\n"),
        }
    }

    /// The same for a [`Subset`].
    #[inline(always)]
    pub fn subset(self, out: &mut Output, subset: Subset<'_>) {
        out.recall(subset.mask, |out| self.numbers(out, subset.members()));
    }

    /// The same for a run of small numbers.
    #[inline(always)]
    pub fn run(self, out: &mut Output, numbers: RangeInclusive<u8>) {
        let key = u16::from_le_bytes([*numbers.start(), *numbers.end()]);
        out.recall(key.into(), |out| self.numbers(out, numbers));
    }

    /// Prints the line that stands in for an answer. No cell of it is empty, since an empty
    /// answer means that no move wins.
    pub fn placeholder(self, out: &mut Output, columns: usize) {
        match self {
            Self::Plain | Self::Topcoder => writeln!(out, "error"),
            Self::Json => out.bytes(b"{\"error\":true}\n"),
            Self::Csv => writeln!(out, "{}", Joined((0..columns).map(|_| "error"), ",")),
        }
    }
}

/// What starts the name of an answer's column, if a number of the position has that name too.
pub const RENAMED: &str = "answer_";

/// The header of CSV: the `names`, with each that repeats an earlier one [`RENAMED`].
pub fn distinct(names: &[&str]) -> Vec<String> {
    let mut header = Vec::new();
    for (at, &name) in names.iter().enumerate() {
        let mut column = name.to_owned();
        if names[..at].contains(&name) {
            // Nor may the reader take the new name for a number's.
            while names.iter().any(|other| loose(other) == loose(&column)) {
                column.insert_str(0, RENAMED);
            }
        }
        header.push(column);
    }
    header
}

/// The numbers of a list whose bits are set in a mask.
#[derive(Clone, Copy)]
pub struct Subset<'a> {
    pub mask: u32,
    /// It is the same throughout a run.
    pub list: &'a [u32],
}

impl Subset<'_> {
    fn members(self) -> impl Iterator<Item = u32> {
        let chosen = (0..u32::BITS)
            .zip(self.list)
            .filter(move |(bit, _)| self.mask >> bit & 1 == 1);
        chosen.map(|(_, &number)| number)
    }
}

/// The longest name in a [`Record`]. Names are ours, and never a user's.
const MAX_NAME: usize = 20;

/// Named values, printed as a JSON object or as a row of CSV.
pub struct Record<'a> {
    out: &'a mut Output,
    is_csv: bool,
    /// How many values the object or the row has so far.
    len: usize,
}

impl<'a> Record<'a> {
    /// Prints a line of JSON with the values that `fill` gives, which must be at least one.
    #[inline]
    pub fn write(out: &'a mut Output, fill: impl FnOnce(&mut Self)) {
        let mut record = Self {
            out,
            is_csv: false,
            len: 0,
        };
        fill(&mut record);
        record.out.bytes(b"}\n");
    }

    /// Prints the same as a row of CSV, filled up to its `columns` with empty cells.
    #[inline]
    pub fn write_csv(out: &'a mut Output, columns: usize, fill: impl FnOnce(&mut Self)) {
        let mut record = Self {
            out,
            is_csv: true,
            len: 0,
        };
        fill(&mut record);
        record.pad(columns);
        record.out.bytes(b"\n");
    }

    /// `None` is `null`, or an empty cell.
    #[inline(always)]
    pub fn number(&mut self, name: &str, value: impl Into<Option<u64>>) {
        self.name(name);
        match value.into() {
            Some(value) => self.out.number(value),
            None => self.json(b"null"),
        }
    }

    #[inline(always)]
    pub fn numbers(&mut self, name: &str, values: impl IntoIterator<Item: Into<u64>>) {
        self.name(name);
        field_list(self.out, self.is_csv, values);
    }

    /// A list in JSON, and in CSV a column for each value.
    pub fn spread(&mut self, name: &str, values: &[u64]) {
        match self.is_csv {
            true => values.iter().for_each(|&value| self.number(name, value)),
            false => self.numbers(name, values.iter().copied()),
        }
    }

    #[inline(always)]
    pub fn subset(&mut self, name: &str, subset: Subset<'_>) {
        self.name(name);
        self.out.recall(subset.mask, |out| {
            field_list(out, self.is_csv, subset.members())
        });
    }

    #[inline(always)]
    pub fn boolean(&mut self, name: &str, value: bool) {
        self.name(name);
        match value {
            true => self.out.bytes(b"true"),
            false => self.out.bytes(b"false"),
        }
    }

    pub fn text(&mut self, name: &str, value: &str) {
        self.name(name);
        match self.is_csv {
            true if value.contains([',', '"', '\n']) => {
                write!(self.out, "\"{}\"", value.replace('"', "\"\""))
            }
            true => write!(self.out, "{value}"),
            false => write!(self.out, "{}", Quoted(value)),
        }
    }

    /// In JSON, a list of whatever `fill` gives for each item under the name `""`.
    pub fn list<T>(&mut self, name: &str, items: &[T], fill: impl Fn(&mut Self, &T)) {
        self.name(name);
        self.json(b"[");
        for (index, item) in items.iter().enumerate() {
            self.json(if index > 0 { b"," } else { b"" });
            fill(self, item);
        }
        self.json(b"]");
    }

    /// In CSV, fills the row up to so many `columns` with empty cells.
    #[inline]
    pub fn pad(&mut self, columns: usize) {
        (self.len..columns).for_each(|_| self.name(""));
    }

    /// An object that `fill` makes of `value`, if there is one. In CSV its values are columns
    /// like the others, so it must come last: an absent one leaves the rest of the row empty.
    pub fn nested<T>(&mut self, name: &str, value: Option<T>, fill: impl FnOnce(&mut Self, T)) {
        if self.is_csv {
            if let Some(value) = value {
                fill(self, value);
            }
            return;
        }
        self.name(name);
        let Some(value) = value else {
            return self.json(b"null");
        };
        self.len = 0;
        fill(self, value);
        self.json(b"}");
    }

    /// A list of texts that need no escaping.
    pub fn texts(&mut self, name: &str, values: impl IntoIterator<Item: Display>) {
        self.name(name);
        self.json(b"[");
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.out.bytes(if self.is_csv { b" " } else { b"," });
            }
            self.quoted(value);
        }
        self.json(b"]");
    }

    #[inline(always)]
    fn name(&mut self, name: &str) {
        if !self.is_csv && !name.is_empty() {
            // One copy, of a text that the compiler puts together.
            let mut text = [b'"'; 4 + MAX_NAME];
            let end = name.len() + 2;
            text[0] = if self.len == 0 { b'{' } else { b',' };
            text[2..end].copy_from_slice(name.as_bytes());
            text[end + 1] = b':';
            self.out.bytes(&text[..end + 2]);
        } else if self.is_csv && self.len > 0 {
            self.out.bytes(b",");
        }
        self.len += 1;
    }

    fn quoted(&mut self, text: impl Display) {
        self.json(b"\"");
        write!(self.out, "{text}");
        self.json(b"\"");
    }

    /// Prints what only JSON has.
    #[inline(always)]
    fn json(&mut self, bytes: &[u8]) {
        if !self.is_csv {
            self.out.bytes(bytes);
        }
    }
}

#[inline(always)]
fn field_list(out: &mut Output, is_csv: bool, values: impl IntoIterator<Item: Into<u64>>) {
    match is_csv {
        true => list(out, b"", values.into_iter(), b" ", b""),
        false => list(out, b"[", values.into_iter(), b",", b"]"),
    }
}

#[inline(always)]
fn list(
    out: &mut Output,
    open: &[u8],
    numbers: impl Iterator<Item: Into<u64>>,
    separator: &[u8],
    close: &[u8],
) {
    out.bytes(open);
    for (index, number) in numbers.enumerate() {
        if index > 0 {
            out.bytes(separator);
        }
        out.number(number.into());
    }
    out.bytes(close);
}

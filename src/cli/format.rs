//! The formats of an answer. They hold only digits and fixed text, so nothing needs escaping.

use std::fmt::Display;

use clap::ValueEnum;

use super::output::Output;

/// How an answer is printed. Each takes one line.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Plain,
    Topcoder,
    Json,
}

impl Format {
    /// Prints a line that holds only `numbers`.
    #[inline]
    pub fn numbers(self, out: &mut Output, numbers: impl Iterator<Item: Into<u64>>) {
        match self {
            Self::Topcoder => list(out, b"{", numbers, b", ", b"}\n"),
            _ => list(out, b"", numbers, b" ", b"\n"),
        }
    }
}

/// Named values, printed as a JSON object.
pub struct Record<'a> {
    out: &'a mut Output,
    /// What goes before the next name.
    lead: &'static [u8; 2],
}

impl<'a> Record<'a> {
    /// Prints a line with the values that `fill` gives, which must be at least one.
    #[inline]
    pub fn write(out: &'a mut Output, fill: impl FnOnce(&mut Self)) {
        let mut record = Self { out, lead: b"{\"" };
        fill(&mut record);
        record.out.bytes(b"}\n");
    }

    #[inline(always)]
    pub fn number(&mut self, name: &str, value: impl Into<Option<u64>>) {
        let out = self.name(name);
        match value.into() {
            Some(value) => out.number(value),
            None => out.bytes(b"null"),
        }
    }

    #[inline(always)]
    pub fn numbers(&mut self, name: &str, values: impl IntoIterator<Item: Into<u64>>) {
        list(self.name(name), b"[", values.into_iter(), b",", b"]");
    }

    #[inline(always)]
    pub fn boolean(&mut self, name: &str, value: bool) {
        self.name(name)
            .bytes(if value { b"true" } else { b"false" });
    }

    /// A text that needs no escaping.
    pub fn text(&mut self, name: &str, value: impl Display) {
        write!(self.name(name), "\"{value}\"");
    }

    /// An object that `fill` makes of `value`, if there is one.
    pub fn nested<T>(&mut self, name: &str, value: Option<T>, fill: impl FnOnce(&mut Self, T)) {
        let Some(value) = value else {
            return self.name(name).bytes(b"null");
        };
        self.name(name);
        self.lead = b"{\"";
        fill(self, value);
        self.out.bytes(b"}");
    }

    /// A list of texts that need no escaping.
    pub fn texts(&mut self, name: &str, values: impl IntoIterator<Item: Display>) {
        let out = self.name(name);
        out.bytes(b"[");
        let mut separator = "";
        for value in values {
            write!(out, "{separator}\"{value}\"");
            separator = ",";
        }
        out.bytes(b"]");
    }

    #[inline(always)]
    fn name(&mut self, name: &str) -> &mut Output {
        self.out.bytes(self.lead);
        self.lead = b",\"";
        self.out.bytes(name.as_bytes());
        self.out.bytes(b"\":");
        self.out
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

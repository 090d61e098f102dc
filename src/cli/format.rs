//! The formats of an answer. They hold only digits and fixed text, so nothing needs escaping.

use std::fmt::Display;

use clap::ValueEnum;

use super::output::Output;
use crate::rules::counting::Skills;
use crate::rules::subtraction::Subtraction;

/// How an answer is printed. Each takes one line.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Plain,
    Topcoder,
    Json,
}

impl Format {
    /// Prints the set of `winning` keys. `presses_left` is asked for only if it is printed.
    #[inline]
    pub fn moves(
        self,
        out: &mut Output,
        rules: &Subtraction,
        (n, last): (u64, Option<usize>),
        winning: u32,
        presses_left: impl FnOnce() -> Option<u64>,
    ) {
        let keys = rules.keys_in(winning);
        if self != Self::Json {
            return self.numbers(out, keys);
        }
        out.bytes(b"{\"n\":");
        out.number(n);
        out.bytes(b",\"last\":");
        match last {
            Some(index) => out.number(rules.moves()[index].key.into()),
            None => out.bytes(b"null"),
        }
        list(out, b",\"winning_moves\":[", keys, b",", b"]");
        if let Some(presses) = presses_left() {
            out.bytes(b",\"presses_left\":");
            out.number(presses);
        }
        out.bytes(b"}\n");
    }

    /// Prints the `count` numbers to say. `losing_odds` is asked for only if it is printed.
    #[inline]
    pub fn say<I: IntoIterator<Item: Display>>(
        self,
        out: &mut Output,
        (last, skills): (u8, Skills),
        count: u8,
        losing_odds: impl FnOnce() -> I,
    ) {
        let say = u16::from(last) + 1..u16::from(last) + 1 + u16::from(count);
        if self != Self::Json {
            return self.numbers(out, say);
        }
        out.bytes(b"{\"last\":");
        out.number(last.into());
        list(out, b",\"skills\":[", skills.levels(), b",", b"]");
        list(out, b",\"say\":[", say, b",", b"]");
        let mut before = ",\"losing_odds\":[";
        for odds in losing_odds() {
            write!(out, "{before}\"{odds}\"");
            before = ",";
        }
        out.bytes(b"]}\n");
    }

    #[inline]
    fn numbers(self, out: &mut Output, numbers: impl Iterator<Item = u16>) {
        match self {
            Self::Topcoder => list(out, b"{", numbers, b", ", b"}\n"),
            _ => list(out, b"", numbers, b" ", b"\n"),
        }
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

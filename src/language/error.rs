//! Why a text was refused, and where.

use std::ops::Range;

use crate::text::Escaped;

/// The most characters that are shown of a line, and of its part before the fault.
const SHOWN: usize = 75;
const SHOWN_BEFORE: usize = 50;

/// Why a text was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// The bytes at fault. Empty if something is missing at the end.
    pub span: Range<usize>,
    /// The cause and the fix.
    pub message: String,
}

impl SyntaxError {
    /// The message, the line of `text` that is at fault, cut to fit a screen, and a mark under it.
    pub fn shown_in(&self, text: &str) -> String {
        let (before, after) = text.split_at(self.span.start);
        let before = printable(before.rsplit('\n').next().unwrap_or_default().trim_start());
        let before = &before[before.len().saturating_sub(SHOWN_BEFORE)..];
        let room = SHOWN - before.len();
        let after = printable(after.lines().next().unwrap_or_default());
        let line = String::from_iter(before.iter().chain(after.iter().take(room)));

        let indent = " ".repeat(before.len());
        let mark = "^".repeat(printable(&text[self.span.clone()]).len().clamp(1, room));
        format!("{}\n    {line}\n    {indent}{mark}", self.message)
    }
}

/// The characters that a terminal is given for `text`.
fn printable(text: &str) -> Vec<char> {
    Escaped(&text.replace('\t', " "))
        .to_string()
        .chars()
        .collect()
}

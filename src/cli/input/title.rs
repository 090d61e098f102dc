//! Tells a title from a first query that is damaged.

use super::cells::{PADDING, SEPARATORS, trim_empty};
use super::grammar::Grammar;
use super::{columns, comment};
use crate::text::Excerpt;

/// What a line above the data is, given that it is neither a query nor a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Title,
    /// `Table 1` or `about 20`: a title only if a header follows.
    Doubtful,
    Damaged,
}

/// What programs write where a number is missing.
const MISSING: [&str; 14] = [
    "nan",
    "na",
    "<na>",
    "n/a",
    "n.a.",
    "null",
    "nil",
    "none",
    "undefined",
    "inf",
    "infinity",
    "true",
    "false",
    "error",
];

pub fn judge<G: Grammar>(line: &str) -> Verdict {
    let line = comment::strip(line);
    let splits = |c| SEPARATORS.contains(&c) || "\"{}[]()=".contains(c);
    let words: Vec<&str> = line.split(splits).filter(|w| !w.is_empty()).collect();
    let values = words.iter().filter(|word| is_value(word)).count();
    if values == words.len() || line.contains('\0') {
        return Verdict::Damaged;
    }
    let numeric =
        |word: &str| is_value(word) || (word.contains(char::is_numeric) && !is_date(word));
    let numbers = words.iter().filter(|word| numeric(word)).count();
    let long_enough = !G::HAS_SKILLS || words.len() >= 3;
    let mostly_numbers = long_enough && 2 * numbers >= words.len();
    let starts_as_a_value = is_value(words[0]) || words[0].starts_with(char::is_numeric);
    let is_named = columns::field::<G>(words[0]).is_some();
    let has_label = (numbers > 0 || is_named) && line.contains(['=', '{', '[']);
    // `,a,b,c` heads row numbers, which by position would pass for last numbers.
    let has_index = line.trim_start_matches('"').starts_with(',')
        && long_enough
        && trim_empty(line).matches(',').count() == words.len();
    if mostly_numbers
        || has_label
        || (G::HAS_SKILLS && has_index)
        || (starts_as_a_value && !is_date(words[0]))
    {
        Verdict::Doubtful
    } else {
        Verdict::Title
    }
}

/// Whether `line` underlines a title or, as in PowerShell's tables, a header.
/// A lone `-` does not: it may stand for a missing value.
pub fn is_underline(line: &str) -> bool {
    let is_stroke = |c| c == '-' || c == '=' || PADDING.contains(&c);
    line.chars().all(is_stroke) && (line.contains("--") || line.contains("=="))
}

pub fn notice(number: u64, title: &str) -> String {
    format!("line {number}: skipped {} as a title", Excerpt(title))
}

/// Whether `word` is a number, valid or not, or stands in for one.
fn is_value(word: &str) -> bool {
    let bare = word.trim_start_matches(['+', '-']).to_lowercase();
    let in_a_number = |c: char| c.is_numeric() || "+-._e".contains(c);
    (bare.contains(char::is_numeric) && bare.chars().all(in_a_number) && !is_date(word))
        || MISSING.contains(&bare.as_str())
        || ["-", "?", "∞"].contains(&word)
        || word.starts_with('#')
}

/// As `2026-12-25` and `25/12/2026` are.
fn is_date(word: &str) -> bool {
    word.starts_with(char::is_numeric) && word.matches(['-', '/']).count() == 2
}

//! Tells a title from a first query that is damaged, and spots a row of totals.

use super::cells::{SEPARATORS, trim_empty};
use super::comment;
use super::grammar::{Grammar, Shape};

/// What a line above the data is, given that it is neither a query nor a header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Title,
    /// `Table 1` or `about 20`: a title only if a header follows.
    Doubtful,
    Damaged,
}

/// What programs write where a number is missing.
const MISSING: &str = "nan na <na> n/a n.a. null nil none undefined inf infinity true false error";

pub fn judge(grammar: &impl Grammar, line: &str) -> Verdict {
    let line = comment::strip(line);
    let splits = |c| SEPARATORS.contains(&c) || "\"{}[]()=".contains(c);
    let words: Vec<&str> = line.split(splits).filter(|w| !w.is_empty()).collect();
    let values = words.iter().filter(|word| is_value(word)).count();
    if values == words.len() || line.contains('\0') || line.starts_with("{\"") {
        return Verdict::Damaged;
    }
    let numeric =
        |word: &str| is_value(word) || (word.contains(char::is_numeric) && !is_date(word));
    let numbers = words.iter().filter(|word| numeric(word)).count();
    let long_enough = grammar.shape() != Shape::NumberAndList || words.len() >= 3;
    let mostly_numbers = long_enough && 2 * numbers >= words.len();
    let starts_as_a_value = is_value(words[0]) || words[0].starts_with(char::is_numeric);
    let is_named = grammar.place(words[0]).is_some();
    let has_label = (numbers > 0 || is_named) && line.contains(['=', '{', '[']);
    // `,a,b,c` heads row numbers, which by position would pass for values.
    let has_index = line.trim_start_matches('"').starts_with(',')
        && long_enough
        && grammar.shape() != Shape::Number
        && trim_empty(line).matches(',').count() == words.len();
    if mostly_numbers || has_label || has_index || (starts_as_a_value && !is_date(words[0])) {
        Verdict::Doubtful
    } else {
        Verdict::Title
    }
}

/// Whether a row is labelled as the sum of those above it.
pub fn is_total(row: &str) -> bool {
    let row = row.trim_start_matches([' ', '"']).as_bytes();
    let leads = |label: &str| match row.split_at_checked(label.len()) {
        Some((head, [b',' | b';' | b'\t' | b'"', ..])) => {
            head.eq_ignore_ascii_case(label.as_bytes())
        }
        _ => false,
    };
    ["total", "totals", "grand total", "sum"]
        .into_iter()
        .any(leads)
}

/// Whether `word` is a number, valid or not, or stands in for one.
fn is_value(word: &str) -> bool {
    let bare = word.trim_start_matches(['+', '-']).to_lowercase();
    let in_a_number = |c: char| c.is_numeric() || "+-._e".contains(c);
    (bare.contains(char::is_numeric) && bare.chars().all(in_a_number) && !is_date(word))
        || MISSING.split(' ').any(|missing| missing == bare)
        || ["-", "?", "∞"].contains(&word)
        || word.starts_with('#')
}

/// As `2026-12-25` and `25/12/2026` are.
fn is_date(word: &str) -> bool {
    word.starts_with(char::is_numeric) && word.matches(['-', '/']).count() == 2
}

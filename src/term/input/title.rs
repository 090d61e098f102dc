//! Tells a title from a first query that is damaged, and spots rows that may be no queries.

use super::cells::{SEPARATORS, trim_empty};
use super::{Grammar, Shape, comment};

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
    if line.trim() == "\"\"" {
        return Verdict::Doubtful;
    } else if values == words.len() || line.contains('\0') || line.starts_with("{\"") {
        return Verdict::Damaged;
    }
    let has_digit = |word: &str| word.contains(char::is_numeric) && !is_date(word);
    let numbers = words.iter().filter(|w| has_digit(w) || is_value(w)).count();
    let long_enough = grammar.shape() != Shape::NumberAndList || words.len() >= 3;
    let mostly_numbers = long_enough && 2 * numbers >= words.len();
    let starts_as_a_value = is_value(words[0]) || words[0].starts_with(char::is_numeric);
    let is_named = grammar.place(words[0]).is_some();
    let has_label = (numbers > 0 || is_named) && line.contains(['=', '{', '[']);
    // `,a,b,c` heads row numbers, which by position would pass for values.
    let is_indexed = line.trim_start_matches('"').starts_with(',')
        && trim_empty(line).matches(',').count() == words.len();
    let has_index = is_indexed && long_enough && grammar.shape() != Shape::Number;
    match mostly_numbers || has_label || has_index || (starts_as_a_value && !is_date(words[0])) {
        true => Verdict::Doubtful,
        false => Verdict::Title,
    }
}

/// Why a row may be no query: it sums those above it, or is pandas' 0, 1, 2, ... over the columns.
pub fn doubt(row: &str, has_header: bool, is_first_list: bool) -> Option<&'static str> {
    if has_header {
        let row = row.trim_start_matches([' ', '"']);
        let label = row[..row.find([',', ';', '\t', '"'])?].to_ascii_lowercase();
        let is_total = ["total", "totals", "grand total", "sum"].contains(&&*label);
        return is_total.then_some("this may be a row of totals; if it is no query, remove it");
    }
    let mut names = (0..).zip(row.split(SEPARATORS).filter(|name| !name.is_empty()));
    let may_be = is_first_list && (row.starts_with(' ') || (row.len() > 1 && !row.contains(' ')));
    let is_numbering = may_be && names.all(|(at, name): (u32, _)| name.parse() == Ok(at));
    is_numbering.then_some("these may be the numbers of columns; if so, name the columns instead")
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

//! Tells `#` comments from a spreadsheet's broken cells, which must not vanish.

use super::cells::{PADDING, SEPARATORS, trim_empty};

/// `text` up to its comment.
pub fn strip(text: &str) -> &str {
    let Some(at) = text.find('#') else {
        return text;
    };
    let (before, from_hash) = text.split_at(at);
    if is_broken_cell(before, from_hash) {
        return text;
    }
    before
}

/// Whether `line` holds only empty cells, a comment, or a Markdown code fence.
pub fn is_blank(line: &str) -> bool {
    trim_empty(strip(line)).is_empty() || line.trim_start_matches(PADDING).starts_with("```")
}

/// Whether `cell`, where a value belongs, is `#8` or `####` rather than the start of a comment.
pub fn is_hashed_value(cell: &str) -> bool {
    let rest = cell.trim_matches(PADDING).strip_prefix('#');
    let is_part = |c: char| c == '#' || c.is_ascii_digit();
    rest.is_some_and(|rest| !rest.is_empty() && rest.chars().all(is_part))
}

/// `#N/A`, `#DIV/0!`, `#NAME?` and their translations, or the `###` of a narrow column.
fn is_broken_cell(before: &str, from_hash: &str) -> bool {
    let end = from_hash.find(SEPARATORS).unwrap_or(from_hash.len());
    let (word, after) = from_hash[1..].split_at(end - 1);
    let shouts = word.ends_with(['!', '?'])
        && word.contains(char::is_uppercase)
        && !word.contains(char::is_lowercase);
    let in_a_row = before.ends_with([',', ';']) || after.starts_with([',', ';']);
    let narrow = word.len() >= 2 && word.bytes().all(|byte| byte == b'#') && in_a_row;
    shouts || narrow || ["N/A", "N/B", "N/D", "NV"].contains(&word)
}

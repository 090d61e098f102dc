//! Tells `#` comments from a spreadsheet's error values, which must not vanish.

use super::cells::{SEPARATORS, trim_empty};

/// `text` up to its comment.
pub fn strip(text: &str) -> &str {
    let (before, from_hash) = text.split_at(text.find('#').unwrap_or(text.len()));
    let (word, after) = from_hash.split_at(from_hash.find(SEPARATORS).unwrap_or(from_hash.len()));
    // `#####` and `#TODO` are comments unless separators make cells of them.
    let leads = before.is_empty()
        && after.contains(char::is_numeric)
        && !after.contains(|c: char| c.is_alphabetic() || c == '#');
    let is_cell = leads
        || after.starts_with([',', ';']) && !after.starts_with(", ")
        || before.ends_with([',', ';', '\t']) && trim_empty(after).is_empty();
    let is_sure = word.ends_with(['!', '?']) || word.contains('/') || word == "#NV";
    let is_value = is_error(word) && (is_cell || is_sure);
    if is_value { text } else { before }
}

/// Whether `cell` could be `#N/A` or `#DIV/0!` in some language, or a narrow column's `###`.
pub fn is_error(cell: &str) -> bool {
    let word = cell.trim_end_matches(['!', '?', ' ']);
    let name = word.strip_prefix('#').unwrap_or("");
    let is_marked = name.contains(char::is_alphabetic) && cell.ends_with(['!', '?']);
    let shouts = (is_marked || name.contains(char::is_uppercase))
        && !name.contains(|c: char| c.is_lowercase() || c == ' ');
    shouts || (!name.is_empty() && name.bytes().all(|byte| byte == b'#'))
}

/// Where the comment in a `cell` that is read starts. There `#8` is a damaged value, not a comment.
pub fn start_in_cell(cell: &str) -> Option<usize> {
    let is_hashed = cell.starts_with('#') && cell[1..].trim_end().parse::<u64>().is_ok();
    let start = strip(cell).len();
    let is_comment = start < cell.len() && !is_error(cell.trim_end()) && !is_hashed;
    is_comment.then_some(start)
}

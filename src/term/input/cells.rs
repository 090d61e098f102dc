//! Cuts free text, such as `17, {1, 0, 0}`, whose separator no header has announced.
//!
//! A list has one separator: semicolons, or else commas, or else tabs, or else spaces. Its items
//! are written alike. So neither a label nor half of `1,5` or `1 500` can pass for an item.

use super::Fault;

pub const LABEL: &str = "a number is set apart like a label; write the values alone";

/// Space that only pads a cell.
pub const PADDING: [char; 2] = [' ', '\t'];

/// Whatever may stand between two cells.
pub const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

/// `text` without the padding, and up to three pairs of quotes or brackets, around all of it.
pub fn unwrap(text: &str) -> &str {
    let mut text = text.trim_matches(PADDING);
    for _ in 0..3 {
        let &[open, ref inside @ .., close] = text.as_bytes() else {
            break;
        };
        let is_pair = matches!(&[open, close], b"\"\"" | b"()" | b"[]" | b"{}");
        // The ends of `[1],[2]` are not a pair, since `]` is the next bracket.
        if !is_pair || inside.iter().find(|&&c| c == open || c == close) == Some(&close) {
            break;
        }
        text = text[1..text.len() - 1].trim_matches(PADDING);
    }
    text
}

/// `text` without the empty cells at its end.
pub fn trim_empty(text: &str) -> &str {
    let is_boundary = |rest: &&str| rest.is_empty() || rest.ends_with(SEPARATORS);
    let mut text = text.trim_end_matches(SEPARATORS);
    while let Some(rest) = text.strip_suffix("\"\"").filter(is_boundary) {
        text = rest.trim_end_matches(SEPARATORS);
    }
    text
}

/// The items of a list.
pub fn list(text: &str) -> Result<Vec<&str>, Fault> {
    let inside = trim_empty(unwrap(trim_empty(text)));
    let separator = [';', ',', '\t'].into_iter().find(|&c| inside.contains(c));
    let items = inside.split(separator.unwrap_or(' '));
    let items = items.filter(|item| separator.is_some() || !item.is_empty());
    check(trim_empty(text), items.collect())
}

/// A first cell and then a list, each with a separator of its own.
pub fn head_and_list(text: &str) -> Result<Vec<&str>, Fault> {
    let inside = unwrap(trim_empty(text));
    let (head, rest) = inside.split_at(inside.find(SEPARATORS).unwrap_or(inside.len()));
    let rest = rest.trim_start_matches(PADDING);
    let rest = rest.strip_prefix([',', ';']).unwrap_or(rest);
    let items = [vec![head], list(rest.trim_start_matches(PADDING))?];
    check(trim_empty(text), items.concat())
}

/// The `items` of `text`, unless one is missing or is unlike the others.
fn check<'a>(text: &str, items: Vec<&'a str>) -> Result<Vec<&'a str>, Fault> {
    // Tabs are padding, unless they separate values: then two in a row enclose an empty cell.
    let values = text.trim_start_matches(PADDING);
    let separator = values.trim_start_matches(|c| !SEPARATORS.contains(&c));
    let separates = values.contains('\t') && !separator.trim_start().starts_with([',', ';']);
    if separates && text.split('\t').any(|cell| cell.trim().is_empty()) {
        return Err(Fault::EmptyCell);
    }
    // `[1] 3 4` and `1. 3 4` have a label, but not NumPy's `3. 4.` or the sentence `3 4.`.
    let last = |at: usize| items[at].trim_end_matches([' ', '\t', '"']).bytes().last();
    let mark = |at| last(at).filter(|c| b"])}.".contains(c));
    let differ = |a, b| a != b && (a, b) != (None, Some(b'.'));
    let has_label = (1..items.len()).any(|at| differ(mark(at - 1), mark(at)));
    if has_label {
        return Err(LABEL.into());
    }
    Ok(items)
}

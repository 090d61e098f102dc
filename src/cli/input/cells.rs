//! Cuts free text, such as `17, {1, 0, 0}`, whose separator no header has announced.

use super::fault::Fault;

/// Space that only pads a cell.
pub const PADDING: [char; 2] = [' ', '\t'];

/// Whatever may stand between two cells.
pub const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

/// `text` without the padding, and up to three pairs of quotes or brackets, around all of it.
pub fn unwrap(text: &str) -> &str {
    let (mut text, mut layers) = (text.trim_matches(PADDING), 0..3);
    // The ends of `[1],[2]` are not a pair, since `]` is the next bracket.
    while let (&[open, ref inside @ .., close], Some(_)) = (text.as_bytes(), layers.next())
        && matches!(&[open, close], b"\"\"" | b"()" | b"[]" | b"{}")
        && inside.iter().find(|&&c| c == open || c == close) != Some(&close)
    {
        text = text[1..text.len() - 1].trim_matches(PADDING);
    }
    text
}

/// `text` without the empty cells at its end.
pub fn trim_empty(mut text: &str) -> &str {
    loop {
        text = text.trim_end_matches(SEPARATORS);
        match text.strip_suffix("\"\"") {
            Some(rest) if rest.is_empty() || rest.ends_with(SEPARATORS) => text = rest,
            _ => return text,
        }
    }
}

/// The cells of a list, which keeps to one separator: `1,0 0,0` may hold decimal commas.
pub fn list(text: &str) -> Result<Vec<&str>, Fault> {
    refuse_empty_tab_cells(text)?;
    let text = trim_empty(unwrap(trim_empty(text)));
    Ok(match [';', ','].into_iter().find(|&c| text.contains(c)) {
        Some(separator) => text.split(separator).collect(),
        None => Vec::from_iter(text.split(PADDING).filter(|cell| !cell.is_empty())),
    })
}

/// A first cell and then a list, each with a separator of its own.
pub fn head_and_list(line: &str) -> Result<Vec<&str>, Fault> {
    refuse_empty_tab_cells(line)?;
    let line = unwrap(trim_empty(line));
    let (head, rest) = line.split_at(line.find(SEPARATORS).unwrap_or(line.len()));
    let rest = rest.trim_start_matches(PADDING);
    let rest = rest.strip_prefix([',', ';']).unwrap_or(rest);
    Ok([vec![head], list(rest.trim_start_matches(PADDING))?].concat())
}

/// Tabs are padding, unless they separate values: then two in a row enclose an empty cell.
fn refuse_empty_tab_cells(text: &str) -> Result<(), Fault> {
    let text = trim_empty(text);
    let values = text.trim_start_matches(PADDING);
    let separator = values.trim_start_matches(|c| !SEPARATORS.contains(&c));
    let separates = values.contains('\t') && !separator.trim_start().starts_with([',', ';']);
    if separates && text.split('\t').any(|cell| cell.trim().is_empty()) {
        return Err(Fault::EmptyCell);
    }
    Ok(())
}

//! Cuts a line into cells, minding quotes and brackets.
//!
//! A CSV parser will not do: `17, {1, 0, 0}` has two cells, and the separator is not known.

use super::fault::Fault;

/// Space that only pads a cell.
pub const PADDING: [char; 2] = [' ', '\t'];

/// Whatever may stand between two cells.
pub const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

/// The length of the quoted or bracketed text that `text` starts with, or 0.
pub fn group_len(text: &str) -> Result<usize, Fault> {
    let bytes = text.as_bytes();
    let (open, close) = match bytes.first() {
        Some(b'"') => return quoted_len(bytes).ok_or(Fault::OpenQuote),
        Some(b'{') => (b'{', b'}'),
        Some(b'[') => (b'[', b']'),
        Some(b'(') => (b'(', b')'),
        _ => return Ok(0),
    };
    let mut depth = 0;
    let end = bytes.iter().position(|&byte| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    });
    Ok(end.map_or(0, |end| end + 1))
}

/// Within quotes, a doubled quote stands for itself.
fn quoted_len(bytes: &[u8]) -> Option<usize> {
    let mut inside = false;
    let end = (0..bytes.len()).find(|&at| {
        inside ^= bytes[at] == b'"';
        !inside && bytes.get(at + 1) != Some(&b'"')
    });
    Some(end? + 1)
}

/// `text` without the padding, quotes and brackets around the whole of it.
pub fn unwrap(text: &str) -> &str {
    // A bound keeps a line of nothing but brackets from taking quadratic time.
    const LAYERS: usize = 3;
    let mut text = text.trim_matches(PADDING);
    for _ in 0..LAYERS {
        if !text.is_empty() && group_len(text) == Ok(text.len()) {
            text = text[1..text.len() - 1].trim_matches(PADDING);
        }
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

/// The first cell, and what follows its `separator`. A space stands for any run of padding.
pub fn split_first(text: &str, separator: char) -> Result<(&str, Option<&str>), Fault> {
    let text = text.trim_start_matches(|c| c == ' ' || (c == '\t' && separator != c));
    let group = group_len(text)?;
    let end = text[group..].find(|c| c == separator || (c == '\t' && separator == ' '));
    Ok(match end.map(|end| group + end) {
        Some(end) => (&text[..end], Some(&text[end + 1..])),
        None => (text, None),
    })
}

/// Every cell of `text`.
pub fn split(text: &str, separator: char) -> Result<Vec<&str>, Fault> {
    let mut cells = Vec::new();
    let mut rest = Some(text);
    while let Some(text) = rest {
        let cell;
        (cell, rest) = split_first(text, separator)?;
        cells.push(cell);
    }
    Ok(cells)
}

/// The cells of a list, which keeps to one separator: `1,0 0,0` may hold decimal commas.
pub fn list(text: &str) -> Result<Vec<&str>, Fault> {
    refuse_empty_tab_cells(text)?;
    let text = trim_empty(unwrap(trim_empty(text)));
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let separator = [';', ','].into_iter().find(|&c| text.contains(c));
    split(text, separator.unwrap_or(' '))
}

/// The first value of a line, and the list after it.
pub fn head_and_list(line: &str) -> Result<(&str, Vec<&str>), Fault> {
    refuse_empty_tab_cells(line)?;
    let line = unwrap(trim_empty(line));
    let group = group_len(line)?;
    let end = line[group..].find(SEPARATORS);
    let (head, rest) = line.split_at(end.map_or(line.len(), |end| group + end));
    let rest = rest.trim_start_matches(PADDING);
    let rest = rest.strip_prefix([',', ';']).unwrap_or(rest);
    Ok((head, list(rest.trim_start_matches(PADDING))?))
}

/// Tabs are padding, unless they separate values: then two in a row enclose an empty cell.
fn refuse_empty_tab_cells(text: &str) -> Result<(), Fault> {
    let text = trim_empty(text);
    let values = text.trim_start_matches(PADDING);
    let separator = values.trim_start_matches(|c| !SEPARATORS.contains(&c));
    let pads = separator
        .trim_start_matches(PADDING)
        .starts_with([',', ';']);
    let separates = values.contains('\t') && !pads;
    if separates && text.split('\t').any(|cell| cell.trim().is_empty()) {
        return Err(Fault::EmptyCell);
    }
    Ok(())
}

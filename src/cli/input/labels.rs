//! Queries that name their parts: `lastNumber = 17, and skillLevels = {1, 0, 0}`.

use super::cells::{PADDING, SEPARATORS, trim_empty, unwrap};

/// Each name and its value, or `None` if `line` has no `=`.
pub fn split(line: &str) -> Option<Vec<(&str, &str)>> {
    let (first, mut rest) = unwrap(trim_empty(line)).split_once('=')?;
    // The puzzle's examples are sentences, and get pasted whole.
    let mut name = first.strip_prefix("If ").unwrap_or(first);
    rest = rest.strip_suffix('.').unwrap_or(rest);
    let mut pairs = Vec::new();
    while let Some((between, after)) = rest.split_once('=') {
        let between = between.trim_end_matches(PADDING);
        let (value, next) = between.rsplit_once(SEPARATORS).unwrap_or(("", between));
        let value = trim_empty(value);
        pairs.push((name, trim_empty(value.strip_suffix("and").unwrap_or(value))));
        (name, rest) = (next, after);
    }
    pairs.push((name, rest));
    Some(pairs)
}

//! The keys in words.

use super::KeyList;
use crate::game::words::{series, short_list};
use crate::text::Joined;

/// What a move may take: `1, 3 or 4`, `1 to 10` or `a square number`.
pub fn amounts(keys: &KeyList) -> String {
    match (keys, keys.as_slice()) {
        (KeyList::Series(series, _), _) => {
            format!("a {} number", series.name().trim_end_matches('s'))
        }
        (_, all @ [first, _, _, .., last]) if (last - first) as usize == all.len() - 1 => {
            format!("{first} to {last}")
        }
        (KeyList::Few(..), all) => series(all, "or"),
        _ => format!("one of {}", self::keys(keys)),
    }
}

/// `1 3 4`, `1..100` or `squares`.
pub fn keys(keys: &KeyList) -> String {
    match keys {
        KeyList::Few(..) => Joined(keys.as_slice(), " ").to_string(),
        KeyList::Many(all) => short_list(all.iter().copied()),
        KeyList::Series(series, _) => series.name().to_owned(),
    }
}

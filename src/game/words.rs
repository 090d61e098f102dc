//! Phrases that the families share.

use std::fmt::Display;

use super::Stuck;
use crate::text::Joined;

/// The widest that a line of a screen may be.
pub const COLUMNS: usize = 79;

/// `1 press`, `3 presses`.
pub fn count(count: u64, [one, many]: [&str; 2]) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// `1 byte`, `17 bytes`.
pub fn bytes(size: usize) -> String {
    count(size as u64, ["byte", "bytes"])
}

/// `2 to 10`, or just `2`.
pub fn span(least: u8, most: u8) -> String {
    if least == most {
        return least.to_string();
    }
    format!("{least} to {most}")
}

/// Ascending `numbers` in about half a line: `1 3 4`, `1..32` or `1 4 9 and 97 more`.
pub fn short_list(numbers: impl IntoIterator<Item = u32>) -> String {
    const ROOM: usize = 36;
    let numbers = Vec::from_iter(numbers);
    if numbers.len() <= ROOM / 2 {
        let whole = Joined(&numbers, " ").to_string();
        if whole.len() <= ROOM {
            return whole;
        }
    }
    let mut text = String::new();
    let mut left = numbers.len();
    for run in numbers.chunk_by(|a, b| a + 1 == *b) {
        if text.len() > ROOM - "1000..1002 and 99 more".len() && left > 3 {
            return format!("{text}and {left} more");
        }
        text = text + &ranges(run) + " ";
        left -= run.len();
    }
    text.trim_end().to_owned()
}

/// Ascending `numbers`, with three or more in a row as a range: `1 2 5..9`.
pub fn ranges(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, .., last] => format!("{first}..{last}"),
        _ => Joined(run, " ").to_string(),
    });
    Joined(Vec::from_iter(runs), " ").to_string()
}

/// `1, 3 or 4`, with `word` before the last item.
pub fn series(items: impl IntoIterator<Item: Display>, word: &str) -> String {
    match &Vec::from_iter(items)[..] {
        [first @ .., last] if !first.is_empty() => format!("{} {word} {last}", Joined(first, ", ")),
        few => Joined(few, "").to_string(),
    }
}

/// Who wins. `is_emptied` says that a game ends only when nothing is left.
pub fn goal(stuck: Stuck, is_emptied: bool) -> &'static str {
    match (stuck, is_emptied) {
        (Stuck::Loses, true) => "Whoever takes the last one wins.",
        (Stuck::Wins, true) => "Whoever takes the last one loses.",
        (Stuck::Loses, false) => "Whoever makes the last move wins.",
        (Stuck::Wins, false) => "Whoever makes the last move loses.",
    }
}

/// The most items of a long list that are shown, unless all are wanted.
pub const SHOWN: usize = 100;

/// `0, 2, 7`, cut short unless `all` are wanted.
pub fn long_list(items: &[impl Display], all: bool) -> String {
    let shown = if all { items.len() } else { SHOWN };
    list_start(items.iter().take(shown), items.len().saturating_sub(shown))
}

/// The `first` items of a list that has so many `more`.
pub fn list_start(first: impl Iterator<Item: Display> + Clone, more: usize) -> String {
    match (Joined(first, ", "), more) {
        (all, 0) => all.to_string(),
        (first, _) => format!("{first} and {more} more (see --all)"),
    }
}

/// `text` broken at spaces into lines that fit a screen, each after the first with an `indent`.
pub fn wrap(text: &str, indent: usize) -> String {
    wrap_pieces(text.split_inclusive(' '), indent)
}

/// The same, where a line may break only after one of the `pieces`, which hold their own spaces.
pub fn wrap_pieces<'a>(pieces: impl Iterator<Item = &'a str>, indent: usize) -> String {
    let mut lines = String::new();
    let mut used = 0;
    for piece in pieces {
        if used > indent && used + piece.trim_end().chars().count() > COLUMNS {
            lines.truncate(lines.trim_end().len());
            lines += &format!("\n{:indent$}", "");
            used = indent;
        }
        lines += piece;
        used += piece.chars().count();
    }
    lines
}

/// `you, random, skilled`, or `you, then levels 0 1 1 0 1` when that would be long.
pub fn seats(are_skilled: &[bool]) -> String {
    let opponents = are_skilled[1..].iter().copied();
    if opponents.len() > 4 {
        return format!("you, then levels {}", Joined(opponents.map(u8::from), " "));
    }
    format!("you, {}", Joined(opponents.map(level), ", "))
}

pub fn level(is_skilled: bool) -> &'static str {
    if is_skilled { "skilled" } else { "random" }
}

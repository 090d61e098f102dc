//! Phrases that explanations, charts and games share.

use std::ops::RangeInclusive;

use crate::rules::counting::Skills;
use crate::text::Joined;
use crate::twenty_one::Odds;

/// `1 press`, `3 presses`.
pub fn presses(count: u64) -> String {
    format!("{count} {}", if count == 1 { "press" } else { "presses" })
}

/// `1 byte`, `17 bytes`.
pub fn bytes(count: usize) -> String {
    format!("{count} {}", if count == 1 { "byte" } else { "bytes" })
}

/// `2 to 10`, or just `2`.
pub fn span(least: u8, most: u8) -> String {
    if least == most {
        return least.to_string();
    }
    format!("{least} to {most}")
}

/// `18 19`.
pub fn numbers(numbers: RangeInclusive<u8>) -> String {
    Joined(numbers, " ").to_string()
}

/// `you, random, skilled`, or `you, then levels 0 1 1 0 1` when that would be long.
pub fn seats(skills: Skills) -> String {
    let opponents = skills.levels().skip(1);
    if opponents.len() > 4 {
        return format!("you, then levels {}", Joined(opponents, " "));
    }
    format!("you, {}", Joined(opponents.map(level), ", "))
}

pub fn level(level: u8) -> &'static str {
    if level == 1 { "skilled" } else { "random" }
}

/// The odds as a fraction, a percentage and a bar, in columns. `width` is the fraction's.
pub fn odds(odds: Odds, width: usize) -> String {
    const BAR: u64 = 20;
    let (part, whole) = (u64::from(odds.numerator()), u64::from(odds.denominator()));
    let scaled = |scale: u64| (2 * part * scale + whole) / (2 * whole);
    let certain = part == 0 || part == whole;
    // Rounding must not make a chance look like a certainty.
    let percent = match scaled(1000) {
        0 if !certain => "<0.1".to_owned(),
        1000 if !certain => ">99.9".to_owned(),
        tenths => format!("{}.{}", tenths / 10, tenths % 10),
    };
    let filled = match certain {
        true => scaled(BAR),
        false => scaled(BAR).clamp(1, BAR - 1),
    };
    let (fraction, bar) = (odds.to_string(), "#".repeat(filled as usize));
    format!(
        "{fraction:>width$}  {percent:>5}%  {bar:.<0$}",
        BAR as usize
    )
}

/// The width of the longest fraction.
pub fn widest(odds: impl IntoIterator<Item = Odds>) -> usize {
    let widths = odds.into_iter().map(|odds| odds.to_string().len());
    widths.max().unwrap_or(0)
}

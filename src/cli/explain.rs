//! `--explain`: every option, and how good it is.

use anstyle::Style;

use super::output::{BAD, DIM, GOOD, Output};
use super::words;
use crate::calculator::{Key, Keys, can_win, presses_left};
use crate::rules::{PAD_SIDE, TWENTY_ONE};
use crate::twenty_one::{Position, best_option, losing_odds};

/// Draws the keypad.
pub fn calculator(out: &mut Output, n: u64, last: Option<Key>) {
    match last {
        Some(key) => writeln!(out, "The display shows {n}, after key {key}."),
        None => writeln!(out, "The display shows {n}, and you open."),
    }
    let faces = Vec::from_iter(Keys::after(None).iter().map(|key| face(n, last, key)));
    let width = faces.iter().flat_map(|(_, lines)| lines).map(String::len);
    let width = width.max().unwrap_or(0);
    let rule = format!("+{:-<1$}", "", width + 2).repeat(PAD_SIDE) + "+";
    for row in faces.chunks(PAD_SIDE).rev() {
        writeln!(out, "{rule}");
        for line in 0..2 {
            for (style, lines) in row {
                write!(out, "| {style}{:width$}{style:#} ", lines[line]);
            }
            writeln!(out, "|");
        }
    }
    writeln!(out, "{rule}");
    let length = presses_left(n, last);
    let presses = words::presses(length);
    match length {
        0 => writeln!(out, "You have lost: every key allowed goes below 0."),
        _ if can_win(n, last) => writeln!(out, "With best play you win in {presses}."),
        _ => writeln!(out, "With best play you lose in {presses}."),
    }
}

/// The two lines on a key. Its game length counts the press of the key itself.
fn face(n: u64, last: Option<Key>, key: Key) -> (Style, [String; 2]) {
    let (style, verdict, detail) = match n.checked_sub(key.digit().into()) {
        _ if last == Some(key) => (DIM, "unavailable", "just pressed".to_owned()),
        _ if !Keys::after(last).contains(key) => (DIM, "unavailable", "not adjacent".to_owned()),
        None => (DIM, "unavailable", "below 0".to_owned()),
        Some(left) => {
            let length = format!("in {}", presses_left(left, Some(key)) + 1);
            match can_win(left, Some(key)) {
                true => (BAD, "loses", length),
                false => (GOOD, "WINS", length),
            }
        }
    };
    (style, [format!("{key} {verdict}"), detail])
}

/// Lists the options.
pub fn twenty_one(out: &mut Output, position: Position) {
    let (last, seats) = (position.last_number(), words::seats(position.pair.skills()));
    writeln!(out, "The count stands at {last}. Players: {seats}.");
    writeln!(out, "  say       chance of losing");
    let (best, odds) = (best_option(position), losing_odds(position));
    let width = words::widest(odds);
    for (count, chance) in (1..=TWENTY_ONE.max_say).zip(odds) {
        let numbers = words::numbers(last + 1..=last + count);
        let line = format!("{numbers:8}  {}", words::odds(chance, width));
        match count == best.count() {
            true => writeln!(out, "{GOOD}> {line}  best{GOOD:#}"),
            false => writeln!(out, "  {line}"),
        }
    }
    let least = odds[usize::from(best.count()) - 1];
    match odds.iter().filter(|&&chance| chance == least).count() {
        1 => writeln!(out, "Say {best}."),
        tied => writeln!(
            out,
            "Say {best}: {tied} options tie, and the tie rule takes the fewest numbers."
        ),
    }
}

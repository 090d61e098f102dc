//! `--explain`: every key, and how good it is.

use anstyle::Style;

use crate::cli::output::{BAD, DIM, GOOD, Output};
use crate::cli::words;
use crate::families::subtraction::Turn;
use crate::families::subtraction::keys::MAX_KEYS;

/// What comes of taking one key.
struct Verdict {
    key: u32,
    style: Style,
    result: &'static str,
    /// The game's length, which counts this move, or why the key cannot be taken.
    detail: String,
}

pub fn options(turn: Turn<'_>, out: &mut Output) {
    let (rules, wording) = (turn.rules(), turn.rules().wording);
    write!(out, "{} {}", wording.holds, turn.pile());
    match turn.last_key() {
        Some(key) => writeln!(out, ", after key {key}."),
        None => writeln!(out, ", and you open."),
    }
    // Of very many keys, only the best and the first that win are worth a line.
    let mut shown = match rules.keys() {
        all if rules.keys.is_complete() && !rules.is_wide() => all.to_vec(),
        _ => turn
            .winning_moves()
            .take(MAX_KEYS / 2)
            .chain(turn.best_move())
            .collect(),
    };
    shown.sort_unstable();
    shown.dedup();
    let verdicts = Vec::from_iter(shown.iter().map(|&key| verdict(turn, key)));
    match wording.keypad {
        Some(side) => keypad(&verdicts, side, out),
        None => list(&verdicts, turn, out),
    }
    if shown.len() < rules.keys().len() {
        let (legal, winning) = (turn.legal_moves().count(), turn.winning_moves().count());
        writeln!(out, "Keys that fit: {legal}. Keys that win: {winning}.");
    }
    let (result, ended) = if turn.wins() {
        ("win", "won")
    } else {
        ("lose", "lost")
    };
    match (turn.legal_moves().next(), turn.length()) {
        (None, _) if rules.allowed(turn.position.last) == 0 => {
            writeln!(out, "You have {ended}: no key may follow the last one.");
        }
        (None, _) => writeln!(out, "You have {ended}: every key allowed goes below 0."),
        (_, Some(length)) => {
            let moves = words::count(length, wording.moves);
            writeln!(out, "With best play you {result} in {moves}.");
        }
        (_, None) => writeln!(out, "With best play you {result}."),
    }
}

fn verdict(turn: Turn<'_>, key: u32) -> Verdict {
    let (rules, last) = (turn.rules(), turn.position.last);
    let index = rules.keys().partition_point(|&other| other < key);
    let [repeated, barred] = rules.wording.barred;
    let (style, result, detail) = match turn.play(key) {
        Some(next) => {
            let length = next.length().map(|rest| format!("in {}", rest + 1));
            let (style, result) = if next.wins() {
                (BAD, "loses")
            } else {
                (GOOD, "WINS")
            };
            (style, result, length.unwrap_or_default())
        }
        None if rules.allows(last, index) => (DIM, "unavailable", "below 0".to_owned()),
        None if last == Some(index) => (DIM, "unavailable", repeated.to_owned()),
        None => (DIM, "unavailable", barred.to_owned()),
    };
    Verdict {
        key,
        style,
        result,
        detail,
    }
}

/// Draws the keys in rows of `side`, from the bottom up.
fn keypad(verdicts: &[Verdict], side: usize, out: &mut Output) {
    let face = |v: &Verdict| [format!("{} {}", v.key, v.result), v.detail.clone()];
    let width = verdicts.iter().flat_map(face).map(|line| line.len()).max();
    let width = width.unwrap_or(0);
    let rule = format!("+{:-<1$}", "", width + 2).repeat(side) + "+";
    for row in verdicts.chunks(side).rev() {
        writeln!(out, "{rule}");
        for line in 0..2 {
            for verdict @ Verdict { style, .. } in row {
                write!(out, "| {style}{:width$}{style:#} ", face(verdict)[line]);
            }
            writeln!(out, "|");
        }
    }
    writeln!(out, "{rule}");
}

fn list(verdicts: &[Verdict], turn: Turn<'_>, out: &mut Output) {
    let widest = verdicts.last().map_or(0, |v| v.key.to_string().len());
    let (width, best) = (widest.max("key".len()), turn.best_move());
    writeln!(out, "  {:>width$}  result", "key");
    for Verdict {
        key,
        style,
        result,
        detail,
    } in verdicts
    {
        let (mark, note) = if best == Some(*key) {
            (">", "  best")
        } else {
            (" ", "")
        };
        let colon = if *style == DIM { ":" } else { "" };
        let line = format!("{mark} {key:width$}  {result:5}{colon} {detail}");
        writeln!(out, "{style}{}{note}{style:#}", line.trim_end());
    }
}

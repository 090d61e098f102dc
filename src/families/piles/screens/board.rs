//! The board of a match: lettered rows of sticks, and the moves that are typed on it.

use crate::families::piles::Solution;
use crate::families::piles::rules::Move;
use crate::game::Game;
use crate::term::input::number;
use crate::term::output::Output;
use crate::text::Joined;

/// A larger pile is drawn cut short.
const STICKS: u64 = 40;

/// `A` to `Z`, and then `AA`, as a spreadsheet names its columns.
fn letters(row: usize) -> String {
    let before = (row / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (row % 26) as u8))
}

pub fn prompt(game: &Solution, piles: &[u64], out: &mut Output) {
    let width = piles.iter().max().map_or(0, |n| n.to_string().len()) + 2;
    let label = letters(piles.len() - 1).len() + 2;
    for (row, &pile) in piles.iter().enumerate() {
        let stick = |at: u64| if at.is_multiple_of(5) { " |" } else { "|" };
        let sticks = String::from_iter((0..pile.min(STICKS)).map(stick));
        let more = if pile > STICKS { " ..." } else { "" };
        writeln!(out, "{:>label$}{pile:width$}{sticks}{more}", letters(row));
    }
    let example = game.moves(piles).next().map(|first| first.to_string());
    write!(out, "Your move (such as {}): ", example.unwrap_or_default());
}

pub fn advice(game: &Solution, piles: &[u64]) -> String {
    let example = game.moves(piles).next().map_or(String::new(), |first| {
        let row = letters(first.pile);
        match first.leaves() {
            [] => format!(", such as {first} or {row}->0"),
            parts => format!(", such as {first} or {row}->{}", Joined(parts, "+")),
        }
    });
    format!("Type a row and what to leave of it{example}.")
}

pub fn read_move(game: &Solution, piles: &[u64], typed: &str) -> Result<Move, String> {
    let (row, parts) = parse(typed).ok_or_else(|| advice(game, piles))?;
    let pile = match number::read(row) {
        Ok(size) => {
            let holder = piles.iter().position(|&pile| pile == size);
            holder.ok_or_else(|| format!("No row holds {size}."))?
        }
        Err(_) => {
            let named = (0..piles.len()).find(|&at| letters(at).eq_ignore_ascii_case(row));
            named.ok_or_else(|| advice(game, piles))?
        }
    };
    let from = piles[pile];
    match game.moves(piles).next() {
        Some(first) if !game.rules.cuts.allow(from, parts) => Err(format!(
            "The rules do not let you leave that; {first} is legal."
        )),
        _ => Ok(Move { pile, from, parts }),
    }
}

/// The row and its parts in `3->1`, `B->2+2` or `5 2 2`.
fn parse(typed: &str) -> Option<(&str, [u64; 2])> {
    // `5-2` could mean either taking 2 or leaving 2.
    if typed.replace("->", "").contains('-') {
        return None;
    }
    let words = typed.split(['-', '>', '+', ' ', ',']);
    let mut words = words.filter(|word| !word.is_empty());
    let row = words.next()?;
    let parts: Option<Vec<u64>> = words.map(|word| number::read(word).ok()).collect();
    match parts?[..] {
        [left] => Some((row, [0, left])),
        [one, other] => Some((row, [one.min(other), one.max(other)])),
        _ => None,
    }
}

//! The board of a match: lettered rows of sticks, and the moves that are typed on it.

use super::spelt;
use crate::families::custom::screens::spell_numbers;
use crate::families::piles::Solution;
use crate::families::piles::change::{Change, Pieces, Pile};
use crate::game::Game;
use crate::term::input::number;
use crate::term::output::Output;
use crate::term::voice::Voice;

/// A larger pile is drawn cut short.
const STICKS: u64 = 40;

/// `A` to `Z`, and then `AA`, as a spreadsheet names its columns.
fn letters(row: usize) -> String {
    let before = (row / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (row % 26) as u8))
}

pub fn prompt(game: &Solution, at: &[u64], voice: &Voice, out: &mut Output) {
    let width = at.iter().max().map_or(0, |n| n.to_string().len()) + 2;
    let piles = at.chunks(game.rules.width());
    let label = letters(piles.len() - 1).len() + 2;
    for (row, pile) in piles.enumerate() {
        let drawing = match (pile, game.rules.custom()) {
            ([_, _, ..], Some(rules)) => format!("  {}", spell_numbers(rules, pile, voice)),
            _ => match voice.numbers(pile, |_| Some(pile[0].to_string())) {
                Some(labelled) => format!("  {labelled}{}", sticks(pile[0])),
                None => format!("{:width$}{}", pile[0], sticks(pile[0])),
            },
        };
        writeln!(out, "{:>label$}{drawing}", letters(row));
    }
    let first = game.moves(at).next();
    let example = first.map(|first| spelt(game, at, &first).to_string());
    write!(out, "Your move (such as {}): ", example.unwrap_or_default());
}

fn sticks(count: u64) -> String {
    let stick = |at: u64| if at.is_multiple_of(5) { " |" } else { "|" };
    let more = if count > STICKS { " ..." } else { "" };
    String::from_iter((0..count.min(STICKS)).map(stick)) + more
}

pub fn advice(game: &Solution, at: &[u64]) -> String {
    let example = game.moves(at).next().map_or(String::new(), |first| {
        let row = letters(first.pile);
        let first = spelt(game, at, &first);
        format!(", such as {first} or {row}->{}", first.right_side())
    });
    format!("Type a row and what to leave of it{example}.")
}

pub fn read_move(game: &Solution, at: &[u64], typed: &str) -> Result<Change, String> {
    let (row, pieces) = parse(game, typed).ok_or_else(|| advice(game, at))?;
    let piles = Vec::from_iter(at.chunks(game.rules.width()));
    let pile = match row {
        Row::Holding(numbers) => {
            let holder = piles.iter().position(|&pile| pile == numbers);
            holder.ok_or_else(|| format!("No row holds {}.", Pile(&numbers)))?
        }
        Row::Named(name) => {
            let named = (0..piles.len()).find(|&row| letters(row).eq_ignore_ascii_case(name));
            named.ok_or_else(|| advice(game, at))?
        }
    };
    let is_legal = match &pieces {
        Pieces::Parts(parts) => game.rules.cuts.allow(piles[pile][0], *parts),
        Pieces::Custom(_) => game.leaves(piles[pile]).any(|legal| legal == pieces),
    };
    match game.moves(at).next() {
        Some(first) if !is_legal => Err(format!(
            "The rules do not let you leave that; {} is legal.",
            spelt(game, at, &first)
        )),
        _ => Ok(Change { pile, pieces }),
    }
}

/// How a typed move says which pile it changes.
enum Row<'a> {
    Holding(Vec<u64>),
    Named(&'a str),
}

/// The row and its pieces in `3->1`, `B->2+2`, `5 2 2` or `(3,4)->(1,4)+(2,4)`.
fn parse<'a>(game: &Solution, typed: &'a str) -> Option<(Row<'a>, Pieces)> {
    // `5-2` could mean either taking 2 or leaving 2.
    if typed.replace("->", "").contains('-') {
        return None;
    }
    let words = typed.split(['-', '>', '+', ' ', ',', '(', ')']);
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let read = |words: &[&str]| -> Option<Vec<u64>> {
        words.iter().map(|word| number::read(word).ok()).collect()
    };
    let width = game.rules.width();
    let (row, rest) = match read(words.get(..width)?) {
        Some(numbers) => (Row::Holding(numbers), &words[width..]),
        None => (Row::Named(words[0]), &words[1..]),
    };
    Some((row, pieces(game, &read(rest)?)?))
}

/// The pieces that have these `numbers`, in any order.
fn pieces(game: &Solution, numbers: &[u64]) -> Option<Pieces> {
    let width = game.rules.width();
    match *numbers {
        [] => None,
        _ if game.rules.custom().is_some() => {
            let mut pieces = Vec::from_iter(numbers.chunks(width));
            pieces.sort_unstable();
            let are_whole = numbers.len().is_multiple_of(width);
            are_whole.then(|| Pieces::Custom(pieces.concat()))
        }
        [left] => Some(Pieces::Parts([0, left])),
        [one, other] => Some(Pieces::Parts([one.min(other), one.max(other)])),
        _ => None,
    }
}

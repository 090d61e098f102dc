//! A match on several piles, which are drawn as sticks.

use crate::cli::input::number;
use crate::cli::output::Output;
use crate::cli::words;
use crate::families::piles::rules::{LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
use crate::families::piles::{Cuts, Move, Piles, Solution};
use crate::game::{Game, Stuck};

/// A larger pile is drawn cut short.
const STICKS: u64 = 40;

pub fn introduce(rules: &Piles, out: &mut Output) {
    write!(out, "We take turns to ");
    match &rules.cuts {
        Cuts::Nim => writeln!(out, "remove any number from one pile."),
        Cuts::Subtraction(keys) => writeln!(
            out,
            "subtract a key from one pile. Keys: {}.",
            words::keys(keys)
        ),
        Cuts::Grundy => writeln!(out, "split one pile into two of different sizes."),
        Cuts::Octal(code) => {
            writeln!(out, "change one pile:");
            for (taken, digit) in code
                .digits()
                .iter()
                .enumerate()
                .filter(|&(_, &digit)| digit != 0)
            {
                let kinds = [
                    (LEAVES_NONE, "nothing"),
                    (LEAVES_ONE, "one pile"),
                    (LEAVES_TWO, "two piles"),
                ];
                let allowed = kinds.iter().filter(|(bit, _)| digit & bit != 0);
                let leaves = Vec::from_iter(allowed.map(|&(_, words)| words)).join(" or ");
                writeln!(out, "  take {taken}, and leave {leaves}");
            }
        }
    }
    let result = if rules.stuck == Stuck::Wins {
        "loses"
    } else {
        "wins"
    };
    writeln!(
        out,
        "Whoever moves last {result}. A move is a pile and what is left of it."
    );
}

pub fn prompt(game: &Solution, piles: &[u64], out: &mut Output) {
    let width = piles.iter().max().map_or(0, |n| n.to_string().len()) + 2;
    for &pile in piles {
        let stick = |at: u64| if at.is_multiple_of(5) { " |" } else { "|" };
        let sticks = String::from_iter((0..pile.min(STICKS)).map(stick));
        writeln!(
            out,
            "{pile:width$}{sticks}{}",
            if pile > STICKS { " ..." } else { "" }
        );
    }
    write!(out, "Your move (such as {}): ", example(game, piles));
}

fn example(game: &Solution, piles: &[u64]) -> String {
    game.moves(piles)
        .next()
        .map(|first| first.to_string())
        .unwrap_or_default()
}

pub fn read_move(game: &Solution, piles: &[u64], typed: &str) -> Result<Move, String> {
    let example = example(game, piles);
    let form = || format!("Type a pile and what to leave of it, such as {example}.");
    let (from, parts) = parse(typed).ok_or_else(form)?;
    let pile = piles.iter().position(|&pile| pile == from);
    let pile = pile.ok_or_else(|| format!("No pile holds {from}."))?;
    match game.rules.cuts.allow(from, parts) {
        true => Ok(Move { pile, from, parts }),
        false => Err(format!(
            "The rules do not let you leave that; {example} is legal."
        )),
    }
}

/// The pile and its parts in `3->1`, `5->2+2` or `5 2 2`.
fn parse(typed: &str) -> Option<(u64, [u64; 2])> {
    let words = typed
        .split(['-', '>', '+', ' ', ','])
        .filter(|word| !word.is_empty());
    let numbers: Vec<u64> = words
        .map(|word| number::read(word).ok())
        .collect::<Option<_>>()?;
    match numbers[..] {
        // `5-2` could mean either taking 2 or leaving 2.
        _ if typed.replace("->", "").contains('-') => None,
        [from, left] => Some((from, [0, left])),
        [from, one, other] => Some((from, [one.min(other), one.max(other)])),
        _ => None,
    }
}

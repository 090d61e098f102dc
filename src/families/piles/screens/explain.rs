//! `--explain`: the XOR of the piles' nim values, in binary.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use super::spelt;
use crate::families::piles::change::{Change, Pile};
use crate::families::piles::{Cuts, Solution};
use crate::families::screens::Screens;
use crate::game::Game;
use crate::game::words::wrap;
use crate::term::output::{GOOD, Output};
use crate::term::voice::Voice;

/// How many more winning moves are named after the first.
const OTHERS: usize = 8;

pub fn sum(game: &Solution, at: &[u64], voice: &Voice, out: &mut Output) {
    let heading = voice.name(0).filter(|_| game.rules.width() == 1);
    let heading = heading.unwrap_or("pile".to_owned());
    let turn = game.sum(at);
    let sum = turn.xor;
    let values = Vec::from_iter(turn.piles().map(|pile| game.value_of(pile)));
    let bits = values.iter().fold(1, |bits, value| bits | value).ilog2() as usize + 1;
    let lengths = turn.piles().map(|pile| Pile(pile).to_string().len());
    let width = lengths.fold(heading.width().max("XOR".len()), usize::max);
    let columns = |pile: &str, value: &dyn Display, binary: String| {
        // A format would pad by characters, and some take two columns.
        let indent = " ".repeat(width.saturating_sub(pile.width()));
        match game.rules.cuts {
            // In Nim a value would repeat its pile.
            Cuts::Nim => format!("{indent}{pile}  {binary:>6}"),
            _ => format!("{indent}{pile}  {value:>5}  {binary:>6}"),
        }
    };
    let row = |pile: &str, value: u64| columns(pile, &value, format!("{value:0bits$b}"));
    let binary = format!("{:>bits$}", "binary");
    writeln!(out, "  {}", columns(&heading, &"value", binary));
    for (index, (pile, &value)) in turn.piles().zip(&values).enumerate() {
        let line = row(&Pile(pile).to_string(), value);
        match turn.winning_moves_in(index, pile).next().is_some() {
            true => writeln!(out, "{GOOD}> {line}{GOOD:#}"),
            false => writeln!(out, "  {line}"),
        }
    }
    writeln!(out, "  {}", row("XOR", sum));

    if turn.legal_moves().next().is_none() {
        let result = if turn.wins() { "won" } else { "lost" };
        return writeln!(out, "There is no move, so you have {result}.");
    }
    if turn.is_reversed() {
        writeln!(
            out,
            "The last move loses and no value is above 1, so the aim is to leave an XOR of 1."
        );
    }
    let Some(winning) = turn.winning_move() else {
        return writeln!(out, "The XOR is {sum}, so every move loses.");
    };
    let left = match game.sum(&game.play(at, &winning)).is_reversed() {
        true => "an odd number of 1s, and no higher value",
        false => "an XOR of 0",
    };
    let name = game.name_move(at, &winning);
    let name = name.map_or(String::new(), |name| format!(" ({name})"));
    writeln!(
        out,
        "{}{name} wins: it leaves {left}.",
        spelt(game, at, &winning)
    );
    also_winning(game, at, &winning, out);
}

/// Names a few of the moves that win besides the `winning` one.
fn also_winning(game: &Solution, at: &[u64], winning: &Change, out: &mut Output) {
    let others = game.winning_moves(at).filter(|other| other != winning);
    let others = others.map(|other| spelt(game, at, &other).to_string());
    let mut others = Vec::from_iter(others.take(OTHERS + 1));
    if let Some(too_many) = others.get_mut(OTHERS) {
        *too_many = "and more (see --all)".to_owned();
    }
    if !others.is_empty() {
        let line = format!("Also winning: {}.", others.join(" "));
        writeln!(out, "{}", wrap(&line, 2));
    }
}

//! `--explain`: the XOR of the piles' nim values, in binary.

use crate::cli::output::{GOOD, Output};
use crate::families::piles::{Cuts, Solution};
use crate::text::Joined;
use crate::words::wrap;

/// How many more winning moves are named after the first.
const OTHERS: usize = 8;

pub fn sum(game: &Solution, piles: &[u64], out: &mut Output) {
    let turn = game.turn(piles);
    let (winning, sum) = (turn.winning_move(), turn.nim_value());
    let values = Vec::from_iter(piles.iter().map(|&n| game.value(n)));
    let digits = |numbers: &[u64]| numbers.iter().max().map_or(0, |n| n.to_string().len());
    let all_bits = values.iter().fold(1, |bits, value| bits | value);
    let (bits, width) = (
        all_bits.ilog2() as usize + 1,
        digits(piles).max("pile".len()),
    );
    // In Nim that column would repeat the first.
    let value_column = |value: String| match game.rules.cuts {
        Cuts::Nim => String::new(),
        _ => format!("{value:>5}  "),
    };
    let row = |pile: String, value: u64| {
        let binary = format!("{value:0bits$b}");
        format!(
            "{pile:>width$}  {}{binary:>6}",
            value_column(value.to_string())
        )
    };
    writeln!(
        out,
        "  {:>width$}  {}{:>bits$}",
        "pile",
        value_column("value".to_owned()),
        "binary"
    );
    for (index, (pile, &value)) in piles.iter().zip(&values).enumerate() {
        let line = row(pile.to_string(), value);
        match turn.winning_moves_in(index).next().is_some() {
            true => writeln!(out, "{GOOD}> {line}{GOOD:#}"),
            false => writeln!(out, "  {line}"),
        }
    }
    writeln!(out, "  {}", row("XOR".to_owned(), sum));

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
    let Some(winning) = winning else {
        return writeln!(out, "The XOR is {sum}, so every move loses.");
    };
    let mut after = piles.to_vec();
    winning.apply(&mut after);
    match game.turn(&after).is_reversed() {
        true => writeln!(
            out,
            "{winning} wins: it leaves an odd number of 1s, and no higher value."
        ),
        false => writeln!(out, "{winning} wins: it leaves an XOR of 0."),
    }
    let others = turn.winning_moves().filter(|&other| other != winning);
    let others = Vec::from_iter(others.take(OTHERS + 1));
    if !others.is_empty() {
        let (shown, more) = (&others[..others.len().min(OTHERS)], others.len() > OTHERS);
        let line = format!(
            "Also winning: {}{}.",
            Joined(shown, " "),
            if more { " and more (see --all)" } else { "" }
        );
        writeln!(out, "{}", wrap(&line, 2));
    }
}

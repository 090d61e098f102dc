//! Games on several piles at the terminal.

mod chart;
mod explain;
mod play;
mod query;

use crate::cli::commands::inspect::Inspect;
use crate::cli::commands::solve::Answer;
use crate::cli::failure::Failure;
use crate::cli::format::{Format, Record};
use crate::cli::input::Fault;
use crate::cli::output::Output;
use crate::cli::{progress, words};
use crate::families::piles::{Moves, Piles, Strategy};
use crate::families::subtraction::Stuck;
use crate::game::limit::Limit;
use crate::storage::Fold;
use query::PileList;

/// How many piles a chart or a report looks at, when neither a period nor `up_to` says.
const SAMPLE: u64 = 1 << 16;

impl Answer for Strategy {
    type Grammar = PileList;
    const COLUMNS: &[&str] = &["piles", "wins", "nim_value", "pile", "leaves"];

    fn grammar(&self, last: Option<&str>) -> Result<PileList, Failure> {
        let message = "--last is for games on one pile; here no move depends on the one before";
        last.map_or(Ok(PileList), |_| Err(Failure::Input(message.to_owned())))
    }

    fn reach(&mut self, piles: &Vec<u64>, _: bool) -> Result<(), Fault> {
        let largest = piles.iter().copied().max().unwrap_or(0);
        crate::cli::reach::within(largest, self.rules.up_to)?;
        if self.covers(largest) {
            return Ok(());
        }
        match progress::show(|progress| self.prepare(largest, progress)) {
            // That limit names its own pile, and may be met before any solving.
            Err(Limit::Piles) => Err(crate::cli::reach::out_of_reach(Limit::Piles, 0)),
            Err(limit) if !self.covers(largest) => Err(crate::cli::reach::out_of_reach(
                limit,
                self.table().map_or(0, |(_, fold)| fold.rows()),
            )),
            _ => Ok(()),
        }
    }

    fn brief(&self, piles: &Vec<u64>, format: Format, out: &mut Output) {
        let (open, close) = if format == Format::Topcoder {
            ("{", "}")
        } else {
            ("", "")
        };
        match self.turn(piles).winning_move() {
            Some(winning) => writeln!(out, "{open}{winning}{close}"),
            None => writeln!(out, "{open}{close}"),
        }
    }

    fn record(&self, piles: &Vec<u64>, record: &mut Record<'_>) {
        let turn = self.turn(piles);
        record.numbers("piles", piles.iter().copied());
        record.boolean("wins", turn.wins());
        record.number("nim_value", turn.nim_value());
        record.nested("move", turn.winning_move(), |record, winning| {
            record.number("pile", winning.pile() as u64);
            record.numbers("leaves", winning.leaves().iter().copied());
        });
    }

    fn explain(&self, piles: &Vec<u64>, out: &mut Output) {
        explain::sum(self, piles, out);
    }
}

impl Inspect for Strategy {
    fn report(&mut self, size: &str, _: usize, out: &mut Output) {
        let largest = largest_value(self);
        writeln!(out, "game: {}", name(&self.rules));
        writeln!(out, "table size: {size}");
        match (self.period(), largest) {
            (_, None) => writeln!(out, "period: none, since a pile's nim value is its size"),
            (Some(Fold { start, period }), _) => writeln!(
                out,
                "period: {period}, proven for the nim values from N = {start}"
            ),
            (None, Some((.., last))) => writeln!(out, "period: none proven up to N = {last}"),
        }
        if let Some((value, pile, _)) = largest {
            writeln!(out, "largest value: {value}, first at N = {pile}");
        }
    }

    fn facts(&mut self, record: &mut Record<'_>) {
        let largest = largest_value(self);
        match &self.rules.moves {
            Moves::Nim => record.text("game", "nim"),
            Moves::Grundy => record.text("game", "grundy"),
            Moves::Subtraction(keys) => {
                record.text("game", "subtraction");
                record.numbers("keys", keys.as_slice().iter().copied());
                record.boolean("piles", true);
            }
            Moves::Octal(code) => {
                record.text("game", "octal");
                record.text("code", code);
            }
        }
        record.text("stuck", self.rules.stuck.name());
        record.number("up_to", self.rules.up_to);
        record.number("last_pile", largest.map(|(.., last)| last));
        record.number(
            "largest_value",
            largest.map(|(value, ..)| value).or(self.rules.up_to),
        );
    }
}

/// The largest value in the table, the first pile that has it, and the table's last pile.
fn largest_value(strategy: &mut Strategy) -> Option<(u64, u64, u64)> {
    // A game that can have no period is refused unsolved, so solve a sample of it.
    let _ = strategy.reach(&vec![SAMPLE.min(strategy.rules.largest_pile())], false);
    let (values, _) = strategy.table()?;
    let last = (values.len() as u64)
        .checked_sub(1)?
        .min(strategy.rules.largest_pile());
    let pile = (0..=last).rev().max_by_key(|&n| values[n as usize])?;
    Some((strategy.value(pile), pile, last))
}

/// `octal 0.77`, or `nim, where the last move loses`.
fn name(rules: &Piles) -> String {
    let game = match &rules.moves {
        Moves::Nim => "nim".to_owned(),
        Moves::Subtraction(keys) => {
            format!("subtraction on several piles, keys {}", words::keys(keys))
        }
        Moves::Octal(code) => format!("octal {code}"),
        Moves::Grundy => "grundy".to_owned(),
    };
    match rules.stuck {
        Stuck::Loses => game,
        Stuck::Wins => game + ", where the last move loses",
    }
}

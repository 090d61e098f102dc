//! Games on several piles at the terminal.

mod board;
mod chart;
mod explain;
mod inspect;
mod query;

use fastrand::Rng;

use super::rules::Move;
use super::{Cuts, Solution};
use crate::families::screens::Screens;
use crate::game::limit::Limit;
use crate::term::answer::{Format, Record};
use crate::term::failure::Failure;
use crate::term::input::{Fault, Ranges};
use crate::term::output::Output;
use crate::term::picture::Picture;
use crate::term::who::Who;
use crate::term::{progress, sequence};
use query::PileList;

/// The most piles in a scatter plot.
const POINTS: u64 = 1 << 20;

/// A random move is one of the first so many in its pile.
const RANDOM_MOVES: usize = 1000;

impl Screens for Solution {
    type Grammar = PileList;
    const BETWEEN_MOVES: Option<&str> = Some(" ");

    fn grammar(&self, last: Option<&str>) -> Result<PileList, Failure> {
        let message = "--last is for games on one pile; here no move depends on the one before";
        match last {
            None => Ok(PileList),
            Some(_) => Err(Failure::Input(message.to_owned())),
        }
    }

    fn position(&self, piles: &Vec<u64>) -> Vec<u64> {
        piles.clone()
    }

    fn names(&self) -> Vec<String> {
        query::names()
    }

    fn named(&self, index: usize, at: &[u64]) -> Result<u64, Fault> {
        query::named(index, at)
    }

    fn nim_value(&self, at: &[u64]) -> Option<u64> {
        Some(self.turn(at).nim_value())
    }

    fn reach(
        &mut self,
        piles: &Vec<u64>,
        _: bool,
        earlier: Option<&mut Output>,
    ) -> Result<(), Fault> {
        let largest = piles.iter().copied().max().unwrap_or(0);
        sequence::within(largest, self.rules.up_to)?;
        if self.covers(largest) {
            return Ok(());
        }
        match progress::show_after(earlier, |progress| self.prepare(largest, progress)) {
            // That limit names its own pile, and may be met before any solving.
            Err(Limit::Piles) => Err(sequence::out_of_reach(Limit::Piles, 0)),
            Err(why) if !self.covers(largest) => Err(sequence::out_of_reach(why, self.solved())),
            _ => Ok(()),
        }
    }

    fn brief(&self, piles: &Vec<u64>, format: Format, out: &mut Output) {
        match (self.turn(piles).winning_move(), format) {
            (Some(winning), Format::Topcoder) => writeln!(out, "{{{winning}}}"),
            (Some(winning), _) => writeln!(out, "{winning}"),
            (None, _) => format.numbers(out, std::iter::empty::<u8>()),
        }
    }

    fn columns(&self) -> Vec<&str> {
        vec!["piles", "wins", "nim_value", "pile", "leaves"]
    }

    fn record(&self, piles: &Vec<u64>, record: &mut Record<'_>) {
        let turn = self.turn(piles);
        record.numbers("piles", piles.iter().copied());
        record.boolean("wins", turn.wins());
        record.number("nim_value", turn.nim_value());
        match turn.winning_move() {
            Some(winning) => self.record_move("move", piles, &winning, record),
            None => record.nested("move", None, |_, ()| {}),
        }
    }

    fn record_move(&self, name: &str, _: &[u64], chosen: &Move, record: &mut Record<'_>) {
        record.nested(name, Some(chosen), |record, chosen| {
            record.number("pile", chosen.pile() as u64);
            record.numbers("leaves", chosen.leaves().iter().copied());
        });
    }

    fn explain(&self, at: &[u64], out: &mut Output) {
        explain::sum(self, at, out);
    }

    /// The values of one pile. A sum of several has only a winner.
    fn has_own_chart(&self, ranges: &Ranges) -> bool {
        ranges.values.len() == 1
    }

    fn chart(&mut self, typed: &[String], out: &mut Output) -> Result<(), Failure> {
        let view = chart::view(self, typed, sequence::SAMPLE)?;
        chart::write(self, &view, out);
        Ok(())
    }

    fn picture(&mut self, typed: &[String]) -> Result<Picture, Failure> {
        let span = self.rules.up_to.map_or(sequence::SAMPLE, |_| POINTS);
        let view = chart::view(self, typed, span)?;
        Ok(chart::draw(self, &view))
    }

    fn report(&mut self, size: &str, all: bool, out: &mut Output) {
        inspect::report(self, size, all, out);
    }

    fn facts(&mut self, record: &mut Record<'_>) {
        inspect::facts(self, record);
    }

    fn more_facts(&mut self, record: &mut Record<'_>) {
        inspect::zeros(self).record(["zero_piles", "zero_pattern"], record);
    }

    fn random_start(&self, rng: &mut Rng) -> Vec<u64> {
        let unit = match &self.rules.cuts {
            Cuts::Subtraction(keys) => keys.as_slice()[0].into(),
            _ => 1,
        };
        let piles = (0..3).map(|_| rng.u64(3 * unit..=9 * unit));
        piles
            .map(|pile| pile.min(self.rules.largest_pile()))
            .collect()
    }

    fn advice(&self, at: &[u64]) -> String {
        board::advice(self, at)
    }

    fn prompt(&self, at: &[u64], out: &mut Output) {
        board::prompt(self, at, out);
    }

    fn spell(&self, _: &[u64], chosen: &Move) -> String {
        chosen.to_string()
    }

    fn read_move(&self, at: &[u64], typed: &str) -> Result<Move, String> {
        board::read_move(self, at, typed)
    }

    fn ending(&self, at: &[u64], who: Who, before: Option<Who>) -> Option<String> {
        Some(match before.filter(|_| at.iter().all(|&n| n == 0)) {
            Some(before) => format!("{before} took the last one."),
            None => format!("{} no move.", who.does("have")),
        })
    }

    /// Counts each pile's moves rather than listing them, since there may be very many piles.
    fn random_move(&self, at: &[u64], rng: &mut Rng) -> Option<Move> {
        let cuts = &self.rules.cuts;
        let count = |&n: &u64| cuts.count(n, RANDOM_MOVES);
        let mut place = rng.choice(0..at.iter().map(count).sum())?;
        for (pile, from) in at.iter().copied().enumerate() {
            let moves = count(&from);
            if place < moves {
                let parts = cuts.leaves(from).nth(place)?;
                return Some(Move { pile, from, parts });
            }
            place -= moves;
        }
        None
    }
}

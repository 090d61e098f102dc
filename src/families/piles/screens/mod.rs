//! Games on several piles at the terminal.

mod board;
mod chart;
mod custom_chart;
mod custom_facts;
mod explain;
mod inspect;
mod query;

use std::collections::HashSet;

use fastrand::Rng;

use super::change::{Change, Spelt};
use super::solution::Source;
use super::{Cuts, Solution, custom};
use crate::families::custom::{moves_called, name_moves};
use crate::families::screens::Screens;
use crate::game::limit::Limit;
use crate::game::wording::WayToEnd;
use crate::term::answer::{Format, Record};
use crate::term::failure::Failure;
use crate::term::input::{Fault, Ranges};
use crate::term::output::Output;
use crate::term::picture::Picture;
use crate::term::voice::Voice;
use crate::term::who::Who;
use crate::term::{progress, sequence};
use custom_chart::Chart;
use query::PileList;

/// The most piles in a scatter plot.
const POINTS: u64 = 1 << 20;

/// A random move is one of the first so many in its pile.
const RANDOM_MOVES: usize = 1000;

/// The move `chosen` from the position `at`, as answers give it.
fn spelt<'a>(game: &Solution, at: &'a [u64], chosen: &'a Change) -> Spelt<'a> {
    let width = game.rules.width();
    Spelt {
        from: &at[chosen.pile * width..][..width],
        pieces: chosen.pieces.numbers(),
    }
}

fn is_emptied(game: &Solution, at: &[u64]) -> bool {
    game.rules.width() == 1 && at.iter().all(|&n| n == 0)
}

impl Screens for Solution {
    type Grammar = PileList;
    const BETWEEN_MOVES: Option<&str> = Some(" ");

    fn grammar(&self, last: Option<&str>) -> Result<PileList, Failure> {
        let message = "--last is for games on one pile; here no move depends on the one before";
        match last {
            None => Ok(PileList::new(&self.rules)),
            Some(_) => Err(Failure::Input(message.to_owned())),
        }
    }

    fn position(&self, piles: &Vec<u64>) -> Vec<u64> {
        piles.clone()
    }

    fn names(&self) -> Vec<String> {
        query::names(&self.rules)
    }

    fn named(&self, index: usize, at: &[u64]) -> Result<u64, Fault> {
        query::named(&self.rules, index, at)
    }

    fn nim_value(&self, at: &[u64]) -> Option<u64> {
        Some(self.sum(at).xor)
    }

    fn reach(
        &mut self,
        piles: &Vec<u64>,
        _: bool,
        earlier: Option<&mut Output>,
    ) -> Result<(), Fault> {
        if let Source::Custom(values) = &mut self.source {
            if custom::are_solved(values, piles) {
                return Ok(());
            }
            let solved = progress::show_after(earlier, |progress| values.solve(piles, progress));
            return solved.map_err(|refusal| refusal.to_string().into());
        }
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
        let winning = self.sum(piles).winning_move();
        match (winning.as_ref().map(|it| spelt(self, piles, it)), format) {
            (Some(winning), Format::Topcoder) => writeln!(out, "{{{winning}}}"),
            (Some(winning), _) => writeln!(out, "{winning}"),
            (None, _) => format.numbers(out, std::iter::empty::<u8>()),
        }
    }

    fn columns(&self) -> Vec<&str> {
        vec!["piles", "wins", "nim_value", "pile", "leaves"]
    }

    fn record(&self, piles: &Vec<u64>, record: &mut Record<'_>) {
        let turn = self.sum(piles);
        record.numbers("piles", piles.iter().copied());
        record.boolean("wins", turn.wins());
        record.number("nim_value", turn.xor);
        match turn.winning_move() {
            Some(winning) => self.record_move("move", piles, &winning, record),
            None => record.nested("move", None, |_, ()| {}),
        }
    }

    fn record_move(&self, name: &str, _: &[u64], chosen: &Change, record: &mut Record<'_>) {
        record.nested(name, Some(chosen), |record, chosen| {
            record.number("pile", chosen.pile as u64);
            record.numbers("leaves", chosen.pieces.leaves().iter().copied());
        });
    }

    fn explain(&self, at: &[u64], voice: &Voice, out: &mut Output) {
        explain::sum(self, at, voice, out);
    }

    /// The values of one pile. A sum of several has only a winner.
    fn has_own_chart(&self, ranges: &Ranges) -> bool {
        ranges.values.len() <= self.rules.width()
    }

    fn chart(&mut self, typed: &[String], out: &mut Output) -> Result<(), Failure> {
        if let Some(rules) = self.rules.custom().cloned() {
            Chart::solve(self, &rules, typed)?.write(self, out);
            return Ok(());
        }
        let view = chart::view(self, typed, sequence::SAMPLE)?;
        chart::with_strip(self, view, |strip| strip.write(out));
        Ok(())
    }

    fn picture(&mut self, typed: &[String]) -> Result<Picture, Failure> {
        if let Some(rules) = self.rules.custom().cloned() {
            return Ok(Chart::solve(self, &rules, typed)?.draw(self));
        }
        let span = self.rules.up_to.map_or(sequence::SAMPLE, |_| POINTS);
        let view = chart::view(self, typed, span)?;
        Ok(chart::with_strip(self, view, |strip| strip.draw()))
    }

    fn report(&mut self, size: &str, all: bool, out: &mut Output) {
        match &mut self.source {
            Source::Custom(values) => custom_facts::report(values, &self.rules, size, all, out),
            _ => inspect::report(self, size, all, out),
        }
    }

    fn facts(&mut self, record: &mut Record<'_>) {
        match &mut self.source {
            Source::Custom(values) => custom_facts::facts(values, &self.rules, record),
            _ => inspect::facts(self, record),
        }
    }

    fn more_facts(&mut self, record: &mut Record<'_>) {
        match self.custom() {
            Some(values) => custom_facts::more_facts(values, record),
            None => inspect::zeros(self).record(["zero_piles", "zero_pattern"], record),
        }
    }

    fn random_start(&self, rng: &mut Rng) -> Result<Vec<u64>, Fault> {
        let unit = match &self.rules.cuts {
            Cuts::Subtraction(keys) => keys.as_slice()[0].into(),
            Cuts::Custom(rules) => custom::unit(rules),
            _ => 1,
        };
        let mut number = || rng.u64(3 * unit..=9 * unit).min(self.rules.largest_pile());
        let mut numbers = Vec::new();
        for _ in 0..3 {
            match self.rules.custom() {
                // Where a default has no value, the pile is left out.
                Some(rules) => numbers.extend(rules.fill_chosen(|_| number()).unwrap_or_default()),
                None => numbers.push(number()),
            }
        }
        match numbers.is_empty() {
            true => Err("a default has no value in the piles that were tried".into()),
            false => Ok(numbers),
        }
    }

    fn advice(&self, at: &[u64], _: &Voice) -> String {
        board::advice(self, at)
    }

    fn prompt(&self, at: &[u64], voice: &Voice, out: &mut Output) {
        board::prompt(self, at, voice, out);
    }

    fn spell(&self, at: &[u64], chosen: &Change) -> String {
        spelt(self, at, chosen).to_string()
    }

    fn read_move(&self, at: &[u64], typed: &str, _: &Voice) -> Result<Change, String> {
        board::read_move(self, at, typed)
    }

    fn name_moves(&self, at: &[u64], moves: &[Change]) -> Vec<Option<String>> {
        let Some(rules) = self.rules.custom() else {
            return vec![None; moves.len()];
        };
        let in_one_pile = |moves: &[Change]| {
            let pieces = Vec::from_iter(moves.iter().map(|it| it.pieces.numbers().to_vec()));
            name_moves(rules, spelt(self, at, &moves[0]).from, &pieces)
        };
        let by_pile = moves.chunk_by(|a, b| a.pile == b.pile);
        by_pile.flat_map(in_one_pile).collect()
    }

    /// One move in two equal piles counts once.
    fn moves_called(&self, at: &[u64], name: &str) -> Vec<Change> {
        let Some(rules) = self.rules.custom() else {
            return Vec::new();
        };
        let mut seen = HashSet::new();
        let mut meant = Vec::new();
        for (pile, numbers) in at.chunks(self.rules.width()).enumerate() {
            let is_new = seen.insert(numbers);
            if !is_new || meant.len() > 1 {
                continue;
            }
            for leaves in moves_called(rules, numbers, name) {
                let pieces = self.leaves(numbers).find(|it| it.numbers() == leaves);
                meant.extend(pieces.map(|pieces| Change { pile, pieces }));
            }
        }
        meant
    }

    fn ways_to_end(&self, at: &[u64]) -> &'static [WayToEnd] {
        WayToEnd::on_piles(is_emptied(self, at))
    }

    fn ending(&self, at: &[u64], who: Who, before: Option<Who>) -> Option<String> {
        Some(match before.filter(|_| is_emptied(self, at)) {
            Some(before) => format!("{before} took the last one."),
            None => format!("{} no move.", who.does("have")),
        })
    }

    /// Counts each pile's moves rather than listing them, since there may be very many piles.
    fn random_move(&self, at: &[u64], rng: &mut Rng) -> Option<Change> {
        let count = |pile: &[u64]| match self.custom() {
            Some(_) => self.leaves(pile).take(RANDOM_MOVES).count(),
            None => self.rules.cuts.count(pile[0], RANDOM_MOVES),
        };
        let piles = at.chunks(self.rules.width());
        let mut place = rng.choice(0..piles.clone().map(count).sum())?;
        for (pile, numbers) in piles.enumerate() {
            let moves = count(numbers);
            if place < moves {
                let pieces = self.leaves(numbers).nth(place)?;
                return Some(Change { pile, pieces });
            }
            place -= moves;
        }
        None
    }
}

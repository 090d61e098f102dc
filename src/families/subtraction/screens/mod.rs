//! Subtraction games at the terminal.

mod chart;
mod explain;
mod inspect;
mod picture;
mod query;

use fastrand::Rng;

use super::{Position, Solution};
use crate::families::Family;
use crate::families::screens::Screens;
use crate::game::Game;
use crate::game::wording::WayToEnd;
use crate::game::words::{short_list, wrap};
use crate::term::answer::{Format, Record, Subset};
use crate::term::failure::Failure;
use crate::term::input::{Fault, Ranges, number};
use crate::term::output::Output;
use crate::term::picture::Picture;
use crate::term::voice::Voice;
use crate::term::who::Who;
use crate::term::{progress, sequence};
use crate::text::Joined;
use query::OnePile;

impl Solution {
    /// `Pile 20`, or else the author's words. The last key is shown only if it has a label.
    fn spell_pile(&self, at: &[u64], voice: &Voice) -> String {
        let usual = format!("{} {}", self.skin.pile, at[0]);
        let labelled = voice.numbers(at, |place| (place == 0).then(|| usual.clone()));
        labelled.unwrap_or(usual)
    }

    #[inline(always)]
    fn subset(&self, set: u32) -> Subset<'_> {
        Subset {
            mask: set,
            list: self.rules.keys(),
        }
    }
}

impl Screens for Solution {
    type Grammar = OnePile;
    const BETWEEN_MOVES: Option<&str> = None;

    fn grammar(&self, last: Option<&str>) -> Result<OnePile, Failure> {
        OnePile::new(&self.rules, last)
    }

    fn position(&self, &position: &Position) -> Vec<u64> {
        let last_key = self.turn(position).last_key();
        vec![position.n, last_key.map_or(0, u64::from)]
    }

    fn spell_position(&self, at: &[u64]) -> String {
        match at[1] {
            0 => at[0].to_string(),
            key => format!("{} after {key}", at[0]),
        }
    }

    fn names(&self) -> Vec<String> {
        vec!["n".to_owned(), "last".to_owned()]
    }

    #[inline(always)]
    fn reach(
        &mut self,
        &Position { n, .. }: &Position,
        details: bool,
        earlier: Option<&mut Output>,
    ) -> Result<(), Fault> {
        sequence::within(n, self.rules.up_to)?;
        if self.is_baked() {
            return Ok(());
        }
        if !self.is_ready(n, details) {
            progress::show_after(earlier, |progress| self.prepare(n, details, progress));
        }
        let fold = self.fold();
        if !fold.covers(n) {
            return Err(sequence::out_of_reach(
                "the solver is at its limit",
                fold.rows(),
            ));
        }
        Ok(())
    }

    #[inline(always)]
    fn brief(&self, &position: &Position, format: Format, out: &mut Output) {
        match self.winning_set(position) {
            Some(set) => format.subset(out, self.subset(set)),
            None => format.numbers(out, self.turn(position).winning_moves()),
        }
    }

    fn columns(&self) -> Vec<&str> {
        vec!["n", "last", "winning_moves", "presses_left", "wins"]
    }

    fn record(&self, &position: &Position, record: &mut Record<'_>) {
        let turn = self.turn(position);
        record.number("n", turn.pile());
        record.number("last", turn.last_key().map(u64::from));
        let set = self.winning_set(position);
        match set {
            Some(set) => record.subset("winning_moves", self.subset(set)),
            None => record.numbers("winning_moves", turn.winning_moves()),
        }
        record.number("presses_left", turn.length());
        record.boolean("wins", set.is_some_and(|set| set != 0) || turn.wins());
    }

    fn explain(&self, at: &[u64], voice: &Voice, out: &mut Output) {
        explain::write(self, at, voice, out);
    }

    /// Its own chart is of the opening.
    fn has_own_chart(&self, ranges: &Ranges) -> bool {
        ranges.values.len() == 1
    }

    fn chart(&mut self, typed: &[String], out: &mut Output) -> Result<(), Failure> {
        let view = chart::view(self, typed)?;
        chart::write(self, &view, out);
        Ok(())
    }

    fn picture(&mut self, typed: &[String]) -> Result<Picture, Failure> {
        let view = chart::view(self, typed)?;
        Ok(picture::draw(self, &view))
    }

    fn report(&mut self, size: &str, all: bool, out: &mut Output) {
        inspect::report(self, size, all, out);
    }

    fn facts(&mut self, record: &mut Record<'_>) {
        inspect::facts(self, record);
    }

    /// Small enough to be a short game, and large enough to be a puzzle.
    fn random_start(&self, rng: &mut Rng) -> Result<Vec<u64>, Fault> {
        let rules = &self.rules;
        let key = match rules.keys.is_complete() {
            true => u64::from(rules.largest_key()),
            false => 0,
        };
        let most = (6 * key + 6).max(60).min(rules.largest_pile());
        Ok(vec![rng.u64(most.div_ceil(3)..=most)])
    }

    fn introduce(&self, at: &[u64], out: &mut Output) {
        let rules = self.in_words();
        let Some(columns) = self.skin.keypad_columns else {
            return writeln!(out, "{}", wrap(&rules, 0));
        };
        // A sentence stands beside each row of the keypad.
        let mut lines = Vec::from_iter(rules.split_inclusive('.'));
        let opening = format!("We take turns to subtract a key from {}.", at[0]);
        lines[0] = &opening;
        for (row, line) in self.rules.keys().chunks(columns).rev().zip(lines) {
            writeln!(out, "{}   {}", Joined(row, " "), line.trim());
        }
    }

    fn advice(&self, at: &[u64], _: &Voice) -> String {
        let keys = short_list(self.moves(at));
        format!("{} one of {keys}.", self.skin.take)
    }

    fn prompt(&self, at: &[u64], voice: &Voice, out: &mut Output) {
        let pile = self.spell_pile(at, voice);
        let choice = self.skin.choice;
        let keys = short_list(self.moves(at));
        write!(out, "{pile}. Your {choice} ({keys}): ");
    }

    fn spell(&self, _: &[u64], key: &u32) -> String {
        key.to_string()
    }

    fn read_move(&self, at: &[u64], typed: &str, voice: &Voice) -> Result<u32, String> {
        let typed = number::read(typed).ok();
        let legal = self.moves(at).find(|&key| typed == Some(key.into()));
        legal.ok_or_else(|| self.advice(at, voice))
    }

    fn tell(&self, at: &[u64], key: &u32, voice: &Voice) -> Option<String> {
        let who = voice.mover();
        let takes = who.does(&self.skin.take.to_lowercase());
        (!who.is_person()).then(|| format!("{}. {takes} {key}.", self.spell_pile(at, voice)))
    }

    fn ways_to_end(&self, at: &[u64]) -> &'static [WayToEnd] {
        WayToEnd::on_piles(at[0] == 0)
    }

    fn ending(&self, at: &[u64], who: Who, before: Option<Who>) -> Option<String> {
        let n = at[0];
        let whom = who.within();
        let keys = short_list(self.moves(&[u64::MAX, at[1]]));
        Some(match before {
            _ if self.skin.keypad_columns.is_some() => {
                format!("From {n}, every key that {whom} may press ({keys}) goes below 0.")
            }
            Some(before) if n == 0 => format!("{before} took the last one."),
            _ if n == 0 => "There is nothing to take.".to_owned(),
            _ if keys.is_empty() => format!("Nothing may be taken after a {}.", at[1]),
            _ => format!("With {n} left, {whom} cannot take any of {keys}."),
        })
    }
}

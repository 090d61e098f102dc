//! Subtraction games at the terminal.

mod chart;
mod explain;
mod inspect;
mod picture;
mod query;
mod wording;

use fastrand::Rng;

use super::{Position, Solution};
use crate::cli::commands::play::Who;
use crate::cli::failure::Failure;
use crate::cli::format::{Format, Record, Subset};
use crate::cli::input::{Fault, number};
use crate::cli::output::Output;
use crate::cli::picture::Picture;
use crate::cli::screens::Screens;
use crate::cli::{progress, reach};
use crate::families::Family;
use crate::game::Game;
use crate::text::Joined;
use crate::words::{short_list, wrap};
use query::OnePile;
use wording::Wording;

impl Screens for Solution {
    type Grammar = OnePile;
    const BETWEEN_MOVES: Option<&str> = None;

    fn grammar(&self, last: Option<&str>) -> Result<OnePile, Failure> {
        OnePile::new(&self.rules, last)
    }

    fn position(&self, &position: &Position) -> Vec<u64> {
        vec![
            position.n,
            self.turn(position).last_key().map_or(0, u64::from),
        ]
    }

    #[inline(always)]
    fn reach(&mut self, &Position { n, .. }: &Position, details: bool) -> Result<(), Fault> {
        reach::within(n, self.rules.up_to)?;
        if !self.is_ready(n, details) {
            progress::show(|progress| self.prepare(n, details, progress));
        }
        match self.fold() {
            fold if fold.covers(n) => Ok(()),
            fold => Err(reach::out_of_reach(
                "the solver is at its limit",
                fold.rows(),
            )),
        }
    }

    #[inline(always)]
    fn brief(&self, &position: &Position, format: Format, out: &mut Output) {
        match self.winning_set(position) {
            Some(set) => format.subset(out, Subset(set, self.rules.keys())),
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
        match self.winning_set(position) {
            Some(set) => record.subset("winning_moves", Subset(set, self.rules.keys())),
            None => record.numbers("winning_moves", turn.winning_moves()),
        }
        record.number("presses_left", turn.length());
        record.boolean("wins", turn.wins());
    }

    fn explain(&self, at: &[u64], out: &mut Output) {
        explain::write(self, at, out);
    }

    fn chart(&mut self, typed: &[String], out: &mut Output) -> Result<(), Failure> {
        chart::view(self, typed).map(|piles| chart::write(self, piles, out))
    }

    fn picture(&mut self, typed: &[String]) -> Result<Picture, Failure> {
        chart::view(self, typed).map(|piles| picture::draw(self, piles))
    }

    fn report(&mut self, size: &str, all: bool, out: &mut Output) {
        inspect::report(self, size, all, out);
    }

    fn facts(&mut self, record: &mut Record<'_>) {
        inspect::facts(self, record);
    }

    /// Small enough to be a short game, and large enough to be a puzzle.
    fn default_start(&self, rng: &mut Rng) -> Vec<u64> {
        let rules = &self.rules;
        let key = if rules.keys.is_complete() {
            rules.largest_key()
        } else {
            0
        };
        let most = (6 * u64::from(key) + 6).max(60).min(rules.largest_pile());
        vec![
            rules
                .start
                .unwrap_or_else(|| rng.u64(most.div_ceil(3)..=most)),
        ]
    }

    fn introduce(&self, at: &[u64], out: &mut Output) {
        let Some(side) = Wording::of(self).keypad else {
            return writeln!(out, "{}", wrap(&self.in_words(), 0));
        };
        let (opening, rules) = (
            format!("We take turns to subtract a key from {}.", at[0]),
            self.in_words(),
        );
        let lines = [&*opening]
            .into_iter()
            .chain(rules.split_inclusive('.').skip(1));
        for (row, line) in self.rules.keys().chunks(side).rev().zip(lines) {
            writeln!(out, "{}   {}", Joined(row, " "), line.trim());
        }
    }

    fn advice(&self, at: &[u64]) -> String {
        let (first, rest) = Wording::of(self).take.split_at(1);
        format!(
            "{}{rest} one of {}.",
            first.to_uppercase(),
            short_list(self.moves(at))
        )
    }

    fn prompt(&self, at: &[u64], out: &mut Output) {
        let (Wording { pile, key, .. }, keys) = (Wording::of(self), short_list(self.moves(at)));
        write!(out, "{pile} {}. Your {key} ({keys}): ", at[0]);
    }

    fn spell(&self, _: &[u64], key: &u32) -> String {
        key.to_string()
    }

    fn read_move(&self, at: &[u64], typed: &str) -> Result<u32, String> {
        let typed = number::read(typed).ok();
        self.moves(at)
            .find(|&key| typed == Some(key.into()))
            .ok_or_else(|| self.advice(at))
    }

    fn tell(&self, at: &[u64], key: &u32, who: Who) -> Option<String> {
        let Wording { pile, take, .. } = Wording::of(self);
        (!who.is_person()).then(|| format!("{pile} {}. {} {key}.", at[0], who.does(take)))
    }

    fn ending(&self, at: &[u64], who: Who, before: Option<Who>) -> Option<String> {
        let (n, keys, whom) = (
            at[0],
            short_list(self.moves(&[u64::MAX, at[1]])),
            who.within(),
        );
        Some(match before {
            _ if self.is_calculator => {
                format!("From {n}, every key that {whom} may press ({keys}) goes below 0.")
            }
            Some(before) if n == 0 => format!("{before} took the last one."),
            _ if n == 0 => "There is nothing to take.".to_owned(),
            _ if keys.is_empty() => format!("Nothing may be taken after a {}.", at[1]),
            _ => format!("With {n} left, {whom} cannot take any of {keys}."),
        })
    }
}

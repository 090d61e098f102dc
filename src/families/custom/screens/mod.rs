//! Custom games at the terminal.

mod board;
pub mod chart;
mod explain;
mod inspect;
mod query;

use fastrand::Rng;

use super::game::Source;
use super::rules::signed;
use super::start::{FRIENDLY, find_start};
use super::{Custom, Refusal, Solution, moves_called, name_moves};
use crate::families::screens::Screens;
use crate::families::slice;
use crate::game::Game;
use crate::game::wording::WayToEnd;
use crate::term::answer::{Format, Record};
use crate::term::failure::{Failure, note};
use crate::term::input::Fault;
use crate::term::output::Output;
use crate::term::picture::Picture;
use crate::term::progress;
use crate::term::voice::Voice;
use crate::term::who::Who;
use crate::text::Joined;
use query::{Given, Numbers};

/// A random move is one of the first so many, where a pattern has more.
const RANDOM_AMONG: u64 = 10_000;

fn fault(refusal: Refusal) -> Fault {
    refusal.to_string().into()
}

/// `a = 3, b = 5`, or else the author's words.
pub fn spell_numbers(rules: &Custom, at: &[u64], voice: &Voice) -> String {
    let usual = |place: usize| Some(format!("{} = {}", rules.numbers[place].name, at[place]));
    let labelled = voice.numbers(at, usual);
    labelled.unwrap_or_else(|| rules.spell(&signed(at)))
}

impl Screens for Solution {
    type Grammar = Numbers;

    fn grammar(&self, last: Option<&str>) -> Result<Numbers, Failure> {
        let message = "--last is for subtraction games; here the position holds all that counts";
        match last {
            None => Ok(Numbers::new(&self.rules)),
            Some(_) => Err(Failure::Input(message.to_owned())),
        }
    }

    fn position(&self, given: &Given) -> Vec<u64> {
        given.position(&self.rules).unwrap_or_default()
    }

    fn is_position(&self, given: &Given) -> bool {
        !matches!(
            given.position(&self.rules),
            Err(Refusal::NegativeDefault { .. })
        )
    }

    fn defaults_used(&self, values: &[Option<u64>]) -> Vec<String> {
        let numbers = self.rules.numbers.iter().enumerate();
        let left_out = numbers.filter(|&(place, _)| values.get(place).is_none_or(Option::is_none));
        left_out.map(|(_, number)| number.to_string()).collect()
    }

    fn names(&self) -> Vec<String> {
        self.rules.names()
    }

    fn reach(&mut self, given: &Given, _: bool, earlier: Option<&mut Output>) -> Result<(), Fault> {
        let at = given.position(&self.rules).map_err(fault)?;
        if self.outcome(&at).is_some() {
            return Ok(());
        }
        let was_told = self.too_large.is_some();
        let solved = progress::show_after(earlier, |progress| self.solve(&at, progress));
        solved.map_err(|refusal| match self.who_wins.proof() {
            Some(Err(why)) if refusal.is_for_size() && !self.rules.lengths => {
                format!("{refusal}. No pattern is proven, since {why}").into()
            }
            _ => fault(refusal),
        })?;
        if self.too_large.is_some() && !was_told {
            note(format_args!(
                "{} is too large for lengths, so its answer has none, and its move may not be the \
                 fastest win; add --no-lengths to skip that search",
                self.rules.spell(&signed(&at))
            ));
        }
        Ok(())
    }

    fn reach_moves(&mut self, at: &[u64]) -> Result<(), Fault> {
        progress::show(|progress| self.solve_moves(at, progress)).map_err(fault)
    }

    fn brief(&self, given: &Given, format: Format, out: &mut Output) {
        format.numbers(
            out,
            self.winning_move(&self.position(given))
                .into_iter()
                .flatten(),
        );
    }

    fn columns(&self) -> Vec<&str> {
        let names = self.rules.numbers.iter().map(|number| &*number.name);
        names.chain(["wins", "length", "move"]).collect()
    }

    fn record(&self, given: &Given, record: &mut Record<'_>) {
        let at = self.position(given);
        let worth = self.worth(&at);
        record.spread("position", &at);
        record.boolean("wins", worth.wins());
        record.number("length", worth.length());
        match self.winning_move(&at) {
            Some(next) => record.numbers("move", next),
            None => record.number("move", None),
        }
    }

    fn explain(&self, at: &[u64], voice: &Voice, out: &mut Output) {
        explain::write(self, at, voice, out);
    }

    fn chart(&mut self, typed: &[String], out: &mut Output) -> Result<(), Failure> {
        let shown = chart::in_sight(&self.rules, typed, &chart::SCREEN)?;
        slice::solve(self, &shown, false)?.write(out);
        if let Some(more) = chart::more(&self.rules, &shown) {
            writeln!(out, "{more}");
        }
        Ok(())
    }

    fn picture(&mut self, typed: &[String]) -> Result<Picture, Failure> {
        let shown = chart::in_sight(&self.rules, typed, &chart::PICTURE)?;
        Ok(slice::solve(self, &shown, shown.varying.len() == 1)?.draw())
    }

    fn report(&mut self, size: &str, all: bool, out: &mut Output) {
        inspect::report(self, size, all, out);
    }

    fn facts(&mut self, record: &mut Record<'_>) {
        inspect::facts(self, record);
    }

    fn more_facts(&mut self, record: &mut Record<'_>) {
        inspect::more_facts(self, record);
    }

    fn random_start(&self, rng: &mut Rng) -> Result<Vec<u64>, Fault> {
        let drawn = Vec::from_iter((0..self.rules.fewest()).map(|_| rng.u64(8..=FRIENDLY)));
        let whole = self.rules.position(&drawn);
        if whole.is_ok_and(|at| !self.is_over(&at)) {
            return Ok(drawn);
        }
        // A match needs no bound, and so may start past one.
        let unbounded = Custom {
            up_to: None,
            ..self.rules.clone()
        };
        let found = progress::show(|progress| find_start(&unbounded, FRIENDLY, progress));
        Ok(found.map_err(fault)?.unwrap_or(drawn))
    }

    fn advice(&self, at: &[u64], voice: &Voice) -> String {
        board::advice(self, at, voice)
    }

    fn prompt(&self, at: &[u64], voice: &Voice, out: &mut Output) {
        board::prompt(self, at, voice, out);
    }

    fn spell(&self, _: &[u64], next: &Vec<u64>) -> String {
        Joined(next, " ").to_string()
    }

    fn read_move(&self, at: &[u64], typed: &str, voice: &Voice) -> Result<Vec<u64>, String> {
        board::read_move(self, at, typed, voice)
    }

    fn tell(&self, _: &[u64], next: &Vec<u64>, voice: &Voice) -> Option<String> {
        let who = voice.mover();
        let next = spell_numbers(&self.rules, next, &voice.passed());
        (!who.is_person()).then(|| format!("{} {next}.", who.does("leave")))
    }

    fn random_move(&self, at: &[u64], rng: &mut Rng) -> Option<Vec<u64>> {
        let count = match self.source(at) {
            Source::Pattern(pattern) => pattern.count_moves(at).min(RANDOM_AMONG) as usize,
            _ => self.moves(at).count(),
        };
        self.moves(at).nth(rng.choice(0..count)?)
    }

    fn name_moves(&self, at: &[u64], moves: &[Vec<u64>]) -> Vec<Option<String>> {
        name_moves(&self.rules, at, moves)
    }

    fn moves_called(&self, at: &[u64], name: &str) -> Vec<Vec<u64>> {
        moves_called(&self.rules, at, name)
    }

    fn ways_to_end(&self, at: &[u64]) -> &'static [WayToEnd] {
        match self.rules.ending(&signed(at)) {
            Ok(Some(true)) => &[WayToEnd::WinsIf],
            Ok(Some(false)) => &[WayToEnd::LosesIf],
            _ => &[WayToEnd::NoMove],
        }
    }

    fn ending(&self, at: &[u64], who: Who, _: Option<Who>) -> Option<String> {
        Some(
            self.why_over(at)
                .unwrap_or_else(|| format!("{} no move", who.does("have")))
                + ".",
        )
    }
}

impl Solution {
    /// The start of a sentence on the condition that ends the game, if one does.
    fn why_over(&self, at: &[u64]) -> Option<String> {
        let holds = |value| value != 0;
        let (_, condition) = self
            .rules
            .endings()
            .find(|it| it.1.value(&signed(at)).is_ok_and(holds))?;
        Some(format!("The game is over, since {condition}"))
    }
}

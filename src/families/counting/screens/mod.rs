//! Counting games at the terminal.

mod chart;
mod query;

use fastrand::Rng;

use super::{Counting, MIN_PLAYERS, Position, Solution};
use crate::families::Family;
use crate::families::screens::Screens;
use crate::game::wording::WayToEnd;
use crate::game::{Game, words};
use crate::term::answer::{Format, Record};
use crate::term::choices::{self, Choice};
use crate::term::failure::Failure;
use crate::term::input::{self, Fault, Grammar, Ranges, number};
use crate::term::output::Output;
use crate::term::picture::Picture;
use crate::term::progress;
use crate::term::voice::Voice;
use crate::term::who::Who;
use crate::text::Joined;

impl Screens for Solution {
    type Grammar = Counting;
    const HAS_SEATS: bool = true;

    fn grammar(&self, last: Option<&str>) -> Result<Counting, Failure> {
        let message = "--last is for subtraction games; start the query with the last number";
        match last {
            None => Ok(self.rules),
            Some(_) => Err(Failure::Input(message.to_owned())),
        }
    }

    fn position(&self, &Position { last, skills }: &Position) -> Vec<u64> {
        Vec::from_iter([last].into_iter().chain(skills.levels()).map(u64::from))
    }

    fn names(&self) -> Vec<String> {
        let places = 0..=usize::from(self.rules.max_players);
        places.map(|index| self.rules.label(index)).collect()
    }

    fn named(&self, index: usize, at: &[u64]) -> Result<u64, Fault> {
        let missing = || {
            format!(
                "this query has no {}; give more players",
                self.rules.name(index)
            )
        };
        Ok(at.get(index).copied().ok_or_else(missing)?)
    }

    #[inline(always)]
    fn reach(&mut self, _: &Position, _: bool, earlier: Option<&mut Output>) -> Result<(), Fault> {
        if !self.is_ready() {
            progress::show_after(earlier, |progress| self.complete(progress))
                .map_err(|error| error.to_string())?;
        }
        Ok(())
    }

    #[inline(always)]
    fn brief(&self, &position: &Position, format: Format, out: &mut Output) {
        format.run(out, self.turn(position).best_numbers());
    }

    fn columns(&self) -> Vec<&str> {
        vec!["last", "skills", "say", "losing_odds"]
    }

    fn record(&self, &position: &Position, record: &mut Record<'_>) {
        let turn = self.turn(position);
        record.number("last", u64::from(position.last));
        record.numbers("skills", position.skills.levels());
        record.numbers("say", turn.best_numbers());
        record.texts("losing_odds", turn.losing_odds());
    }

    fn record_move(&self, name: &str, at: &[u64], &count: &u8, record: &mut Record<'_>) {
        record.numbers(name, at[0] + 1..=at[0] + u64::from(count));
    }

    fn explain(&self, at: &[u64], voice: &Voice, out: &mut Output) {
        let seats = words::seats(&self.seats(at));
        let usual = format!("The count stands at {}", at[0]);
        let count = voice.numbers(at, |_| Some(usual.clone())).unwrap_or(usual);
        writeln!(out, "{count}. Players: {seats}.");
        let choices = self.weigh(at, 1..=self.rules.max_say, |_| None);
        choices::list("say", &choices, out);
        for Choice { name, worth, .. } in choices.iter().filter(|choice| choice.is_best) {
            let rule = "the tie rule takes the fewest numbers";
            match choices.iter().filter(|other| other.worth == *worth).count() {
                1 => writeln!(out, "Say {name}."),
                tied => writeln!(out, "Say {name}: {tied} options tie, and {rule}."),
            }
        }
    }

    /// Its own chart is for one seating.
    fn has_own_chart(&self, ranges: &Ranges) -> bool {
        ranges.varying.iter().all(|varying| varying.index == 0)
    }

    fn chart(&mut self, typed: &[String], out: &mut Output) -> Result<(), Failure> {
        let view = chart::view(self, typed)?;
        chart::write(self, &view, out);
        Ok(())
    }

    fn picture(&mut self, typed: &[String]) -> Result<Picture, Failure> {
        let view = chart::view(self, typed)?;
        Ok(chart::draw(self, &view))
    }

    fn report(&mut self, size: &str, _: bool, out: &mut Output) {
        let rules = self.rules;
        let target = rules.target;
        let say = words::span(1, rules.max_say);
        let players = words::span(MIN_PLAYERS, rules.max_players);
        let game = format!("counting to {target}, {say} at a time, {players} players");
        let positions = rules.positions().count();
        writeln!(
            out,
            "game: {game}\npositions: {positions}\ntable size: {size}"
        );
    }

    fn facts(&mut self, record: &mut Record<'_>) {
        let rules = self.rules;
        record.text("game", "counting");
        record.number("target", u64::from(rules.target));
        record.number("max_say", u64::from(rules.max_say));
        record.number("max_players", u64::from(rules.max_players));
        record.number("positions", rules.positions().count() as u64);
    }

    /// What is typed is the skill levels alone.
    fn opening(&mut self, typed: &[String]) -> Result<Vec<u64>, Failure> {
        let read = |levels: &[&str]| {
            let mut values = vec![Some(0)];
            for level in levels {
                values.push(Some(number::read_item(level)?));
            }
            self.rules.query(&values)
        };
        let opening = match typed {
            [] if self.rules.max_players == 2 => input::list(&["1 1"], read),
            [] => input::list(&["1 0 1"], read),
            _ => input::list(typed, read),
        }?;
        self.reach(&opening, true, None)?;
        Ok(self.position(&opening))
    }

    fn advice(&self, _: &[u64], _: &Voice) -> String {
        format!("Type a count from 1 to {}.", self.rules.max_say)
    }

    fn prompt(&self, at: &[u64], voice: &Voice, out: &mut Output) {
        let usual = format!("The count is {}", at[0]);
        let count = voice.numbers(at, |_| Some(usual.clone())).unwrap_or(usual);
        let most = self.rules.max_say;
        write!(out, "{count}. How many numbers (1-{most})? ");
    }

    /// `18 19`, or `18 to 25` when there are more than three.
    fn spell(&self, at: &[u64], &count: &u8) -> String {
        let first = at[0] + 1;
        let last = at[0] + u64::from(count);
        match count {
            ..=3 => Joined(first..=last, " ").to_string(),
            _ => format!("{first} to {last}"),
        }
    }

    /// A move is a count, or else the numbers themselves.
    fn read_move(&self, at: &[u64], typed: &str, voice: &Voice) -> Result<u8, String> {
        let words = typed.split([' ', ',']).filter(|word| !word.is_empty());
        let values = Option::<Vec<_>>::from_iter(words.map(|word| number::read(word).ok()));
        let is_count = |&count: &u8| values == Some(vec![count.into()]);
        let is_run = |&count: &u8| values == Some((at[0] + 1..).take(count.into()).collect());
        let counts = || 1..=self.rules.max_say;
        let count = counts().find(is_count).or_else(|| counts().find(is_run));
        count.ok_or_else(|| self.advice(at, voice))
    }

    /// The game ends as the target is spoken.
    fn tell(&self, at: &[u64], count: &u8, voice: &Voice) -> Option<String> {
        let who = voice.mover();
        let spoken = (self.play(at, count)[0] - at[0]) as u8;
        Some(format!("{} {}.", who.does("say"), self.spell(at, &spoken)))
    }

    fn ways_to_end(&self, _: &[u64]) -> &'static [WayToEnd] {
        &[WayToEnd::Target]
    }

    fn ending(&self, _: &[u64], _: Who, _: Option<Who>) -> Option<String> {
        None
    }

    /// Each count is as likely as any other, even one that would pass the target.
    fn random_move(&self, _: &[u64], rng: &mut Rng) -> Option<u8> {
        Some(rng.u8(1..=self.rules.max_say))
    }
}

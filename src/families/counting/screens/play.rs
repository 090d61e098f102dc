//! A counting game against skilled and random players.

use super::explain;
use crate::cli::commands::play::{Computer, Match, Play};
use crate::cli::failure::Failure;
use crate::cli::input::number;
use crate::cli::output::Output;
use crate::families::counting::{Counting, Position, Skills, Strategy};

impl Play for dyn Strategy {
    fn start(&mut self, start: &[String], computer: Computer) -> Result<impl Match, Failure> {
        let skills = super::seat(self, start)?;
        // The user moves second if the seat before theirs opens.
        let next = if computer.opens {
            usize::from(skills.players()) - 1
        } else {
            0
        };
        Ok(Count {
            skills,
            rules: self.rules(),
            strategy: self,
            next,
            computer,
            last: 0,
            loser: None,
        })
    }
}

#[derive(Clone)]
struct Count<'a> {
    strategy: &'a (dyn Strategy + 'static),
    rules: Counting,
    skills: Skills,
    computer: Computer,
    last: u8,
    /// The seat that is to move.
    next: usize,
    /// The seat that said the target. The user has seat 0.
    loser: Option<usize>,
}

impl Count<'_> {
    /// A move is a count, or else the numbers themselves.
    fn read_count(&self, typed: &str) -> Option<u8> {
        let words = typed.split([' ', ',']).filter(|word| !word.is_empty());
        let values: Vec<u64> = words.map(|w| number::read(w).ok()).collect::<Option<_>>()?;
        let last = u64::from(self.last);
        let is_count = |&count: &u8| values == [count.into()];
        let is_run = |&count: &u8| {
            values
                .iter()
                .copied()
                .eq(last + 1..=last + u64::from(count))
        };
        let counts = || 1..=self.rules.max_say;
        counts().find(is_count).or_else(|| counts().find(is_run))
    }

    fn choose(&mut self, seat: usize) -> u8 {
        let mut view = Vec::from_iter(self.skills.levels());
        view.rotate_left(seat);
        // Only a skilled player can be player 0 of a valid position.
        match self.rules.check(self.last.into(), &view) {
            Ok(position) if !self.computer.slips() => self.strategy.best_count(position),
            _ => self.computer.rng.u8(1..=self.rules.max_say),
        }
    }

    /// Counts on, and returns what was said. The game ends as the target is spoken.
    fn say(&mut self, count: u8) -> String {
        let first = self.last + 1;
        self.last = self.rules.target.min(self.last.saturating_add(count));
        self.loser = (self.last == self.rules.target).then_some(self.next);
        self.next = (self.next + 1) % usize::from(self.skills.players());
        explain::numbers(first.into()..=self.last.into())
    }
}

impl Match for Count<'_> {
    fn introduce(&self, out: &mut Output) {
        let (most, target) = (self.rules.max_say, self.rules.target);
        writeln!(
            out,
            "Say 1 to {most} numbers in turn. Whoever says {target} loses."
        );
        write!(out, "Players: {}.", explain::seats(self.skills));
        if self.skills.levels().any(|level| level == 0) || !self.computer.is_perfect() {
            write!(out, " Seed: {}.", self.computer.seed);
        }
        writeln!(out);
    }

    fn result(&self) -> Option<bool> {
        self.loser.map(|seat| seat != 0)
    }

    fn prompt(&self, out: &mut Output) {
        let (last, most) = (self.last, self.rules.max_say);
        write!(out, "The count is {last}. How many numbers (1-{most})? ");
    }

    fn hint(&self, out: &mut Output) {
        let (last, skills) = (self.last, self.skills);
        explain::options(self.strategy, Position { last, skills }, out);
    }

    fn play(&mut self, out: &mut Output, typed: &str) -> Result<(), String> {
        let advice = || format!("Type a count from 1 to {}.", self.rules.max_say);
        let count = self.read_count(typed).ok_or_else(advice)?;
        let said = self.say(count);
        writeln!(out, "You say {said}.");
        Ok(())
    }

    fn reply(&mut self, out: &mut Output) {
        let levels = Vec::from_iter(self.skills.levels());
        while self.next != 0 && self.loser.is_none() {
            let seat = self.next;
            let count = self.choose(seat);
            let (level, said) = (explain::level(levels[seat]), self.say(count));
            writeln!(out, "Player {seat} ({level}) says {said}.");
        }
    }
}

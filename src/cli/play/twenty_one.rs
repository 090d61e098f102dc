//! TwentyOne, against skilled and random players.

use super::Game;
use crate::cli::input::number;
use crate::cli::output::Output;
use crate::cli::{explain, words};
use crate::rules::TWENTY_ONE;
use crate::rules::counting::Skills;
use crate::twenty_one::{Position, get_best_option};

#[derive(Clone)]
pub struct TwentyOne {
    skills: Skills,
    seed: u64,
    /// Undone with the rest, so that a move meets the same replies when it is made again.
    rng: fastrand::Rng,
    last: u8,
    loser: Option<usize>,
}

impl TwentyOne {
    pub fn new(skills: Skills, seed: u64) -> Self {
        Self {
            skills,
            seed,
            rng: fastrand::Rng::with_seed(seed),
            last: 0,
            loser: None,
        }
    }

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
        let counts = || 1..=TWENTY_ONE.max_say;
        counts().find(is_count).or_else(|| counts().find(is_run))
    }

    fn choose(&mut self, seat: usize) -> u8 {
        let mut view = Vec::from_iter(self.skills.levels());
        view.rotate_left(seat);
        // Only a skilled player can be player 0 of a valid position.
        match get_best_option(self.last, &view) {
            Ok(say) => say.count(),
            Err(_) => self.rng.u8(1..=TWENTY_ONE.max_say),
        }
    }

    /// Counts on, and returns what was said. The game ends as the target is spoken.
    fn say(&mut self, seat: usize, count: u8) -> String {
        let first = self.last + 1;
        self.last = TWENTY_ONE.target.min(self.last + count);
        self.loser = (self.last == TWENTY_ONE.target).then_some(seat);
        words::numbers(first..=self.last)
    }
}

impl Game for TwentyOne {
    fn introduce(&self, out: &mut Output) {
        let (most, target) = (TWENTY_ONE.max_say, TWENTY_ONE.target);
        writeln!(
            out,
            "Say 1 to {most} numbers in turn. Whoever says {target} loses."
        );
        write!(out, "Players: {}.", words::seats(self.skills));
        if self.skills.levels().any(|level| level == 0) {
            write!(out, " Seed: {}.", self.seed);
        }
        writeln!(out);
    }

    fn result(&self) -> Option<bool> {
        self.loser.map(|seat| seat != 0)
    }

    fn prompt(&self, out: &mut Output) {
        let (last, most) = (self.last, TWENTY_ONE.max_say);
        write!(out, "The count is {last}. How many numbers (1-{most})? ");
    }

    fn hint(&self, out: &mut Output) {
        explain::twenty_one(out, Position::from_checked(self.last, self.skills));
    }

    fn play(&mut self, out: &mut Output, typed: &str) -> Result<(), String> {
        let advice = || format!("Type a count from 1 to {}.", TWENTY_ONE.max_say);
        let count = self.read_count(typed).ok_or_else(advice)?;
        let said = self.say(0, count);
        writeln!(out, "You say {said}.");
        for (seat, level) in self.skills.levels().enumerate().skip(1) {
            if self.loser.is_none() {
                let count = self.choose(seat);
                let said = self.say(seat, count);
                writeln!(out, "Player {seat} ({}) says {said}.", words::level(level));
            }
        }
        Ok(())
    }
}

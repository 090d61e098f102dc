//! A subtraction game against an opponent who hurries to win and delays losing.

use super::explain;
use crate::cli::commands::play::{Computer, Match, Play};
use crate::cli::commands::solve::Answer;
use crate::cli::failure::Failure;
use crate::cli::input::{self, number};
use crate::cli::output::Output;
use crate::cli::words::short_list;
use crate::families::subtraction::{Position, Strategy, Stuck, Turn};
use crate::text::Joined;

impl Play for dyn Strategy {
    fn start(&mut self, start: &[String], mut computer: Computer) -> Result<impl Match, Failure> {
        let position = if start.is_empty() {
            // Small enough to be a short game, and large enough to be a puzzle.
            let rules = self.rules();
            let key = if rules.keys.is_complete() {
                rules.largest_key()
            } else {
                0
            };
            let most = (6 * u64::from(key) + 6).max(60).min(rules.largest_pile());
            Position::opening(computer.rng.u64(most.div_ceil(3)..=most))
        } else {
            input::query(&self.grammar(None)?, start)?
        };
        self.reach(&position, true)?;
        Ok(Duel {
            turn: self.turn(position),
            users_turn: !computer.opens,
            computer,
        })
    }
}

#[derive(Clone)]
struct Duel<'a> {
    turn: Turn<'a>,
    users_turn: bool,
    computer: Computer,
}

impl Duel<'_> {
    /// Takes `key` for whoever is to move, if that is legal.
    fn take(&mut self, key: u32) -> Option<()> {
        self.turn = self.turn.play(key)?;
        self.users_turn ^= true;
        Some(())
    }
}

impl Match for Duel<'_> {
    fn reply(&mut self, out: &mut Output) {
        let (rules, wording) = (self.turn.rules(), self.turn.rules().wording);
        if !self.users_turn
            && let Some(key) = self
                .computer
                .choose(self.turn.best_move(), self.turn.legal_moves())
        {
            writeln!(
                out,
                "{} {}. I {} {key}.",
                wording.pile,
                self.turn.pile(),
                wording.take
            );
            self.take(key);
        }
        if self.result().is_some() {
            let Position { n, last } = self.turn.position;
            let allowed = (0..rules.keys().len()).filter(|&index| rules.allows(last, index));
            let who = if self.users_turn { "you" } else { "I" };
            match short_list(allowed.map(|index| rules.keys()[index])) {
                keys if keys.is_empty() => writeln!(out, "No key may follow that one."),
                keys => writeln!(
                    out,
                    "From {n}, every key that {who} may {} ({keys}) goes below 0.",
                    wording.take
                ),
            }
        }
    }

    fn introduce(&self, out: &mut Output) {
        let (rules, n) = (self.turn.rules(), self.turn.pile());
        let mut lines = vec![format!("We take turns to subtract a key from {n}.")];
        if rules.is_restricted() {
            lines.push(format!(
                "Each key must {} the one before it.",
                rules.wording.follow
            ));
        }
        lines.push(String::from(match rules.stuck {
            Stuck::Loses if rules.wording.keypad.is_some() => "Whoever must go below 0 loses.",
            Stuck::Loses => "Whoever cannot move loses.",
            Stuck::Wins => "Whoever cannot move wins.",
        }));
        let keypad = rules.wording.keypad.iter();
        let mut keypad = keypad.flat_map(|&side| rules.keys().chunks(side).rev());
        for line in lines {
            if let Some(row) = keypad.next() {
                write!(out, "{}   ", Joined(row, " "));
            }
            writeln!(out, "{line}");
        }
        self.computer.introduce(out);
    }

    fn result(&self) -> Option<bool> {
        let is_over = self.turn.legal_moves().next().is_none();
        is_over.then(|| self.turn.wins() == self.users_turn)
    }

    fn prompt(&self, out: &mut Output) {
        let (pile, keys) = (
            self.turn.rules().wording.pile,
            short_list(self.turn.legal_moves()),
        );
        write!(out, "{pile} {}. Your key ({keys}): ", self.turn.pile());
    }

    fn hint(&self, out: &mut Output) {
        explain::options(self.turn, out);
    }

    fn play(&mut self, _: &mut Output, typed: &str) -> Result<(), String> {
        let key = number::read(typed).ok().and_then(|key| key.try_into().ok());
        if key.and_then(|key| self.take(key)).is_none() {
            let (first, rest) = self.turn.rules().wording.take.split_at(1);
            let keys = short_list(self.turn.legal_moves());
            return Err(format!("{}{rest} one of {keys}.", first.to_uppercase()));
        }
        Ok(())
    }
}

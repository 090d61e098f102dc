//! The calculator game, against an opponent who hurries to win and delays losing.

use super::Game;
use crate::calculator::{Key, Keys, presses_left};
use crate::cli::explain;
use crate::cli::input::number;
use crate::cli::output::Output;
use crate::text::Joined;

#[derive(Clone)]
pub struct Calculator {
    n: u64,
    last: Option<Key>,
    users_turn: bool,
}

impl Calculator {
    pub fn new((n, last): (u64, Option<usize>)) -> Self {
        Self {
            n,
            last: Key::from_index(last),
            users_turn: true,
        }
    }

    fn legal(&self) -> impl Iterator<Item = Key> + Clone + use<> {
        let n = self.n;
        let allowed = Keys::after(self.last).iter();
        allowed.filter(move |key| u64::from(key.digit()) <= n)
    }

    /// The smallest key that keeps to best play.
    fn best(&self) -> Option<Key> {
        let after = |key: Key| presses_left(self.n - u64::from(key.digit()), Some(key));
        let presses = presses_left(self.n, self.last);
        self.legal().find(|&key| after(key) + 1 == presses)
    }

    fn press(&mut self, key: Key) {
        self.n -= u64::from(key.digit());
        self.last = Some(key);
        self.users_turn ^= true;
    }

    fn report_if_stuck(&self, out: &mut Output) {
        if self.result().is_some() {
            let (n, keys) = (self.n, Keys::after(self.last));
            let who = if self.users_turn { "you" } else { "I" };
            writeln!(
                out,
                "From {n}, every key that {who} may press ({keys}) goes below 0."
            );
        }
    }
}

impl Game for Calculator {
    fn introduce(&self, out: &mut Output) {
        writeln!(
            out,
            "7 8 9   We take turns to subtract a key from {}.",
            self.n
        );
        writeln!(out, "4 5 6   Each key must touch the one before it.");
        writeln!(out, "1 2 3   Whoever must go below 0 loses.");
        self.report_if_stuck(out);
    }

    fn result(&self) -> Option<bool> {
        self.legal().next().is_none().then_some(!self.users_turn)
    }

    fn prompt(&self, out: &mut Output) {
        write!(
            out,
            "Display {}. Your key ({}): ",
            self.n,
            Joined(self.legal(), " ")
        );
    }

    fn hint(&self, out: &mut Output) {
        explain::calculator(out, self.n, self.last);
    }

    fn play(&mut self, out: &mut Output, typed: &str) -> Result<(), String> {
        let value = number::read(typed).ok();
        let key = self.legal().find(|key| Some(key.digit().into()) == value);
        let advice = || format!("Press one of {}.", Joined(self.legal(), " "));
        self.press(key.ok_or_else(advice)?);
        if let Some(reply) = self.best() {
            writeln!(out, "Display {}. I press {reply}.", self.n);
            self.press(reply);
        }
        self.report_if_stuck(out);
        Ok(())
    }
}

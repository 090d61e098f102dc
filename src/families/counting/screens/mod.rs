//! Counting games at the terminal.

mod explain;
mod play;
mod query;

use crate::cli::commands::inspect::Inspect;
use crate::cli::commands::solve::Answer;
use crate::cli::failure::Failure;
use crate::cli::format::{Format, Record};
use crate::cli::input::{self, Fault, Grammar};
use crate::cli::output::Output;
use crate::cli::{progress, words};
use crate::families::counting::{Counting, MIN_PLAYERS, Position, Skills, Strategy};

impl Answer for dyn Strategy {
    type Grammar = Counting;
    const COLUMNS: &[&str] = &["last", "skills", "say", "losing_odds"];

    fn grammar(&self, last: Option<&str>) -> Result<Counting, Failure> {
        let message = "--last is for subtraction games; start the query with the last number";
        last.map_or(Ok(self.rules()), |_| {
            Err(Failure::Input(message.to_owned()))
        })
    }

    #[inline]
    fn reach(&mut self, _: &Position, _: bool) -> Result<(), Fault> {
        solve(self);
        Ok(())
    }

    fn rank(_: &Position) -> Option<u64> {
        Some(0)
    }

    #[inline(always)]
    fn brief(&self, &position: &Position, format: Format, out: &mut Output) {
        let numbers = self.turn(position).best_numbers();
        let key = u16::from_le_bytes([*numbers.start(), *numbers.end()]);
        out.recall(key.into(), |out| format.numbers(out, numbers));
    }

    fn record(&self, &position: &Position, record: &mut Record<'_>) {
        let turn = self.turn(position);
        record.number("last", u64::from(position.last));
        record.numbers("skills", position.skills.levels());
        record.numbers("say", turn.best_numbers());
        record.texts("losing_odds", turn.losing_odds());
    }

    fn explain(&self, &position: &Position, out: &mut Output) {
        explain::options(self, position, out);
    }
}

impl Inspect for dyn Strategy {
    fn report(&mut self, size: &str, _: usize, out: &mut Output) {
        let rules = self.rules();
        let (target, say) = (rules.target, words::span(1, rules.max_say));
        let players = words::span(MIN_PLAYERS, rules.max_players);
        writeln!(
            out,
            "game: counting to {target}, {say} at a time, {players} players"
        );
        writeln!(out, "positions: {}", rules.positions().count());
        writeln!(out, "table size: {size}");
    }

    fn facts(&mut self, record: &mut Record<'_>) {
        let rules = self.rules();
        record.text("game", "counting");
        record.number("target", u64::from(rules.target));
        record.number("max_say", u64::from(rules.max_say));
        record.number("max_players", u64::from(rules.max_players));
        record.number("positions", rules.positions().count() as u64);
    }
}

#[inline]
fn solve(strategy: &dyn Strategy) {
    if !strategy.is_ready() {
        progress::show(|progress| strategy.prepare(progress));
    }
}

/// Reads the skill levels that were `typed`, and solves the game.
fn seat(strategy: &dyn Strategy, typed: &[String]) -> Result<Skills, Failure> {
    let rules = strategy.rules();
    let read = |levels: &[&str]| rules.query(0, levels);
    let opening = match typed {
        [] if rules.max_players == 2 => input::list(&["1 1"], read),
        [] => input::list(&["1 0 1"], read),
        _ => input::list(typed, read),
    }?;
    solve(strategy);
    Ok(opening.skills)
}

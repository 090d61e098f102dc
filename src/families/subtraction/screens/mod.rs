//! Subtraction games at the terminal.

mod chart;
mod explain;
mod inspect;
mod picture;
mod play;
mod query;

use crate::cli::commands::solve::Answer;
use crate::cli::failure::Failure;
use crate::cli::format::{Format, Record};
use crate::cli::input::Fault;
use crate::cli::output::Output;
use crate::cli::progress;
use crate::families::subtraction::{Need, Position, Strategy};
use query::OnePile;

impl Answer for dyn Strategy {
    type Grammar = OnePile;
    const COLUMNS: &[&str] = &["n", "last", "winning_moves", "presses_left", "wins"];

    fn grammar(&self, last: Option<&str>) -> Result<OnePile, Failure> {
        OnePile::new(self.rules(), last)
    }

    #[inline]
    fn reach(&mut self, position: &Position, details: bool) -> Result<(), Fault> {
        let (n, need) = (
            position.n,
            if details { Need::Lengths } else { Need::Moves },
        );
        crate::cli::reach::within(n, self.rules().up_to)?;
        if !self.is_ready(n, need) {
            progress::show(|progress| self.prepare(n, need, progress));
        }
        match self.fold() {
            fold if fold.covers(n) => Ok(()),
            fold => Err(crate::cli::reach::out_of_reach(
                "the solver is at its limit",
                fold.rows(),
            )),
        }
    }

    fn rank(position: &Position) -> Option<u64> {
        Some(position.n)
    }

    #[inline(always)]
    fn brief(&self, position: &Position, format: Format, out: &mut Output) {
        let print = |out: &mut Output| format.numbers(out, self.turn(*position).winning_moves());
        match self.winning_set(*position) {
            Some(set) => out.recall(set, print),
            None => print(out),
        }
    }

    fn record(&self, &position: &Position, record: &mut Record<'_>) {
        let turn = self.turn(position);
        record.number("n", turn.pile());
        record.number("last", turn.last_key().map(u64::from));
        match self.winning_set(position) {
            Some(set) => record.recall("winning_moves", set, || turn.winning_moves()),
            None => record.numbers("winning_moves", turn.winning_moves()),
        }
        record.number("presses_left", turn.length());
        record.boolean("wins", turn.wins());
    }

    fn explain(&self, &position: &Position, out: &mut Output) {
        explain::options(self.turn(position), out);
    }
}

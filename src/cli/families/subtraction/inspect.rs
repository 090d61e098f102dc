//! The facts of a subtraction game.

use crate::cli::commands::inspect::Inspect;
use crate::cli::output::Output;
use crate::cli::words::long_list;
use crate::engine::storage::Fold;
use crate::engine::subtraction::{Position, Strategy};
use crate::text::Joined;

impl Inspect for dyn Strategy {
    fn report(&self, size: &str, shown: usize, out: &mut Output) {
        let (rules, fold @ Fold { start, period }) = (self.rules(), self.fold());
        writeln!(out, "game: subtraction, keys {}", Joined(rules.keys(), " "));
        let positions = u64::from(fold.rows()) * rules.lasts().count() as u64;
        writeln!(
            out,
            "positions: {positions}, up to the end of the first period"
        );
        writeln!(out, "table size: {size}");
        writeln!(
            out,
            "period: {period}, proven for the winning moves from N = {start}"
        );
        writeln!(out, "losing numbers: {}", Losses::new(self).describe(shown));
    }
}

/// The piles on which the opener loses: some early ones, and then a pattern.
struct Losses {
    early: Vec<u64>,
    /// Where the pattern starts, and its length.
    fold: Fold,
    /// The pattern, as remainders of division by its length.
    residues: Vec<u64>,
}

impl Losses {
    fn new(strategy: &(dyn Strategy + 'static)) -> Self {
        let loses = |&n: &u64| !strategy.turn(Position::opening(n)).wins();
        // Who wins may repeat sooner and faster than the moves that win.
        let moves = strategy.fold();
        let settled = u64::from(moves.start.max(strategy.rules().largest_key()));
        let known = u64::from(moves.period);
        let repeats = |n: u64, period: u64| loses(&n) == loses(&(n + period));
        let mut divisors = (1..known).filter(|&period| known.is_multiple_of(period));
        let period =
            divisors.find(|&period| (settled..settled + known).all(|n| repeats(n, period)));
        let period = period.unwrap_or(known);
        let start = (0..settled)
            .rfind(|&n| !repeats(n, period))
            .map_or(0, |n| n + 1);

        let mut residues =
            Vec::from_iter((start..start + period).filter(loses).map(|n| n % period));
        residues.sort_unstable();
        Self {
            early: (0..start).filter(loses).collect(),
            fold: Fold {
                start: start as u32,
                period: period as u32,
            },
            residues,
        }
    }

    /// `0, 2; from N = 5, N mod 3 in {1}`.
    fn describe(&self, shown: usize) -> String {
        let (Fold { start, period }, early) = (self.fold, long_list(&self.early, shown));
        let pattern = match self.residues[..] {
            [] => "none".to_owned(),
            _ if period == 1 => "all".to_owned(),
            _ => format!("N mod {period} in {{{}}}", long_list(&self.residues, shown)),
        };
        match start {
            0 => pattern,
            _ if early.is_empty() => format!("from N = {start}, {pattern}"),
            _ => format!("{early}; from N = {start}, {pattern}"),
        }
    }
}

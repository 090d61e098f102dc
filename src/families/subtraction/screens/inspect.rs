//! The facts of a subtraction game.

use crate::cli::commands::inspect::Inspect;
use crate::cli::format::Record;
use crate::cli::output::Output;
use crate::cli::words::{self, long_list};
use crate::families::subtraction::{Position, Strategy};
use crate::storage::Fold;

impl Inspect for dyn Strategy {
    fn report(&mut self, size: &str, shown: usize, out: &mut Output) {
        let (rules, Fold { start, period }) = (self.rules(), self.fold());
        let (piles, positions) = extent(self);
        writeln!(out, "game: subtraction, keys {}", words::keys(&rules.keys));
        match piles == u64::from(start + period) && period != 0 {
            true => writeln!(
                out,
                "positions: {positions}, up to the end of the first period"
            ),
            false => writeln!(
                out,
                "positions: {positions}, up to N = {}",
                piles.saturating_sub(1)
            ),
        }
        writeln!(out, "table size: {size}");
        let subject = if rules.is_wide() {
            "who wins"
        } else {
            "the winning moves"
        };
        match period {
            0 => writeln!(out, "period: none proven"),
            _ => writeln!(
                out,
                "period: {period}, proven for {subject} from N = {start}"
            ),
        }
        writeln!(out, "losing numbers: {}", Losses::new(self).describe(shown));
    }

    fn facts(&mut self, record: &mut Record<'_>) {
        let (
            rules,
            Losses {
                early,
                fold,
                residues,
            },
        ) = (self.rules(), Losses::new(self));
        record.text("game", "subtraction");
        record.numbers("keys", rules.keys().iter().copied());
        record.text("stuck", rules.stuck.name());
        record.number("up_to", rules.up_to);
        record.number("positions", extent(self).1);
        record.numbers("losing_numbers", early);
        record.nested("losing_pattern", fold.periodic(), |record, fold| {
            record.number("from", u64::from(fold.start));
            record.number("modulus", u64::from(fold.period));
            record.numbers("remainders", residues);
        });
    }
}

/// How many piles a table must store, and how many positions those are.
fn extent(strategy: &dyn Strategy) -> (u64, u64) {
    let rules = strategy.rules();
    let piles = u64::from(strategy.fold().rows()).min(rules.largest_pile().saturating_add(1));
    (piles, piles * rules.lasts().count() as u64)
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
        let moves = strategy.fold();
        if moves.period == 0 {
            let (piles, residues) = (extent(strategy).0, Vec::new());
            let (early, fold) = (
                (0..piles).filter(loses).collect(),
                Fold::finite(piles as usize),
            );
            return Self {
                early,
                fold,
                residues,
            };
        }
        // Who wins may repeat sooner and faster than the moves that win.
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
            _ if period == 0 && early.is_empty() => "none".to_owned(),
            _ if period == 0 => early,
            0 => pattern,
            _ if early.is_empty() => format!("from N = {start}, {pattern}"),
            _ => format!("{early}; from N = {start}, {pattern}"),
        }
    }
}

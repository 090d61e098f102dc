//! How long a subtraction game lasts under best play, and the proof of how that grows.
//!
//! For games in which a stuck player loses, so that the mover wins exactly when the length is
//! odd. Column 0 is the opening, and column `i + 1` follows the `i`-th key.

use super::Subtraction;
use super::rules::members;
use super::table::{self, Column};
use crate::engine::storage::Fold;
use crate::engine::storage::pack::CellsBuf;

/// An owned [`table::Lengths`].
#[allow(dead_code, reason = "only the build script packs lengths")]
#[derive(Debug)]
pub struct LengthsBuf {
    pub columns: Vec<Column>,
    pub cells: CellsBuf,
}

#[allow(dead_code, reason = "only the build script packs lengths")]
impl LengthsBuf {
    pub fn new(patterns: &[Lengths]) -> Self {
        let (mut columns, mut cells) = (Vec::new(), Vec::new());
        for &Lengths {
            fold,
            step,
            ref stored,
        } in patterns
        {
            let offset = cells.len() as u32;
            columns.push(Column { offset, fold, step });
            cells.extend(stored);
        }
        let cells = CellsBuf::new(&cells);
        Self { columns, cells }
    }

    pub fn view(&self) -> table::Lengths<'_> {
        let (columns, cells) = (&self.columns, self.cells.view());
        table::Lengths { columns, cells }
    }
}

/// How many rows are searched for a pattern. Too few can only fail the proof.
const OBSERVED_ROWS: usize = 1024;

/// One column's game length for every `u64`.
#[derive(Clone, Debug)]
pub struct Lengths {
    pub fold: Fold,
    pub step: u32,
    /// One for each row of the fold.
    pub stored: Vec<u32>,
}

impl Lengths {
    pub fn at(&self, n: u64) -> u64 {
        u64::from(self.stored[self.fold.row(n) as usize]) + self.fold.laps(n) * u64::from(self.step)
    }
}

/// The dynamic program: the first `rows` lengths of each column.
pub fn solve(rules: &Subtraction, rows: usize) -> Vec<Vec<u32>> {
    let mut columns = vec![Vec::<u32>::new(); rules.keys().len() + 1];
    for n in 0..rows as u64 {
        for column in 0..columns.len() {
            let rest = |(n, next): (u64, usize)| columns[next][n as usize].into();
            let length = best_play(successors(rules, n, column).map(rest));
            columns[column].push(length as u32);
        }
    }
    columns
}

/// Spots each column's pattern, and returns them only if they provably go on for ever.
pub fn prove(rules: &Subtraction) -> Option<Vec<Lengths>> {
    let observed = solve(rules, OBSERVED_ROWS);
    let claim: Vec<Lengths> = observed.iter().map(|c| guess(c)).collect::<Option<_>>()?;
    holds_for_ever(rules, &claim).then_some(claim)
}

/// The display and column that each legal move leads to.
fn successors(rules: &Subtraction, n: u64, column: usize) -> impl Iterator<Item = (u64, usize)> {
    members(rules.allowed(column.checked_sub(1))).filter_map(move |index| {
        let left = n.checked_sub(rules.keys()[index].into())?;
        Some((left, index + 1))
    })
}

/// The length of a game, given what remains of it after each move.
fn best_play(rests: impl Iterator<Item = u64>) -> u64 {
    // An even rest wins, and the winner hurries. Otherwise the loser delays.
    let preference = |&rest: &u64| match rest % 2 {
        0 => (true, u64::MAX - rest),
        _ => (false, rest),
    };
    rests.max_by_key(preference).map_or(0, |rest| rest + 1)
}

/// The shortest period with one even step throughout the second half of `observed`.
fn guess(observed: &[u32]) -> Option<Lengths> {
    let end = observed.len() - 1;
    (1..end / 4).find_map(|period| {
        let step = observed[end].checked_sub(observed[end - period])?;
        let differs = |&n: &usize| observed[n] + step != observed[n + period];
        let start = (0..end - period).rfind(differs).map_or(0, |n| n + 1);
        (step % 2 == 0 && start <= end / 2).then(|| {
            let stored = observed[..start + period].to_vec();
            let (start, period) = (start as u32, period as u32);
            let fold = Fold { start, period };
            Lengths { fold, step, stored }
        })
    })
}

/// Whether `claim` obeys the recurrence at every display, and so, by induction, is the truth.
///
/// Let a cycle be a multiple of all the periods. Once every column has settled, the claimed
/// lengths at `n`, `n + cycle`, `n + 2 * cycle`, … lie on a line, and even steps keep winning
/// moves winning. The best move at `n` then stays best for ever if its line is parallel to the
/// claim's and no rival's line gains on it. That leaves one cycle of displays to check.
fn holds_for_ever(rules: &Subtraction, claim: &[Lengths]) -> bool {
    let folds = || claim.iter().map(|column| column.fold);
    let cycle = folds().fold(1, |cycle, fold| lcm(cycle, fold.period.into()));
    let last_start = folds().map(|fold| fold.start).max().unwrap_or(0);
    let settled = u64::from(last_start) + u64::from(rules.largest_key());
    let line = |(n, column): (u64, usize)| {
        let Lengths { fold, step, .. } = claim[column];
        let slope = cycle / u64::from(fold.period) * u64::from(step);
        (claim[column].at(n), slope)
    };

    let holds_at = |n: u64, column: usize| {
        let (length, slope) = line((n, column));
        let moves = || successors(rules, n, column).map(line);
        let outdone = |(rest, rival): (u64, u64)| match length % 2 {
            1 => rest % 2 == 0 && rival < slope,
            _ => rival > slope,
        };
        let stays_best = match length {
            0 => slope == 0,
            _ => moves().any(|best| best == (length - 1, slope)) && !moves().any(outdone),
        };
        length == best_play(moves().map(|(rest, _)| rest)) && (n < settled || stays_best)
    };
    claim.iter().all(|column| column.step % 2 == 0)
        && (0..settled + cycle).all(|n| (0..claim.len()).all(|column| holds_at(n, column)))
}

fn lcm(a: u64, b: u64) -> u64 {
    a * (1..b)
        .find(|times| (a * times).is_multiple_of(b))
        .unwrap_or(b)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::builtin::shared::CALCULATOR;
    use crate::engine::subtraction::rules::KeyList;

    #[test]
    fn the_proof_rejects_a_wrong_step_or_length() {
        let truth = prove(&CALCULATOR).unwrap();
        for column in 0..truth.len() {
            let mut steeper = truth.clone();
            steeper[column].step += 2;
            assert!(!holds_for_ever(&CALCULATOR, &steeper), "column {column}");

            let mut longer = truth.clone();
            *longer[column].stored.last_mut().unwrap() += 2;
            assert!(!holds_for_ever(&CALCULATOR, &longer), "column {column}");
        }
    }

    #[test]
    fn the_proof_rejects_a_pattern_that_breaks_after_it_was_observed() {
        // Key 1 repeats, and key 100 ends the game: a pattern that is all steps of 1 up to 99.
        let (mut keys, mut rules) = ([0; 32], CALCULATOR);
        keys[..2].copy_from_slice(&[1, 100]);
        rules.keys = KeyList::Few(keys, 2);
        rules.replies[..2].copy_from_slice(&[0b11, 0]);
        let observed = solve(&rules, 100);
        let claim: Vec<Lengths> = observed.iter().map(|c| guess(c).unwrap()).collect();
        assert!(!holds_for_ever(&rules, &claim));
        assert!(prove(&rules).is_some());
    }
}

//! `takeaway verify`: every baked table against a fresh run of the solvers.

use std::fmt::Debug;

use crate::builtin::shared::map::MapKey;
use crate::builtin::shared::{CALCULATOR, TWENTY_ONE, blob};
use crate::calculator::{Key, Keys};
use crate::families::counting::chances::Chances;
use crate::families::subtraction::rows::Rows;
use crate::families::subtraction::{self, lengths, period};
use crate::term::failure::Failure;
use crate::term::output::Output;
use crate::twenty_one::Position;
use crate::{calculator, compact, twenty_one};

pub fn run(out: &mut Output) -> Result<(), Failure> {
    writeln!(out, "{:26}{:>8}  compared", "table", "bytes");
    calculator(out)?;
    twenty_one(out)?;
    writeln!(out, "Every table equals a fresh solution.");
    Ok(())
}

fn calculator(out: &mut Output) -> Result<(), Failure> {
    let unproven = || Failure::Corrupt("cannot prove that the calculator game repeats".into());
    let periodic = period::solve(&CALCULATOR, period::MAX_ROWS, &mut |_, _| {});
    periodic.fold.cycle().ok_or_else(unproven)?;
    let growth = lengths::solve(&CALCULATOR, lengths::MAX_PILES, &mut |_, _| {});
    let mut solver = Rows::new(&CALCULATOR);
    let rows = solver.solve_to(blob::ROWS as usize);
    let mut graph = lengths::graph::Graph::new(&CALCULATOR);
    graph.solve_to(blob::ROWS as usize, u64::MAX);

    // Beyond the blob the proofs stand in for the solver, at both ends of the range.
    let beyond = (0..1000).flat_map(|step| [u64::from(blob::ROWS) + step, u64::MAX - step]);
    let piles = (0..blob::ROWS.into()).chain(beyond);
    let cells = piles.flat_map(|n| (0..blob::COLUMNS as u8).map(move |column| (n, column)));
    let stored = |n: u64| usize::try_from(n).ok().filter(|&n| n < rows.len());
    let moves = |(n, column): (u64, u8)| {
        let row = stored(n).map_or_else(|| periodic.view().get(n), |n| rows[n]);
        let last = usize::from(column).checked_sub(1);
        let winning = Keys::from_set(row & CALCULATOR.allowed(last));
        let position = subtraction::Position { n, last };
        (
            winning,
            CALCULATOR.mover_wins(position, !winning.is_empty()),
        )
    };
    macro_rules! baked_moves {
        ($($form:ident)::+) => {
            |(n, column)| match Key::new(column).ok() {
                Some(key) => ($($form)::+::winning_replies(n, key), $($form)::+::can_win(n, Some(key))),
                None => ($($form)::+::winning_moves(n), $($form)::+::can_win(n, None)),
            }
        };
    }
    let length = |(n, column): (u64, u8)| match stored(n) {
        Some(n) => graph.lengths[graph.classes[usize::from(column)]][n].into(),
        None => growth.view().get(n, column.into()),
    };
    let presses = |(n, column)| calculator::presses_left(n, Key::new(column).ok());

    let mut report = Report {
        out,
        queries: cells,
        unit: "cells",
    };
    let size = calculator::baked::full::BLOB.len();
    report.check("calculator, full", size, baked_moves!(calculator), moves)?;
    let size = calculator::baked::compact::MOVES.cells.bytes.len();
    let baked = baked_moves!(compact::calculator);
    report.check("calculator, compact", size, baked, moves)?;
    let baked_lengths = calculator::baked::LENGTHS;
    let size = size_of_val(baked_lengths.columns) + baked_lengths.cells.bytes.len();
    report.check("calculator, game lengths", size, presses, length)
}

fn twenty_one(out: &mut Output) -> Result<(), Failure> {
    let solution = Chances::<u64>::new(TWENTY_ONE, &mut |_, _| {});
    let positions = TWENTY_ONE.positions();
    let positions = positions.map(Position::from_checked);
    let count = |p: Position| solution.best_count(p.pair.position());
    let risks = |p: Position| {
        let risk = |count| *solution.risk(p.pair.position(), count);
        [1, 2, 3].map(|count| {
            let common = num_integer::gcd(risk(count), solution.certain);
            (risk(count) / common, solution.certain / common)
        })
    };
    let odds =
        |p| twenty_one::losing_odds(p).map(|o| (o.numerator().into(), o.denominator().into()));

    let map = &twenty_one::baked::full::MAP;
    let (places, values) = twenty_one::baked::ODDS;
    let mut report = Report {
        out,
        queries: positions,
        unit: "positions",
    };
    // phf does not tell a map's size. Its default layout adds two `u32`s for every three entries.
    let size =
        map.len() * size_of::<(MapKey, u8)>() + map.len().div_ceil(3) * size_of::<[u32; 2]>();
    let baked = |p| twenty_one::best_option(p).count();
    report.check("twenty-one, full", size, baked, count)?;
    let size = twenty_one::baked::compact::COUNTS.0.size();
    let baked = |p| compact::twenty_one::best_option(p).count();
    report.check("twenty-one, compact", size, baked, count)?;
    let size = places.size() + values.bytes.len();
    report.check("twenty-one, odds", size, odds, risks)
}

/// The report on one game's tables.
struct Report<'a, I> {
    out: &'a mut Output,
    /// Those that are compared.
    queries: I,
    /// What they are called.
    unit: &'static str,
}

impl<Q: Copy + Debug, I: Iterator<Item = Q> + Clone> Report<'_, I> {
    fn check<A: PartialEq + Debug>(
        &mut self,
        name: &str,
        size: usize,
        baked: impl Fn(Q) -> A,
        solved: impl Fn(Q) -> A,
    ) -> Result<(), Failure> {
        let Self { out, queries, unit } = self;
        let mut compared = 0;
        for query in queries.clone() {
            let baked = baked(query);
            let solved = solved(query);
            if baked != solved {
                return Err(Failure::Corrupt(format!(
                    "{name}: {query:?} gives {baked:?}, not {solved:?}; reinstall the command"
                )));
            }
            compared += 1;
        }
        writeln!(out, "{name:26}{size:8}  {compared} {unit}");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_wrong_entry_fails_the_check() {
        let mut out = Output::new(false);
        let mut report = Report {
            out: &mut out,
            queries: 0..10,
            unit: "cells",
        };
        let failure = report.check("squares", 10, |n| n * n + i32::from(n == 9), |n| n * n);
        let message = "squares: 9 gives 82, not 81; reinstall the command";
        assert_eq!(failure.unwrap_err().to_string(), message);
    }
}

//! The calculator's tables: the bitvec blob, the compact rows and the game lengths.

use bitvec::field::BitField;
use bitvec::prelude::{BitVec, Lsb0};

use super::{File, source};
use crate::builtin::shared::{CALCULATOR, blob};
use crate::families::subtraction::rows::Rows;
use crate::families::subtraction::{Position, lengths, period};
use crate::storage::pack::FoldedBuf;
use crate::storage::{Cycle, Fold};

/// Every table, or the proof that failed.
pub fn files() -> Result<[File; 4], &'static str> {
    let solved = period::solve(&CALCULATOR, blob::ROWS as usize, &mut |_, _| {});
    let proven = solved
        .fold
        .cycle()
        .ok_or("cannot prove that the calculator game repeats")?;
    let lengths = lengths::solve(&CALCULATOR, blob::ROWS as usize, &mut |_, _| {});
    if !lengths.view().covers(u64::MAX) {
        return Err("cannot prove how game lengths grow");
    }

    let mut solver = Rows::new(&CALCULATOR);
    let rows = solver.solve_to(blob::ROWS as usize);
    // The same period, moved to the blob's end so that each stored row answers for itself.
    let start = blob::ROWS - proven.period;
    let blob_fold = Cycle { start, ..proven }.fold();
    let moves = compact(proven.fold(), rows);
    Ok([
        ("calculator.bin", every_cell(rows)),
        ("blob_fold.rs", format!("{blob_fold:?}").into()),
        ("moves.rs", source::folded(&moves).into()),
        ("lengths.rs", source::lengths(&lengths).into()),
    ])
}

fn every_cell(rows: &[u32]) -> Vec<u8> {
    let rules = &CALCULATOR;
    let allowed = Vec::from_iter(rules.lasts().map(|last| (last, rules.allowed(last))));
    let mut bits = BitVec::<u8, Lsb0>::from_vec(vec![0; blob::BYTES as usize]);
    for (n, &row) in (0..).zip(rows) {
        let mut cells = 0_u16;
        for &(last, allowed) in &allowed {
            let position = Position { n: n.into(), last };
            let wins = rules.mover_wins(position, row & allowed != 0);
            cells |= u16::from(wins) << rules.column(last);
        }
        // A row at a time: dependents run this script unoptimised, where each call is slow.
        bits[blob::bit(n, 0) as usize..blob::bit(n + 1, 0) as usize].store_le(cells);
    }
    bits.into_vec()
}

/// Stored with bit `d` for key `d`, as `Keys` has it, so that a lookup is a bare load.
fn compact(fold: Fold, rows: &[u32]) -> FoldedBuf {
    let first_period = rows.iter().take(fold.rows() as usize);
    FoldedBuf::new(fold, &Vec::from_iter(first_period.map(|row| row << 1)))
}

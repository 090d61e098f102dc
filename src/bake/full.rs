//! The full tables: a bitvec blob for the calculator, and a phf map for TwentyOne.

use bitvec::field::BitField;
use bitvec::prelude::{BitVec, Lsb0};

use crate::layout::fold::Fold;
use crate::layout::{blob, map};
use crate::rules::CALCULATOR;
use crate::solve::counting::Solution;
use crate::solve::subtraction::{Rows, mover_wins};

/// Every cell of the calculator table.
pub fn calculator_blob() -> Vec<u8> {
    let mut bits = BitVec::<u8, Lsb0>::from_vec(vec![0; blob::BYTES as usize]);
    let mut rows = Rows::new(&CALCULATOR);
    for (n, &row) in (0..).zip(rows.solve_to(blob::ROWS as usize)) {
        let mut cells = 0_u16;
        for column in 0..blob::COLUMNS as usize {
            let wins = mover_wins(&CALCULATOR, n.into(), row, column.checked_sub(1));
            cells |= u16::from(wins) << column;
        }
        // A row at a time: dependents run this script unoptimised, where each call is slow.
        bits[blob::bit(n, 0) as usize..blob::bit(n + 1, 0) as usize].store_le(cells);
    }
    bits.into_vec()
}

/// The proven period, moved to the blob's end so that each stored row answers for itself.
pub fn blob_fold(proven: Fold) -> String {
    assert!(proven.rows() <= blob::ROWS, "the period outruns the blob");
    let start = blob::ROWS - proven.period;
    format!("{:?}", Fold { start, ..proven })
}

/// Every TwentyOne answer, as a `phf::Map` expression.
pub fn twenty_one_map(solution: &Solution<u64>) -> String {
    let mut entries = phf_codegen::Map::new();
    // The order is fixed, so every build writes the same map.
    for (last, skills) in solution.rules.positions() {
        let count = solution.best_count(last, skills);
        entries.entry(map::Pair::new(last, skills).key(), count.to_string());
    }
    entries.build().to_string()
}

//! The compact tables: the calculator folded at its period, and TwentyOne in shared blocks.

use super::source;
use crate::pack;
use crate::pack::cells::CellsBuf;
use crate::solve::counting::Solution;
use crate::solve::period::Periodic;

/// The winning moves up to the end of the first period, as a `Cells` expression.
pub fn calculator_moves(solved: &Periodic) -> String {
    // Stored with bit `d` for key `d`, as `Keys` has it, so that a lookup is a bare load.
    let rows: Vec<u32> = solved.rows.iter().map(|row| row << 1).collect();
    source::cells(&CellsBuf::new(&rows))
}

/// The best counts, as a `Trie` expression.
pub fn twenty_one_counts(solution: &Solution<u64>) -> String {
    source::trie(&pack::best_counts(solution))
}

//! The parts that several families' lookups share.
//!
//! Generated code cannot call this crate, so these restate its readers with the sizes filled in.

pub mod keys;

use super::code::{Block, Expr, Type};
use crate::codegen::Optimize;
use crate::storage::{Cycle, Fold};

/// About what a remainder costs in code, on a chip that cannot divide.
const DIVISION_BITS: u64 = 32 * 8;

/// The rows to store: to the end of the `solved` period, or to `largest` if that is less.
pub fn shortest(solved: Fold, largest: u64, row_bits: usize, optimize: Optimize) -> Fold {
    let division = |cycle: Cycle| match optimize {
        Optimize::Size if !cycle.period.is_power_of_two() => DIVISION_BITS / row_bits as u64,
        _ => 0,
    };
    match solved.cycle() {
        Some(cycle) if u64::from(cycle.rows()) + division(cycle) <= largest => solved,
        _ => Fold::finite(largest as usize + 1),
    }
}

/// [`Fold::row`] of `n`.
pub fn row(fold: Fold, n: &Expr) -> Expr {
    let Some(Cycle { start, period }) = fold.cycle() else {
        return n.clone();
    };
    let [start, period] = [start, period].map(u64::from);
    let folded = (n.unchecked_sub(start) % period).narrowed() + start;
    n.is_below(start)
        .choose(n.assume_at_most(start.saturating_sub(1)), folded)
}

/// Refuses a parameter `n` past `largest`, and gives it the narrowest type.
pub fn pile(block: &mut Block, largest: u64) -> Expr {
    let n = Expr::any("n", Type::U64);
    block.refuse_if(n.is_above(largest), &format!("n must be at most {largest}"));
    block.bind("pile", n.assume_at_most(largest))
}

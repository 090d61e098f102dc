//! The nim values in generated code.

use super::Steps;
use crate::codegen::Optimize;
use crate::codegen::code::{Expr, Lookup};
use crate::codegen::lookups::{row, shortest};
use crate::codegen::store::Store;
use crate::families::piles::Solution;
use crate::storage::Fold;

/// About the size of the table, found without building it.
pub fn least_size(solution: &Solution) -> usize {
    let Some((values, solved)) = solution.table() else {
        return 0;
    };
    let fold = shortest(solved, solution.rules.largest_pile(), 1, Optimize::Speed);
    let values = &values[..fold.rows() as usize];
    let all_bits = values.iter().fold(1, |bits, value| bits | value);
    let width = (all_bits.ilog2() + 1).next_power_of_two();
    (values.len() * width as usize).div_ceil(8)
}

/// The nim values: by a formula if there is one, and otherwise in a table that is folded.
pub enum ValueTable {
    Formula(Lookup),
    Stored(Fold, Lookup),
}

impl ValueTable {
    pub fn new(solution: &Solution, optimize: Optimize) -> Self {
        let Some((values, solved)) = solution.table() else {
            return Self::Formula(Lookup::new(Expr::clone));
        };
        if let Some(formula) = staircase(values, solved) {
            return Self::Formula(formula);
        }
        let fold = shortest(solved, solution.rules.largest_pile(), 4, optimize);
        let stored = Vec::from_iter((0..fold.rows()).map(|n| solution.value(n.into()) as u32));
        Self::Stored(
            fold,
            Store::new(&stored, optimize).reader("values", "table"),
        )
    }

    /// The steps on piles up to `largest`, which read these through a function called `name`.
    pub fn steps<'a>(&self, solution: &'a Solution, name: &str, largest: u64) -> Steps<'a> {
        let value = match self {
            Self::Formula(value) => value.clone(),
            Self::Stored(fold, table) => Lookup::function(name, largest, |b, n| {
                table.at(b.bind("row", row(*fold, &n)))
            }),
        };
        Steps::new(solution, largest, value, Lookup::new(|_| true.into()))
    }
}

/// A formula `n % period / divisor` that gives every nim value, if there is one.
fn staircase(values: &[u16], fold: Fold) -> Option<Lookup> {
    let divisor = values.iter().position(|&value| value != 0)?;
    let agrees = values
        .iter()
        .enumerate()
        .all(|(n, &value)| n / divisor == value.into());
    let cycle = fold.cycle().filter(|cycle| cycle.start == 0 && agrees)?;
    let period = u64::from(cycle.period);
    Some(Lookup::new(move |n| {
        (n % period).narrowed() / divisor as u64
    }))
}

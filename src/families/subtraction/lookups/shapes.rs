//! The two tables that could say which keys win: of the sets of those keys, or of who loses.

use crate::codegen::Optimize;
use crate::codegen::lookups::shortest;
use crate::codegen::store::{Fields, Store};
use crate::families::subtraction::{Position, Solution};
use crate::storage::pack::CellsBuf;
use crate::storage::{Cycle, Fold};

/// For size, a longer list is stored flat: searching it would take minutes.
const LONGEST_SEARCH: usize = 1 << 24;

/// The shapes that a game's two tables would have.
pub struct Shapes<'a> {
    solution: &'a Solution,
    pub sets: Fold,
    pub losers: Fold,
    /// For each class, the first key that has it.
    pub leaders: Vec<Option<usize>>,
    /// The class of each key.
    pub classes: Vec<usize>,
}

impl<'a> Shapes<'a> {
    pub fn new(solution: &'a Solution, optimize: Optimize) -> Self {
        let rules = &solution.rules;
        let solved = solution.fold();
        let (classes, mut leaders) = rules.classes(rules.lasts().skip(1));
        leaders.resize(leaders.len().max(1), None);
        // Folding must not bring a pile below a key that it had room for.
        let later = solved.cycle().map_or(solved, |Cycle { start, period }| {
            let start = match rules.has_many_keys() {
                true => start + rules.largest_key(),
                false => start.max(rules.largest_key()),
            };
            Cycle { start, period }.fold()
        });
        // Without a period, a table must stop at the bound.
        let fit = |fold, row_bits| shortest(fold, rules.largest_pile(), row_bits, optimize);
        let sets = fit(solved, rules.keys().len());
        let losers = fit(later, leaders.len());
        Self {
            solution,
            sets,
            losers,
            leaders,
            classes,
        }
    }

    /// The bytes of the sets, unpacked. A game of many keys has none.
    pub fn set_bytes(&self) -> Option<usize> {
        let rules = &self.solution.rules;
        let row_bits = rules.keys().len().next_power_of_two();
        (!rules.has_many_keys()).then(|| bytes(self.sets, row_bits))
    }

    /// The bytes of the losers, unpacked.
    pub fn loser_bytes(&self) -> usize {
        bytes(self.losers, self.leaders.len())
    }

    /// About the size of the table, found without building it.
    pub fn least_size(&self) -> usize {
        let losers = self.loser_bytes();
        self.set_bytes().map_or(losers, |sets| sets.min(losers))
    }

    pub fn set_store(&self, optimize: Optimize) -> Store {
        let rows = Vec::from_iter(
            (0..self.sets.rows())
                .filter_map(|n| self.solution.winning_set(Position::opening(n.into()))),
        );
        Store::new(&rows, optimize)
    }

    pub fn loser_store(&self, optimize: Optimize) -> Store {
        let len = self.losers.rows() as usize * self.leaders.len();
        let loses = (0..len).map(|at| {
            let n = (at / self.leaders.len()) as u64;
            let last = self.leaders[at % self.leaders.len()];
            u32::from(!self.solution.turn(Position { n, last }).wins())
        });
        match optimize == Optimize::Size && len <= LONGEST_SEARCH {
            true => Store::new(&Vec::from_iter(loses), optimize),
            false => Store::Flat(Fields::from_cells(CellsBuf::with_width(1, loses), len)),
        }
    }
}

fn bytes(fold: Fold, row_bits: usize) -> usize {
    (u64::from(fold.rows()) * row_bits as u64).div_ceil(8) as usize
}

//! Three ways for generated code to know which keys win a subtraction game, and the choice of one.

use super::formula::Stripes;
use crate::codegen::Optimize;
use crate::codegen::code::{Block, Expr, Lookup};
use crate::codegen::lookups::keys::{self, Keys};
use crate::codegen::lookups::{row, shortest};
use crate::codegen::store::{Fields, Store};
use crate::families::subtraction::keys::first_keys;
use crate::families::subtraction::{Position, Solution};
use crate::storage::pack::CellsBuf;
use crate::storage::{Cycle, Fold};

/// For speed, a loop over the keys must save this many bytes to be chosen over one load.
const WORTH_A_LOOP: usize = 256;

/// About what that loop costs in code.
const LOOP_BYTES: usize = 40;

/// For size, a longer list is stored flat: searching it would take minutes.
const LONGEST_SEARCH: usize = 1 << 24;

pub enum Winners {
    /// A remainder says who loses.
    Formula(Stripes),
    /// The set of keys that win, for each row of a fold.
    Sets(Fold, Lookup),
    /// A bit for each row and each class of last key, which is set if the player to move loses.
    /// Keys with the same replies share a class. It is up to 32 times smaller than the sets.
    Losers {
        fold: Fold,
        bits: Lookup,
        classes: u64,
        class: Lookup,
    },
}

/// The shapes that a game's two tables would have.
pub struct Shapes<'a> {
    solution: &'a Solution,
    sets: Fold,
    losers: Fold,
    /// For each class, the first key that has it.
    leaders: Vec<Option<usize>>,
    /// The class of each key.
    classes: Vec<usize>,
}

impl<'a> Shapes<'a> {
    pub fn new(solution: &'a Solution, optimize: Optimize) -> Self {
        let (rules, solved) = (&solution.rules, solution.fold());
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
        let (sets, losers) = (fit(solved, rules.keys().len()), fit(later, leaders.len()));
        Self {
            solution,
            sets,
            losers,
            leaders,
            classes,
        }
    }

    /// The bytes of the sets, which a game of many keys cannot have, and of the losers, unpacked.
    fn sizes(&self) -> (Option<usize>, usize) {
        let rules = &self.solution.rules;
        let set_bits = rules.keys().len().next_power_of_two();
        let bytes = |fold: Fold, row_bits: usize| {
            (u64::from(fold.rows()) * row_bits as u64).div_ceil(8) as usize
        };
        (
            (!rules.has_many_keys()).then(|| bytes(self.sets, set_bits)),
            bytes(self.losers, self.leaders.len()),
        )
    }

    /// About the size of the table, found without building it.
    pub fn least_size(&self) -> usize {
        let (sets, losers) = self.sizes();
        sets.unwrap_or(losers).min(losers)
    }

    fn set_store(&self, optimize: Optimize) -> Store {
        let rows = Vec::from_iter(
            (0..self.sets.rows())
                .filter_map(|n| self.solution.winning_set(Position::opening(n.into()))),
        );
        Store::new(&rows, optimize)
    }

    fn loser_store(&self, optimize: Optimize) -> Store {
        let len = self.losers.rows() as usize * self.leaders.len();
        let loses = (0..len).map(|at| {
            let (n, last) = (
                (at / self.leaders.len()) as u64,
                self.leaders[at % self.leaders.len()],
            );
            u32::from(!self.solution.turn(Position { n, last }).wins())
        });
        match optimize == Optimize::Size && len <= LONGEST_SEARCH {
            true => Store::new(&Vec::from_iter(loses), optimize),
            false => Store::Flat(Fields::from_cells(CellsBuf::with_width(1, loses), len)),
        }
    }
}

impl Winners {
    pub fn choose(
        solution: &Solution,
        keys: &Keys<'_>,
        optimize: Optimize,
        is_shared: bool,
    ) -> Self {
        let rules = &solution.rules;
        // With many scattered keys, a formula would trade the table for a list of them and a loop.
        if (keys.is_range() || keys.is_unrolled() || rules.has_many_keys())
            && let Some(stripes) = Stripes::find(solution)
        {
            return Self::Formula(stripes);
        }
        let shapes = Shapes::new(solution, optimize);
        let (sets, losers) = match (shapes.sizes(), optimize) {
            ((None, _), _) => (None, Some(shapes.loser_store(optimize))),
            ((Some(sets), losers), Optimize::Speed) if losers + WORTH_A_LOOP <= sets => {
                (None, Some(shapes.loser_store(optimize)))
            }
            (_, Optimize::Speed) => (Some(shapes.set_store(optimize)), None),
            (_, Optimize::Size) => (
                Some(shapes.set_store(optimize)),
                Some(shapes.loser_store(optimize)),
            ),
        };
        let loop_bytes = LOOP_BYTES + if keys.is_range() { 0 } else { keys.all.len() };
        match (sets, losers) {
            (Some(sets), Some(losers)) if losers.cost() + loop_bytes < sets.cost() => {
                Self::losers(&shapes, losers, is_shared)
            }
            (Some(sets), _) => Self::Sets(shapes.sets, sets.reader("moves", "table")),
            (None, losers) => Self::losers(&shapes, losers.expect("one was built"), is_shared),
        }
    }

    fn losers(shapes: &Shapes<'_>, store: Store, is_shared: bool) -> Self {
        let (rules, leaders) = (&shapes.solution.rules, &shapes.leaders);
        let class = match leaders.len() {
            1 => Lookup::new(|_| 0.into()),
            all if all == rules.keys().len() => Lookup::new(Expr::clone),
            _ => keys::list(
                "classes",
                &Vec::from_iter(shapes.classes.iter().map(|&class| class as u32)),
                is_shared,
            ),
        };
        let bits = store.reader("moves", "table");
        Self::Losers {
            fold: shapes.losers,
            bits,
            classes: leaders.len() as u64,
            class,
        }
    }

    /// A pile that has the same winning keys as `pile`, and is as small as the table needs.
    pub fn reduce(&self, b: &mut Block, pile: &Expr) -> Expr {
        match *self {
            Self::Formula(_) => pile.clone(),
            Self::Sets(fold, _) | Self::Losers { fold, .. } => b.bind("row", row(fold, pile)),
        }
    }

    /// Whether the player to move loses a reduced `pile` after the key at `index`. The sets do not say.
    pub fn loses(&self, pile: &Expr, index: &Expr) -> Option<Expr> {
        match self {
            Self::Formula(stripes) => Some(stripes.loses(pile)),
            Self::Sets(..) => None,
            Self::Losers {
                bits,
                classes,
                class,
                ..
            } => Some(bits.at(pile * *classes + class.at(index)).is_not(0)),
        }
    }

    /// The stripes, if the keys that lead into one can be found without a loop.
    pub fn direct(&self, keys: &Keys<'_>) -> Option<Stripes> {
        match *self {
            Self::Formula(stripes) if keys.is_range() => {
                Some(stripes).filter(|s| s.offset <= keys.first && keys.last + s.width <= s.modulus)
            }
            _ => None,
        }
    }

    /// The set of keys that win from `pile`, if they are allowed.
    pub fn set(&self, b: &mut Block, keys: &Keys<'_>, pile: &Expr) -> Expr {
        let all = u64::from(first_keys(keys.all.len()));
        let row = self.reduce(b, pile);
        if let Self::Sets(_, sets) = self {
            return sets.at(row);
        }
        if let Some(stripes @ Stripes { width, .. }) = self.direct(keys) {
            b.give_if(pile.is_below(stripes.offset), 0);
            let phase = b.bind("phase", stripes.phase(pile));
            b.give_if(phase.is_below(width), 0);
            if width == 1 {
                return (Expr::from(1)
                    << phase
                        .unchecked_sub(keys.first)
                        .assume_at_most(keys.count() - 1))
                .assume_at_most(all);
            }
            b.comment("These keys lead back into the stripe of losing piles.");
            let before = keys.first + width - 1;
            let low = b.bind(
                "low",
                phase
                    .is_above(before)
                    .choose(&phase, before)
                    .unchecked_sub(before)
                    .assume_at_most(keys.count() - 1),
            );
            let high = Expr::from(all) >> keys.past(&phase);
            return ((high >> &low) << &low).assume_at_most(all);
        }
        let set = b.variable("moves", 0, 0..=all);
        keys.each(b, "key", &row, |b, index, key| {
            let wins = self
                .loses(&row.unchecked_sub(key), &index)
                .unwrap_or(false.into());
            b.when(wins, |b| b.set(&set, &set | (Expr::from(1) << index)));
        });
        set
    }
}

//! The table of a game's lengths: one period of them, and the step that each grows by in a period.

use crate::codegen::code::Lookup;
use crate::codegen::lookups::{keys, row};
use crate::codegen::store::{Store, column_of};
use crate::codegen::{MAX_TABLE, Optimize};
use crate::families::subtraction::{Subtraction, lengths};
use crate::game::Error;
use crate::storage::{Cycle, Fold};

/// A table is folded only if that saves this many cells, since unfolding it takes code.
const WORTH_A_FOLD: u64 = 64;

/// The game's length, from a pile and the [column](Subtraction::column) of the last key.
pub fn lookup(rules: &Subtraction, bound: u64, optimize: Optimize) -> Result<Lookup, Error> {
    let piles = bound.min(lengths::MAX_PILES as u64) as usize + 1;
    let solved = lengths::solve(rules, piles, &mut |_, _| {});
    Error::unless_covered(solved.columns[0].fold, bound)?;
    // Keys with the same replies share a class, and a row has a cell for each class.
    let (classes, leaders) = rules.classes(rules.lasts());
    let width = leaders.len() as u64;

    let cycle = common_cycle(solved.columns.iter().map(|column| column.fold));
    let cycle = cycle.filter(|cycle| u64::from(cycle.rows()) + WORTH_A_FOLD / width <= bound);
    let rows = cycle.map_or(bound.saturating_add(1), |cycle| cycle.rows().into());
    let cells = usize::try_from(rows.saturating_mul(width)).unwrap_or(usize::MAX);
    Error::unless_small(cells, MAX_TABLE)?;

    let length = |n: u64, column: usize| solved.view().get(n, column);
    let table = |name: &str, cell: &dyn Fn(u64, usize) -> u64| {
        let row = |n| {
            leaders
                .iter()
                .map(move |&last| cell(n, rules.column(last)) as u32)
        };
        let cells = Vec::from_iter((0..rows).flat_map(row));
        column_of(&cells, |all| {
            Store::new(all, optimize).reader(name, "table")
        })
    };
    let stored = table("lengths", &length);
    let classes = Vec::from_iter(classes.iter().map(|&class| class as u32));
    let mut parameters = vec![("pile", (0..=bound).into())];
    if width > 1 {
        parameters.push(("column", (0..=classes.len() as u64 - 1).into()));
    }
    Ok(Lookup::of_several("lengths_of", &parameters, |b, given| {
        let pile = &given[0];
        let class = match given.get(1) {
            Some(column) => keys::list("lengths_classes", &classes, true).at(column),
            None => 0.into(),
        };
        let fold = cycle.map_or(Fold::finite(0), Cycle::fold);
        let cell = b.bind("cell", row(fold, pile) * width + class);
        let Some(Cycle { start, period }) = cycle else {
            return stored.at(cell);
        };
        let [start, period] = [start, period].map(u64::from);
        let step = |n: u64, column| {
            let n = n.max(start);
            length(n + period, column) - length(n, column)
        };
        let step = table("steps", &step).at(&cell);
        b.comment("With each period, the length grows by a step.");
        let laps = pile.unchecked_sub(start) / period;
        let laps = b.bind("laps", pile.is_below(start).choose(0, laps));
        let longest = bound / u64::from(rules.keys()[0]);
        let growth = (laps * step).assume_at_most(longest);
        (growth + stored.at(cell)).assume_at_most(longest)
    }))
}

/// One cycle that suits all `folds`, if each has one and its rows can be counted.
fn common_cycle(folds: impl Iterator<Item = Fold>) -> Option<Cycle> {
    let mut common = Cycle {
        start: 0,
        period: 1,
    };
    for fold in folds {
        let Cycle { start, period } = fold.cycle()?;
        let factor = period / num_integer::gcd(common.period, period);
        common.start = common.start.max(start);
        common.period = common.period.checked_mul(factor)?;
    }
    common.start.checked_add(common.period).and(Some(common))
}

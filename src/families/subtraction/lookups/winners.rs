//! Three ways for generated code to know which keys win a subtraction game, and the choice of one.

use super::formula::Stripes;
use super::shapes::Shapes;
use crate::codegen::Optimize;
use crate::codegen::code::{Block, Expr, Lookup};
use crate::codegen::lookups::keys::{self, Keys};
use crate::codegen::lookups::row;
use crate::codegen::store::Store;
use crate::families::subtraction::Solution;
use crate::families::subtraction::keys::first_keys;
use crate::storage::Fold;

/// For speed, a loop over the keys must save this many bytes to be chosen over one load.
const WORTH_A_LOOP: usize = 256;

/// About what that loop costs in code.
const LOOP_BYTES: usize = 40;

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
        let sets = |store: Store| Self::Sets(shapes.sets, store.reader("moves", "table"));
        let losers = |store: Store| Self::losers(&shapes, keys, store, is_shared);
        match (shapes.set_bytes(), optimize) {
            (None, _) => losers(shapes.loser_store(optimize)),
            (Some(bytes), Optimize::Speed) if shapes.loser_bytes() + WORTH_A_LOOP <= bytes => {
                losers(shapes.loser_store(optimize))
            }
            (_, Optimize::Speed) => sets(shapes.set_store(optimize)),
            (_, Optimize::Size) => {
                let set_store = shapes.set_store(optimize);
                let loser_store = shapes.loser_store(optimize);
                let loop_bytes = LOOP_BYTES + if keys.is_range() { 0 } else { keys.all.len() };
                match loser_store.cost() + loop_bytes < set_store.cost() {
                    true => losers(loser_store),
                    false => sets(set_store),
                }
            }
        }
    }

    fn losers(shapes: &Shapes<'_>, keys: &Keys<'_>, store: Store, is_shared: bool) -> Self {
        let classes = shapes.leaders.len() as u64;
        let class = match classes {
            1 => Lookup::new(|_| 0.into()),
            _ if classes == keys.count() => Lookup::new(Expr::clone),
            _ => {
                let of_keys = Vec::from_iter(shapes.classes.iter().map(|&class| class as u32));
                keys::list("classes", &of_keys, is_shared)
            }
        };
        Self::Losers {
            fold: shapes.losers,
            bits: store.reader("moves", "table"),
            classes,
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

    /// Whether the player to move loses a reduced `pile` after the key at `index`.
    pub fn loses(&self, pile: &Expr, index: &Expr) -> Expr {
        match self {
            Self::Formula(stripes) => stripes.loses(pile),
            Self::Sets(..) => unreachable!("the sets do not say who loses"),
            Self::Losers {
                bits,
                classes,
                class,
                ..
            } => bits.at(pile * *classes + class.at(index)).is_not(0),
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
        let row = self.reduce(b, pile);
        if let Self::Sets(_, sets) = self {
            return sets.at(row);
        }
        if let Some(stripes) = self.direct(keys) {
            return keys_into_stripe(b, stripes, keys, pile);
        }
        let set = b.variable("moves", 0, 0..=u64::from(first_keys(keys.all.len())));
        keys.each(b, "key", &row, |b, index, key| {
            let wins = self.loses(&row.unchecked_sub(key), &index);
            b.when(wins, |b| b.set(&set, &set | (Expr::from(1) << index)));
        });
        set
    }
}

/// The set of a range of `keys` that lead from `pile` into a stripe. With none, it returns 0.
fn keys_into_stripe(b: &mut Block, stripes: Stripes, keys: &Keys<'_>, pile: &Expr) -> Expr {
    let all = u64::from(first_keys(keys.all.len()));
    let last_index = keys.count() - 1;
    b.give_if(pile.is_below(stripes.offset), 0);
    let phase = b.bind("phase", stripes.phase(pile));
    b.give_if(phase.is_below(stripes.width), 0);
    if stripes.width == 1 {
        let index = phase.unchecked_sub(keys.first).assume_at_most(last_index);
        return (Expr::from(1) << index).assume_at_most(all);
    }
    b.comment("These keys lead back into the stripe of losing piles.");
    // Up to this phase, even the first key reaches the stripe.
    let reach = keys.first + stripes.width - 1;
    let too_small = phase
        .is_above(reach)
        .choose(&phase, reach)
        .unchecked_sub(reach);
    let too_small = b.bind("low", too_small.assume_at_most(last_index));
    let not_too_large = Expr::from(all) >> keys.past(&phase);
    ((not_too_large >> &too_small) << &too_small).assume_at_most(all)
}

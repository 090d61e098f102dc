//! The defaults of a position's last numbers.
//!
//! Each comes from a table of its own, since the solver proved its arithmetic safe only on covered
//! positions, and a caller's may not be one.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::codegen::Optimize;
use crate::codegen::code::Lookup;
use crate::codegen::store::{Bounds, Points, column};
use crate::families::custom::rules::signed;
use crate::game::Error;
use crate::language;

/// About the bits that one default takes.
const BITS: u64 = 8;

/// From the numbers before it, the `default` of the number at `index`. `bounds` are those of the
/// covered `positions`.
pub fn lookup(
    positions: impl Iterator<Item = Vec<u64>>,
    bounds: &Bounds,
    index: usize,
    default: &language::Expr,
    optimize: Optimize,
) -> Result<Lookup, Error> {
    let read = Vec::from_iter((0..index).filter(|&slot| default.reads(slot)));
    // Where it has no value, or one that is never covered, it gets one that is then refused.
    let refused = bounds.sides[index].max + 1;
    let mut values = BTreeMap::new();
    for at in positions {
        let key = Vec::from_iter(read.iter().map(|&slot| at[slot]));
        let value = || default.value(&signed(&at)).map_or(refused, |it| it as u64);
        values.entry(key).or_insert_with(value);
        if read.is_empty() {
            break;
        }
    }
    let keys = Bounds::new(read.len(), values.keys());
    let points = Rc::new(Points::new(keys, values.keys(), BITS)?);
    let mut by_slot = vec![refused; points.len()];
    for (key, &value) in &values {
        by_slot[points.slot(key)] = value.min(refused);
    }
    let name = format!("defaults{index}");
    let stored = column(&name, &by_slot, optimize);
    let finder = points.finder(&name);
    Ok(Lookup::formula(move |earlier| {
        let key = Vec::from_iter(read.iter().map(|&slot| earlier[slot].clone()));
        stored.at(finder.of(&key))
    }))
}

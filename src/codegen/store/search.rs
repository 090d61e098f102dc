//! The search for the smallest [`Store`].

use std::collections::BTreeSet;

use super::{Fields, Store};
use crate::storage::pack::{Layout, layouts};

/// The most loads that a lookup may take.
const LEVELS: u32 = 4;

/// A longer list is searched more coarsely, to keep to seconds.
const THOROUGH: usize = 1 << 15;

/// How many tries a coarse search looks into.
const LIKELIEST: usize = 4;

pub fn smallest(values: &[u32]) -> Store {
    within(values, LEVELS)
}

/// The smallest that takes at most `levels` loads.
fn within(values: &[u32], levels: u32) -> Store {
    let mut options = vec![Store::Flat(cheapest(values))];
    if levels > 1 {
        options.extend(palette(values));
        // Which index will shrink most is not known until it is tried, so try the likeliest.
        let mut tries = tries(values);
        tries.sort_by_key(|(_, store)| store.cost());
        if values.len() > THOROUGH || levels < LEVELS {
            tries.truncate(LIKELIEST);
        }
        for (entries, mut store) in tries {
            if let Store::Trie { index, .. } = &mut store {
                **index = within(&entries, levels - 1);
            }
            options.push(store);
        }
    }
    options.sort_by_key(Store::cost);
    options.swap_remove(0)
}

/// The fields that cost least, in data and code.
fn cheapest(values: &[u32]) -> Fields {
    std::cmp::min_by_key(Fields::aligned(values), Fields::tight(values), Fields::cost)
}

fn palette(values: &[u32]) -> Option<Store> {
    let mut distinct = BTreeSet::new();
    for &value in values {
        distinct.insert(value);
        // A longer palette could hardly pay for itself.
        if distinct.len() > values.len() / 2 {
            return None;
        }
    }
    let distinct = Vec::from_iter(distinct);
    let place = |value: &u32| distinct.partition_point(|other| other < value) as u32;
    let places = Store::Flat(cheapest(&Vec::from_iter(values.iter().map(place)))).into();
    Some(Store::Palette {
        places,
        palette: cheapest(&distinct),
    })
}

/// Each two-level trie, with the entries of its index.
fn tries(values: &[u32]) -> Vec<(Vec<u32>, Store)> {
    let is_coarse = values.len() > THOROUGH;
    let least_log2 = if is_coarse { 3 } else { 1 };
    let finest_log2 = if is_coarse { 0 } else { 7 };
    let blocks = (least_log2..=7).take_while(|log2| 2 << log2 <= values.len());
    let layouts = blocks.flat_map(|block_log2| layouts(values, block_log2, finest_log2));
    Vec::from_iter(layouts.map(|layout: Layout| {
        let store = Store::Trie {
            index: Store::Flat(cheapest(&layout.index)).into(),
            leaves: cheapest(&layout.leaves),
            block_log2: layout.block_log2,
            stride_log2: layout.stride_log2,
        };
        (layout.index, store)
    }))
}

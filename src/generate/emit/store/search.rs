//! The search for the smallest [`Store`].

use std::collections::BTreeSet;

use super::{Fields, Store};
use crate::storage::pack::Blocks;

/// The most loads that a lookup may take.
const LEVELS: u32 = 4;

/// A longer list is searched more coarsely, to keep to seconds.
const THOROUGH: usize = 1 << 15;

pub fn smallest(values: &[u32]) -> Store {
    within(values, LEVELS)
}

/// The smallest that takes at most `levels` loads.
fn within(values: &[u32], levels: u32) -> Store {
    let mut options = vec![Store::Plain(plain(values))];
    if levels > 1 {
        options.extend(palette(values));
        // Which index will shrink most is not known until it is tried, so try the likeliest.
        let mut tries = tries(values);
        tries.sort_by_key(|(_, store)| store.cost());
        tries.truncate(if values.len() <= THOROUGH && levels == LEVELS {
            usize::MAX
        } else {
            4
        });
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

fn plain(values: &[u32]) -> Fields {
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
    let places = Store::Plain(plain(&Vec::from_iter(values.iter().map(place)))).into();
    Some(Store::Palette {
        places,
        palette: plain(&distinct),
    })
}

/// Each two-level trie, with the entries of its index.
fn tries(values: &[u32]) -> Vec<(Vec<u32>, Store)> {
    let is_long = values.len() > THOROUGH;
    let mut all = Vec::new();
    for block_log2 in (if is_long { 3 } else { 1 }..=7).take_while(|log2| 2 << log2 <= values.len())
    {
        let blocks = Blocks::new(values, block_log2);
        for stride_log2 in if is_long { block_log2 } else { 0 }..=block_log2 {
            let (entries, leaves) = blocks.overlapped(stride_log2);
            let (index, leaves) = (Store::Plain(plain(&entries)).into(), plain(&leaves));
            all.push((
                entries,
                Store::Trie {
                    index,
                    leaves,
                    block_log2,
                    stride_log2,
                },
            ));
        }
    }
    all
}

//! What a chart draws when it is given no range: the one or two numbers that have no default.

use super::query::Numbers;
use crate::families::custom::Custom;
use crate::term::failure::Failure;
use crate::term::input::{self, Ranges, Varying};
use crate::term::slice::{GRID_LINE, STRIP_LINE};

/// How many values of a number are drawn.
pub struct Size {
    pub usual: u64,
    /// When the rules have `up_to`.
    pub most: u64,
}

pub struct Sizes {
    pub strip: Size,
    /// Of each side of a grid.
    pub side: Size,
}

pub const SCREEN: Sizes = Sizes {
    strip: Size {
        usual: STRIP_LINE as u64,
        most: 15 * STRIP_LINE as u64,
    },
    side: Size {
        usual: 30,
        most: GRID_LINE as u64,
    },
};

pub const PICTURE: Sizes = Sizes {
    strip: Size {
        usual: 100,
        most: 320,
    },
    side: Size {
        usual: 50,
        most: 201,
    },
};

/// What is in sight from the corner that was `typed`.
pub fn in_sight(rules: &Custom, typed: &[String], sizes: &Sizes) -> Result<Ranges, Failure> {
    let places = Vec::from_iter(rules.chosen());
    let size = match places.len() {
        1 => &sizes.strip,
        2 => &sizes.side,
        count => {
            return Err(Failure::Input(format!(
                "a chart needs one or two numbers without a default, but this game has {count}; \
                 give a position in which one or two numbers are ranges, such as 0..20"
            )));
        }
    };
    let corner = match typed {
        [] => vec![Some(0); places.len()],
        _ => input::query(&Numbers::new(rules), typed)?.0,
    };
    let corner = Vec::from_iter(corner.into_iter().flatten());
    if corner.len() != places.len() {
        let names = Vec::from_iter(places.iter().map(|&at| &*rules.numbers[at].name));
        return Err(Failure::Input(format!(
            "this chart starts from a value of {}; give just that",
            names.join(" and ")
        )));
    }
    let mut values = vec![None; rules.fewest()];
    let mut varying = Vec::new();
    for (index, first) in places.into_iter().zip(corner) {
        let last = match rules.up_to {
            Some(up_to) => first.saturating_add(size.most - 1).min(up_to.max(first)),
            None => first.saturating_add(size.usual - 1),
        };
        values[index] = Some(last);
        let range = first..=last;
        varying.push(Varying { index, range });
    }
    Ok(Ranges { values, varying })
}

/// How to see the rest of a strip that stops short of `up_to`.
pub fn more(rules: &Custom, shown: &Ranges) -> Option<String> {
    let [Varying { range, .. }] = &shown.varying[..] else {
        return None;
    };
    let up_to = rules.up_to.filter(|up_to| up_to > range.end())?;
    let next = range.end() + 1;
    let last = up_to.min(range.end().saturating_add(SCREEN.strip.most));
    Some(format!("For more, give a range, such as {next}..{last}."))
}

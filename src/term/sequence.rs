//! What the screens of two families share, whose tables are a sequence with an item for each pile.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::answer::Record;
use super::failure::Failure;
use super::input::Fault;
use super::slice::{self, MAX_STRIP};
use crate::game::words::long_list;
use crate::game::{QueryError, repeat};
use crate::storage::Cycle;

/// How many piles a chart or a report looks at.
pub const SAMPLE: u64 = 1 << 16;

/// Refuses a `pile` past the rules' `up_to`.
#[inline]
pub fn within(pile: u64, up_to: Option<u64>) -> Result<(), Fault> {
    QueryError::check(pile, up_to).map_err(|error| error.to_string().into())
}

/// Refuses a pile because of `limit`, when only the first `solved` are known.
#[cold]
pub fn out_of_reach(limit: impl Display, solved: u32) -> Fault {
    let fix = match solved {
        0 => "a smaller pile".to_owned(),
        _ => format!("a pile below {solved}"),
    };
    format!("no period is proven, and {limit}; ask about {fix}").into()
}

/// The piles that a user asks a chart for.
pub enum Asked {
    /// From this one on, as many as suit the chart.
    From(u64),
    Range(RangeInclusive<u64>),
}

/// The solved piles that a chart may show.
pub struct View {
    pub piles: RangeInclusive<u64>,
    /// Whether they are a range that was asked for, so that all must be shown.
    pub is_exact: bool,
}

impl View {
    /// The limit on something that a chart would cut at `usual`: none if the view is exact.
    pub fn cut_to(&self, usual: usize) -> usize {
        if self.is_exact { usize::MAX } else { usual }
    }
}

/// Why a pile was not reached, and how many are solved.
pub struct Unreached {
    pub fault: Fault,
    pub solved: u32,
}

/// The piles of a chart. Without a range, they run over a `span` if they can be solved, and to the
/// `largest` at most. `reach` solves up to a pile.
pub fn in_view(
    asked: Asked,
    span: u64,
    largest: u64,
    mut reach: impl FnMut(u64) -> Result<(), Unreached>,
) -> Result<View, Failure> {
    match asked {
        Asked::Range(piles) => {
            slice::check_size(&piles, MAX_STRIP)?;
            reach(*piles.end()).map_err(|it| it.fault)?;
            Ok(View {
                piles,
                is_exact: true,
            })
        }
        Asked::From(first) => {
            reach(first).map_err(|it| it.fault)?;
            let wanted = first.saturating_add(span).min(largest);
            let last = match reach(wanted) {
                Ok(()) => wanted,
                Err(Unreached { solved, .. }) => u64::from(solved) - 1,
            };
            Ok(View {
                piles: first..=last,
                is_exact: false,
            })
        }
    }
}

/// A period as `inspect` states it.
pub fn proven(subject: &str, Cycle { start, period }: Cycle) -> String {
    format!("{period}, proven for {subject} from N = {start}")
}

/// A set of piles as `inspect` gives it: some early ones, and then a pattern of remainders.
pub struct PileSet {
    early: Vec<u64>,
    /// Where the pattern starts, its length, and its remainders of division by that.
    rest: Option<(Cycle, Vec<u64>)>,
}

impl PileSet {
    /// The piles that the set `has`: all of them if a `cycle` is known, or else those below `end`.
    pub fn new(cycle: Option<Cycle>, end: u64, has: impl Fn(u64) -> bool) -> Self {
        // The set may repeat sooner and faster than is known.
        let shortest = cycle.and_then(|Cycle { start, period }| {
            let members = Vec::from_iter((0..u64::from(start) + 2 * u64::from(period)).map(&has));
            repeat::by_window(&members, period as usize, (start + period) as usize)
        });
        let rest = shortest.map(|cycle| {
            let members = (cycle.start.into()..cycle.rows().into()).filter(|&n| has(n));
            let mut remainders = Vec::from_iter(members.map(|n| n % u64::from(cycle.period)));
            remainders.sort_unstable();
            (cycle, remainders)
        });
        let end = shortest.map_or(end, |cycle| cycle.start.into());
        let early = (0..end).filter(|&n| has(n)).collect();
        Self { early, rest }
    }

    /// `0, 2; from N = 5, N mod 3 in {1}`. Long lists are cut unless `all` are wanted.
    pub fn describe(&self, all: bool) -> String {
        self.describe_in("N", all)
    }

    /// The same, with another `name` for N.
    pub fn describe_in(&self, name: &str, all: bool) -> String {
        let early = long_list(&self.early, all);
        let Some((Cycle { start, period }, remainders)) = &self.rest else {
            return if early.is_empty() { "none" } else { &early }.to_owned();
        };
        let pattern = match remainders[..] {
            [] => "none".to_owned(),
            _ if *period == 1 => "all".to_owned(),
            _ => format!("{name} mod {period} in {{{}}}", long_list(remainders, all)),
        };
        match start {
            0 => pattern,
            _ if early.is_empty() => format!("from {name} = {start}, {pattern}"),
            _ => format!("{early}; from {name} = {start}, {pattern}"),
        }
    }

    /// Gives the early piles and the pattern these `names`.
    pub fn record(self, names: [&str; 2], record: &mut Record<'_>) {
        record.numbers(names[0], self.early);
        record.nested(names[1], self.rest, |record, (cycle, remainders)| {
            record.number("from", u64::from(cycle.start));
            record.number("modulus", u64::from(cycle.period));
            record.numbers("remainders", remainders);
        });
    }
}

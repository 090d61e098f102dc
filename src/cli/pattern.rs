//! A set of piles as `inspect` gives it: some early ones, and then a pattern of remainders.

use super::format::Record;
use crate::game::repeat;
use crate::storage::Cycle;
use crate::words::long_list;

pub struct Pattern {
    early: Vec<u64>,
    /// Where the pattern starts, its length, and its remainders of division by that.
    rest: Option<(Cycle, Vec<u64>)>,
}

impl Pattern {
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
        let early = long_list(&self.early, all);
        let Some((Cycle { start, period }, remainders)) = &self.rest else {
            return if early.is_empty() {
                "none".to_owned()
            } else {
                early
            };
        };
        let pattern = match remainders[..] {
            [] => "none".to_owned(),
            _ if *period == 1 => "all".to_owned(),
            _ => format!("N mod {period} in {{{}}}", long_list(remainders, all)),
        };
        match start {
            0 => pattern,
            _ if early.is_empty() => format!("from N = {start}, {pattern}"),
            _ => format!("{early}; from N = {start}, {pattern}"),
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

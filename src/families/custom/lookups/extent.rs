//! How large each number may be, in a file that answers from a pattern.
//!
//! With `up_to`, that is a box around all that play can reach, so that types can be narrow. No answer
//! depends on finding one: wherever a move could leave the box, the code tests for that.

use super::faults::{self, any_up_to, largest_safe};
use super::tighten::tightened;
use crate::families::custom::Custom;
use crate::families::custom::pattern::Pattern;
use crate::families::custom::rules::LARGEST;

/// For so many rounds a box grows just as far as its moves reach. After that its sides double.
const EXACT_ROUNDS: u32 = 4;

/// The largest value of each number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extent(pub Vec<u64>);

impl Extent {
    /// The positions at which a file says who wins.
    pub fn covered(rules: &Custom, pattern: &Pattern) -> Self {
        let Some(up_to) = rules.up_to else {
            return Self(vec![u64::MAX; rules.numbers.len()]);
        };
        let roots = roots(rules, up_to.min(LARGEST));
        let mut maxima = roots.clone();
        let mut caps = vec![LARGEST; maxima.len()];
        for round in 0.. {
            if round == EXACT_ROUNDS {
                caps = caps_from_sums(pattern, &roots);
            }
            let reach = pattern.reach(&maxima);
            let grow = |place: usize| {
                let doubles = round >= EXACT_ROUNDS && reach[place] > maxima[place];
                // Past 16 bits, a number that keeps growing is unlikely to stop.
                let grown = match (doubles, reach[place]) {
                    (false, reached) => reached,
                    (true, reached @ ..=0xffff) => (reached + 1).next_power_of_two() - 1,
                    (true, ..=0xffff_ffff) => u32::MAX.into(),
                    (true, _) => LARGEST,
                };
                grown.min(caps[place])
            };
            let grown = Vec::from_iter((0..maxima.len()).map(grow));
            if grown == maxima {
                break;
            }
            maxima = grown;
        }
        Self(maxima)
    }

    /// The part of it where no move can overflow.
    pub fn playable(&self, rules: &Custom) -> Option<Self> {
        let within = |limit: u64| Self(self.0.iter().map(|&max| max.min(limit)).collect());
        largest_safe(LARGEST, |limit| within(limit).most_ways(rules).is_some()).map(within)
    }

    /// At most how many ways to move a position has, or `None` if the rules may overflow there.
    pub fn most_ways(&self, rules: &Custom) -> Option<u64> {
        let scope = any_up_to(self.0.iter().copied());
        for (_, ending) in rules.endings() {
            faults::range(&scope, ending)?;
        }
        rules.moves.iter().try_fold(0_u64, |all, rule| {
            let ways = faults::most_ways(&scope, &tightened(rule))?;
            Some(all.saturating_add(ways).min(LARGEST))
        })
    }

    pub fn has(&self, position: &[u64]) -> bool {
        position.len() == self.0.len() && position.iter().zip(&self.0).all(|(n, max)| n <= max)
    }

    pub fn largest(&self) -> u64 {
        self.0.iter().copied().fold(0, u64::max)
    }
}

/// The maxima of the positions that `up_to` names.
fn roots(rules: &Custom, up_to: u64) -> Vec<u64> {
    let mut maxima = Vec::new();
    for number in &rules.numbers {
        let scope = any_up_to(maxima.iter().copied());
        maxima.push(match &number.default {
            None => up_to,
            Some(default) => {
                faults::range(&scope, default).map_or(LARGEST, |range| range.max.max(0) as u64)
            }
        });
    }
    maxima
}

/// A bound on each number, from the sums that no move raises. A move from one pile to another leaves
/// every box, but no game from `roots` gets past their sum.
fn caps_from_sums(pattern: &Pattern, roots: &[u64]) -> Vec<u64> {
    let mut caps = vec![LARGEST; roots.len()];
    for subset in 1..1_usize << roots.len() {
        let weights = Vec::from_iter((0..roots.len()).map(|place| (subset >> place & 1) as i64));
        if pattern.never_raises(&weights) {
            let places = (0..roots.len()).filter(|&place| weights[place] == 1);
            let sum = places
                .clone()
                .map(|it| roots[it])
                .fold(0, u64::saturating_add);
            places.for_each(|place| caps[place] = caps[place].min(sum));
        }
    }
    caps
}

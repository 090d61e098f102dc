//! What `--play` must do in any game, given what an oracle knows of some positions.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use num_rational::BigRational;

use crate::case::{Answer, Call, Shape};

/// The chance of a sure loss, as drivers print it.
const CERTAIN: u64 = 10_000;

/// All that is to be known of a position.
#[derive(Clone)]
pub struct Facts {
    /// In the documented order.
    pub moves: Vec<Vec<u64>>,
    /// The moves of a computer that makes no mistake. Each entry is as likely as the next.
    pub choices: Vec<Vec<u64>>,
    pub chance: Chance,
    pub length: Option<u64>,
}

/// Gives the facts of a position, or `None` if it is invalid.
pub trait Oracle: Fn(&[u64]) -> Option<Facts> {}

impl<F: Fn(&[u64]) -> Option<Facts>> Oracle for F {}

/// The ways in which a chance of losing may be rounded.
#[derive(Clone)]
pub struct Chance(RangeInclusive<u64>);

impl Chance {
    pub fn of(exact: &BigRational) -> Self {
        let parts = exact * BigRational::from_integer(CERTAIN.into());
        let [low, high] = [parts.floor(), parts.ceil()].map(|n| n.to_integer().try_into().unwrap());
        // Only what is certain may look so.
        match low == high {
            true => Self(low..=high),
            false => Self(u64::max(low, 1)..=u64::min(high, CERTAIN - 1)),
        }
    }

    pub fn allows(&self, parts: u64) -> bool {
        self.0.contains(&parts)
    }
}

impl Facts {
    pub fn two_players(
        moves: Vec<Vec<u64>>,
        wins: bool,
        length: Option<u64>,
        is_best: impl Fn(&[u64]) -> bool,
    ) -> Self {
        let parts = if wins { 0 } else { CERTAIN };
        Self {
            choices: moves.iter().filter(|next| is_best(next)).cloned().collect(),
            moves,
            chance: Chance(parts..=parts),
            length,
        }
    }

    fn is_outcome(&self, answer: &[u64]) -> bool {
        matches!(*answer, [wins, parts, ref length @ ..]
            if self.chance.allows(parts) && wins == u64::from(parts == 0) && length == self.length.as_slice())
    }

    /// Whether `drawn` is a likely result of so many `draws`, with `percent` of mistakes.
    fn is_likely(&self, drawn: &[&[u64]], draws: u64, percent: u64) -> bool {
        if self.moves.is_empty() {
            return drawn.is_empty();
        }
        let is_likely_group = |is_in: &dyn Fn(&[u64]) -> bool| {
            let share = |all: &[Vec<u64>]| {
                all.iter().filter(|next| is_in(next)).count() as f64 / all.len() as f64
            };
            let errs = percent as f64 / 100.0;
            let chance = errs * share(&self.moves) + (1.0 - errs) * share(&self.choices);
            let mean = chance * draws as f64;
            let seen = drawn.iter().filter(|next| is_in(next)).count() as f64;
            // Six deviations, since the tests make about a million of these comparisons. A rare
            // move may also come twice in a few draws.
            let deviation = (mean * (1.0 - chance)).abs().sqrt();
            let slack = if deviation < 1e-6 { 0.5 } else { 2.0 };
            let is_near = (seen - mean).abs() <= 6.0 * deviation + slack;
            is_near && (seen > 0.0 || mean < 19.0)
        };
        let is_among = |all: &[Vec<u64>], one: &[u64]| all.iter().any(|next| next == one);
        drawn.len() as u64 == draws
            && drawn.iter().all(|one| is_among(&self.moves, one))
            && is_likely_group(&|one| is_among(&self.choices, one))
            && self
                .moves
                .iter()
                .all(|next| is_likely_group(&|one| one == next))
    }
}

/// The positions that a driver printed, each after its length.
fn positions_in(mut numbers: &[u64]) -> Vec<&[u64]> {
    let mut positions = Vec::new();
    while let Some(&count) = numbers.split_off_first() {
        positions.extend(numbers.split_off(..count as usize));
    }
    positions
}

/// The calls of `--play`. List odd and invalid `positions` last, where a sample keeps them.
pub fn calls(
    start: &[u64],
    up_to: Option<u64>,
    positions: impl IntoIterator<Item = Vec<u64>>,
    facts: impl Oracle,
) -> Vec<Call> {
    let positions = Arc::<[_]>::from_iter(positions);
    let known = positions
        .iter()
        .filter_map(|at| Some((at.clone(), facts(at)?)));
    let known = Arc::new(BTreeMap::from_iter(known));
    let call = |name, shape, is_right: fn(&Facts, &[u64]) -> bool| {
        let known = known.clone();
        Call::judged(name, shape, positions.clone(), move |at, answer| {
            match (known.get(at), answer) {
                (Some(facts), Some(answer)) => is_right(facts, answer),
                (facts, answer) => facts.is_none() && answer.is_none(),
            }
        })
    };
    let choose = |queries: Vec<Vec<u64>>| {
        let known = known.clone();
        let judge = move |query: &[u64], answer: Answer| {
            let (draws, percent) = (query[0], query[1]);
            match (known.get(&query[2..]).filter(|_| percent <= 100), answer) {
                (Some(facts), Some(drawn)) => facts.is_likely(&positions_in(drawn), draws, percent),
                (facts, answer) => facts.is_none() && answer.is_none(),
            }
        };
        Call::judged("choose", Shape::Choose, queries, judge)
    };
    let query = |draws: usize, percent, at: &[u64]| [&[draws as u64, percent], at].concat();

    // Two draws anywhere show that `choose` hurries, delays and keeps the tie rule.
    let mut few = Vec::from_iter(positions.iter().map(|at| query(2, 0, at)));
    few.extend([101, 256].map(|percent| query(1, percent, start)));
    let mut calls = vec![
        Call::constant("START", Shape::Constants, start.to_vec()),
        call("moves", Shape::Moves, |facts, answer| {
            positions_in(answer) == facts.moves
        }),
        call("outcome", Shape::Outcome, Facts::is_outcome),
        choose(few),
    ];
    calls.extend(up_to.map(|up_to| Call::constant("UP_TO", Shape::Constant, vec![up_to])));

    // Many draws, in a few places, show that it varies and that it errs as often as it is told to.
    let spread = |is_telling: fn(&Facts) -> bool, count: usize| {
        let telling = known
            .iter()
            .filter(|(_, facts)| facts.moves.len() <= 32 && is_telling(facts));
        let telling = Vec::from_iter(telling);
        let step = telling.len().div_ceil(count).max(1);
        telling.into_iter().rev().step_by(step)
    };
    let mut many = Vec::new();
    for (at, facts) in spread(|facts| facts.choices.len() > 1, 6) {
        many.push(query(20 * facts.choices.len(), 0, at));
    }
    for (at, facts) in spread(|facts| facts.choices.len() < facts.moves.len(), 1) {
        many.extend([query(20 * facts.moves.len(), 100, at), query(1500, 30, at)]);
    }
    calls.extend((!many.is_empty()).then(|| choose(many).not_for_chips()));
    calls
}

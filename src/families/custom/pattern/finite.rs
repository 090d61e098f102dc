//! The proof that a game ends.
//!
//! A *measure* is a weighted sum of a position's numbers. If no move raises it, and it cannot fall
//! for ever, then an endless game would at last make only moves that keep it. So the moves that
//! lower it can be set aside, and another measure sought for the rest, until no move is left.
//!
//! Where no measure serves, the moves after which none of the rest can follow are set aside too.

use std::cmp::Ordering;

use super::NoProof;
use super::relation::Relation;
use super::statement::{after, before};
use crate::automata::{Automaton, Budget, Linear, Spent, Track};

/// The greatest weight in a measure whose weights are all natural.
const HEAVIEST: i64 = 5;

/// A measure with a negative weight must be shown never to fall from below this. That serves a game
/// that counts up to a goal.
const FLOOR: i64 = -(1 << 32);

/// How often the last moves are set aside. That alone could go on for ever.
const MAX_TRIMS: usize = 4;

/// One weight for each number of a position.
type Measure = Vec<i64>;

/// How much one move adds to each number.
type Change = Vec<i128>;

/// Shows that no game of these moves, on `width` numbers, goes on for ever.
pub fn prove(relations: &[Relation], width: usize, budget: &mut Budget) -> Result<(), NoProof> {
    let measures = measures(width);
    let mut left = relations.to_vec();
    let mut trims = 0;
    loop {
        left.retain(|moves| !moves.automaton.is_empty());
        if left.is_empty() {
            return Ok(());
        }
        match find(&measures, &left, width, budget) {
            Ok(measure) => {
                for moves in &mut left {
                    *moves = compare(moves, measure, Ordering::is_eq, budget)?;
                }
            }
            Err(NoProof::NotShownToEnd) if trims < MAX_TRIMS => {
                trim(&mut left, budget)?;
                trims += 1;
            }
            Err(no_proof) => return Err(no_proof),
        }
    }
}

/// A position that some move leaves as it is. That is the usual reason why a game need not end.
pub fn idle_position(
    relations: &[Relation],
    width: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<u64>>, Spent> {
    for moves in relations {
        let mut idle = moves.clone();
        for place in moves.places() {
            let one_number = Vec::from_iter((0..width).map(|it| i64::from(it == place)));
            idle = compare(&idle, &one_number, Ordering::is_eq, budget)?;
        }
        if let Some(numbers) = idle.automaton.example() {
            let number = |place| number_on(&idle, before(place), &numbers);
            return Ok(Some((0..width).map(number).collect()));
        }
    }
    Ok(None)
}

/// The one of an example's `numbers` that is on this `track`. One that `moves` do not read may as
/// well be 0.
fn number_on(moves: &Relation, track: Track, numbers: &[u64]) -> u64 {
    let index = moves.automaton.tracks().binary_search(&track);
    index.map_or(0, |index| numbers[index])
}

/// Keeps only the moves that another of those `left` can follow.
fn trim(left: &mut [Relation], budget: &mut Budget) -> Result<(), Spent> {
    let mut origins = left[0].origins(budget)?;
    for moves in &left[1..] {
        origins = origins.or(&moves.origins(budget)?, budget)?;
    }
    for moves in left {
        *moves = moves.leaving(&origins, budget)?;
    }
    Ok(())
}

/// A measure that some of the moves `left` lower, that none raises, and that cannot fall for ever.
///
/// Each move that is met on the way is kept as a sample, and rules out most measures at no cost.
fn find<'a>(
    measures: &'a [Measure],
    left: &[Relation],
    width: usize,
    budget: &mut Budget,
) -> Result<&'a Measure, NoProof> {
    let mut samples = vec![sample(&left[0], width)?];
    let mut untried = Vec::from_iter(measures);
    'measures: loop {
        untried.retain(|measure| samples.iter().all(|it| rise(measure, it) <= 0));
        // Of those that lower no sample, only plain sums are worth their cost. Were another needed
        // to clear the way for a second measure, a move in that way would turn up as a sample.
        let is_promising = |measure: &&Measure| {
            let is_plain = measure.iter().all(|weight| (0..=1).contains(weight));
            is_plain || samples.iter().any(|it| rise(measure, it) < 0)
        };
        let promising = untried.iter().position(is_promising);
        let measure = untried.remove(promising.ok_or(NoProof::NotShownToEnd)?);
        for moves in left {
            let raising = compare(moves, measure, Ordering::is_gt, budget)?;
            if !raising.automaton.is_empty() {
                samples.push(sample(&raising, width)?);
                continue 'measures;
            }
        }
        if falls_to_a_floor(measure, left, budget)? {
            return Ok(measure);
        }
    }
}

/// Whether some of the moves `left` lower `measure`, and none does from below [`FLOOR`].
fn falls_to_a_floor(
    measure: &Measure,
    left: &[Relation],
    budget: &mut Budget,
) -> Result<bool, Spent> {
    let value = Linear::sum((0..).map(before).zip(measure.iter().copied()));
    let height = value.minus(&Linear::constant(FLOOR)).ok_or(Spent)?;
    let mut falls = false;
    for moves in left {
        let lowering = compare(moves, measure, Ordering::is_lt, budget)?;
        if lowering.automaton.is_empty() {
            continue;
        }
        if value.is_never_negative() {
            return Ok(true);
        }
        let is_below =
            Automaton::linear(moves.automaton.digits(), &height, Ordering::is_lt, budget)?;
        if !lowering.such_that(&is_below, budget)?.automaton.is_empty() {
            return Ok(false);
        }
        falls = true;
    }
    Ok(falls)
}

/// The `moves` for which the rise in `measure`, compared with zero, `passes`.
pub fn compare(
    moves: &Relation,
    measure: &[i64],
    passes: fn(Ordering) -> bool,
    budget: &mut Budget,
) -> Result<Relation, Spent> {
    let terms = |place: usize| {
        [
            (after(place), measure[place]),
            (before(place), -measure[place]),
        ]
    };
    let rise = Linear::sum(moves.places().flat_map(terms));
    let test = Automaton::linear(moves.automaton.digits(), &rise, passes, budget)?;
    moves.such_that(&test, budget)
}

/// One of `moves`, which must not be empty.
fn sample(moves: &Relation, width: usize) -> Result<Change, NoProof> {
    let numbers = moves.automaton.example().ok_or(NoProof::NotShownToEnd)?;
    let number = |track: Track| i128::from(number_on(moves, track, &numbers));
    let change = |place: usize| number(moves.track_after(place)) - number(before(place));
    Ok((0..width).map(change).collect())
}

fn rise(measure: &Measure, change: &Change) -> i128 {
    let terms = measure.iter().zip(change);
    terms.map(|(&weight, more)| i128::from(weight) * more).sum()
}

/// Those to try, the lightest first, since their automata are the smallest.
fn measures(width: usize) -> Vec<Measure> {
    let mut measures = vec![Vec::new()];
    for _ in 0..width {
        let longer = |start: Measure| (-1..=HEAVIEST).map(move |it| [&start[..], &[it]].concat());
        measures = measures.into_iter().flat_map(longer).collect();
    }
    let is_signed = |measure: &Measure| measure.contains(&-1);
    measures.retain(|it| !is_signed(it) || it.iter().all(|&weight| weight <= 1));
    measures.sort_by_key(|it| {
        (
            is_signed(it),
            it.iter().map(|weight| weight.abs()).sum::<i64>(),
        )
    });
    measures
}

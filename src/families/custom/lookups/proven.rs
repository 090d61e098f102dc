//! The table of a game with a proven pattern: its automaton, or a bit for each position.
//!
//! No solver has been to these positions. So a default is tested as it is worked out, and moves are
//! made only within an [`Extent`] where they cannot overflow.

use super::expression::{Scope, Visit};
use super::extent::Extent;
use super::faults::{self, any_up_to, largest_safe};
use super::leap::Leap;
use super::position;
use super::repeats;
use super::tighten::tightened;
use super::verdicts::{Covered, Verdicts};
use super::walk::{MAX_WALKED, Walk};
use crate::codegen::code::{Block, Expr, Items, Lookup, Output, Program, Range, Type};
use crate::codegen::store::{acceptor, column};
use crate::codegen::{Optimize, play};
use crate::families::custom::Custom;
use crate::families::custom::pattern::Pattern;
use crate::families::custom::rules::LARGEST;
use crate::families::custom::solver::Repeats;
use crate::game::Error;
use crate::language;
use crate::text::Joined;

/// A bit for each of more positions than this is not tried against the automaton.
const MAX_BITS: u64 = 1 << 16;

/// A file with a [`Leap`] uses it where some number is past this. Below, trying each move varies more.
const NEAR: u64 = 1000;

/// How far below `up_to` an opening is looked for.
const OPENINGS: usize = 1000;

pub struct Proven<'a> {
    rules: &'a Custom,
    pattern: &'a Pattern,
    optimize: Optimize,
    extent: Extent,
    ranges: Vec<Range>,
    /// Of each number, after one move.
    reach: Vec<Range>,
    position: Items,
    /// From a position's numbers, whether the player to move loses.
    loses: Lookup,
    most_ways: u64,
    leap: Option<Leap>,
}

impl<'a> Proven<'a> {
    /// It only says who wins. For moves, see [`Self::playable`].
    pub fn new(rules: &'a Custom, pattern: &'a Pattern, optimize: Optimize) -> Self {
        let extent = Extent::covered(rules, pattern);
        let ranges = ranges(&extent.0);
        let automaton = acceptor("loses", &pattern.table(), &ranges, optimize);
        let bits = bits(pattern, &extent, optimize);
        let smaller = |a: Lookup, b: Lookup| std::cmp::min_by_key(a, b, |it| size(it, &extent));
        Self {
            rules,
            pattern,
            optimize,
            position: position::parameter(extent.largest().max(rules.up_to.unwrap_or(0))),
            loses: bits.into_iter().fold(automaton, smaller),
            reach: Vec::new(),
            most_ways: 0,
            leap: None,
            extent,
            ranges,
        }
    }

    /// The same table, cut down to the positions whose moves cannot overflow.
    pub fn playable(&self) -> Result<Self, Error> {
        let extent = self.extent.playable(self.rules).ok_or_else(|| {
            Error::in_rules(
                "the moves may overflow 64 bits even at small positions; use smaller constants, \
                 or keep the lengths",
            )
        })?;
        let most_ways = extent.most_ways(self.rules).unwrap_or(LARGEST);
        let reach = ranges(&self.pattern.reach(&extent.0));
        let ranges = ranges(&extent.0);
        let leap = || Leap::new(self.pattern, &ranges, &reach, self.optimize);
        Ok(Self {
            leap: (most_ways > MAX_WALKED).then(leap).flatten(),
            loses: self.loses.clone(),
            most_ways,
            extent,
            ranges,
            reach,
            ..*self
        })
    }

    pub fn ranges(&self) -> &[Range] {
        &self.ranges
    }

    /// The positions that have a move, from `up_to` down in the last number without a default.
    fn openings(&self, up_to: u64) -> impl Iterator<Item = Vec<u64>> {
        let rules = self.rules;
        let with_last = move |last: u64| {
            let number = |place: usize| match place + 1 == rules.fewest() {
                true => last,
                false => up_to,
            };
            rules.fill_chosen(number).ok()
        };
        let all = (0..=up_to).rev().take(OPENINGS).filter_map(with_last);
        all.filter(|at| self.extent.has(at))
    }
}

impl Verdicts for Proven<'_> {
    fn rules(&self) -> &Custom {
        self.rules
    }

    fn position(&self) -> Items {
        self.position
    }

    fn coverage(&self) -> String {
        match self.extent.0.iter().all(|&max| max == u64::MAX) {
            true => "Every position is covered.".to_owned(),
            false => format!(
                "Its numbers may be at most {}.",
                Joined(&self.extent.0, ", ")
            ),
        }
    }

    fn check(&self, b: &mut Block) -> Covered {
        let default = |b: &mut Block, place: usize, before: &[Expr], is_needed| {
            let default = self.rules.numbers[place].default.as_ref();
            let default = default.expect("only a number with a default may be left out");
            b.lazily(is_needed, |b| checked_default(b, default, before), 0.into())
        };
        let numbers = position::read(b, self.rules, self.position, &self.ranges, default);
        Covered {
            outcome: b.bind("winning", self.loses.of(&numbers).not()),
            numbers,
            slot: None,
        }
    }

    /// At `start` if that is covered, and otherwise near `up_to`, at a win if there is one.
    fn opening(&self) -> Result<Vec<u64>, Error> {
        let start = &self.rules.start;
        if self.extent.has(start) {
            return Ok(start.clone());
        }
        let rank = |at: &Vec<u64>| {
            let has_move = self.pattern.moves(at).next().is_some();
            std::cmp::Reverse((has_move, self.pattern.wins(at)))
        };
        play::bound(self.rules.up_to, start)?;
        let openings = self
            .rules
            .up_to
            .into_iter()
            .flat_map(|it| self.openings(it));
        openings.min_by_key(rank).ok_or_else(|| {
            Error::in_rules(&format!(
                "--play has no position to start from; give a `start` or --start whose numbers are \
                 at most {}",
                Joined(&self.extent.0, ", ")
            ))
        })
    }

    fn walk(&self) -> Walk<'_> {
        Walk {
            rules: self.rules,
            moves: self.rules.moves.iter().map(tightened).collect(),
            ranges: &self.ranges,
            reach: &self.reach,
        }
    }

    fn repeats(&self) -> Repeats {
        repeats::proven(self.rules, self.pattern, self.most_ways)
    }

    fn is_best(&self, at: &Covered, next: &[Expr]) -> Expr {
        at.wins().not().or(self.loses.of(next))
    }

    fn best_move(&self, b: &mut Block, at: &Covered, visit: Visit<'_>) {
        self.leap_or(b, at, &true.into(), visit, |b| self.try_moves(b, at, visit));
    }

    fn leap_or(
        &self,
        b: &mut Block,
        at: &Covered,
        wanted: &Expr,
        visit: Visit<'_>,
        walk: impl FnOnce(&mut Block),
    ) {
        let Some(leap) = &self.leap else {
            return walk(b);
        };
        let is_far = at.numbers.iter().map(|number| number.is_above(NEAR));
        let is_far = is_far.fold(false.into(), Expr::or);
        let admit = |b: &mut Block, next: &[Expr]| self.walk().admit(b, next, visit);
        let leap = |b: &mut Block| leap.each_win(b, &at.numbers, &admit);
        b.either(wanted.clone().and(at.wins()).and(is_far), leap, walk);
    }
}

fn ranges(maxima: &[u64]) -> Vec<Range> {
    maxima.iter().map(|&max| (0..=max).into()).collect()
}

/// A bit for each position of `extent`, which is set if it loses. `None` if they are many.
fn bits(pattern: &Pattern, extent: &Extent, optimize: Optimize) -> Option<Lookup> {
    let sides = Vec::from_iter(extent.0.iter().map(|max| max.saturating_add(1)));
    if sides.iter().copied().fold(1, u64::saturating_mul) > MAX_BITS {
        return None;
    }
    let mut positions = vec![Vec::new()];
    for &side in &sides {
        let longer = |start: Vec<u64>| (0..side).map(move |it| [&start[..], &[it]].concat());
        positions = positions.into_iter().flat_map(longer).collect();
    }
    let losing = Vec::from_iter(positions.iter().map(|at| !pattern.wins(at)));
    let stored = column("loses", &losing, optimize);
    Some(Lookup::formula(move |numbers| {
        let digits = numbers.iter().zip(&sides);
        let slot = digits.fold(Expr::from(0), |slot, (number, &side)| slot * side + number);
        stored.at(slot).is(1)
    }))
}

/// The bytes of table that a `lookup` of positions reads.
fn size(lookup: &Lookup, extent: &Extent) -> usize {
    let any = any_up_to(extent.0.iter().copied());
    let body = Block::of(|b| b.give(lookup.of(&any.variables)));
    let mut program = Program::default();
    program.public("", "", Vec::new(), Output::Always(Type::Bool), body);
    program.size()
}

/// The value of a `default`, from the `earlier` numbers. It refuses one that faults or is negative.
fn checked_default(b: &mut Block, default: &language::Expr, earlier: &[Expr]) -> Expr {
    const TOO_LARGE: &str = "a default may overflow here, so give that number";
    let is_safe = |limit: u64| {
        let scope = any_up_to(earlier.iter().map(|number| number.max().min(limit)));
        faults::range(&scope, default).is_some()
    };
    let Some(limit) = largest_safe(LARGEST, is_safe) else {
        b.refuse_if(true.into(), TOO_LARGE);
        return 0.into();
    };
    let read = (0..earlier.len()).filter(|&slot| default.reads(slot));
    let is_too_large = read.map(|slot| earlier[slot].is_above(limit));
    b.refuse_if(is_too_large.fold(false.into(), Expr::or), TOO_LARGE);
    let scope = Scope {
        variables: earlier.iter().map(|it| it.assume_at_most(limit)).collect(),
        ranges: &[],
    };
    faults::refuse_undefined(b, &scope, default);
    let value = scope.value(b, default);
    let value = b.bind("value", value);
    let rule = "a default is negative here, so give that number";
    b.refuse_if(value.is_below(0), rule);
    value.assume_at_least(0)
}

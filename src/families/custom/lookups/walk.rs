//! The code that goes through a covered position's moves.

use std::borrow::Cow;

use super::coverage::Coverage;
use super::expression::{Scope, Visit};
use crate::codegen::code::{Block, Expr, Range};
use crate::families::custom::Custom;
use crate::language::{self, Binary, Move, Values};

/// Where a position may have more ways to move than this, the computer avoids going through them all.
pub const MAX_WALKED: u64 = 1_000_000;

/// A loop that ends at a constant below this is not worth stopping early.
const SHORT: i64 = 64;

const ESCAPES: &str = "a move leaves a position that the table does not cover";

pub struct Walk<'a> {
    pub rules: &'a Custom,
    /// The same moves as those of the rules, in the same order.
    pub moves: Cow<'a, [Move]>,
    /// Of each number, over all covered positions.
    pub ranges: &'a [Range],
    /// The same, over all that one move from them leaves. A move past `ranges` is refused.
    pub reach: &'a [Range],
}

impl<'a> Walk<'a> {
    /// Over the positions of a search, which no move leaves.
    pub fn over(table: &'a Coverage<'a>) -> Self {
        Self {
            rules: table.rules,
            moves: table.rules.moves.as_slice().into(),
            ranges: &table.ranges,
            reach: &table.ranges,
        }
    }

    pub fn scope(&self, numbers: &[Expr]) -> Scope<'_> {
        Scope {
            variables: numbers.to_vec(),
            ranges: self.reach,
        }
    }

    /// Visits what each legal way through the rules leaves, with the index of its rule.
    pub fn each_way(
        &self,
        b: &mut Block,
        numbers: &[Expr],
        visit: &dyn Fn(&mut Block, usize, &[Expr]),
    ) {
        for (index, rule) in self.moves.iter().enumerate() {
            self.scope(numbers).each_way(b, rule, &|b, next| {
                self.admit(b, next, &|b, next| visit(b, index, next));
            });
        }
    }

    /// Whether neither `wins_if` nor `loses_if` ends the game.
    pub fn goes_on(&self, b: &mut Block, numbers: &[Expr]) -> Expr {
        let scope = self.scope(numbers);
        let mut goes_on = Expr::from(true);
        for (_, ending) in self.rules.endings() {
            goes_on = b.lazily(goes_on, |b| scope.test(b, ending).not(), false.into());
        }
        goes_on
    }

    /// Visits the position that a move leaves, or refuses it if it is not covered.
    pub fn admit(&self, b: &mut Block, next: &[Expr], visit: Visit<'_>) {
        let mut covered = Vec::new();
        for (number, &range) in next.iter().zip(self.ranges.iter().cycle()) {
            b.refuse_if(number.is_above(Expr::integer(range.max)), ESCAPES);
            covered.push(number.assume(range));
        }
        visit(b, &covered);
    }
}

/// The same moves as a `rule` that cannot fault, but without the longest runs of illegal ones.
pub fn tightened(rule: &Move) -> Move {
    let mut tight = rule.clone();
    stop_at_piles(&mut tight);
    test_before_loops(&mut tight);
    tight
}

/// A loop whose variable is taken from a number stops at that number. Otherwise a small pile could
/// take for ever, as in `n -= k for k in 1..most`.
fn stop_at_piles(rule: &mut Move) {
    for each in &mut rule.loops {
        let Values::Range(_, last) = &mut each.values else {
            continue;
        };
        let taken = language::Expr::Variable(each.variable.clone());
        let takers = rule.assignments.iter();
        let takers = takers.filter(|it| it.operator == Some(Binary::Subtract) && it.value == taken);
        for pile in takers.map(|it| language::Expr::Variable(it.target.clone())) {
            if *last != pile && !matches!(last, language::Expr::Literal(..SHORT)) {
                *last = language::Expr::Binary(Binary::Min, last.clone().into(), pile.into());
            }
        }
    }
}

/// What no loop can change is tested before them all: a condition such as `side == 0`, or that
/// `passes -= 1` leaves no negative number.
fn test_before_loops(rule: &mut Move) {
    use language::Expr::{Binary as Of, Literal, Variable};
    let Some(first_loop) = rule.loops.first().map(|it| it.variable.slot) else {
        return;
    };
    let is_fixed = |expr: &language::Expr| !expr.reads_from(first_loop);
    for each in &mut rule.loops {
        let mut tests = Vec::new();
        each.conditions
            .iter()
            .for_each(|it| split_ands(it, &mut tests));
        if tests.iter().any(is_fixed) {
            let (fixed, varying) = tests.into_iter().partition::<Vec<_>, _>(is_fixed);
            rule.conditions.extend(fixed);
            each.conditions = varying;
        }
    }
    let results = rule.assignments.iter().map(|it| it.as_expr());
    let may_be_negative =
        results.filter(|it| is_fixed(it) && !matches!(it, Literal(_) | Variable(_)));
    let tests = may_be_negative.map(|it| Of(Binary::AtLeast, it.into(), Literal(0).into()));
    rule.conditions.extend(tests);
}

/// Adds the tests that must all hold for `condition` to.
fn split_ands(condition: &language::Expr, tests: &mut Vec<language::Expr>) {
    match condition {
        language::Expr::Binary(Binary::And, left, right) => {
            split_ands(left, tests);
            split_ands(right, tests);
        }
        _ => tests.push(condition.clone()),
    }
}

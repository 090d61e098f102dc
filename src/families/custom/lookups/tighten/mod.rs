//! Rewrites a rule so that its loops skip long runs of illegal moves.
//!
//! With a pattern, generated code walks its loops at vast positions too. There
//! `n -= k for k in 1..most` would take for ever over a small `n`. A *margin* is what a
//! legal move keeps from being negative: here, `n - k`.

mod line;
#[cfg(test)]
mod tests;

use crate::language::{Binary, Expr, Loop, Move, Values};
use line::{Line, Sum, is_natural};

/// A run of illegal values that is known to be shorter than this is not worth skipping.
const SHORT: i64 = 64;

/// The most results and tests that may bound one loop. Each makes its ends one level deeper.
const MAX_MARGINS: usize = 32;

/// The same moves as a `rule` that cannot fault, in the same order.
pub fn tightened(rule: &Move) -> Move {
    let mut tight = rule.clone();
    let results = Vec::from_iter(rule.assignments.iter().map(|it| it.as_expr()));
    let first_loop = rule.loops.first().map_or(0, |it| it.variable.slot);
    for each in &mut tight.loops {
        let slot = each.variable.slot;
        let of_results = results.iter().filter_map(|it| Line::of(it, slot));
        let margins = of_results.chain(margins_of_tests(each));
        let margins = Vec::from_iter(margins.take(MAX_MARGINS));
        if let Values::Range(first, last) = &mut each.values {
            let floors = margins.iter().filter_map(|it| floor(first, it, first_loop));
            *first = joined(Binary::Max, first, floors);
            let ceilings = margins.iter().filter_map(|it| ceiling(last, it));
            *last = joined(Binary::Min, last, ceilings);
        }
    }
    test_before_loops(&mut tight);
    tight
}

/// One for each inequality that a loop's values must pass.
fn margins_of_tests(each: &Loop) -> Vec<Line> {
    let slot = each.variable.slot;
    let mut margins = Vec::new();
    for test in conjuncts(&each.conditions) {
        match &test {
            Expr::Binary(operator, left, right) => {
                margins.extend(margin(left, *operator, right, slot));
            }
            Expr::Chain(first, links) => {
                let lefts = [&**first].into_iter().chain(links.iter().map(|it| &it.1));
                for (left, (operator, right)) in lefts.zip(links) {
                    margins.extend(margin(left, *operator, right, slot));
                }
            }
            _ => {}
        }
    }
    margins
}

/// What is not negative just where `left` and `right` compare as the `operator` says.
fn margin(left: &Expr, operator: Binary, right: &Expr, slot: usize) -> Option<Line> {
    let (smaller, larger) = match operator {
        Binary::Less | Binary::AtMost => (left, right),
        Binary::Greater | Binary::AtLeast => (right, left),
        _ => return None,
    };
    let is_strict = matches!(operator, Binary::Less | Binary::Greater);
    let mut margin = Line::of(larger, slot)?.minus(Line::of(smaller, slot)?)?;
    margin.base = margin.base.plus(Sum::constant(-i64::from(is_strict)))?;
    Some(margin)
}

/// The least or the greatest of a loop's `end` and some `bounds`, with each written once.
fn joined(pick: Binary, end: &Expr, bounds: impl Iterator<Item = Expr>) -> Expr {
    let mut distinct = Vec::new();
    for bound in bounds {
        if bound != *end && !distinct.contains(&bound) {
            distinct.push(bound);
        }
    }
    let join = |all: Expr, bound: Expr| Expr::Binary(pick, all.into(), bound.into());
    distinct.into_iter().fold(end.clone(), join)
}

/// The last value before a falling `margin` turns negative, in a loop that ends at `last`.
fn ceiling(last: &Expr, margin: &Line) -> Option<Expr> {
    if matches!(last, Expr::Literal(..SHORT)) {
        return None;
    }
    let fall = margin.step.clone().times(-1)?;
    let most = quotient(margin.base.expr(), fall.expr());
    match fall.as_constant() {
        Some(fall) => (fall > 0).then_some(most),
        None => Some(Expr::choice(most, is_positive(fall.expr()), last.clone())),
    }
}

/// The first value at which a rising `margin` is not negative, in a loop that starts at `first`.
fn floor(first: &Expr, margin: &Line, first_loop: usize) -> Option<Expr> {
    let rise = margin.step.as_constant().filter(|&rise| rise > 0)?;
    let is_soon_met = margin.base.least(first_loop) > Some(-SHORT);
    if is_soon_met && is_natural(first, first_loop) {
        return None;
    }
    // Adding all but a whole step makes the division round up.
    let lack = margin.base.clone().times(-1)?;
    let lack = lack.plus(Sum::constant(rise - 1))?;
    Some(quotient(lack.expr(), Expr::Literal(rise)))
}

fn quotient(dividend: Expr, divisor: Expr) -> Expr {
    match divisor {
        Expr::Literal(1) => dividend,
        _ => Expr::Binary(Binary::Divide, dividend.into(), divisor.into()),
    }
}

fn is_positive(value: Expr) -> Expr {
    Expr::Binary(Binary::Greater, value.into(), Expr::Literal(0).into())
}

/// What no loop can change is tested before them all: a condition such as `side == 0`, or that
/// `passes -= 1` leaves no negative number.
fn test_before_loops(rule: &mut Move) {
    let Some(first_loop) = rule.loops.first().map(|it| it.variable.slot) else {
        return;
    };
    let is_fixed = |expr: &Expr| !expr.reads_from(first_loop);
    for each in &mut rule.loops {
        let tests = conjuncts(&each.conditions);
        if tests.iter().any(is_fixed) {
            let (fixed, varying) = tests.into_iter().partition::<Vec<_>, _>(is_fixed);
            rule.conditions.extend(fixed);
            each.conditions = varying;
        }
    }
    let results = rule.assignments.iter().map(|it| it.as_expr());
    let may_be_negative =
        results.filter(|it| is_fixed(it) && !matches!(it, Expr::Literal(_) | Expr::Variable(_)));
    let tests =
        may_be_negative.map(|it| Expr::Binary(Binary::AtLeast, it.into(), Expr::Literal(0).into()));
    rule.conditions.extend(tests);
}

/// The tests that must all hold for the `conditions` to.
fn conjuncts(conditions: &[Expr]) -> Vec<Expr> {
    let mut tests = Vec::new();
    for condition in conditions {
        split_ands(condition, &mut tests);
    }
    tests
}

fn split_ands(condition: &Expr, tests: &mut Vec<Expr>) {
    match condition {
        Expr::Binary(Binary::And, left, right) => {
            split_ands(left, tests);
            split_ands(right, tests);
        }
        _ => tests.push(condition.clone()),
    }
}

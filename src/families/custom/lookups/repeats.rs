//! Which rules may leave a position that another way through the rules has left already.

use std::collections::HashSet;

use crate::codegen::store::Points;
use crate::families::custom::pattern::Pattern;
use crate::families::custom::solver::{self, Repeats};
use crate::families::custom::{Custom, Solution};
use crate::language::{Assignment, Binary, Expr, Loop, Move, Values};

/// The most steps to spend on learning which moves never repeat another: a few seconds' worth.
const SURVEY_STEPS: u64 = 200_000_000;

/// Goes over the moves of all the solved `points`. If they are too many, it assumes the worst.
pub fn surveyed(game: &Solution, points: &Points) -> Repeats {
    let rules = &game.rules;
    let mut repeats = Repeats::none(rules);
    let mut steps = 0;
    // For each slot, the last position that led there.
    let mut sources = vec![0_u32; points.len()];
    for (source, (at, _)) in (1..).zip(game.positions()) {
        let mut ways = 0;
        steps += solver::each_way(rules, &at, |rule, next| {
            let last = std::mem::replace(&mut sources[points.slot(next)], source);
            repeats.by_rule[rule] |= last == source;
            ways += 1;
        });
        repeats.most_ways = repeats.most_ways.max(ways);
        if steps > SURVEY_STEPS {
            return Repeats::worst(rules);
        }
    }
    repeats
}

/// A pattern knows which rules overlap. Whether one repeats itself is read off its text.
pub fn proven(rules: &Custom, pattern: &Pattern, most_ways: u64) -> Repeats {
    let pairs = rules.moves.iter().zip(pattern.overlaps());
    let by_rule = pairs.map(|(rule, &overlaps)| overlaps || !has_distinct_ways(rule));
    Repeats {
        by_rule: by_rule.collect(),
        most_ways,
    }
}

/// Whether each loop plainly has distinct values, and an assignment that shows which it is at.
fn has_distinct_ways(rule: &Move) -> bool {
    rule.loops.iter().all(|each| {
        let shows = |assignment: &Assignment| shows(&assignment.as_expr(), each.variable.slot);
        has_distinct_values(each) && rule.assignments.iter().any(shows)
    })
}

fn has_distinct_values(each: &Loop) -> bool {
    let Values::List(items) = &each.values else {
        return true;
    };
    let literals = items.iter().filter_map(|item| match item {
        Expr::Literal(value) => Some(value),
        _ => None,
    });
    items.len() == 1 || HashSet::<_>::from_iter(literals).len() == items.len()
}

/// Whether the variable in `slot` follows from `expr`, the position and the loops outside it.
fn shows(expr: &Expr, slot: usize) -> bool {
    let is_known = |operand: &Expr| match expr {
        Expr::Binary(Binary::Add | Binary::Subtract, ..) => !operand.reads_from(slot),
        Expr::Binary(Binary::Multiply, ..) => matches!(operand, Expr::Literal(1..)),
        _ => false,
    };
    match expr {
        Expr::Variable(variable) => variable.slot == slot,
        Expr::Binary(_, left, right) => {
            (is_known(left) && shows(right, slot)) || (is_known(right) && shows(left, slot))
        }
        _ => false,
    }
}

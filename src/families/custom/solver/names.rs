//! Finds the author's name for a move, by walking the rules until one makes it.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::cursor::{Cursor, Step, Window, all_hold, assign, slot_count};
use super::nim::Pieces;
use crate::families::custom::Custom;
use crate::families::custom::rules::{MAX_WAYS_TO_NAME, Named, signed};
use crate::language::{Move, Values};

/// One vast loop must not use up all the ways that are tried.
const WINDOW: Window = Window::of_ends(100_000);

/// The name of each of the `moves` from `position`, by the first named rule that makes it. A move
/// is what it leaves: a position, or the pieces of a pile in ascending order.
pub fn name_moves(rules: &Custom, position: &[u64], moves: &[Vec<u64>]) -> Vec<Option<String>> {
    let mut names = vec![None; moves.len()];
    let mut unnamed: HashMap<&Vec<u64>, usize> = moves.iter().zip(0..).collect();
    each_named_way(rules, position, |rule, slots, pieces| {
        if let Some(index) = unnamed.remove(&pieces.sorted()) {
            names[index] = filled(rules, rule, slots);
        }
        match unnamed.is_empty() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    for (next, index) in unnamed {
        let name = |rule: &Move| filled(rules, rule, &aim(rule, position, next)?);
        names[index] = rules.moves.iter().find_map(name);
    }
    names
}

/// The first two moves from `position` to which any rule gives this `name`, in capitals or not.
pub fn moves_called(rules: &Custom, position: &[u64], name: &str) -> Vec<Vec<u64>> {
    let name = name.to_lowercase();
    let mut meant = Vec::new();
    each_named_way(rules, position, |rule, slots, pieces| {
        let is_meant = filled(rules, rule, slots).is_some_and(|it| it.to_lowercase() == name);
        if is_meant && !meant.contains(&pieces.sorted()) {
            meant.push(pieces.sorted());
        }
        match meant.len() {
            2 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    });
    meant
}

/// Visits each legal way through a rule that has a name, with its slots and what it leaves.
fn each_named_way(
    rules: &Custom,
    position: &[u64],
    mut visit: impl FnMut(&Move, &[i64], &Pieces) -> ControlFlow<()>,
) {
    if !rules.has_named_moves() {
        return;
    }
    let mut slots = vec![0; slot_count(rules)];
    slots[..position.len()].copy_from_slice(bytemuck::cast_slice(position));
    let mut cursor = Cursor::default();
    let mut pieces = Pieces::new(rules);
    for _ in 0..MAX_WAYS_TO_NAME {
        match pieces.step_through(WINDOW, &mut cursor, rules, &mut slots) {
            Ok(Step::Move) => {}
            Ok(Step::Nothing) => continue,
            Ok(Step::End) | Err(_) => return,
        }
        let rule = &rules.moves[cursor.rule()];
        if rule.name.is_none() {
            continue;
        }
        if let ControlFlow::Break(()) = visit(rule, &slots, &pieces) {
            return;
        }
    }
}

/// The slots with which a `rule` of one range leaves `next`, if that can be told without a walk.
///
/// It takes the result for a straight line in the loop's variable, and then tries that guess.
fn aim(rule: &Move, position: &[u64], next: &[u64]) -> Option<Vec<i64>> {
    let [only] = &rule.loops[..] else {
        return None;
    };
    let Values::Range(first, last) = &only.values else {
        return None;
    };
    let position = signed(position);
    let next = signed(next);
    let first = first.value(&position).ok()?;
    let last = last.value(&position).ok()?;
    let with = |value: i64| [&position[..], &[value]].concat();
    let guess = rule.assignments.iter().find_map(|assignment| {
        let result = |value: i64| assignment.result(&with(value)).ok();
        let step = result(first.checked_add(1)?)?.checked_sub(result(first)?)?;
        let distance = next[assignment.target.slot].checked_sub(result(first)?)?;
        first.checked_add(distance.checked_div(step)?)
    });
    let slots = with(guess.filter(|it| (first..=last).contains(it))?);
    let mut made = position.clone();
    let is_legal = all_hold(&rule.conditions, &slots).ok()?
        && all_hold(&only.conditions, &slots).ok()?
        && assign(&rule.assignments, &slots, &mut made).ok()?;
    (is_legal && rule.other_pieces.is_empty() && made == next).then_some(slots)
}

/// The name of a `rule`, if it has one, with the values in `slots`.
fn filled(rules: &Custom, rule: &Move, slots: &[i64]) -> Option<String> {
    let parts = rules.name_of(rule)?.into_iter().map(|part| match part {
        Named::Text(text) => text.to_owned(),
        Named::Value(slot) => slots[slot].to_string(),
    });
    Some(parts.collect())
}

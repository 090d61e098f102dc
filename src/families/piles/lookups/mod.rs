//! The lookups of a game on several piles.

mod custom;
mod play;
mod steps;
mod values;

use crate::codegen::code::{Block, Expr, Output, Parameter, Program, Span, Type};
use crate::codegen::play::bound;
use crate::codegen::{Language, Options, lookups};
use crate::families::piles::{Cuts, Solution};
use crate::game::{Error, Stuck};
use steps::{Body, Parts, Pile, Steps, Sum};
use values::ValueTable;

/// About the size of the table, found without building it.
pub fn least_size(solution: &Solution) -> usize {
    match solution.custom() {
        Some(values) => custom::least_size(values),
        None => values::least_size(solution),
    }
}

pub fn describe(
    solution: &Solution,
    options: &Options,
    program: &mut Program,
) -> Result<(), Error> {
    if let Some(values) = solution.custom() {
        return custom::describe(solution, values, options, program);
    }
    let rules = &solution.rules;
    let largest = rules.largest_pile();
    let values = ValueTable::new(solution, options.optimize);
    let steps = values.steps(solution, "values_of", largest);
    let limit = match rules.up_to {
        Some(up_to) => format!("\nA pile is at most {up_to}."),
        None => String::new(),
    };
    add_nim_value(&steps, &limit, program);
    if options.opponent {
        add_wins(&steps, &limit, options.language, program);
        add_best_move(&steps, &limit, options.language, program);
    }
    if options.play {
        let bound = bound(rules.up_to, &rules.start)?;
        let name = match bound == largest {
            true => "values_of",
            false => "values_in_play",
        };
        play::describe(&values.steps(solution, name, bound), options, program);
    }
    Ok(())
}

/// `limit` ends the documentation.
fn add_nim_value(steps: &Steps<'_>, limit: &str, program: &mut Program) {
    let mut b = Block::default();
    let pile = lookups::pile(&mut b, steps.largest);
    steps.check_covered(&mut b, &pile);
    b.give(steps.value.at(pile));
    let ty = match steps.largest_value <= i32::MAX as u64 {
        true => Type::U32,
        false => Type::U64,
    };
    let docs = format!("The nim value of a pile of `n`.{limit}");
    let parameters = vec![Parameter::any("n", Type::U64)];
    program.public("nim_value", &docs, parameters, Output::OrMinusOne(ty), b);
}

fn add_wins(steps: &Steps<'_>, limit: &str, language: Language, program: &mut Program) {
    let piles = steps.piles();
    let mut b = Block::default();
    let sum = b.check(language, piles, |b| steps.sum(b, piles));
    b.give(steps.wins(&sum));
    let docs =
        format!("Whether the player to move wins with these piles, or has already won.{limit}");
    let parameters = vec![Parameter::Items(piles)];
    program.public("wins", &docs, parameters, Output::OrZero(Type::Bool), b);
}

fn add_best_move(steps: &Steps<'_>, limit: &str, language: Language, program: &mut Program) {
    let piles = steps.piles();
    let mut b = Block::default();
    let sum = b.check(language, piles, |b| steps.sum(b, piles));
    best_move(steps, &mut b, &sum);
    let docs = cut_docs(language) + limit;
    let parameters = vec![Parameter::Items(piles)];
    program.public("best_move", &docs, parameters, Output::Move(piles.ty), b);
}

/// The documentation of a `best_move` that gives two leaves.
fn cut_docs(language: Language) -> String {
    let if_stuck = match language.is_script() {
        true => "If no pile has a move, there is no result.",
        false => "At least one pile must have a move.",
    };
    format!(
        "A move that wins, or else the first legal move: the index of a pile, and two `leaves`.\n\
         The first is the pile's new size. The second is a pile that splits off, or 0.\n{if_stuck}"
    )
}

fn best_move(steps: &Steps<'_>, b: &mut Block, sum: &Sum) {
    b.comment("Attempt 0 looks for a move that wins. Attempt 1 takes any move.");
    b.for_each("attempt", Span::below(0, 2), |b, attempt| {
        steps.each_pile(b, sum, |b, pile| give_move(steps, b, pile, attempt.is(1)));
    });
    b.give_nothing();
}

/// Returns a move in `pile` that wins, or its first move if `any_will_do`. It may find none.
fn give_move(steps: &Steps<'_>, b: &mut Block, pile: &Pile, any_will_do: Expr) {
    let Pile {
        index,
        size,
        value,
        target,
    } = pile;
    let rules = &steps.solution.rules;
    let give = |b: &mut Block, parts: Parts| {
        b.give_parts(vec![index.clone(), parts.larger, parts.smaller]);
    };
    if rules.cuts == Cuts::Nim {
        b.when(target.is_below(value), |b| {
            give(b, Parts::whole(target.clone()))
        });
        let one_less = Parts::whole(size.unchecked_sub(1));
        return b.when(any_will_do.and(size.is_above(0)), |b| give(b, one_less));
    }
    let may_win = match rules.stuck {
        // Where the last move loses, a winner may have to raise a value.
        Stuck::Wins => target.is_not(value),
        _ => target.is_below(value),
    };
    let cap = steps.solution.largest_split();
    b.when(any_will_do.clone().or(may_win), |b| {
        steps.each_take(b, size, cap, Body::Short, |b, take| {
            steps.each_split(b, take, |b, parts| {
                let wins = steps.value_of(&parts).is(target);
                b.when(any_will_do.clone().or(wins), |b| give(b, parts));
            });
        });
    });
}

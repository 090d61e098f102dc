//! The lookups of a game on several piles.

mod play;
mod steps;
mod values;

use crate::codegen::code::{Block, Expr, Items, Output, Parameter, Program, Span, Type};
use crate::codegen::play::bound;
use crate::codegen::{Language, Options, lookups};
use crate::families::piles::{Cuts, Solution};
use crate::game::{Error, Stuck};
use steps::{Body, Parts, Pile, Steps, Sum};
use values::NimValues;
pub use values::least_size;

pub fn describe(
    solution: &Solution,
    options: &Options,
    program: &mut Program,
) -> Result<(), Error> {
    let rules = &solution.rules;
    let largest = rules.largest_pile();
    let values = NimValues::new(solution, options.optimize);
    let steps = values.steps(solution, "values_of", largest);
    let limit = match rules.up_to {
        Some(up_to) => format!("\nA pile is at most {up_to}."),
        None => String::new(),
    };
    add_nim_value(&steps, &limit, program);
    if options.opponent {
        add_opponent(&steps, &limit, options.language, program);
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
    b.give(steps.value.at(pile));
    let ty = match steps.largest_value <= i32::MAX as u64 {
        true => Type::U32,
        false => Type::U64,
    };
    let docs = format!("The nim value of a pile of `n`.{limit}");
    let parameters = vec![Parameter::any("n", Type::U64)];
    program.public("nim_value", &docs, parameters, Output::OrMinusOne(ty), b);
}

fn add_opponent(steps: &Steps<'_>, limit: &str, language: Language, program: &mut Program) {
    let piles = Items {
        name: "piles",
        ty: Type::holding(0..=steps.largest),
        len: "count",
    };
    let mut add = |name, docs: &str, output, fill: &dyn Fn(&mut Block, &Sum)| {
        let mut b = Block::default();
        let sum = b.check(language, piles, |b| steps.sum(b, piles));
        fill(&mut b, &sum);
        let parameters = vec![Parameter::Items(piles)];
        program.public(name, &format!("{docs}{limit}"), parameters, output, b);
    };
    let docs = "Whether the player to move wins with these piles, or has already won.";
    add("wins", docs, Output::OrZero(Type::Bool), &|b, sum| {
        b.give(steps.wins(sum))
    });

    let if_stuck = match language.is_script() {
        true => "If no pile has a move, there is no result.",
        false => "At least one pile must have a move.",
    };
    let docs = format!(
        "A move that wins, or else the first legal move: the index of a pile, and two `leaves`.\n\
         The first is the pile's new size. The second is a pile that splits off, or 0.\n{if_stuck}"
    );
    add("best_move", &docs, Output::Move(piles.ty), &|b, sum| {
        best_move(steps, b, sum)
    });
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

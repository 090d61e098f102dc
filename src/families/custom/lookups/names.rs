//! `move_name`, with which a script gives the author's name for a move.

use super::ways::Ways;
use crate::codegen::code::{Block, Expr, Items, Output, Parameter, Program, Said, Statement};
use crate::families::custom::rules::{MAX_WAYS_TO_NAME, Named};

/// Adds the function. `fill` writes its body, and gets the parameter that holds what the move leaves.
/// Any `more` parameters come after that.
pub fn add_move_name(
    program: &mut Program,
    position: Items,
    more: Vec<Parameter>,
    docs: &str,
    fill: impl FnOnce(&mut Block, Items),
) {
    let after = Items {
        name: "after",
        len: "after_count",
        ..position
    };
    let mut b = Block::default();
    fill(&mut b, after);
    b.give_nothing();
    let docs = format!(
        "The name of the move that leaves `after`, which is one of `moves`.\n\
         If no rule with a name makes that move, there is no result.\n{docs}"
    );
    let mut parameters = vec![Parameter::Items(position), Parameter::Items(after)];
    parameters.extend(more);
    program.public("move_name", &docs, parameters, Output::Text, b);
}

impl Ways<'_> {
    /// Returns the name of the first named way from these `numbers` whose result `is_meant`.
    /// With the variable `skip`, it first passes over so many.
    pub fn give_name(
        &self,
        b: &mut Block,
        numbers: &[Expr],
        skip: Option<&Expr>,
        is_meant: &dyn Fn(&[Expr]) -> Expr,
    ) {
        let walk = &self.walk;
        let are_many = self.repeats.most_ways > MAX_WAYS_TO_NAME;
        let tried = are_many.then(|| b.variable("tried", 0, 0..=MAX_WAYS_TO_NAME));
        for rule in walk.moves.iter() {
            let Some(name) = walk.rules.name_of(rule) else {
                continue;
            };
            walk.scope(numbers).each_trial(b, rule, &|b, scope| {
                if let Some(tried) = &tried {
                    b.when(tried.is(MAX_WAYS_TO_NAME), Block::give_nothing);
                    b.set(tried, tried + 1);
                }
                scope.make(b, rule, &|b, next| {
                    let give = |b: &mut Block| b.push(say(&name, &scope.variables));
                    b.when(is_meant(next), |b| match skip {
                        None => give(b),
                        Some(skip) => {
                            b.either(skip.is(0), give, |b| b.set(skip, skip.unchecked_sub(1)))
                        }
                    });
                });
            });
        }
    }
}

fn say(name: &[Named<'_>], variables: &[Expr]) -> Statement {
    let pieces = name.iter().map(|part| match *part {
        Named::Text(text) => Said::Text(text.to_owned()),
        Named::Value(slot) => Said::Number(variables[slot].clone()),
    });
    Statement::Say(pieces.collect())
}

//! The lookups of a custom game.

mod best_move;
mod coverage;
mod defaults;
mod expression;
mod functions;
mod outcomes;
mod play;
mod ways;

use super::Solution;
use crate::codegen::Options;
use crate::codegen::code::{Block, Expr, Output, Parameter, Program, Statement, Successor, Type};
use crate::game::Error;
pub use coverage::{Coverage, Storage};
use outcomes::{Extent, Outcomes};
pub use ways::{Way, Ways};

pub fn describe(game: &Solution, options: &Options, program: &mut Program) -> Result<(), Error> {
    let table = Outcomes::new(game, options)?;
    let position = table.coverage.position;
    let check = |b: &mut Block| b.check(options.language, position, |b| table.check(b));
    let mut add = |name: &str, summary: &str, output: Output, body: Block| {
        let docs = format!("{summary}\n{}", table.docs());
        program.public(name, &docs, vec![Parameter::Items(position)], output, body);
    };
    let is_script = options.language.is_script();

    let mut b = Block::default();
    let at = check(&mut b);
    b.give(at.wins());
    let summary = "Whether the player to move wins with best play, or has already won.";
    add("wins", summary, Output::OrMinusOne(Type::Bool), b);

    let mut b = Block::default();
    let at = check(&mut b);
    if let Some(slot) = &at.slot {
        let next = best_move::next(&mut b, &table, &at.numbers, slot, options.optimize);
        give(&mut b, &next, position.ty);
        let summary = match is_script {
            true => {
                "The position that the fastest win leaves, or else the slowest loss.\n\
                 If the game is over, there is no result."
            }
            false => {
                "Writes the position that the fastest win leaves, or else the slowest loss, to `next`.\n\
                 It gives its length, or 0 if the game is over."
            }
        };
        add("best_move", summary, Output::Position(position.ty), b);
    }

    if options.play {
        let mut b = Block::default();
        let at = check(&mut b);
        give(&mut b, &at.numbers, position.ty);
        let summary = match is_script {
            true => "The position with its defaults.",
            false => "Writes the position with its defaults to `next`, and gives its length.",
        };
        add("with_defaults", summary, Output::Position(position.ty), b);
        play::describe(&table, options, program);
    }
    Ok(())
}

/// About the size of a table with `bits` for each position, found without building it.
pub fn least_size(game: &Solution, bits: u64) -> usize {
    Extent::of(game).bounds.least_size(bits)
}

/// Returns a position of these `numbers`.
fn give(b: &mut Block, numbers: &[Expr], ty: Type) {
    let numbers = numbers.iter().map(|number| number.to(ty)).collect();
    b.push(Statement::Forward(Successor::Numbers(numbers)));
}

//! The lookups of a custom game, over a table of [`outcomes`] from a search or a [`proven`] pattern.

mod best_move;
mod coverage;
mod defaults;
mod expression;
mod extent;
mod faults;
mod functions;
mod leap;
mod names;
mod outcomes;
mod play;
mod position;
mod proven;
mod repeats;
mod tighten;
mod verdicts;
mod walk;
mod ways;

use super::Solution;
use crate::codegen::code::{Block, Expr, Output, Parameter, Program, Statement, Successor, Type};
use crate::codegen::{Language, Options};
use crate::game::Error;
pub use coverage::{Coverage, Storage};
pub use extent::Extent;
pub use names::add_move_name;
use outcomes::{Census, Outcomes};
use proven::Proven;
use verdicts::{Covered, Verdicts};
pub use ways::{Way, Ways};

pub fn describe(game: &Solution, options: &Options, program: &mut Program) -> Result<(), Error> {
    let Some(pattern) = game.pattern() else {
        let table = Outcomes::new(game, options)?;
        add_wins(&table, program, |b| check(b, &table, options));
        return add_moves(&table, options, program);
    };
    let table = Proven::new(&game.rules, pattern, options.optimize);
    if !options.opponent && !options.play {
        add_wins(&table, program, |b| table.check(b));
        return Ok(());
    }
    // Who wins is known even where the moves could overflow.
    let playable = table.playable()?;
    match playable.ranges() == table.ranges() {
        true => add_wins(&table, program, |b| check(b, &table, options)),
        false => add_wins(&table, program, |b| table.check(b)),
    }
    if options.language == Language::Html {
        add_passes_tests(&playable, options, program);
    }
    add_moves(&playable, options, program)
}

/// About the size of a table with `bits` for each position, found without building it.
pub fn least_size(game: &Solution, bits: u64) -> usize {
    match game.pattern() {
        Some(_) => 0,
        None => Census::of(game).bounds.least_size(bits),
    }
}

fn check(b: &mut Block, table: &impl Verdicts, options: &Options) -> Covered {
    b.check(options.language, table.position(), |b| table.check(b))
}

fn add_wins(
    table: &impl Verdicts,
    program: &mut Program,
    check: impl FnOnce(&mut Block) -> Covered,
) {
    let mut b = Block::default();
    let at = check(&mut b);
    b.give(at.wins());
    let summary = "Whether the player to move wins with best play, or has already won.";
    let output = Output::OrMinusOne(Type::Bool);
    add(table, program, "wins", summary, output, b);
}

/// With it, a page says why a game is over.
fn add_passes_tests(table: &impl Verdicts, options: &Options, program: &mut Program) {
    let mut b = Block::default();
    let at = check(&mut b, table, options);
    let goes_on = table.walk().goes_on(&mut b, &at.numbers);
    b.give(goes_on);
    let summary = "Whether neither of the rules' conditions ends the game.";
    let output = Output::OrMinusOne(Type::Bool);
    add(table, program, "passes_tests", summary, output, b);
}

/// Adds the functions of `--opponent` and `--play`.
fn add_moves(table: &impl Verdicts, options: &Options, program: &mut Program) -> Result<(), Error> {
    let ty = table.position().ty;
    let output = Output::Position(ty);
    let is_script = options.language.is_script();
    if options.opponent {
        let mut b = Block::default();
        let at = check(&mut b, table, options);
        table.best_move(&mut b, &at, &|b, next| give(b, next, ty));
        b.give_nothing();
        let best = match table.rules().lengths {
            true => "the fastest win leaves, or else the slowest loss",
            false => "a winning move leaves, or else the first legal one",
        };
        let summary = match is_script {
            true => format!("The position that {best}.\nIf the game is over, there is no result."),
            false => format!(
                "Writes the position that {best}, to `next`.\n\
                 It gives its length, or 0 if the game is over."
            ),
        };
        add(table, program, "best_move", &summary, output, b);
    }
    if options.play {
        let mut b = Block::default();
        let at = check(&mut b, table, options);
        give(&mut b, &at.numbers, ty);
        let summary = match is_script {
            true => "The position with its defaults.",
            false => "Writes the position with its defaults to `next`, and gives its length.",
        };
        add(table, program, "with_defaults", summary, output, b);
        play::describe(table, options, program)?;
    }
    Ok(())
}

/// Adds a function of a position.
fn add(
    table: &impl Verdicts,
    program: &mut Program,
    name: &str,
    summary: &str,
    output: Output,
    body: Block,
) {
    let docs = format!("{summary}\n{}", table.docs());
    let parameters = vec![Parameter::Items(table.position())];
    program.public(name, &docs, parameters, output, body);
}

/// Returns a position of these `numbers`.
fn give(b: &mut Block, numbers: &[Expr], ty: Type) {
    let numbers = numbers.iter().map(|number| number.to(ty)).collect();
    b.push(Statement::Forward(Successor::Numbers(numbers)));
}

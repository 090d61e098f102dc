//! The lookups of a custom game.

mod expression;
mod functions;
mod play;
mod table;

use std::collections::BTreeMap;

use super::Solution;
use crate::codegen::code::{Block, Expr, Output, Parameter, Position, Program, Statement, Type};
use crate::codegen::store::column;
use crate::codegen::{MAX_TABLE, Optimize, Options};
use crate::game::{Error, Game};
use table::Table;

pub fn describe(game: &Solution, options: &Options, program: &mut Program) -> Result<(), Error> {
    // About the bits that a position's length and its best move add.
    let bits = 1 + 6 * u64::from(options.play) + 6 * u64::from(options.opponent);
    if bits > 1 {
        Error::unless_small(least_size(game, bits), MAX_TABLE)?;
    }
    let table = Table::new(game, options, bits);
    let mut add = |name: &str, summary: &str, output: Output, body: Block| {
        let (docs, position) = (format!("{summary}\n{}", table.docs()), table.position);
        program.public(name, &docs, vec![Parameter::Items(position)], output, body);
    };
    let body = Block::of(|b| {
        let at = table.check(b);
        b.give(at.wins());
    });
    let summary = "Whether the player to move wins with best play, or has already won.";
    add("wins", summary, Output::OrMinusOne(Type::Bool), body);

    let gives = |what: &str| match options.language.is_script() {
        true => format!("The position {}.", what.trim_end_matches(',')),
        false => format!("Writes the position {what} to `next`,\nand gives its length."),
    };
    let output = Output::Position(table.position.ty);
    if options.opponent {
        let over = match options.language.is_script() {
            true => "\nIf the game is over, there is no result.",
            false => " If the game is over, it gives 0.",
        };
        let summary = gives("that the fastest win leaves, or else the slowest loss,") + over;
        let body = Block::of(|b| best_move(&table, options.optimize, b));
        add("best_move", &summary, output, body);
    }
    if options.play {
        let body = Block::of(|b| {
            let at = table.check(b);
            give(b, &at.numbers, table.position.ty);
        });
        add("with_defaults", &gives("with its defaults"), output, body);
        play::describe(&table, options, program);
    }
    Ok(())
}

/// About the size of a table with `bits` for each position, found without building it.
pub fn least_size(game: &Solution, bits: u64) -> usize {
    let [array, hash] = table::bounds(game).costs(bits);
    usize::try_from(array.min(hash) / 8).unwrap_or(usize::MAX)
}

/// A move is stored as its place in a list of the changes that any best move makes, which is short.
fn best_move(table: &Table<'_>, optimize: Optimize, b: &mut Block) {
    // The first changes nothing, and stands for no move.
    let width = table.ranges.len();
    let (mut places, mut changes) = (vec![0; table.points.len()], BTreeMap::new());
    changes.insert(vec![0; width], 0);
    for (at, _) in table.game.positions() {
        if let Some(next) = table.game.best_move(&at) {
            let change = next.iter().zip(&at).map(|(&a, &b)| a as i64 - b as i64);
            let unused = changes.len() as u32;
            places[table.points.slot(&at)] = *changes.entry(change.collect()).or_insert(unused);
        }
    }
    let at = table.check(b);
    let place = b.bind("change", column("changes", &places, optimize).at(&at.slot));
    b.when(place.is(0), |b| b.give_parts(Vec::new()));
    let next = at.numbers.iter().enumerate().map(|(index, number)| {
        let [rise, fall] = [("rises", 1), ("falls", -1)].map(|(name, sign): (_, i64)| {
            let mut amounts = vec![0; changes.len()];
            for (change, &place) in &changes {
                amounts[place as usize] = (change[index] * sign).max(0) as u64;
            }
            column(&format!("{name}{index}"), &amounts, optimize).at(&place)
        });
        let (range, risen) = (table.ranges[index], number + rise);
        risen.assume(range).unchecked_sub(fall).assume(range)
    });
    give(b, &Vec::from_iter(next), table.position.ty);
}

/// Returns a position of these `numbers`.
fn give(b: &mut Block, numbers: &[Expr], ty: Type) {
    let numbers = numbers.iter().map(|number| number.to(ty)).collect();
    b.push(Statement::Forward(Position::Numbers(numbers)));
}

//! Any rules as a page: their family picks a board and a bound, and the table becomes a module.

use super::{Error, Optimize, Options, Rules, Table};
use crate::families::{AnyRules, Family, OnPage, with_family};
#[cfg(feature = "cli")]
use crate::format::{Draft, Origin, Value};
use crate::game::{Game, Progress};
use crate::page::board::Board;
use crate::page::{self, Page};

/// Reads rules for a page. Some, such as the squares, are valid only with a bound: they get the
/// least round one that will do.
#[cfg(feature = "cli")]
pub fn read_rules(draft: &Draft) -> Result<Rules, Error> {
    let bounded = |digits| {
        let mut draft = draft.clone();
        draft.set(
            "up_to",
            Origin::Code,
            Value::Integer(10_u32.pow(digits).into()),
        );
        Rules::from_draft(&draft).ok()
    };
    Rules::from_draft(draft).or_else(|error| match draft.get("up_to") {
        None => (3..=6).find_map(bounded).ok_or(error),
        Some(_) => Err(error),
    })
}

/// The whole page. It solves `rules` itself, since it may give them another bound.
pub fn write(rules: &Rules, progress: Progress<'_>) -> Result<String, Error> {
    let unsolved = rules.solution();
    let (game, board) = with_family!(&unsolved, |game| {
        let OnPage { rules, board } = game.board()?;
        (AnyRules::from(rules), board)
    });
    let name = with_family!(&unsolved, |game| game.name());
    let in_words = with_family!(&unsolved, |game| game.in_words());
    let table = Table::new(
        Rules {
            game,
            ..rules.clone()
        },
        progress,
    )?;
    let module = table.source(&Options::js().play(true).optimize(Optimize::Size))?;
    Ok(page::write(&Page {
        title: rules.title().or(board.title).unwrap_or(&name),
        description: rules.description().unwrap_or(&in_words),
        board: &board,
        start: start(&board, &table),
        module: &module,
    }))
}

fn start<'a>(board: &'a Board, table: &Table) -> &'a [u64] {
    let is_won = |start: &&Vec<u64>| {
        with_family!(&*table.solution, |game| game
            .check(start)
            .is_ok_and(|at| game.worth(&at).wins()))
    };
    board.starts.iter().find(is_won).unwrap_or(&board.starts[0])
}

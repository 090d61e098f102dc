//! Any rules as a page: their family picks a board and a bound, and the table becomes a module.

use super::{Error, Optimize, Options, Rules, Table, catalogue, source};
use crate::codegen::MAX_TABLE;
use crate::families::{AnyRules, Family, OnPage, with_family};
#[cfg(feature = "cli")]
use crate::format::{Draft, Origin, Value};
use crate::game::Progress;
use crate::game::wording::Wordings;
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
pub fn write(rules: &Rules, options: &Options, progress: Progress<'_>) -> Result<String, Error> {
    let catalogue = catalogue::choose(rules.language.as_deref(), options.catalogue.as_deref())?;
    let unsolved = rules.solution();
    let (game, board) = with_family!(&unsolved, |game| {
        let OnPage { rules, board } = game.board()?;
        (AnyRules::from(rules), board)
    });
    let table = Table::new(Rules::bare(game), progress)?;
    let start = with_family!(&*table.solution, |game| start(&**game, &board.starts))?;
    let playing = Options::html().play(true).optimize(Optimize::Size);
    let module = source::write(&table, &playing, MAX_TABLE)?;
    Ok(page::write(&Page {
        title: rules.title(),
        description: rules.description(),
        names: &with_family!(&unsolved, |game| game.vocabulary()).numbers,
        wordings: rules.wordings.as_deref().unwrap_or(&Wordings::default()),
        catalogue: &catalogue,
        board: &board,
        start,
        module: &module,
    }))
}

/// Of the `starts` that have a move, the first that the opening player wins, or else the first.
fn start<'a>(game: &impl Family, starts: &'a [Vec<u64>]) -> Result<&'a [u64], Error> {
    // A count's start is no whole position until the page adds the seats. It always has a move.
    let position = |start: &[u64]| game.check(start).ok();
    let is_over =
        |start: &[u64]| position(start).is_some_and(|at| game.moves(&at).next().is_none());
    let is_won = |start: &&[u64]| position(start).is_some_and(|at| game.worth(&at).wins());
    let playable = starts
        .iter()
        .map(Vec::as_slice)
        .filter(|start| !is_over(start));
    let chosen = playable
        .clone()
        .find(is_won)
        .or_else(|| playable.clone().next());
    chosen.ok_or_else(|| Error::Rules {
        line: None,
        message: "the page would open on a game that is already over; give a `start` or --start \
                  that has a move, and an `up_to` that covers it"
            .to_owned(),
    })
}

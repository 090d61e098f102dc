//! Any rules as a page: their family picks a board and a bound, and the table becomes a module.

use super::{Error, Optimize, Options, Rules, Table, catalogue, source};
use crate::codegen::MAX_TABLE;
use crate::families::{AnyRules, Family, OnPage, with_family};
#[cfg(feature = "cli")]
use crate::format::{Draft, Origin, Value};
use crate::game::Progress;
use crate::game::wording::Wordings;
use crate::page::catalogue::Catalogue;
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
    let OnPage { rules: game, board } =
        with_family!(&unsolved, |game| translated(&**game, &catalogue))?;
    let table = Table::new(Rules::bare(game), progress)?;
    let start = with_family!(&*table.solution, |game| start(&**game, &board.starts));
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

/// The `game` made ready for a page, with the names of its moves in the page's language.
fn translated<F>(game: &F, catalogue: &Catalogue) -> Result<OnPage<AnyRules>, Error>
where
    F: Family<Rules: Into<AnyRules>>,
{
    let OnPage { mut rules, board } = game.board()?;
    for name in F::names_of_moves(&mut rules) {
        *name = catalogue.translate(name).to_owned();
    }
    let rules = rules.into();
    Ok(OnPage { rules, board })
}

/// The first of the `starts` that has a move and wins, or else has a move. Failing that it is the
/// first of all, and the page asks for another.
fn start<'a>(game: &impl Family, starts: &'a [Vec<u64>]) -> &'a [u64] {
    let faults = |start: &&Vec<u64>| match game.check(start) {
        Ok(at) => [game.is_over(&at), !game.worth(&at).wins()],
        // A count's start is no whole position until the page adds the seats. It always has a move.
        Err(_) => [false, true],
    };
    starts.iter().min_by_key(faults).map_or(&[], Vec::as_slice)
}

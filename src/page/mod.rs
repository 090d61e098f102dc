//! A game as one HTML file: its JavaScript module, inside a page that knows no game's rules.

pub mod board;

use crate::families::{Family, with_family};
use crate::game::{Game, Progress};
#[cfg(feature = "cli")]
use crate::generate::rules::{Draft, Origin, Value};
use crate::generate::{Error, Optimize, Options, Rules, Table};
use board::{Board, Layout};

const STYLES: [&str; 2] = [
    include_str!("style/page.css"),
    include_str!("style/boards.css"),
];

/// Each comes after those that it imports. A page on a disk cannot import, so they become one.
const SCRIPTS: [&str; 15] = [
    include_str!("script/words.js"),
    include_str!("script/dom.js"),
    include_str!("script/focus.js"),
    include_str!("script/match.js"),
    include_str!("script/settings.js"),
    include_str!("script/form.js"),
    include_str!("script/status.js"),
    include_str!("script/hints.js"),
    include_str!("script/controls.js"),
    include_str!("script/boards/pile.js"),
    include_str!("script/boards/piles.js"),
    include_str!("script/boards/pins.js"),
    include_str!("script/boards/line.js"),
    include_str!("script/boards/rows.js"),
    include_str!("script/main.js"),
];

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
    let unsolved = rules.game.clone().solution();
    let (board, name, in_words) = with_family!(&unsolved, |game| (
        game.board()?,
        game.name(),
        game.in_words()
    ));
    let bounded = Rules {
        game: board.rules.clone(),
        ..rules.clone()
    };
    let table = Table::new(bounded, progress)?;
    let module = table.source(&Options::js().play(true).optimize(Optimize::Size))?;
    let extra = match board.layout {
        Layout::Pile { .. } | Layout::Keypad { .. } => "",
        Layout::Piles { .. } | Layout::Pins => ", nimValue",
        Layout::Line { .. } => ", losingChanceAfter",
        Layout::Rows { .. } => ", withDefaults",
    };
    let solver = format!("{module}\nglobalThis.solver = {{ moves, outcome, choose{extra} }};\n");

    // The odd pieces of the template are names, between braces.
    let mut pieces = include_str!("page.html").split(['{', '}']);
    let mut page = String::new();
    while let Some(text) = pieces.next() {
        page += text;
        page += &match pieces.next() {
            Some("title") => escape(rules.title().or(board.title).unwrap_or(&name)),
            Some("description") => escape(rules.description().unwrap_or(&in_words)),
            Some("style") => code(&STYLES),
            Some("about") => board.about(start(&board, &table)),
            Some("solver") => solver.clone(),
            Some("script") => code(&SCRIPTS),
            _ => String::new(),
        };
    }
    Ok(page)
}

fn start<'a>(board: &'a Board, table: &Table) -> &'a [u64] {
    let is_won = |start: &&Vec<u64>| {
        with_family!(&*table.solution, |game| game
            .check(start)
            .is_ok_and(|at| game.worth(&at).wins()))
    };
    board.starts.iter().find(is_won).unwrap_or(&board.starts[0])
}

/// The `files` as one, without their imports, their indentation or the comments that start a line.
fn code(files: &[&str]) -> String {
    let (mut code, mut in_comment) = (String::new(), false);
    for line in files.iter().flat_map(|file| file.lines()).map(str::trim) {
        if in_comment || line.starts_with("/*") {
            in_comment = !line.ends_with("*/");
        } else if !(line.is_empty() || line.starts_with("//") || line.starts_with("import ")) {
            code.extend([line, "\n"]);
        }
    }
    code
}

/// `text` as the content of an element.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

//! A game as one HTML file: its JavaScript module, inside a page that knows no game's rules.

pub mod board;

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

/// All that differs between two pages.
pub struct Page<'a> {
    pub title: &'a str,
    pub description: &'a str,
    pub board: &'a Board,
    /// What a match starts from, unless its link says otherwise.
    pub start: &'a [u64],
    /// The generated JavaScript that plays the game.
    pub module: &'a str,
}

/// The whole file.
pub fn write(content: &Page<'_>) -> String {
    let Page { board, module, .. } = content;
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
            Some("title") => escape(content.title),
            Some("description") => escape(content.description),
            Some("style") => code(&STYLES),
            Some("about") => board.about(content.start),
            Some("solver") => solver.clone(),
            Some("script") => code(&SCRIPTS),
            _ => String::new(),
        };
    }
    page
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

//! The page's styles and scripts, joined. A page on a disk cannot import, so they become one of each.

use super::board::Layout;

const STYLES: &[&str] = &[
    include_str!("style/page.css"),
    include_str!("style/boards.css"),
    include_str!("style/print.css"),
];

/// What every board needs. Each comes after those that it imports.
const SHARED: &[&str] = &[
    include_str!("script/lists.js"),
    include_str!("script/dom.js"),
    include_str!("script/words.js"),
    include_str!("script/author.js"),
    include_str!("script/still.js"),
    include_str!("script/focus.js"),
    include_str!("script/match.js"),
    include_str!("script/settings.js"),
    include_str!("script/address.js"),
    include_str!("script/form.js"),
    include_str!("script/panel.js"),
    include_str!("script/status.js"),
    include_str!("script/hints.js"),
    include_str!("script/controls.js"),
    include_str!("script/tray.js"),
];

const PILE: &str = include_str!("script/boards/pile.js");
const XOR: &str = include_str!("script/boards/xor.js");
const PILES: &str = include_str!("script/boards/piles.js");

pub fn style() -> String {
    joined(STYLES)
}

/// With the one board that `layout` needs.
pub fn script(layout: &Layout) -> String {
    let board: &[&str] = match layout {
        Layout::Pile { .. } | Layout::Keypad { .. } => &[PILE],
        Layout::Piles { .. } => &[PILE, XOR, PILES],
        Layout::Pins => &[PILE, XOR, PILES, include_str!("script/boards/pins.js")],
        Layout::Pieces => &[PILE, XOR, PILES, include_str!("script/boards/pieces.js")],
        Layout::Line { .. } => &[
            include_str!("script/boards/chances.js"),
            include_str!("script/boards/line.js"),
        ],
        Layout::Rows { .. } => &[
            include_str!("script/boards/changes.js"),
            include_str!("script/boards/survey.js"),
            include_str!("script/boards/start.js"),
            include_str!("script/boards/rows.js"),
        ],
    };
    joined(&[SHARED, board, &[include_str!("script/main.js")]].concat())
}

/// The `files` as one, without their imports, their indentation or the comments that start a line.
pub fn joined(files: &[&str]) -> String {
    let mut code = String::new();
    let mut in_comment = false;
    for line in files.iter().flat_map(|file| file.lines()).map(str::trim) {
        if in_comment || line.starts_with("/*") {
            in_comment = !line.ends_with("*/");
        } else if !(line.is_empty() || line.starts_with("//") || line.starts_with("import ")) {
            code.extend([line, "\n"]);
        }
    }
    code
}

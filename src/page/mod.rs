//! A game as one HTML file: its JavaScript module, inside a page that knows no game's rules.

pub mod board;
pub mod catalogue;
pub mod json;
mod sources;

use crate::game::wording::{Label, Wording, Wordings};
use board::{Board, Layout};
use catalogue::{Catalogue, Phrase};
use json::Json;

/// All that goes into a page.
pub struct Page<'a> {
    /// The author's. The board has words for a page that lacks this, or the description.
    pub title: Option<&'a str>,
    pub description: Option<&'a str>,
    /// The names of the numbers that `wordings` may speak of.
    pub names: &'a [String],
    pub wordings: &'a Wordings,
    pub catalogue: &'a Catalogue,
    pub board: &'a Board,
    pub start: &'a [u64],
    /// The generated JavaScript, with the functions of `--play`.
    pub module: &'a str,
}

pub fn write(content: &Page<'_>) -> String {
    let Page {
        board, catalogue, ..
    } = content;
    let title = match content.title {
        Some(title) => catalogue.translate(title).to_owned(),
        None => catalogue.spell(&board.title),
    };
    let description = content.description.map(|text| catalogue.translate(text));

    // The odd pieces of the template are names, between braces.
    let mut pieces = include_str!("page.html").split(['{', '}']);
    let mut page = String::new();
    while let Some(text) = pieces.next() {
        page += text;
        page += &match pieces.next() {
            Some("version") => env!("CARGO_PKG_VERSION").to_owned(),
            Some("language") => escape(&catalogue.language),
            Some("direction") => catalogue.direction.to_owned(),
            Some("title") => escape(&title),
            Some("description") => escape(description.unwrap_or_default()),
            Some("style") => sources::style(),
            Some("about") => content.about().to_string(),
            Some("solver") => content.solver(),
            Some("script") => sources::script(&board.layout),
            Some(phrase) => escape(&catalogue.spell(&Phrase::new(phrase))),
            None => String::new(),
        };
    }
    page
}

impl Page<'_> {
    /// The module, and a line that hands its functions to the page's own script.
    fn solver(&self) -> String {
        let extra = match &self.board.layout {
            Layout::Pile { .. } | Layout::Keypad { .. } => "",
            Layout::Piles { .. } | Layout::Pins | Layout::Pieces => ", nimValue",
            Layout::Line { .. } => ", losingChanceAfter",
            Layout::Rows { endings, .. } if endings.asks_module => ", withDefaults, passesTests",
            Layout::Rows { .. } => ", withDefaults",
        };
        let names = match self.board.has_named_moves {
            true => ", moveName",
            false => "",
        };
        let module = sources::joined(&[self.module]);
        format!("{module}globalThis.solver = {{ moves, outcome, choose{extra}{names} }};\n")
    }

    /// `About` in `script/types.js`, and the catalogue.
    fn about(&self) -> Json {
        let rules = self
            .board
            .rules
            .iter()
            .filter(|_| self.description.is_none());
        let labels = self
            .names
            .iter()
            .map(|name| match self.wordings.label(name) {
                None => Json::Null,
                Some(Label::Hidden) => Json::Boolean(false),
                Some(Label::Worded(wording)) => self.translated(wording),
            });
        let endings = self.wordings.endings.iter();
        let endings = endings.map(|(way, wording)| (way.key(), self.translated(wording)));
        let mut fields = self.board.fields(self.start);
        fields.extend([
            ("rules", Json::list(rules)),
            ("names", Json::list(self.names.iter().map(String::as_str))),
            ("labels", Json::list(labels)),
            ("endings", Json::object(endings)),
            ("catalogue", self.catalogue.to_json(&self.unused_phrases())),
        ]);
        Json::object(fields)
    }

    /// How the keys of the larger groups of phrases start that this page's scripts never say.
    fn unused_phrases(&self) -> Vec<&'static str> {
        let mut unused = vec!["title.", "page."];
        if self.description.is_some() {
            unused.extend(["rules.", "amounts."]);
        }
        match self.board.layout {
            Layout::Pins => {}
            Layout::Pieces => unused.extend(["move.knock", "move.split_after"]),
            Layout::Piles { .. } => unused.extend(["move.knock", "move.split"]),
            _ => unused.extend(["move.knock", "move.split", "xor."]),
        }
        unused
    }

    fn translated(&self, wording: &Wording) -> Json {
        match wording {
            Wording::Text(text) => self.catalogue.translate(text).into(),
            Wording::Cases(cases) => {
                Json::object(cases.iter().map(|(key, case)| (key, self.translated(case))))
            }
        }
    }
}

/// `text` as the content of an element, or of an attribute in double quotes.
fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    text.replace('"', "&quot;")
}

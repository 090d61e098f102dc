//! An author's words for a game's numbers and for its endings: the tables `[labels]` and `[endings]`.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use crate::text::{Joined, Quoted};

/// The placeholders for the player to move and for the one before, in any wording.
pub const PLAYERS: [&str; 2] = ["mover", "other"];

/// A text, which may have `{placeholders}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wording {
    Text(String),
    /// Keyed by a value of the labelled number, by `you` or by `else`.
    Cases(Vec<(String, Wording)>),
}

/// How a number is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    Hidden,
    Worded(Wording),
}

/// A way for a game to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayToEnd {
    NoMove,
    /// There is no move because every pile is empty.
    NoneLeft,
    WinsIf,
    LosesIf,
    /// Someone said the number that loses.
    Target,
}

impl WayToEnd {
    /// The keys that may say why a game on piles is over, the closest first.
    #[cfg(feature = "cli")]
    pub fn on_piles(is_emptied: bool) -> &'static [Self] {
        match is_emptied {
            true => &[Self::NoneLeft, Self::NoMove],
            false => &[Self::NoMove],
        }
    }

    /// Its key in `[endings]`.
    pub fn key(self) -> &'static str {
        match self {
            Self::NoMove => "no_move",
            Self::NoneLeft => "none_left",
            Self::WinsIf => "wins_if",
            Self::LosesIf => "loses_if",
            Self::Target => "target",
        }
    }
}

/// What there is to word in one game.
pub struct Vocabulary {
    /// The names of a position's first numbers.
    pub numbers: Vec<String>,
    /// The places of those on which moves are made. One of them must stay in sight.
    pub played_on: Vec<usize>,
    /// Whether they are the numbers of each of several piles. An ending has no one pile to speak of.
    pub are_of_each_pile: bool,
    pub ways: Vec<WayToEnd>,
}

/// Both tables. They display as the end of a rules file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wordings {
    /// By the number's name.
    pub labels: Vec<(String, Label)>,
    pub endings: Vec<(WayToEnd, Wording)>,
}

impl Wording {
    #[cfg(feature = "cli")]
    pub fn case(&self, key: &str) -> Option<&Self> {
        let Self::Cases(cases) = self else {
            return None;
        };
        cases.iter().find(|(it, _)| it == key).map(|(_, case)| case)
    }
}

impl Wordings {
    pub fn label(&self, number: &str) -> Option<&Label> {
        let found = self.labels.iter().find(|(name, _)| name == number);
        found.map(|(_, label)| label)
    }
}

/// A piece of an author's text.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Text(&'a str),
    /// A name, without its braces.
    Placeholder(&'a str),
}

/// `text` cut at each name between braces. Any other brace is plain text.
pub fn parts(text: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    let mut done = 0;
    for (open, _) in text.match_indices('{') {
        let rest = &text[open + 1..];
        let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let name = &rest[..rest.len() - after.len()];
        if !name.is_empty() && after.starts_with('}') {
            parts.extend([Part::Text(&text[done..open]), Part::Placeholder(name)]);
            done = open + name.len() + "{}".len();
        }
    }
    parts.push(Part::Text(&text[done..]));
    parts.retain(|part| !matches!(part, Part::Text("")));
    parts
}

/// The names between braces in `text`.
pub fn placeholders(text: &str) -> BTreeSet<&str> {
    let names = parts(text).into_iter().filter_map(|part| match part {
        Part::Placeholder(name) => Some(name),
        Part::Text(_) => None,
    });
    names.collect()
}

impl Display for Wording {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => Quoted(text).fmt(f),
            Self::Cases(cases) => {
                let lines = cases.iter().map(|(key, case)| format!("{key} = {case}"));
                write!(f, "{{ {} }}", Joined(lines, ", "))
            }
        }
    }
}

impl Display for Wordings {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.labels.is_empty() {
            writeln!(f, "\n[labels]")?;
        }
        for (name, label) in &self.labels {
            match label {
                Label::Hidden => writeln!(f, "{name} = false")?,
                Label::Worded(wording) => writeln!(f, "{name} = {wording}")?,
            }
        }
        if !self.endings.is_empty() {
            writeln!(f, "\n[endings]")?;
        }
        for (way, wording) in &self.endings {
            writeln!(f, "{} = {wording}", way.key())?;
        }
        Ok(())
    }
}

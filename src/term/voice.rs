//! An author's labels and endings at a terminal. `page/script/author.js` says them on a page.

use super::who::Who;
use crate::game::wording::{
    Label, Part, Vocabulary, WayToEnd, Wording, Wordings, parts, placeholders,
};
use crate::text::Escaped;

/// The author's words, at one player's turn. All that it gives is safe to print.
#[derive(Clone)]
pub struct Voice {
    wordings: Wordings,
    /// Those of the numbers that the words may speak of.
    names: Vec<String>,
    mover: Who,
    other: Who,
}

impl Voice {
    /// With the reader to move.
    pub fn new(wordings: Option<&Wordings>, vocabulary: Vocabulary) -> Self {
        Self {
            wordings: wordings.cloned().unwrap_or_default(),
            names: vocabulary.numbers,
            mover: Who::You,
            other: Who::Opponent,
        }
    }

    /// At the turn of `mover`, which follows that of the `other`.
    pub fn at_turn(&self, mover: Who, other: Who) -> Self {
        Self {
            mover,
            other,
            ..self.clone()
        }
    }

    /// One move later, in a game of two players.
    pub fn passed(&self) -> Self {
        self.at_turn(self.other, self.mover)
    }

    pub fn mover(&self) -> Who {
        self.mover
    }

    pub fn has_labels(&self) -> bool {
        !self.wordings.labels.is_empty()
    }

    /// The label of the number in this `place`, if that stays the same all through a game.
    pub fn name(&self, place: usize) -> Option<String> {
        match self.wordings.label(&self.names[place])? {
            Label::Worded(Wording::Text(text)) if placeholders(text).is_empty() => {
                Some(Escaped(text).to_string())
            }
            _ => None,
        }
    }

    /// The numbers `at` a position, if any has a label. One that has none gets its `usual` words.
    pub fn numbers(&self, at: &[u64], usual: impl Fn(usize) -> Option<String>) -> Option<String> {
        let say = |(place, name): (usize, &String)| match self.wordings.label(name) {
            None => usual(place),
            Some(Label::Hidden) => None,
            Some(Label::Worded(label)) => self.labelled(label, place, at).or_else(|| usual(place)),
        };
        let said = Vec::from_iter(self.names.iter().enumerate().filter_map(say));
        self.has_labels().then(|| said.join("; "))
    }

    /// The author's sentence for the first of these `ways` to end that has one.
    pub fn ending(&self, ways: &[WayToEnd], at: &[u64]) -> Option<String> {
        let worded = |way: &WayToEnd| self.wordings.endings.iter().find(|(it, _)| it == way);
        let (_, wording) = ways.iter().find_map(worded)?;
        Some(self.filled(self.case(wording, None)?, at))
    }

    /// A number's label, and its value unless the words tell that.
    fn labelled(&self, label: &Wording, place: usize, at: &[u64]) -> Option<String> {
        let value = at[place].to_string();
        let text = self.case(label, Some(&value))?;
        let said = self.filled(text, at);
        let tells_value =
            label.case(&value).is_some() || placeholders(text).contains(&*self.names[place]);
        Some(if tells_value {
            said
        } else {
            format!("{said}: {value}")
        })
    }

    /// The text that applies now, if any does. `value` is that of the number which is labelled.
    fn case<'a>(&self, wording: &'a Wording, value: Option<&str>) -> Option<&'a str> {
        if let Wording::Text(text) = wording {
            return Some(text);
        }
        let otherwise = wording.case("else");
        let is_you = otherwise.and_then(|it| self.first_player(it)) == Some(Who::You);
        let by_value = value.and_then(|value| wording.case(value));
        let for_you = wording.case("you").filter(|_| is_you);
        self.case(by_value.or(for_you).or(otherwise)?, value)
    }

    fn first_player(&self, wording: &Wording) -> Option<Who> {
        let Wording::Text(text) = wording else {
            return None;
        };
        parts(text).into_iter().find_map(|part| match part {
            Part::Placeholder(name) => self.player(name),
            Part::Text(_) => None,
        })
    }

    fn player(&self, name: &str) -> Option<Who> {
        match name {
            "mover" => Some(self.mover),
            "other" => Some(self.other),
            _ => None,
        }
    }

    fn filled(&self, text: &str, at: &[u64]) -> String {
        let mut said = String::new();
        for part in parts(text) {
            said += &match part {
                Part::Text(text) => text.to_owned(),
                Part::Placeholder(name) => self.meaning(name, at, opens_sentence(&said)),
            };
        }
        Escaped(&said.replace('\n', " ")).to_string()
    }

    fn meaning(&self, name: &str, at: &[u64], opens_sentence: bool) -> String {
        match (self.player(name), opens_sentence) {
            // An author's verbs are for "you" or for a third person, and never for "I".
            (Some(Who::Me), true) => "The computer".to_owned(),
            (Some(Who::Me), false) => "the computer".to_owned(),
            (Some(who), true) => who.to_string(),
            (Some(who), false) => who.within(),
            (None, _) => {
                let place = self.names.iter().position(|it| it == name);
                place.map_or(String::new(), |place| at[place].to_string())
            }
        }
    }
}

/// Whether a sentence starts after what has been `said`.
fn opens_sentence(said: &str) -> bool {
    let before = said.trim_end();
    said.is_empty() || (before != said && before.ends_with(['.', '!', '?']))
}

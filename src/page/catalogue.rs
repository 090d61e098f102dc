//! Every word of the page in one language, and how the generator points to a phrase.
//!
//! `script/words.js` spells phrases out, since the browser knows each language's plurals and lists.

use std::collections::BTreeMap;

use super::json::Json;
use crate::game::Stuck;

/// The catalogues that come with the crate, by language. The first is the model for all others.
pub const SHIPPED: [(&str, &str); 3] = [
    ("en", include_str!("catalogues/en.toml")),
    ("de", include_str!("catalogues/de.toml")),
    ("ru", include_str!("catalogues/ru.toml")),
];

pub struct Catalogue {
    /// A language tag, such as `de` or `pt-BR`.
    pub language: String,
    /// The tag for plurals and lists, if that differs.
    pub locale: Option<String>,
    /// `ltr` or `rtl`.
    pub direction: &'static str,
    /// By dotted key, such as `move.take.order`.
    pub phrases: BTreeMap<String, Forms>,
    /// What to show in place of an author's text.
    pub translations: BTreeMap<String, String>,
}

pub enum Forms {
    One(String),
    /// By the category of `Intl.PluralRules`. There is always an `other`.
    Plural(Vec<(String, String)>),
}

impl Catalogue {
    /// An author's `text`, in this language if the catalogue has it.
    pub fn translate<'a>(&'a self, text: &'a str) -> &'a str {
        self.translations.get(text).map_or(text, String::as_str)
    }

    /// One of the phrases that are written into the HTML, whose values are numbers or plain text.
    pub fn spell(&self, phrase: &Phrase) -> String {
        let Some(Forms::One(text)) = self.phrases.get(phrase.key) else {
            unreachable!("a catalogue has each phrase, and a plural needs a count");
        };
        let mut text = text.clone();
        for (name, value) in &phrase.values {
            let value = match value {
                Json::Text(text) => text.clone(),
                number => number.to_string(),
            };
            text = text.replace(&format!("{{{name}}}"), &value);
        }
        text
    }

    /// `Catalogue` in `script/types.js`, less the phrases whose keys start as one of the `unused`.
    pub fn to_json(&self, unused: &[&str]) -> Json {
        let is_used = |key: &str| !unused.iter().any(|start| key.starts_with(start));
        let phrases = self.phrases.iter().filter(|(key, _)| is_used(key));
        let phrases = phrases.map(|(key, forms)| match forms {
            Forms::One(text) => (key, text.as_str().into()),
            Forms::Plural(forms) => {
                let forms = forms
                    .iter()
                    .map(|(form, text)| (form, text.as_str().into()));
                (key, Json::object(forms))
            }
        });
        let locale = self.locale.as_ref().unwrap_or(&self.language);
        Json::object([
            ("locale", locale.as_str().into()),
            ("phrases", Json::object(phrases)),
        ])
    }
}

/// A phrase of whichever catalogue, and the values of its placeholders.
pub struct Phrase {
    key: &'static str,
    values: Vec<(&'static str, Json)>,
}

impl Phrase {
    pub fn new(key: &'static str) -> Self {
        let values = Vec::new();
        Self { key, values }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Json>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    /// Who wins. `is_emptied` says that a game ends only when nothing is left.
    pub fn goal(stuck: Stuck, is_emptied: bool) -> Self {
        Self::new(match (stuck, is_emptied) {
            (Stuck::Loses, true) => "rules.last_one_wins",
            (Stuck::Wins, true) => "rules.last_one_loses",
            (Stuck::Loses, false) => "rules.last_move_wins",
            (Stuck::Wins, false) => "rules.last_move_loses",
        })
    }
}

/// `Words` in `script/types.js`.
impl From<&Phrase> for Json {
    fn from(phrase: &Phrase) -> Self {
        let values = Self::object(phrase.values.iter().cloned());
        Self::object([("phrase", phrase.key.into()), ("values", values)])
    }
}

/// A value that reads as "1, 3 or 4".
pub fn any_of(items: impl IntoIterator<Item: Into<Json>>) -> Json {
    Json::object([("any", Json::list(items))])
}

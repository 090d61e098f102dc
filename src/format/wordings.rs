//! Reads `[labels]` and `[endings]`, and checks them against what the game has.

use super::keys::{ENDINGS, LABELS};
use super::{Draft, Entry, Field, Value};
use crate::game::Error;
use crate::game::wording::{
    Label, PLAYERS, Part, Vocabulary, Wording, Wordings, parts, placeholders,
};
use crate::game::words::series;
use crate::text::Excerpt;

impl Draft {
    /// Of two lines for one thing the later holds, since flags come after a file. The game's own
    /// `keys` may have been put under these tables by mistake.
    pub fn wordings(&self, vocabulary: &Vocabulary, keys: &[&str]) -> Result<Wordings, Error> {
        let mut wordings = Wordings::default();
        let names = Vec::from_iter(vocabulary.numbers.iter().map(String::as_str));
        let in_labels = [&PLAYERS[..], &names].concat();
        let in_endings = match vocabulary.are_of_each_pile {
            true => &PLAYERS[..],
            false => &in_labels,
        };
        for field in self.lines(LABELS.name)? {
            place_among(field, &names, keys, "number to label")?;
            let label = label(&field.entry, &in_labels)?;
            wordings.labels.retain(|(name, _)| *name != field.key);
            wordings.labels.push((field.key.clone(), label));
            let is_hidden = |&place: &usize| wordings.label(names[place]) == Some(&Label::Hidden);
            if vocabulary.played_on.iter().all(is_hidden) {
                let message = "this leaves no number to play on; give it a label instead";
                return Err(field.origin.error(message));
            }
        }
        for field in self.lines(ENDINGS.name)? {
            let ways = Vec::from_iter(vocabulary.ways.iter().map(|way| way.key()));
            let way = vocabulary.ways[place_among(field, &ways, keys, "ending")?];
            let sentence = sentence(&field.entry, in_endings)?;
            wordings.endings.retain(|(known, _)| *known != way);
            wordings.endings.push((way, sentence));
        }
        Ok(wordings)
    }
}

fn place_among(field: &Field, known: &[&str], keys: &[&str], what: &str) -> Result<usize, Error> {
    let place = known.iter().position(|name| *name == field.key);
    place.ok_or_else(|| {
        let known = series(known, "or");
        let elsewhere = match field.origin.is_file() && keys.contains(&&*field.key) {
            true => ", or move it above the first [table] line",
            false => "",
        };
        let name = Excerpt(&field.key);
        let message = format!("this game has no {what} called {name}; expected {known}{elsewhere}");
        field.origin.error(message)
    })
}

fn label(entry: &Entry, known: &[&str]) -> Result<Label, Error> {
    let fields = match &entry.value {
        Value::Boolean(false) => return Ok(Label::Hidden),
        Value::Text(text) if text.trim().is_empty() => return Ok(Label::Hidden),
        Value::Table(fields) if fields.iter().all(|field| field.key != "you") => fields,
        Value::Table(_) | Value::Text(_) => return sentence(entry, known).map(Label::Worded),
        _ => return Err(entry.expected("a label", "text in quotes, a table of cases, or false")),
    };
    let case = |field: &Field| {
        let key = match field.key.parse::<u64>() {
            Ok(value) => value.to_string(),
            Err(_) if field.key == "else" => field.key.clone(),
            Err(_) => {
                let key = Excerpt(&field.key);
                let message = format!("a case is a value of the number or `else`, not {key}");
                return Err(field.origin.error(message));
            }
        };
        Ok((key, sentence(&field.entry, known)?))
    };
    let cases = fields.iter().map(case).collect::<Result<_, _>>()?;
    Ok(Label::Worded(Wording::Cases(cases)))
}

/// A text, or one for the reader and one for anyone else, as verbs differ between them.
fn sentence(entry: &Entry, known: &[&str]) -> Result<Wording, Error> {
    let Value::Table(fields) = &entry.value else {
        return entry.template("a wording", known).map(Wording::Text);
    };
    let form = |key: &str| fields.iter().find(|field| field.key == key);
    let (Some(you), Some(others), 2) = (form("you"), form("else"), fields.len()) else {
        let message =
            "expected just two texts, as in { you = \"You win\", else = \"{mover} wins\" }";
        return Err(entry.origin.error(message));
    };
    let text = |form: &Field| form.entry.template("a wording", known).map(Wording::Text);
    let cases = vec![
        (you.key.clone(), text(you)?),
        (others.key.clone(), text(others)?),
    ];
    let named = placeholders(others.entry.text().unwrap_or_default());
    if !PLAYERS.iter().any(|player| named.contains(player)) {
        let message = "`else` must name {mover} or {other}, to say whom `you` stands for";
        return Err(others.origin.error(message));
    }
    Ok(Wording::Cases(cases))
}

impl Entry {
    /// An author's text, whose placeholders are all `known`.
    pub fn template(&self, what: &str, known: &[&str]) -> Result<String, Error> {
        let text = self.words(what)?;
        let fault = |part: Part<'_>| match part {
            Part::Placeholder(name) if known.contains(&name) => None,
            Part::Placeholder(name) => Some(format!("{} cannot be shown here", Excerpt(name))),
            Part::Text(text) => {
                let brace = text.find('{')?;
                Some(format!(
                    "{} is not just a name in braces",
                    Excerpt(&text[brace..])
                ))
            }
        };
        match parts(&text).into_iter().find_map(fault) {
            None => Ok(text),
            Some(fault) => {
                let known = series(known, "or");
                Err(self
                    .origin
                    .error(format!("{fault}; between braces write {known}")))
            }
        }
    }
}

//! Reads a catalogue of the page's phrases, and checks it against the English one.

use std::collections::{BTreeMap, BTreeSet};

use crate::format::{Draft, Field, Origin, Value, file};
use crate::game::Error;
use crate::game::wording::placeholders;
use crate::game::words::series;
use crate::page::catalogue::{Catalogue, Forms, SHIPPED};
use crate::text::{Excerpt, Joined};

/// The keys of a catalogue that hold no phrase.
const HEAD: [&str; 4] = ["language", "locale", "direction", "translations"];

/// The categories of `Intl.PluralRules`.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The most missing phrases that a message names.
const NAMED: usize = 10;

/// The author's `own` catalogue, or else ours for the `language`.
pub fn choose(language: Option<&str>, own: Option<&str>) -> Result<Catalogue, Error> {
    let Some(tag) = language else {
        return read(own.unwrap_or(SHIPPED[0].1));
    };
    let ours = SHIPPED.iter().find(|(name, _)| is_same_language(name, tag));
    let text = own.or(ours.map(|(_, text)| *text)).ok_or_else(|| {
        let names = series(SHIPPED.map(|(name, _)| name), "or");
        Origin::Code.error(format!(
            "the page has no words in the language `{tag}`; choose {names}, or give your own \
             with --catalogue"
        ))
    })?;
    let catalogue = read(text)?;
    if !is_same_language(&catalogue.language, tag) {
        let has = catalogue.language;
        return Err(Origin::Code.error(format!(
            "the rules ask for the language `{tag}`, but the catalogue is in `{has}`; give \
             --language {has}, or another catalogue"
        )));
    }
    let language = tag.to_owned();
    Ok(Catalogue {
        language,
        ..catalogue
    })
}

/// Whether two tags differ at most in their script or region.
fn is_same_language(one: &str, other: &str) -> bool {
    let language = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
    language(one) == language(other)
}

pub fn read(text: &str) -> Result<Catalogue, Error> {
    let draft = file::parse(text)?;
    if let Some(game) = draft.get("game") {
        let message = "this is a rules file, and no catalogue; translate a copy of en.toml";
        return Err(game.origin.error(message));
    }
    let english = file::parse(SHIPPED[0].1)?;
    let mut model = phrases_of(&english);
    let mut phrases = BTreeMap::new();
    for (key, field) in phrases_of(&draft) {
        let Some(original) = model.remove(&key) else {
            let key = Excerpt(&key);
            let message = format!("the page has no phrase {key}; correct its name, or remove it");
            return Err(field.origin.error(message));
        };
        phrases.insert(key, forms(field, &wanted_by(original))?);
    }
    if !model.is_empty() {
        let first = Joined(model.keys().take(NAMED), ", ");
        let more = match model.len().saturating_sub(NAMED) {
            0 => String::new(),
            count => format!(" and {count} more"),
        };
        let message = format!("the catalogue lacks {first}{more}; translate each from en.toml");
        return Err(Origin::Code.error(message));
    }
    let no_language =
        || Origin::Code.error("`language` is missing; start with a line such as language = \"fr\"");
    let directions = ["ltr", "rtl"].map(|name| (name, name));
    let direction = draft
        .get("direction")
        .map(|it| it.choice("`direction`", &directions));
    let language = draft.language("language")?.ok_or_else(no_language)?;
    let locale = draft.language("locale")?;
    let is_english = |tag: &str| is_same_language(tag, "en");
    if locale.as_deref().is_some_and(is_english) && !is_english(&language) {
        let message = "`locale` is still English, and so would lists be; remove that line";
        return Err(Origin::Code.error(message));
    }
    Ok(Catalogue {
        language,
        locale,
        direction: direction.transpose()?.unwrap_or("ltr"),
        phrases,
        translations: translations(&draft)?,
    })
}

/// Each phrase by its dotted key. A table of plural forms is one phrase.
fn phrases_of(draft: &Draft) -> BTreeMap<String, &Field> {
    let tables = draft.0.iter().filter(|field| !HEAD.contains(&&*field.key));
    let mut waiting = Vec::from_iter(tables.map(|field| (field.key.clone(), field)));
    let mut found = BTreeMap::new();
    while let Some((key, field)) = waiting.pop() {
        match &field.entry.value {
            Value::Table(fields) if !is_plural(&key, fields) => {
                waiting.extend(fields.iter().map(|it| (format!("{key}.{}", it.key), it)));
            }
            _ => drop(found.insert(key, field)),
        }
    }
    found
}

/// No phrase stands at the top, so there `many` and its like are plain names.
fn is_plural(key: &str, fields: &[Field]) -> bool {
    key.contains('.') && fields.iter().any(|field| PLURALS.contains(&&*field.key))
}

/// The placeholders of an English phrase.
fn wanted_by(original: &Field) -> BTreeSet<&str> {
    match &original.entry.value {
        Value::Table(forms) => forms.iter().flat_map(wanted_by).collect(),
        _ => placeholders(original.entry.text().unwrap_or_default()),
    }
}

fn forms(field: &Field, wanted: &BTreeSet<&str>) -> Result<Forms, Error> {
    let Value::Table(fields) = &field.entry.value else {
        return text_with(field, wanted, None).map(Forms::One);
    };
    if !wanted.contains("count") {
        let message = "this phrase has no {count}, and so no plural forms; give one text";
        return Err(field.origin.error(message));
    }
    if fields.iter().all(|form| form.key != "other") {
        return Err(field
            .origin
            .error("plural forms need one called `other`; add it"));
    }
    let form = |form: &Field| {
        if !PLURALS.contains(&&*form.key) {
            let message = format!("a plural form is {}", series(PLURALS, "or"));
            return Err(form.origin.error(message));
        }
        // A language may say "a move" or "two moves" with no figure.
        let optional = (form.key != "other").then_some("count");
        Ok((form.key.clone(), text_with(form, wanted, optional)?))
    };
    fields
        .iter()
        .map(form)
        .collect::<Result<_, _>>()
        .map(Forms::Plural)
}

/// A text that has just the `wanted` placeholders, though it may lack the `optional` one.
fn text_with(
    field: &Field,
    wanted: &BTreeSet<&str>,
    optional: Option<&str>,
) -> Result<String, Error> {
    let text = field.entry.words("a phrase")?;
    let given = placeholders(&text);
    let unknown = given.difference(wanted).next();
    let missing = wanted
        .difference(&given)
        .find(|name| Some(**name) != optional);
    let message = match (unknown, missing) {
        (Some(unknown), Some(missing)) => {
            format!("{{{unknown}}} means nothing here; write {{{missing}}}")
        }
        (Some(unknown), None) => format!("{{{unknown}}} means nothing here; remove it"),
        (None, Some(missing)) => format!("this phrase lacks {{{missing}}}; add it"),
        (None, None) if text.is_empty() => "this phrase is empty; translate it".to_owned(),
        (None, None) => return Ok(text),
    };
    Err(field.origin.error(message))
}

fn translations(draft: &Draft) -> Result<BTreeMap<String, String>, Error> {
    let pair = |field: &Field| {
        let text = text_with(field, &placeholders(&field.key), None)?;
        Ok((field.key.clone(), text))
    };
    draft.lines("translations")?.iter().map(pair).collect()
}

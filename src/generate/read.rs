//! From a [`Draft`] to [`Rules`]: the version, the keys that all games share, and then a family's.

use super::Rules;
use crate::families::{AnyRules, Family, KINDS, with_family};
use crate::format::keys::{ENDINGS, LABELS, LANGUAGE, SHARED, VERSION};
use crate::format::{Draft, Key, Kind, Origin};
use crate::game::Error;
use crate::game::wording::Wordings;

/// Every value of `game`.
pub fn kinds() -> impl Iterator<Item = &'static Kind> {
    KINDS.iter().copied().flatten()
}

/// The keys of every game, each once.
pub fn keys() -> Vec<&'static Key> {
    let mut keys: Vec<&Key> = Vec::new();
    for key in kinds().flat_map(|kind| kind.keys).chain(SHARED) {
        if keys.iter().all(|known| known.name != key.name) {
            keys.push(key);
        }
    }
    keys
}

pub fn rules(draft: &Draft) -> Result<Rules, Error> {
    // First, since a newer format may have keys and games that this one would call mistakes.
    check_version(draft)?;
    let Some(game) = draft.get("game") else {
        allow_only(draft, keys())?;
        return Err(missing_game(draft));
    };
    let kinds = Vec::from_iter(kinds().map(|kind| (kind.name, kind)));
    let kind = game.choice("`game`", &kinds)?;
    let keys = Vec::from_iter(SHARED.into_iter().chain(kind.keys));
    allow_only(draft, keys.iter().copied())?;
    let mut rules = Rules {
        game: AnyRules::read(draft, game)?,
        title: draft.words("title")?,
        description: draft.words("description")?,
        wordings: None,
        language: draft.language(LANGUAGE.name)?,
    };
    rules.wordings = wordings(draft, &rules, &keys)?.map(Box::new);
    Ok(rules)
}

/// `[labels]` and `[endings]`, which speak of the rest of the `rules`.
fn wordings(draft: &Draft, rules: &Rules, keys: &[&Key]) -> Result<Option<Wordings>, Error> {
    if draft.get(LABELS.name).or(draft.get(ENDINGS.name)).is_none() {
        return Ok(None);
    }
    let vocabulary = with_family!(rules.solution(), |game| game.vocabulary());
    let keys = Vec::from_iter(keys.iter().map(|key| key.name));
    let wordings = draft.wordings(&vocabulary, &keys)?;
    Ok(Some(wordings).filter(|it| *it != Wordings::default()))
}

fn check_version(draft: &Draft) -> Result<(), Error> {
    let Some(entry) = draft.get("version") else {
        return Ok(());
    };
    let version = entry.integer("`version`", 1..=u32::MAX)?;
    if version > VERSION.into() {
        return Err(entry.origin.error(format!(
            "this file has format version {version}, but this release reads only version \
             {VERSION}; upgrade takeaway-tables"
        )));
    }
    Ok(())
}

fn allow_only<'a>(draft: &Draft, keys: impl IntoIterator<Item = &'a Key>) -> Result<(), Error> {
    let mut names = vec!["version"];
    names.extend(keys.into_iter().map(|key| key.name));
    draft.allow_only(&names)
}

/// Suggests the game that has most of the keys that were given, or of equals the first.
fn missing_game(draft: &Draft) -> Error {
    let keys_given = |kind: &Kind| {
        let given = kind.keys.iter().filter(|key| draft.get(key.name).is_some());
        given.count()
    };
    let likeliest = kinds().min_by_key(|kind| std::cmp::Reverse(keys_given(kind)));
    let name = likeliest.map_or("", |kind| kind.name);
    Origin::Code.error(format!(
        "`game` is missing; start with a line such as game = \"{name}\""
    ))
}

//! A subtraction game in the page's phrases, for rules that lack an author's words.

use super::keys::{MAX_KEYS, Series};
use super::{KeyList, Solution, Subtraction};
use crate::game::wording::{Vocabulary, WayToEnd};
use crate::page::catalogue::{Phrase, any_of};
use crate::page::json::Json;

pub fn vocabulary() -> Vocabulary {
    Vocabulary {
        numbers: vec!["n".to_owned(), "last".to_owned()],
        played_on: vec![0],
        are_of_each_pile: false,
        ways: vec![WayToEnd::NoneLeft, WayToEnd::NoMove],
    }
}

pub fn title(game: &Solution) -> Phrase {
    Phrase::new(game.skin.page_title)
}

pub fn rules(game: &Solution) -> Vec<Phrase> {
    if let Some(key) = game.skin.page_rules {
        return vec![Phrase::new(key)];
    }
    let rules = &game.rules;
    let mut sentences = vec![Phrase::new("rules.take").with("amounts", amounts(&rules.keys))];
    if rules.is_restricted() {
        sentences.extend((0..rules.keys().len()).filter_map(|last| limit(rules, last)));
    }
    let is_emptied = rules.keys()[0] == 1 && !rules.is_restricted();
    sentences.push(Phrase::goal(rules.stuck, is_emptied));
    sentences
}

/// What a move may take: "1, 3 or 4", "1 to 10" or "a square number".
pub fn amounts(keys: &KeyList) -> Json {
    let span = |key, all: &[u32]| {
        let phrase = Phrase::new(key).with("least", all[0]);
        Json::from(&phrase.with("most", all[all.len() - 1]))
    };
    let runs = keys.as_slice().chunk_by(|a, b| a + 1 == *b);
    let items = Vec::from_iter(runs.flat_map(|run| match run.len() {
        ..4 => Vec::from_iter(run.iter().map(|&key| key.into())),
        _ => vec![span("amounts.run", run)],
    }));
    match keys {
        KeyList::Series(Series::Squares, _) => Json::from(&Phrase::new("amounts.squares")),
        KeyList::Series(Series::Primes, _) => Json::from(&Phrase::new("amounts.primes")),
        _ if items.len() > MAX_KEYS => span("amounts.many", keys.as_slice()),
        _ => any_of(items),
    }
}

/// How the `last`-th key limits the next move, if it does. It lists the shorter side.
fn limit(rules: &Subtraction, last: usize) -> Option<Phrase> {
    let those = |allowed: bool| {
        let keys = rules.keys().iter().enumerate();
        let next = keys.filter(|&(next, _)| rules.allows(Some(last), next) == allowed);
        Vec::from_iter(next.map(|(_, &key)| key))
    };
    let allowed = those(true);
    let barred = those(false);
    let phrase = match (allowed.len(), barred.len()) {
        (_, 0) => return None,
        (0, _) => Phrase::new("rules.after_none"),
        (some, more) if some <= more => {
            Phrase::new("rules.after_take").with("keys", any_of(allowed))
        }
        _ => Phrase::new("rules.after_avoid").with("keys", any_of(barred)),
    };
    Some(phrase.with("key", rules.keys()[last]))
}

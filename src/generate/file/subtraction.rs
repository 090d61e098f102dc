//! The keys of a subtraction game's rules file.

use std::fmt::{self, Formatter};

use super::entry::{Document, Entry};
use crate::builtin::shared::CALCULATOR;
use crate::engine::subtraction::rules::{KeyList, MAX_KEY, MAX_KEYS, first_keys};
use crate::engine::subtraction::{Stuck, Subtraction, Wording};
use crate::generate::Error;
use crate::text::{Excerpt, Joined};

pub const KEYS: [&str; 3] = ["keys", "stuck", "may_follow"];

pub fn read(document: &Document<'_>, game: Entry<'_>) -> Result<Subtraction, Error> {
    let list = document.need("keys", game)?;
    let count = list.list("`keys`")?.len();
    if !(1..=MAX_KEYS).contains(&count) {
        return Err(list.error(format!("there must be 1 to {MAX_KEYS} keys, not {count}")));
    }
    let mut keys = Vec::from_iter(distinct_keys(list, "`keys`")?.iter().map(|&(key, _)| key));
    keys.sort_unstable();

    let mut replies = [0; MAX_KEYS];
    replies[..count].fill(first_keys(count));
    let index_of = |name: &str, entry: Entry<'_>| {
        let index = keys.iter().position(|key| key.to_string() == name);
        index.ok_or_else(|| {
            let (name, keys) = (Excerpt(name), Joined(&keys, ", "));
            entry.error(format!("{name} is not in `keys`; expected one of {keys}"))
        })
    };
    if let Some(may_follow) = document.get("may_follow") {
        for (name, list) in may_follow.table("`may_follow`")? {
            let replies = &mut replies[index_of(name, list)?];
            *replies = 0;
            for (key, entry) in distinct_keys(list, "what may follow")? {
                *replies |= 1 << index_of(&key.to_string(), entry)?;
            }
        }
    }

    let stuck = match document.get("stuck") {
        Some(entry) => entry.choice("`stuck`", [("loses", Stuck::Loses), ("wins", Stuck::Wins)])?,
        None => Stuck::Loses,
    };
    let keys = KeyList::Few(
        std::array::from_fn(|i| keys.get(i).copied().unwrap_or(0)),
        count,
    );
    let mut rules = Subtraction {
        keys,
        replies,
        stuck,
        wording: CALCULATOR.wording,
    };
    if rules != CALCULATOR {
        rules.wording = &Wording::PLAIN;
    }
    Ok(rules)
}

fn distinct_keys<'a>(list: Entry<'a>, what: &str) -> Result<Vec<(u32, Entry<'a>)>, Error> {
    let mut keys = Vec::new();
    for entry in list.list(what)? {
        let key = entry.integer("a key", 1..=MAX_KEY)?;
        if keys.iter().any(|&(earlier, _)| earlier == key) {
            return Err(entry.error(format!("key {key} is listed twice; remove one")));
        }
        keys.push((key, entry));
    }
    Ok(keys)
}

pub fn write(f: &mut Formatter<'_>, rules: &Subtraction) -> fmt::Result {
    writeln!(f, "game = \"subtraction\"")?;
    writeln!(f, "keys = [{}]", Joined(rules.keys(), ", "))?;
    match rules.stuck {
        Stuck::Loses => writeln!(f, "stuck = \"loses\"")?,
        Stuck::Wins => writeln!(f, "stuck = \"wins\"")?,
    }
    let mut heading = "[may_follow]\n";
    for (key, replies) in rules.keys().iter().zip(&rules.replies) {
        if *replies != rules.allowed(None) {
            writeln!(
                f,
                "{heading}{key} = [{}]",
                Joined(rules.keys_in(*replies), ", ")
            )?;
            heading = "";
        }
    }
    Ok(())
}

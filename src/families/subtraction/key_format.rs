//! The values of `keys` and `may_follow`.

use std::fmt::{self, Formatter};

use super::keys::{MAX_KEYS, Series};
use super::period::MAX_ROWS;
use super::{KeyList, Subtraction};
use crate::format::keys::UP_TO;
use crate::format::{Entry, Field, Origin, Value};
use crate::game::Error;
use crate::text::{Excerpt, Joined};

/// The largest key without `up_to`.
const MAX_KEY: u32 = 1000;

/// The largest key with `up_to`, and the largest `up_to` of a series.
const MAX_BOUNDED_KEY: u32 = MAX_ROWS as u32 - 1;

/// The most keys with `up_to`.
pub const MAX_BOUNDED_KEYS: usize = 100_000;

/// Reads `keys`: a list, a text such as `1, 5..9`, or the name of a series.
pub fn read(entry: &Entry, up_to: Option<u64>) -> Result<KeyList, Error> {
    let origin = &entry.origin;
    let bound = origin.spell(&UP_TO);
    let is_named = |series: &Series| entry.text() == Some(series.name());
    if let Some(series) = Series::ALL.into_iter().find(is_named) {
        let name = series.name();
        let message = match up_to {
            Some(up_to) if up_to <= MAX_BOUNDED_KEY.into() => return Ok(series.keys(up_to as u32)),
            Some(_) => format!("with the {name}, {bound} may be at most {MAX_BOUNDED_KEY}"),
            None => format!("the {name} never end; give the largest pile as {bound}"),
        };
        return Err(origin.error(message));
    }
    let limits = match up_to {
        Some(up_to) => Limits {
            key: up_to.clamp(MAX_KEY.into(), MAX_BOUNDED_KEY.into()) as u32,
            count: MAX_BOUNDED_KEYS,
            fix: format!("; for more, raise {bound}"),
        },
        None => Limits {
            key: MAX_KEY,
            count: MAX_KEYS,
            fix: format!("; for more, give the largest pile as {bound}"),
        },
    };
    let keys = limits.distinct(entry, "`keys`")?;
    if keys.is_empty() {
        return Err(limits.miscount(origin, 0));
    }
    Ok(KeyList::new(keys.into_iter().map(|(key, _)| key).collect()))
}

/// Applies `may_follow` to `rules`.
pub fn restrict(rules: &mut Subtraction, may_follow: &Entry) -> Result<(), Error> {
    let Value::Table(fields) = &may_follow.value else {
        return Err(may_follow.expected("`may_follow`", "a table"));
    };
    if !rules.has_few_keys() {
        let message = format!("`may_follow` needs a list of at most {MAX_KEYS} keys; remove it");
        return Err(may_follow.origin.error(message));
    }
    let keys = rules.keys().to_vec();
    let index_of = |name: &str, origin: &Origin| {
        let index = keys.iter().position(|key| key.to_string() == name);
        let name = Excerpt(name);
        let keys = Joined(&keys, ", ");
        let unknown = || format!("{name} is not in `keys`; expected one of {keys}");
        index.ok_or_else(|| origin.error(unknown()))
    };
    let limits = Limits {
        key: rules.largest_key().max(MAX_KEY),
        count: MAX_KEYS,
        fix: String::new(),
    };
    for Field { key, origin, entry } in fields {
        let replies = &mut rules.replies[index_of(key, origin)?];
        *replies = 0;
        for (next, origin) in limits.distinct(entry, "what may follow")? {
            *replies |= 1 << index_of(&next.to_string(), origin)?;
        }
    }
    Ok(())
}

/// The largest key and the most keys in a list, and the advice for someone who is past either.
struct Limits {
    key: u32,
    count: usize,
    fix: String,
}

/// Keys in a row, as `7` or `1..10`, and where they were written.
struct KeyRun<'a> {
    first: u64,
    last: u64,
    origin: &'a Origin,
}

impl Limits {
    /// The limits that no bound can lift.
    const OUTER: Self = Self {
        key: MAX_BOUNDED_KEY,
        count: MAX_BOUNDED_KEYS,
        fix: String::new(),
    };

    /// The keys in `entry`, in ascending order, and where each was written.
    fn distinct<'a>(&self, entry: &'a Entry, what: &str) -> Result<Vec<(u32, &'a Origin)>, Error> {
        let runs = self.runs(entry, what)?;
        // The outer limits come first, since past them our fix would not help.
        Self::OUTER.check(&runs, &entry.origin)?;
        self.check(&runs, &entry.origin)?;
        let mut keys = Vec::new();
        for KeyRun {
            first,
            last,
            origin,
        } in runs
        {
            keys.extend((first..=last).map(|key| (key as u32, origin)));
        }
        keys.sort_by_key(|&(key, _)| key);
        match keys.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(&[_, (key, origin)]) => {
                Err(origin.error(format!("key {key} is listed twice; remove one")))
            }
            _ => Ok(keys),
        }
    }

    fn runs<'a>(&self, entry: &'a Entry, what: &str) -> Result<Vec<KeyRun<'a>>, Error> {
        if let Value::List(items) = &entry.value {
            let single = |item: &'a Entry| match item.number() {
                Some(key @ 1..) => Ok(KeyRun {
                    first: key,
                    last: key,
                    origin: &item.origin,
                }),
                _ => Err(self.bad_key(&item.origin, &item.to_string(), "")),
            };
            return items.iter().map(single).collect();
        }
        let wanted = "a list such as [1, 2] or a range such as \"1..10\"";
        let text = entry.text().ok_or_else(|| entry.expected(what, wanted))?;
        let parts = text.trim_matches(['[', ']']).split([',', ' ']);
        let parts = parts.filter(|part| !part.is_empty());
        parts.map(|part| self.run(part, &entry.origin)).collect()
    }

    /// Reads `7` or `1..10`.
    fn run<'a>(&self, text: &str, origin: &'a Origin) -> Result<KeyRun<'a>, Error> {
        let ends = text.split_once("..=").or(text.split_once(".."));
        let (first, last) = ends.unwrap_or((text, text));
        // With a leading zero, `1,050` is more likely one number than two.
        let number = |digits: &str| digits.parse().ok().filter(|_| !digits.starts_with('0'));
        let (Some(first), Some(last)) = (number(first), number(last)) else {
            let most = self.key;
            let wanted = format!("a whole number from 1 to {most}, or a range such as 1..10");
            return Err(origin.error(format!("a key must be {wanted}, not {}", Excerpt(text))));
        };
        if first > last {
            return Err(origin.error(format!("this range runs backwards; write {last}..{first}")));
        }
        Ok(KeyRun {
            first,
            last,
            origin,
        })
    }

    /// Refuses `runs`, which were written at `origin`, if they are past a limit.
    fn check(&self, runs: &[KeyRun<'_>], origin: &Origin) -> Result<(), Error> {
        if let Some(run) = runs.iter().find(|run| run.last > self.key.into()) {
            return Err(self.bad_key(run.origin, &run.last.to_string(), &self.fix));
        }
        let count = runs.iter().map(|run| run.last - run.first + 1).sum();
        if count > self.count as u64 {
            return Err(self.miscount(origin, count));
        }
        Ok(())
    }

    fn bad_key(&self, origin: &Origin, written: &str, fix: &str) -> Error {
        let rule = format!("a key must be a whole number from 1 to {}", self.key);
        origin.error(format!("{rule}, not {}{fix}", Excerpt(written)))
    }

    fn miscount(&self, origin: &Origin, count: u64) -> Error {
        let fix = if count > 0 { &*self.fix } else { "" };
        origin.error(format!(
            "there must be 1 to {} keys, not {count}{fix}",
            self.count
        ))
    }
}

/// Writes the `game` and `keys` of a subtraction game.
pub fn write(f: &mut Formatter<'_>, keys: &KeyList) -> fmt::Result {
    write!(f, "game = \"subtraction\"\nkeys = ")?;
    match (keys, keys.as_slice()) {
        (KeyList::Series(series, _), _) => writeln!(f, "\"{}\"", series.name()),
        (KeyList::Many(_), all @ [first, .., last]) if (last - first) as usize == all.len() - 1 => {
            writeln!(f, "\"{first}..{last}\"")
        }
        (_, all) => {
            let lines = all.chunks(MAX_KEYS).map(|line| Joined(line, ", "));
            writeln!(f, "[{}]", Joined(lines, ",\n"))
        }
    }
}

//! The values of `keys` and `may_follow`.

use std::fmt::{self, Formatter};
use std::ops::RangeInclusive;

use super::keys::{MAX_KEYS, Series};
use super::period::MAX_ROWS;
use super::{KeyList, Subtraction};
use crate::generate::Error;
use crate::generate::rules::{Entry, Field, Origin, Value};
use crate::text::{Excerpt, Joined};

/// The largest key without `up_to`.
const MAX_KEY: u32 = 1000;

/// The largest key with `up_to`, and the largest `up_to` of a series.
const MAX_BOUNDED_KEY: u32 = MAX_ROWS as u32 - 1;

/// The most keys with `up_to`.
pub const MAX_BOUNDED_KEYS: usize = 100_000;

/// Reads `keys`: a list, a text such as `1, 5..9`, or the name of a series.
pub fn read(entry: &Entry, up_to: Option<u64>) -> Result<KeyList, Error> {
    let (origin, bound) = (&entry.origin, entry.origin.spell("up_to"));
    if let Some(series) = Series::ALL
        .into_iter()
        .find(|series| entry.text() == Some(series.name()))
    {
        let name = series.name();
        return match up_to {
            Some(up_to) if up_to <= MAX_BOUNDED_KEY.into() => Ok(series.keys(up_to as u32)),
            Some(_) => Err(origin.error(format!(
                "with the {name}, {bound} may be at most {MAX_BOUNDED_KEY}"
            ))),
            None => Err(origin.error(format!(
                "the {name} never end; give the largest pile as {bound}"
            ))),
        };
    }
    let limits = match up_to {
        Some(up_to) => Limits {
            key: up_to.clamp(MAX_KEY.into(), MAX_BOUNDED_KEY.into()) as u32,
            count: MAX_BOUNDED_KEYS,
            fix: String::new(),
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
    if rules.has_many_keys() || !rules.keys.is_complete() {
        let message = format!("`may_follow` needs a list of at most {MAX_KEYS} keys; remove it");
        return Err(may_follow.origin.error(message));
    }
    let keys = rules.keys().to_vec();
    let index_of = |name: &str, origin: &Origin| {
        keys.iter()
            .position(|key| key.to_string() == name)
            .ok_or_else(|| {
                let (name, keys) = (Excerpt(name), Joined(&keys, ", "));
                origin.error(format!("{name} is not in `keys`; expected one of {keys}"))
            })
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

impl Limits {
    /// The keys in `entry`, in ascending order, and where each was written.
    fn distinct<'a>(&self, entry: &'a Entry, what: &str) -> Result<Vec<(u32, &'a Origin)>, Error> {
        let mut runs = Vec::new();
        match &entry.value {
            Value::List(items) => {
                for item in items {
                    let value = match item.value {
                        Value::Integer(value) => Some(value),
                        _ => None,
                    };
                    let key = self.key(value, &item.to_string(), &item.origin)?;
                    runs.push((key..=key, &item.origin));
                }
            }
            Value::Text(text) => {
                for part in text
                    .trim_matches(['[', ']'])
                    .split([',', ' '])
                    .filter(|part| !part.is_empty())
                {
                    runs.push((self.run(part, &entry.origin)?, &entry.origin));
                }
            }
            _ => {
                return Err(
                    entry.expected(what, "a list such as [1, 2] or a range such as \"1..10\"")
                );
            }
        }
        let count = runs
            .iter()
            .map(|(run, _)| u64::from(run.end() - run.start()) + 1)
            .sum();
        if count > self.count as u64 {
            return Err(self.miscount(&entry.origin, count));
        }
        let keys = runs
            .into_iter()
            .flat_map(|(run, origin)| run.map(move |key| (key, origin)));
        let mut keys = Vec::from_iter(keys);
        keys.sort_by_key(|&(key, _)| key);
        match keys.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(&[_, (key, origin)]) => {
                Err(origin.error(format!("key {key} is listed twice; remove one")))
            }
            _ => Ok(keys),
        }
    }

    /// Reads `7` or `1..10`.
    fn run(&self, text: &str, origin: &Origin) -> Result<RangeInclusive<u32>, Error> {
        let (first, last) = text
            .split_once("..=")
            .or(text.split_once(".."))
            .unwrap_or((text, text));
        // With a leading zero, `1,050` is more likely one number than two.
        let number = |digits: &str| digits.parse().ok().filter(|_| !digits.starts_with('0'));
        let (Some(first), Some(last)) = (number(first), number(last)) else {
            let wanted = format!(
                "a whole number from 1 to {}, or a range such as 1..10",
                self.key
            );
            return Err(origin.error(format!("a key must be {wanted}, not {}", Excerpt(text))));
        };
        if first > last {
            return Err(origin.error(format!("this range runs backwards; write {last}..{first}")));
        }
        Ok(first as u32..=self.key(Some(last), &last.to_string(), origin)?)
    }

    fn key(&self, value: Option<u64>, written: &str, origin: &Origin) -> Result<u32, Error> {
        let Self { key: most, fix, .. } = self;
        let fix = if value > Some((*most).into()) {
            fix.as_str()
        } else {
            ""
        };
        let key = value.filter(|value| (1..=(*most).into()).contains(value));
        key.map(|key| key as u32).ok_or_else(|| {
            origin.error(format!(
                "a key must be a whole number from 1 to {most}, not {}{fix}",
                Excerpt(written)
            ))
        })
    }

    fn miscount(&self, origin: &Origin, count: u64) -> Error {
        let fix = if count > 0 { self.fix.as_str() } else { "" };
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

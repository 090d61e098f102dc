//! Rules before they are checked. A file, the command's flags and the builder each fill one in.

use super::entry::{Entry, Field, Place, Value};
use crate::generate::Error;
use crate::text::{Excerpt, Joined};

/// The keys of a rules file and their values, in the order that they were written.
#[derive(Clone, Debug, Default)]
pub struct Draft(pub Vec<Field>);

impl Draft {
    /// Gives `key` a value, in place of any that it had.
    pub fn set(&mut self, key: &str, place: Place, value: Value) {
        self.0.retain(|field| field.key != key);
        let (key, entry) = (key.to_owned(), place.holding(value));
        self.0.push(Field { key, place, entry });
    }

    /// Adds to `may_follow`. For one key, the last list given counts.
    pub fn follow(&mut self, key: String, place: Place, next: Value) {
        if self.get("may_follow").is_none() {
            self.set("may_follow", place.clone(), Value::Table(Vec::new()));
        }
        let tables = self.0.iter_mut().filter(|field| field.key == "may_follow");
        if let Some(Value::Table(fields)) = tables.map(|field| &mut field.entry.value).next() {
            let entry = place.holding(next);
            fields.push(Field { key, place, entry });
        }
    }

    /// Lays `changes` over this draft. A `may_follow` of theirs adds to ours.
    #[cfg(feature = "cli")]
    pub fn extend(&mut self, changes: Self) {
        for Field { key, place, entry } in changes.0 {
            match entry.value {
                Value::Table(fields) => fields
                    .into_iter()
                    .for_each(|f| self.follow(f.key, f.place, f.entry.value)),
                value => self.set(&key, place, value),
            }
        }
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        let field = self.0.iter().find(|field| field.key == key);
        field.map(|field| &field.entry)
    }

    /// A key that `game` cannot do without.
    pub fn need(&self, key: &str, game: &Entry) -> Result<&Entry, Error> {
        self.get(key).ok_or_else(|| {
            let fix = if matches!(game.place, Place::File(..)) {
                " below this line"
            } else {
                ""
            };
            game.place.error(format!(
                "this game needs {}; add it{fix}",
                game.place.spell(key)
            ))
        })
    }

    /// Refuses the first key that is not among `known`, and any that is under the wrong table.
    pub fn allow_only(&self, known: &[&str]) -> Result<(), Error> {
        let is_known = |field: &&Field| known.contains(&field.key.as_str());
        if let Some(Field { key, place, .. }) = self.0.iter().find(|field| !is_known(field)) {
            return Err(place.error(match place {
                Place::File(..) => {
                    format!(
                        "unknown key {}; expected one of {}",
                        Excerpt(key),
                        Joined(known, ", ")
                    )
                }
                _ => format!("this game takes no {}; remove it", place.spell(key)),
            }));
        }
        let mut inner = self.0.iter().flat_map(|field| match &field.entry.value {
            Value::Table(fields) => &fields[..],
            _ => &[],
        });
        match inner.find(is_known) {
            Some(Field {
                place: place @ Place::File(..),
                ..
            }) => {
                Err(place.error("this key is inside a table; move it above the first [table] line"))
            }
            _ => Ok(()),
        }
    }
}

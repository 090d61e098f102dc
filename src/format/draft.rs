//! Rules before they are checked. A file, the command's flags and the builder each fill one in.

use super::Key;
use super::entry::{Entry, Field, Origin, Value};
use super::keys::{ENDINGS, LABELS};
use crate::game::Error;
use crate::text::{Excerpt, Joined};

const INSIDE_A_TABLE: &str = "this key is inside a table; move it above the first [table] line";

/// The keys of a rules file and their values, in the order that they were written.
#[derive(Clone, Debug, Default)]
pub struct Draft(pub Vec<Field>);

impl Draft {
    /// Gives `key` a value, in place of any that it had.
    pub fn set(&mut self, key: &str, origin: Origin, value: Value) {
        self.0.retain(|field| field.key != key);
        self.0.push(Field {
            key: key.to_owned(),
            entry: origin.holding(value),
            origin,
        });
    }

    /// Adds a line to a `table`, after any that it has.
    pub fn insert(&mut self, table: &str, key: String, origin: Origin, value: Value) {
        if self.get(table).is_none() {
            self.set(table, origin.clone(), Value::Table(Vec::new()));
        }
        if let Some(field) = self.0.iter_mut().find(|field| field.key == table)
            && let Value::Table(fields) = &mut field.entry.value
        {
            let entry = origin.holding(value);
            fields.push(Field { key, origin, entry });
        }
    }

    /// Lays `changes` over this draft. A table of theirs adds to ours.
    #[cfg(feature = "cli")]
    pub fn extend(&mut self, changes: Self) {
        for Field { key, origin, entry } in changes.0 {
            match entry.value {
                Value::Table(fields) => {
                    for line in fields {
                        self.insert(&key, line.key, line.origin, line.entry.value);
                    }
                }
                value => self.set(&key, origin, value),
            }
        }
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        let field = self.0.iter().find(|field| field.key == key);
        field.map(|field| &field.entry)
    }

    /// A key that `game` cannot do without.
    pub fn need(&self, key: &Key, game: &Entry) -> Result<&Entry, Error> {
        self.get(key.name).ok_or_else(|| {
            if let Some(stray) = self.0.iter().flat_map(inner).find(|it| it.key == key.name) {
                return stray.origin.error(INSIDE_A_TABLE);
            }
            let key = game.origin.spell(key);
            let place = if game.origin.is_file() {
                " below this line"
            } else {
                ""
            };
            game.origin
                .error(format!("this game needs {key}; add it{place}"))
        })
    }

    /// Refuses the first key that is not among `known`, and any that is under the wrong table.
    pub fn allow_only(&self, known: &[&str]) -> Result<(), Error> {
        let is_known = |field: &&Field| known.contains(&field.key.as_str());
        if let Some(Field { key, origin, .. }) = self.0.iter().find(|field| !is_known(field)) {
            let name = Excerpt(key);
            let known = Joined(known, ", ");
            return Err(origin.error(match origin {
                Origin::File(..) => format!("unknown key {name}; expected one of {known}"),
                Origin::Flag(flag) => {
                    format!("this game takes no {}; remove it", origin.spell(flag))
                }
                Origin::Code => format!("this game takes no `{key}`; remove it"),
            }));
        }
        // These two have keys such as `wins_if` of their own, and check them.
        let is_wording = |field: &&Field| [LABELS.name, ENDINGS.name].contains(&&*field.key);
        let tables = self.0.iter().filter(|field| !is_wording(field));
        let mut inner = tables.flat_map(inner);
        let stray = inner.find(|field| is_known(field) && field.origin.is_file());
        stray.map_or(Ok(()), |field| Err(field.origin.error(INSIDE_A_TABLE)))
    }
}

/// The lines of a `field` that is a table.
fn inner(field: &Field) -> &[Field] {
    match &field.entry.value {
        Value::Table(fields) => fields,
        _ => &[],
    }
}

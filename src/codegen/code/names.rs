//! The names of variables: safe in every language, and never hiding one another.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// A variable's name, in snake case.
pub type Name = Rc<str>;

/// The names that the writers give to variables and parameters of their own.
const RESERVED: [&str; 6] = ["after", "leaves", "listed", "next", "room", "worth"];

/// A name for the `index`-th of a user's variables, which no language reserves and no other has.
pub fn safe_name(given: &str, index: usize) -> String {
    // Linters take an `l` for a 1, and dislike more than four names of one letter.
    if index < 4 && matches!(given.as_bytes(), [b'a'..=b'k' | b'm'..=b'z']) {
        return given.to_owned();
    }
    let kept = given.chars().filter(char::is_ascii_alphanumeric);
    let stem = String::from_iter(kept.skip_while(char::is_ascii_digit).take(24));
    let stem = if stem.is_empty() { "n" } else { &stem };
    format!("{}_{index}", stem.to_ascii_lowercase())
}

/// The variables in scope. A function may have many thousands, so nothing here scans them.
#[derive(Debug, Default)]
pub struct Names {
    taken: HashSet<Name>,
    /// For each name that was asked for, how many of its numbered forms are known to be taken.
    tried: HashMap<Name, usize>,
    /// Oldest first.
    claims: Vec<Claim>,
}

/// What it takes to give a name back.
#[derive(Debug)]
struct Claim {
    wanted: Name,
    given: Name,
    tried_before: usize,
}

impl Names {
    /// Takes the `wanted` name. If that is in scope already, it gets a number.
    pub fn claim(&mut self, wanted: &str) -> Name {
        let tried = self.tried.entry(wanted.into()).or_default();
        let tried_before = *tried;
        let given = loop {
            *tried += 1;
            let name = numbered(wanted, *tried);
            if !RESERVED.contains(&&*name) && self.taken.insert(name.clone()) {
                break name;
            }
        };
        self.claims.push(Claim {
            wanted: wanted.into(),
            given: given.clone(),
            tried_before,
        });
        given
    }

    pub fn count(&self) -> usize {
        self.claims.len()
    }

    /// Gives back all but the oldest `count`.
    pub fn truncate(&mut self, count: usize) {
        for claim in self.claims.drain(count..).rev() {
            self.taken.remove(&claim.given);
            self.tried.insert(claim.wanted, claim.tried_before);
        }
    }
}

/// `left`, `left2`, `left3`, and so on.
fn numbered(name: &str, number: usize) -> Name {
    match number {
        1 => name.into(),
        _ if name.ends_with(|c: char| c.is_ascii_digit()) => format!("{name}_{number}").into(),
        _ => format!("{name}{number}").into(),
    }
}

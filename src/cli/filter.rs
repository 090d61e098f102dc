//! `--where`: a test that a query must pass to be printed.

use crate::families::screens::Screens;
use crate::game::words;
use crate::language::{self, Expr, Number};
use crate::term::failure::Failure;
use crate::term::input::Fault;
use crate::text::Excerpt;

/// What a name in a test stands for.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    /// A number of the position, by its place in [`Screens::names`].
    Own(usize),
    Wins,
    Length,
    NimValue,
}

/// The names that every game has, unless its rules use them for numbers.
const SHARED: [(&str, Meaning); 3] = [
    ("wins", Meaning::Wins),
    ("length", Meaning::Length),
    ("nim_value", Meaning::NimValue),
];

/// A name that a test may use.
struct Name {
    text: String,
    meaning: Meaning,
    /// Where the test reads its value.
    slot: usize,
}

/// A test, and how it has fared.
pub struct Filter {
    test: Expr,
    /// Only these need a value, so a name that a game lacks is an error only if it is used.
    used: Vec<Name>,
    slots: Vec<i64>,
    tested: u64,
    passed: u64,
}

/// What became of a query.
#[derive(PartialEq)]
pub enum Trial {
    Passes,
    Fails,
}

impl Filter {
    pub fn new(text: &str, game: &impl Screens) -> Result<Self, Failure> {
        let names = names(game);
        let numbers = Vec::from_iter(names.iter().map(|name| Number {
            name: name.text.clone(),
            default: None,
        }));
        let test = language::parse_condition(text, &numbers).map_err(|error| {
            Failure::Input(format!("--where: {}: {}", Excerpt(text), error.message))
        })?;
        let used = names.into_iter().filter(|name| test.reads(name.slot));
        Ok(Self {
            used: used.collect(),
            test,
            slots: vec![0; numbers.len()],
            tested: 0,
            passed: 0,
        })
    }

    pub fn needs_lengths(&self) -> bool {
        self.used.iter().any(|name| name.meaning == Meaning::Length)
    }

    /// Tests the position `at`, which has been reached, and counts it.
    pub fn judge(&mut self, game: &impl Screens, at: &[u64]) -> Result<Trial, Fault> {
        let value = self.evaluate(game, at);
        let value =
            value.map_err(|why| format!("--where, at {}: {why}", game.spell_position(at)))?;
        self.tested += 1;
        if value == 0 {
            return Ok(Trial::Fails);
        }
        self.passed += 1;
        Ok(Trial::Passes)
    }

    pub fn tested(&self) -> u64 {
        self.tested
    }

    /// `2 of 69 queries passed`.
    pub fn summary(&self) -> String {
        let queries = words::count(self.tested, ["query", "queries"]);
        format!("{} of {queries} passed", self.passed)
    }

    fn evaluate(&mut self, game: &impl Screens, at: &[u64]) -> Result<i64, Fault> {
        for Name {
            text,
            meaning,
            slot,
        } in &self.used
        {
            let too_large = |_| format!("`{text}` is over {}, the limit in a test", i64::MAX);
            self.slots[*slot] = value_of(*meaning, game, at)?
                .try_into()
                .map_err(too_large)?;
        }
        Ok(self
            .test
            .value(&self.slots)
            .map_err(|fault| fault.to_string())?)
    }
}

/// The game's own names, and then the shared ones that those leave free.
fn names(game: &impl Screens) -> Vec<Name> {
    let mut names: Vec<Name> = Vec::new();
    let own = game.names().into_iter().zip((0..).map(Meaning::Own));
    let shared = SHARED.map(|(text, meaning)| (text.to_owned(), meaning));
    for (text, meaning) in own.chain(shared) {
        if names.iter().all(|name| name.text != text) {
            let slot = names.len();
            names.push(Name {
                text,
                meaning,
                slot,
            });
        }
    }
    names
}

fn value_of(meaning: Meaning, game: &impl Screens, at: &[u64]) -> Result<u64, Fault> {
    const NO_LENGTH: &str = "the length of this game is not known; leave `length` out of the test";
    const NO_NIM_VALUE: &str =
        "only a game on several piles has a `nim_value`; leave it out, or add --piles";
    match meaning {
        Meaning::Own(index) => game.named(index, at),
        Meaning::Wins => Ok(game.worth(at).wins().into()),
        Meaning::Length => game.worth(at).length().ok_or_else(|| NO_LENGTH.into()),
        Meaning::NimValue => game.nim_value(at).ok_or_else(|| NO_NIM_VALUE.into()),
    }
}

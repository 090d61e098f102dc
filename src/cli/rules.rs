//! The rules that the command line names: a file, a built-in name, or flags.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::flags::Flags;
use crate::format::keys::WORDS;
use crate::format::{Draft, Origin, Value, file};
use crate::game::Error;
use crate::generate::Rules;
use crate::term::failure::Failure;
use crate::text::{Escaped, Excerpt};

/// The games that have baked tables. A file of such a name is `./calculator`.
const BAKED: [(&str, Rules); 2] = [
    ("calculator", Rules::CALCULATOR),
    ("twenty-one", Rules::TWENTY_ONE),
];

macro_rules! examples {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../examples/rules/", $name, ".toml")))),+]
    };
}

const DAWSON: &str = r#"
title = "Dawson's chess"
description = """
Aim at a standing pin. It falls, and so do the pins that stand right beside it. Whoever knocks \
down the last pin wins."""
game = "octal"
code = "0.137"
"#;

const GRUNDY: &str = r#"
title = "Grundy's game"
description = """
Split one group of pins in two. The two parts must differ in size, so a group of 1 or 2 cannot be \
split. Whoever makes the last split wins."""
game = "grundy"
"#;

/// More names, and their rules files. An existing file wins over these.
const CLASSICS: &[&[(&str, &str)]] = &[
    &[
        ("nim", "game = 'nim'"),
        ("dawson", DAWSON),
        ("grundy", GRUNDY),
    ],
    &examples!(
        "count-to-31",
        "count-to-100",
        "kayles",
        "last-match-loses",
        "marienbad",
        "matches",
        "no-repeats",
        "quarter-turn",
        "race-to-100"
    ),
    &examples!(
        "divisors",
        "doubling",
        "euclid",
        "even-wins",
        "fibonacci",
        "got-it",
        "lasker",
        "thirty-one",
        "unequal",
        "wythoff"
    ),
];

fn names() -> impl Iterator<Item = &'static str> {
    let classics = CLASSICS.iter().copied().flatten().map(|(name, _)| *name);
    BAKED.map(|(name, _)| name).into_iter().chain(classics)
}

/// Checks the keys that a file and the flags gave.
type Reader = fn(&Draft) -> Result<Rules, Error>;

#[derive(clap::Args)]
pub struct RulesArgs {
    #[arg(help = kinds())]
    pub rules: Option<PathBuf>,

    #[command(flatten)]
    flags: Flags,
}

impl RulesArgs {
    /// The rules, and the arguments that are left for a query.
    pub fn load(&self, rest: &[String]) -> Result<(Rules, Vec<String>), Failure> {
        self.load_by(Rules::from_draft, rest)
    }

    fn load_by(&self, reader: Reader, rest: &[String]) -> Result<(Rules, Vec<String>), Failure> {
        let mut query = rest.to_vec();
        let mut draft = Draft::default();
        let flags = self.flags.draft()?;
        let path = self.path();
        match (path, self.flags.implied_game()) {
            (Some(path), _) => {
                let baked = BAKED.into_iter().find(|game| path.as_os_str() == game.0);
                let text = match baked {
                    Some((_, rules)) if flags.0.is_empty() => return Ok((rules, query)),
                    Some((_, rules)) => rules.to_string(),
                    None => read(path)?,
                };
                draft = file::parse(&text).map_err(|error| blame(path, error))?;
            }
            (None, Some((key, game))) => {
                draft.set("game", Origin::Flag(key), Value::Text(game.to_owned()));
                // clap took the query's first word for RULES.
                query.splice(..0, self.rules.iter().map(|it| it.to_string_lossy().into()));
            }
            (None, None) => {
                let message = format!("no rules were given; {}", kinds());
                return Err(Failure::Input(message));
            }
        }
        drop_outdated_words(&mut draft, &flags);
        draft.extend(flags);
        let rules = reader(&draft).map_err(|error| match path {
            Some(path) => blame(path, error),
            None => error.into(),
        });
        Ok((rules?, query))
    }

    /// The rules, for a subcommand that takes no query.
    pub fn load_alone(&self) -> Result<Rules, Failure> {
        self.load_alone_by(Rules::from_draft)
    }

    pub fn load_alone_by(&self, reader: Reader) -> Result<Rules, Failure> {
        let (rules, rest) = self.load_by(reader, &[])?;
        rest.first().map_or(Ok(rules), |word| {
            let word = Excerpt(word);
            Err(Failure::Input(format!(
                "{word} is no rules file, and no query belongs here; remove it"
            )))
        })
    }

    /// RULES, unless flags give a whole game and that word starts a query.
    pub fn path(&self) -> Option<&Path> {
        self.rules.as_deref().filter(|path| {
            let word = path.to_string_lossy();
            let is_named = names().any(|name| word == name);
            let is_number = word.bytes().all(|byte| !byte.is_ascii_alphabetic());
            self.flags.implied_game().is_none() || is_named || (!is_number && path.exists())
        })
    }
}

/// An author's words are about the author's game, so `flags` that change it drop them.
fn drop_outdated_words(draft: &mut Draft, flags: &Draft) {
    let is_words = |key: &str| WORDS.iter().any(|words| words.name == key);
    let keeps_game =
        |key: &str| is_words(key) || ["lengths", "up_to", "start", "language"].contains(&key);
    let keeps_moves =
        |key: &str| keeps_game(key) || ["stuck", "wins_if", "loses_if"].contains(&key);
    let is_same_game = flags.0.iter().all(|flag| keeps_game(&flag.key));
    let has_same_moves = flags.0.iter().all(|flag| keeps_moves(&flag.key));
    draft.0.retain(|field| match &*field.key {
        "labels" => has_same_moves,
        key => is_same_game || !is_words(key),
    });
}

/// The text of the file at `path`, or else of the classic with that name.
fn read(path: &Path) -> Result<String, Failure> {
    let name = path.to_string_lossy();
    let mut classics = CLASSICS.iter().copied().flatten();
    match classics.find(|(classic, _)| name == *classic) {
        Some((_, text)) if !path.is_file() => Ok((*text).to_owned()),
        _ => file::read(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => {
                Failure::Io(format!("{}; {}", Failure::read(&name, error), kinds()))
            }
            _ => Failure::read(&name, error),
        }),
    }
}

fn kinds() -> String {
    let names = Vec::from_iter(names()).join(", ");
    format!("RULES is a TOML file, flags such as --keys 1,3,4, or one of {names}")
}

/// An `error` in the file at `path`.
pub fn blame(path: &Path, error: Error) -> Failure {
    Failure::Input(format!("{}: {error}", Escaped(&path.to_string_lossy())))
}

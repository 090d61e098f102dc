//! The rules that the command line names: a file, a built-in name, or flags.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::failure::Failure;
use crate::generate::rules::entry::{Place, Value};
use crate::generate::rules::{Draft, file};
use crate::generate::{Error, Rules};
use crate::text::{Escaped, Excerpt, Joined};

/// The games that have baked tables. A file of such a name is `./calculator`.
const BAKED: [(&str, Rules); 2] = [
    ("calculator", Rules::CALCULATOR),
    ("twenty-one", Rules::TWENTY_ONE),
];

/// More names, and their rules files. An existing file wins over these.
const CLASSICS: [(&str, &str); 4] = [
    ("nim", "game = 'nim'"),
    ("kayles", "game = 'octal'\ncode = '0.77'"),
    ("dawson", "game = 'octal'\ncode = '0.137'"),
    ("grundy", "game = 'grundy'"),
];

#[derive(clap::Args)]
pub struct RulesArgs {
    /// A rules file in TOML; or calculator, twenty-one, nim, kayles, dawson or grundy
    pub rules: Option<PathBuf>,

    /// The keys to subtract: a list such as 1,3,4, a range such as 1..10, squares or primes
    #[arg(long, help_heading = HEADING, allow_negative_numbers = true)]
    keys: Option<String>,

    /// What happens to a player with no move: loses or wins [default: loses]
    #[arg(long, help_heading = HEADING, value_name = "RESULT")]
    stuck: Option<String>,

    /// The keys that may follow one key, such as 1=2,3. Give it once for each such key
    #[arg(long, help_heading = HEADING, value_name = "KEY=KEYS")]
    may_follow: Vec<String>,

    /// The largest pile that will be asked about
    #[arg(long, help_heading = HEADING, value_name = "N", allow_negative_numbers = true)]
    up_to: Option<String>,

    /// Play a subtraction game on several piles
    #[arg(long, help_heading = HEADING)]
    piles: bool,

    /// The octal game with this code, such as 0.77
    #[arg(long, help_heading = HEADING, value_name = "CODE", alias = "code")]
    octal: Option<String>,

    /// In a counting game, the number that loses
    #[arg(long, help_heading = HEADING, value_name = "N", allow_negative_numbers = true)]
    target: Option<String>,

    /// In a counting game, the most numbers in a turn
    #[arg(long, help_heading = HEADING, value_name = "N", allow_negative_numbers = true)]
    max_say: Option<String>,

    /// In a counting game, the most players
    #[arg(long, help_heading = HEADING, value_name = "N", allow_negative_numbers = true)]
    max_players: Option<String>,

    /// subtraction, counting, nim, octal or grundy [default: what the other flags imply]
    #[arg(long, help_heading = HEADING)]
    game: Option<String>,
}

const HEADING: &str = "Rules, in place of RULES or to change it";

impl RulesArgs {
    /// The rules, and the arguments that are left for a query.
    pub fn load(&self, rest: &[String]) -> Result<(Rules, Vec<String>), Failure> {
        let (mut query, mut draft) = (rest.to_vec(), Draft::default());
        let flags = self.flags()?;
        let path = self.path();
        match (path, self.implied_game()) {
            (Some(path), _) => {
                let baked = BAKED
                    .into_iter()
                    .find(|(name, _)| path.as_os_str() == *name);
                let text = match baked {
                    Some((_, rules)) if flags.0.is_empty() => return Ok((rules, query)),
                    Some((_, rules)) => rules.to_string(),
                    None => read(path)?,
                };
                draft = file::parse(&text).map_err(|error| blame(path, error))?;
            }
            (None, Some((key, game))) => {
                draft.set("game", Place::Flag(key), Value::Text(game.to_owned()));
                // clap took the query's first word for RULES.
                query.splice(
                    ..0,
                    self.rules
                        .iter()
                        .map(|word| word.to_string_lossy().into_owned()),
                );
            }
            (None, None) => {
                let message = format!("no rules were given; {}", kinds());
                return Err(Failure::Input(message));
            }
        }
        draft.extend(flags);
        let rules = Rules::from_draft(&draft).map_err(|error| match path {
            Some(path) => blame(path, error),
            None => error.into(),
        });
        Ok((rules?, query))
    }

    /// The rules, for a subcommand that takes no query.
    pub fn load_alone(&self) -> Result<Rules, Failure> {
        let (rules, rest) = self.load(&[])?;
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
            let is_named = BAKED.map(|(name, _)| name).contains(&&*word)
                || CLASSICS.iter().any(|(name, _)| word == *name);
            let is_number = word.bytes().all(|byte| !byte.is_ascii_alphabetic());
            self.implied_game().is_none() || is_named || (!is_number && path.exists())
        })
    }

    /// The key whose flag says which game this is, and that game.
    fn implied_game(&self) -> Option<(&'static str, &str)> {
        let implied = [
            ("keys", &self.keys, "subtraction"),
            ("code", &self.octal, "octal"),
            ("target", &self.target, "counting"),
        ];
        let mut given = implied.into_iter().filter(|(_, flag, _)| flag.is_some());
        let named = self.game.as_deref().map(|game| ("game", game));
        named.or(given.next().map(|(key, _, game)| (key, game)))
    }

    /// What the flags say, under the rules file's keys.
    fn flags(&self) -> Result<Draft, Failure> {
        let mut draft = Draft::default();
        let texts = [
            ("game", &self.game),
            ("keys", &self.keys),
            ("stuck", &self.stuck),
            ("code", &self.octal),
        ];
        let numbers = [
            ("up_to", &self.up_to),
            ("target", &self.target),
            ("max_say", &self.max_say),
            ("max_players", &self.max_players),
        ];
        for (flags, are_numbers) in [(texts, false), (numbers, true)] {
            for (key, text) in flags
                .into_iter()
                .filter_map(|(key, flag)| Some((key, flag.clone()?)))
            {
                let number = super::input::number::read(&text)
                    .ok()
                    .filter(|_| are_numbers);
                draft.set(
                    key,
                    Place::Flag(key),
                    number.map_or(Value::Text(text), Value::Integer),
                );
            }
        }
        if self.piles {
            draft.set("piles", Place::Flag("piles"), Value::Boolean(true));
        }
        for text in &self.may_follow {
            let place = Place::Flag("may_follow");
            let malformed = || {
                place.error(format!(
                    "expected a key and what may follow it, such as 1=2,3, not {}",
                    Excerpt(text)
                ))
            };
            let (key, next) = text.split_once(['=', ':']).ok_or_else(malformed)?;
            draft.follow(
                key.trim().to_owned(),
                place,
                Value::Text(next.trim().to_owned()),
            );
        }
        Ok(draft)
    }
}

/// The text of the file at `path`, or else of the classic with that name.
fn read(path: &Path) -> Result<String, Failure> {
    let name = path.to_string_lossy();
    match CLASSICS.iter().find(|(classic, _)| name == *classic) {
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
    let names = BAKED
        .map(|(name, _)| name)
        .into_iter()
        .chain(CLASSICS.map(|(name, _)| name));
    format!(
        "RULES is a TOML file, flags such as --keys 1,3,4, or one of {}",
        Joined(names, ", ")
    )
}

fn blame(path: &Path, error: Error) -> Failure {
    Failure::Input(format!("{}: {error}", Escaped(&path.to_string_lossy())))
}

//! A flag for each key of a rules file.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::format::{Draft, Form, Key, Origin, Value};
use crate::generate::read;
use crate::term::failure::Failure;
use crate::term::input::{self, number};
use crate::text::{Excerpt, Joined};

/// The keys whose flags were given, and the words after them.
pub struct Flags(Vec<(&'static Key, Vec<String>)>);

impl Flags {
    /// The key whose flag says which game this is, and that game.
    pub fn implied_game(&self) -> Option<(&'static Key, &str)> {
        let given = |name| self.0.iter().find(|(key, _)| key.name == name);
        if let Some((key, words)) = given("game") {
            return Some((key, &words[0]));
        }
        read::kinds().find_map(|kind| {
            let (key, _) = given(kind.implied_by?)?;
            Some((*key, kind.name))
        })
    }

    /// What the flags say, under the rules file's keys.
    pub fn draft(&self) -> Result<Draft, Failure> {
        let mut draft = Draft::default();
        for (key, words) in &self.0 {
            let origin = Origin::Flag(key);
            let text = |word: &str| Value::Text(word.to_owned());
            let value = match key.form {
                Form::Switch => Value::Boolean(true),
                Form::SwitchOff => Value::Boolean(false),
                Form::Text(_) => text(&words[0]),
                Form::Number => number::read(&words[0]).map_or(text(&words[0]), Value::Integer),
                Form::Numbers => {
                    let read =
                        |cells: &[&str]| cells.iter().map(|cell| number::read_item(cell)).collect();
                    let numbers: Result<Vec<u64>, _> = input::list(words, read);
                    origin.numbers(numbers.map_err(|why| origin.error(why))?)
                }
                Form::List(_) => {
                    Value::List(words.iter().map(|it| origin.holding(text(it))).collect())
                }
                Form::Table(_) | Form::Texts(_) => {
                    let wanted = match key.form {
                        Form::Texts(shape) => shape,
                        _ => "a key and what may follow it, such as 1=2,3",
                    };
                    for word in words {
                        let Some((name, value)) = word.split_once(['=', ':']) else {
                            let message = format!("expected {wanted}, not {}", Excerpt(word));
                            return Err(origin.error(message).into());
                        };
                        let name = name.trim().to_owned();
                        draft.insert(key.name, name, origin.clone(), text(value.trim()));
                    }
                    continue;
                }
            };
            draft.set(key.name, origin, value);
        }
        Ok(draft)
    }
}

impl Args for Flags {
    fn augment_args(command: Command) -> Command {
        command.args(read::keys().into_iter().map(|key| {
            let games = Joined(Vec::from_iter(read::kinds().map(|kind| kind.name)), ", ");
            let flag = Arg::new(key.name)
                .long(key.flags[0])
                .aliases(&key.flags[1..]);
            let flag = flag.help(key.help.replace("{games}", &games.to_string()));
            let flag = flag.help_heading("Rules, in place of RULES or to change it");
            match key.form {
                Form::Switch | Form::SwitchOff => flag.action(ArgAction::SetTrue),
                Form::Text(word) => flag.value_name(word).allow_negative_numbers(true),
                Form::Number | Form::Numbers => flag.value_name("N").allow_negative_numbers(true),
                Form::List(word) | Form::Table(word) | Form::Texts(word) => {
                    flag.value_name(word).action(ArgAction::Append)
                }
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let keys = read::keys().into_iter();
        let given = keys.filter_map(|key| match key.form {
            Form::Switch | Form::SwitchOff => {
                matches.get_flag(key.name).then_some((key, Vec::new()))
            }
            _ => Some((key, matches.get_many(key.name)?.cloned().collect())),
        });
        Ok(Self(given.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

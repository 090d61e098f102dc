//! The rules that the command line names.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::input::decode;
use crate::generate::Rules;
use crate::generate::file::MAX_FILE;
use crate::text::Escaped;

#[derive(clap::Args)]
pub struct RulesArgs {
    /// A rules file in TOML, or the name `calculator` or `twenty-one`
    pub rules: PathBuf,
}

impl RulesArgs {
    /// The rules, and the arguments that are left for a query.
    pub fn load(&self, rest: &[String]) -> Result<(Rules, Vec<String>), Failure> {
        Ok((load(&self.rules)?, rest.to_vec()))
    }
}

/// The rules that a RULES argument names. A file called `calculator` is `./calculator`.
fn load(argument: &Path) -> Result<Rules, Failure> {
    let name = argument.to_string_lossy();
    match &*name {
        "calculator" => return Ok(Rules::CALCULATOR),
        "twenty-one" => return Ok(Rules::TWENTY_ONE),
        _ => {}
    }
    let text = read(argument).map_err(|error| {
        let hint = match error.kind() {
            ErrorKind::NotFound => "; RULES is a TOML file, `calculator` or `twenty-one`",
            _ => "",
        };
        Failure::Io(format!("{}{hint}", Failure::read(&name, error)))
    })?;
    Rules::from_toml(&text).map_err(|error| Failure::Input(format!("{}: {error}", Escaped(&name))))
}

/// Reads no more than it takes to know that a file is too long.
fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    let source = decode::from_utf16(File::open(path)?)?;
    source.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes)?;
    // Only comments may hold more than ASCII, so a legacy encoding loses nothing that counts.
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

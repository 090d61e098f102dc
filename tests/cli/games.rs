//! Runs the command on rules files.

use std::fs;

pub use crate::oracle::games::*;
use crate::run::{Run, command};

/// Runs the command beside a file `rules.toml` that holds `rules`.
pub fn with_rules(rules: impl AsRef<[u8]>, arguments: &str, stdin: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("rules.toml"), rules).unwrap();
    Run::of(command(arguments).current_dir(&folder), stdin)
}

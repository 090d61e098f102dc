//! A whole build script in one call.

use std::fmt::{self, Debug, Display, Formatter};
use std::path::Path;
use std::{env, fs};

use super::{Options, Rules};
use crate::format::file;
use crate::text::Escaped;

/// Solves the `rules` file, and writes its source to the file `output` in `OUT_DIR`.
///
/// It tells Cargo to run the script again when `rules` changes. The file may be in UTF-8 or UTF-16.
///
/// ```no_run
/// use takeaway_tables::generate::{BuildError, Options, build};
///
/// fn main() -> Result<(), BuildError> {
///     build("rules.toml", "game.rs", &Options::rust().opponent(true))
/// }
/// ```
///
/// # Errors
///
/// If a file cannot be read or written, or for any [`Error`](super::Error).
pub fn build(
    rules: impl AsRef<Path>,
    output: impl AsRef<Path>,
    options: &Options,
) -> Result<(), BuildError> {
    let rules = rules.as_ref();
    // Escaped, since Cargo would obey whatever follows a line break.
    let name = rules.to_string_lossy().replace('\n', "\\n");
    println!("cargo::rerun-if-changed={name}");
    if let Some(warning) = options.warning() {
        println!("cargo::warning={warning}");
    }
    let folder = env::var_os("OUT_DIR");
    let folder = folder
        .ok_or_else(|| BuildError("OUT_DIR is not set; call this from build.rs".to_owned()))?;
    let text = file::read(rules).map_err(blame("cannot read ", rules))?;
    let source = Rules::from_toml(&text).and_then(|rules| rules.source(options, &mut |_, _| {}));
    let output = Path::new(&folder).join(output);
    fs::write(&output, source.map_err(blame("", rules))?).map_err(blame("cannot write ", &output))
}

fn blame<E: Display>(action: &str, path: &Path) -> impl FnOnce(E) -> BuildError {
    let name = path.to_string_lossy();
    move |error| BuildError(format!("{action}{}: {error}", Escaped(&name)))
}

/// Why [`build`] failed. It names the file, and the line if one is at fault.
///
/// Its `Debug` form is its message, since that is what a `main` that returns it prints.
#[derive(Clone, PartialEq, Eq)]
pub struct BuildError(String);

impl Display for BuildError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Debug for BuildError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for BuildError {}

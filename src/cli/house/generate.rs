//! `takeaway generate`.

use std::fs;
use std::path::Path;

use super::{load, progress, replace};
use crate::cli::args::{Generate, Language};
use crate::cli::failure::Failure;
use crate::cli::output::Output;
use crate::generate::Prefix;
use crate::generate::table::Solved;

pub fn run(args: &Generate, out: &mut Output) -> Result<(), Failure> {
    let prefix = args.prefix.as_deref().map(Prefix::new).transpose()?;
    let rules = load(&args.rules)?;
    let output = args
        .output
        .as_deref()
        .filter(|path| path.as_os_str() != "-");
    if output.is_some_and(|path| is_same_file(path, &args.rules)) {
        let message = "the output would replace the rules file; give -o another name";
        return Err(Failure::Input(message.to_owned()));
    }
    let source = progress::show(|progress| {
        Solved::new(&rules, progress).map(|solved| match args.emit {
            Language::Rust => solved.pack().to_rust(prefix.as_ref()),
            Language::C => solved.pack().to_c(&prefix.unwrap_or_default()),
        })
    })?;
    match output {
        Some(path) => replace::file(path, source.as_bytes())
            .map_err(|error| Failure::write(&path.to_string_lossy(), error))?,
        None => out.bytes(source.as_bytes()),
    }
    Ok(())
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}

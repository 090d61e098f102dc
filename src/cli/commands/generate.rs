//! `takeaway generate`: a table and its lookup, as source code.

use std::path::PathBuf;

use clap::ValueEnum;

use crate::cli::replace;
use crate::cli::rules::{RulesArgs, blame};
use crate::codegen::{Language, Optimize, Options, Prefix};
use crate::format::file;
use crate::generate::{catalogue, page};
use crate::term::failure::{Failure, warn};
use crate::term::output::Output;
use crate::term::progress;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,

    /// The language to write, or html for a page to play in
    #[arg(short, long, value_name = "LANGUAGE")]
    emit: Language,

    #[command(flatten)]
    table: TableArgs,

    /// The start of every name [default: `takeaway` in C, otherwise none]
    #[arg(short, long, value_name = "NAME")]
    prefix: Option<String>,

    /// A TOML file with every phrase of a page, for a language of your own
    #[arg(long, value_name = "FILE")]
    catalogue: Option<PathBuf>,

    /// The file to write; a full disk leaves the old one whole [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

// What decides the size of a table, apart from its rules.
#[derive(clap::Args)]
pub struct TableArgs {
    /// Add the lookups of an opponent: best_move, wins and legal_moves
    #[arg(long)]
    opponent: bool,

    /// Add all that a match needs, alike for every game: moves, outcome and choose
    #[arg(long)]
    play: bool,

    /// Make the lookup quick, or the table and its code small
    #[arg(long, value_name = "GOAL", value_enum, default_value = "speed")]
    optimize: Goal,
}

#[derive(Clone, Copy, ValueEnum)]
enum Goal {
    Speed,
    Size,
}

impl TableArgs {
    pub fn apply(&self, options: Options) -> Options {
        let options = options.opponent(self.opponent).play(self.play);
        options.optimize(match self.optimize {
            Goal::Speed => Optimize::Speed,
            Goal::Size => Optimize::Size,
        })
    }
}

impl Args {
    fn options(&self) -> Result<Options, Failure> {
        let mut options = self.table.apply(Options::of(self.emit));
        if let Some(path) = &self.catalogue {
            let text =
                file::read(path).map_err(|why| Failure::read(&path.to_string_lossy(), why))?;
            // Checked here too, so that a fault names its file.
            catalogue::read(&text).map_err(|error| blame(path, error))?;
            options = options.catalogue(&text);
        }
        let prefix = self.prefix.as_deref().map(Prefix::new).transpose()?;
        Ok(Options { prefix, ..options })
    }
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let options = args.options()?;
    let rules = match args.emit {
        Language::Html => args.rules.load_alone_by(page::read_rules)?,
        _ => args.rules.load_alone()?,
    };
    let output = args
        .output
        .as_deref()
        .filter(|path| path.as_os_str() != "-");
    let inputs = [
        ("rules file", args.rules.path()),
        ("catalogue", args.catalogue.as_deref()),
    ];
    for (what, input) in inputs {
        if output
            .zip(input)
            .is_some_and(|(output, input)| replace::is_same_file(output, input))
        {
            let message = format!("the output would replace the {what}; give -o another name");
            return Err(Failure::Input(message));
        }
    }
    let source = progress::show(|progress| rules.source(&options, progress))?;
    options.warning().into_iter().for_each(warn);
    match output {
        Some(path) => replace::file(path, source.as_bytes())?,
        None => out.bytes(source.as_bytes()),
    }
    Ok(())
}

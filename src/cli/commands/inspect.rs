//! `takeaway inspect`: the facts of a game.

use clap::ValueEnum;

use super::generate::TableArgs;
use crate::cli::rules::RulesArgs;
use crate::codegen::Options;
use crate::families::screens::Screens;
use crate::families::{Family, with_family};
use crate::game::{Error, words};
use crate::generate::source;
use crate::term::answer::Record;
use crate::term::failure::Failure;
use crate::term::output::Output;
use crate::term::progress;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,

    /// List every losing number, or pile of value 0, however many there are
    #[arg(short, long)]
    all: bool,

    #[command(flatten)]
    table: TableArgs,

    /// How to print the facts
    #[arg(short, long, value_enum, default_value = "plain")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Plain,
    Json,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let mut solution = args.rules.load_alone()?.solution();
    let options = args.table.apply(Options::default());
    let size = progress::show(|progress| {
        match with_family!(&mut solution, |game| game.complete(progress)) {
            Ok(()) => source::size(&solution, &options).map(Some),
            Err(error @ Error::Rules { .. }) => Err(error),
            // A game that has no table still has facts.
            Err(_) => Ok(None),
        }
    })?;
    let cycle = with_family!(&solution, |game| game.period());
    match args.format {
        Format::Plain => {
            let size = match size {
                None => "none, until --up-to gives a pile that can be solved".to_owned(),
                Some(size) => words::bytes(size),
            };
            with_family!(&mut solution, |game| game.report(&size, args.all, out));
        }
        Format::Json => Record::write(out, |record| {
            with_family!(&mut solution, |game| game.facts(record));
            record.number("period", cycle.map(|cycle| cycle.period.into()));
            record.number("preperiod", cycle.map(|cycle| cycle.start.into()));
            record.number("table_bytes", size.map(|size| size as u64));
            if args.all {
                with_family!(&mut solution, |game| game.more_facts(record));
            }
        }),
    }
    Ok(())
}

//! `takeaway inspect`: the facts of a game.

use clap::ValueEnum;

use super::generate::GoalArgs;
use crate::cli::failure::Failure;
use crate::cli::format::Record;
use crate::cli::output::Output;
use crate::cli::rules::RulesArgs;
use crate::cli::{progress, words};
use crate::generate::{Options, emit};

/// How many numbers a list shows without `--all`.
const SHOWN: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,

    /// List every losing number, however many there are
    #[arg(short, long)]
    all: bool,

    #[command(flatten)]
    goal: GoalArgs,

    /// How to print the facts
    #[arg(short, long, value_enum, default_value = "plain")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Plain,
    Json,
}

/// How a family reports on a game that is solved as far as the limits allow.
pub trait Inspect {
    /// A line for each fact. `size` is the table's, and lists stop after `shown` numbers.
    fn report(&mut self, size: &str, shown: usize, out: &mut Output);

    /// The facts that are particular to the family.
    fn facts(&mut self, record: &mut Record<'_>);
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let mut strategy = args.rules.load_alone()?.0.strategy();
    // A game that has no table still has facts.
    let size = progress::show(|progress| {
        let is_whole = strategy.complete(progress).is_ok();
        is_whole.then(|| emit::size(&strategy, &args.goal.apply(Options::default())))
    });
    let fold = strategy.period();
    match args.format {
        Format::Plain => {
            let size = match size {
                None => "none, until --up-to gives a pile that can be solved".to_owned(),
                Some(size) => words::bytes(size),
            };
            let shown = if args.all { usize::MAX } else { SHOWN };
            with_family!(strategy, |game| game.report(&size, shown, out));
        }
        Format::Json => Record::write(out, |record| {
            with_family!(strategy, |game| game.facts(record));
            record.number("period", fold.map(|fold| fold.period.into()));
            record.number("preperiod", fold.map(|fold| fold.start.into()));
            record.number("table_bytes", size.map(|size| size as u64));
        }),
    }
    Ok(())
}

//! `takeaway inspect`: the facts of a game.

use crate::cli::failure::Failure;
use crate::cli::output::Output;
use crate::cli::rules::RulesArgs;
use crate::cli::{progress, words};
use crate::generate::emit::Packed;

/// How many numbers a list shows without `--all`.
const SHOWN: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,

    /// List every losing number, however many there are
    #[arg(short, long)]
    all: bool,
}

/// How a family reports on a solved game.
pub trait Inspect {
    /// A line for each fact. `size` is the table's, and lists stop after `shown` numbers.
    fn report(&self, size: &str, shown: usize, out: &mut Output);
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let mut strategy = args.rules.load(&[])?.0.0.strategy();
    let size = progress::show(|progress| {
        strategy
            .complete(progress)
            .map(|()| Packed::new(&strategy).size())
    })?;
    let shown = if args.all { usize::MAX } else { SHOWN };
    with_family!(strategy, |game| game.report(
        &words::bytes(size),
        shown,
        out
    ));
    Ok(())
}

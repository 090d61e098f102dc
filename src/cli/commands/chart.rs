//! `takeaway chart`: a whole strategy at a glance.

use crate::cli::failure::Failure;
use crate::cli::output::Output;
use crate::cli::rules::RulesArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,

    /// The pile to start from [default: 0], or the skill levels [default: 1 0 1]
    #[arg(allow_negative_numbers = true)]
    start: Vec<String>,
}

/// How a family shows its strategy.
pub trait Chart {
    /// Draws it in under 80 columns, from the `start` that the user typed, if any.
    fn chart(&mut self, start: &[String], out: &mut Output) -> Result<(), Failure>;
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let (rules, start) = args.rules.load(&args.start)?;
    with_family!(rules.0.strategy(), |game| game.chart(&start, out))
}

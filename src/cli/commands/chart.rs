//! `takeaway chart`: a whole strategy at a glance.

use clap::ValueEnum;

use crate::cli::failure::Failure;
use crate::cli::output::Output;
use crate::cli::picture::Picture;
use crate::cli::rules::RulesArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,

    /// The pile to start from [default: 0], or the skill levels, yours first:
    /// 1 plays best, 0 at random [default: 1 0 1]
    #[arg(allow_negative_numbers = true)]
    start: Vec<String>,

    /// Text for a terminal, or a picture
    #[arg(short, long, value_enum, default_value = "plain")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Plain,
    Svg,
}

/// How a family shows its strategy.
pub trait Chart {
    /// The part of a game that a chart shows.
    type View;

    /// Reads the `start` that the user typed, if any, and solves what the chart needs.
    fn view(&mut self, start: &[String]) -> Result<Self::View, Failure>;

    /// Draws it in under 80 columns.
    fn chart(&self, view: Self::View, out: &mut Output);

    fn picture(&self, view: Self::View) -> Picture;
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let (rules, start) = args.rules.load(&args.start)?;
    with_family!(rules.0.strategy(), |game| {
        let view = game.view(&start)?;
        match args.format {
            Format::Plain => game.chart(view, out),
            Format::Svg => game.picture(view).write_svg(out),
        }
    });
    Ok(())
}

//! `takeaway chart`: a whole strategy at a glance.

use clap::ValueEnum;

use crate::cli::rules::RulesArgs;
use crate::families::screens::Screens;
use crate::families::{Family, with_family};
use crate::term::failure::Failure;
use crate::term::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,

    /// The pile to start from [default: 0], or the skill levels, yours first:
    /// 1 plays best, 0 at random [default: 1 0 1]
    #[arg(allow_negative_numbers = true, id = "START")]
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

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let (rules, start) = args.rules.load(&args.start)?;
    with_family!(rules.solution(), |mut game| match args.format {
        Format::Plain => game.chart(&start, out),
        Format::Svg => {
            let title = rules.title.unwrap_or_else(|| game.name());
            game.picture(&start)
                .map(|picture| picture.write_svg(&title, out))
        }
    })
}

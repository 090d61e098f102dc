//! `takeaway chart`: a whole strategy at a glance.

use clap::ValueEnum;

use crate::cli::rules::RulesArgs;
use crate::families::screens::Screens;
use crate::families::{Family, slice, with_family};
use crate::term::failure::Failure;
use crate::term::input;
use crate::term::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,

    /// A position in which one or two numbers are ranges, such as 0..20 0..20 3. Or the pile to
    /// start from [default: 0]. Or the skill levels, yours first: 1 plays best, 0 at random
    /// [default: 1 0 1]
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
    let (rules, typed) = args.rules.load(&args.start)?;
    with_family!(rules.solution(), |mut game| {
        let title = rules.title.unwrap_or_else(|| game.name());
        draw(&mut *game, &typed, args.format, &title, out)
    })
}

fn draw(
    game: &mut impl Screens,
    typed: &[String],
    format: Format,
    title: &str,
    out: &mut Output,
) -> Result<(), Failure> {
    let ranges = input::ranges(&game.grammar(None)?, typed)?;
    let sliced = ranges.filter(|ranges| !game.has_own_chart(ranges));
    match (format, sliced) {
        (Format::Plain, None) => game.chart(typed, out)?,
        (Format::Svg, None) => game.picture(typed)?.write_svg(title, out),
        (Format::Plain, Some(ranges)) => slice::solve(game, &ranges, false)?.write(out),
        (Format::Svg, Some(ranges)) => {
            let shows_lengths = ranges.varying.len() == 1;
            slice::solve(game, &ranges, shows_lengths)?
                .draw()
                .write_svg(title, out);
        }
    }
    Ok(())
}

//! `takeaway play`: the dialogue that all games share.

mod turns;

use std::io::{self, IsTerminal};

use crate::cli::rules::RulesArgs;
use crate::families::screens::Screens;
use crate::families::with_family;
use crate::generate::Rules;
use crate::term::failure::Failure;
use crate::term::input::lines::Lines;
use crate::term::input::{self, decode};
use crate::term::output::Output;
use crate::text::Escaped;
use turns::Match;

const COMMANDS: &str = "  hint  shows what each move is worth
  undo  takes back the last move that a person made
  quit  ends the game";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,

    /// The position to start from [default: the rules' start, or random], or the skill levels,
    /// yours first: 1 plays best, 0 at random [default: 1 0 1]
    #[arg(allow_negative_numbers = true, id = "START")]
    start: Vec<String>,

    /// Let the computer, or the last player, move first
    #[arg(long)]
    second: bool,

    /// How many people play. In a counting game they take the first skilled seats
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..))]
    humans: u8,

    /// The chance, from 0 to 1, that the computer picks a move at random
    #[arg(short, long, value_name = "CHANCE", default_value = "0", value_parser = chance, allow_negative_numbers = true)]
    mistakes: f64,

    /// Make the random choices repeatable
    #[arg(short, long)]
    seed: Option<u64>,
}

fn chance(text: &str) -> Result<f64, &'static str> {
    let chance = text.parse().ok().filter(|n| (0.0..=1.0).contains(n));
    chance.ok_or("expected a number from 0 to 1, such as 0.3")
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let (rules, start) = args.rules.load(&args.start)?;
    with_family!(rules.solution(), |mut game| {
        converse(Match::new(&mut *game, &rules, start, args)?, &rules, out)
    })
}

fn converse(
    mut play: Match<'_, impl Screens>,
    rules: &Rules,
    out: &mut Output,
) -> Result<(), Failure> {
    play.introduce(rules, out);
    if !play.is_over() {
        writeln!(out, "Type hint, undo or quit at any turn.\n");
    }
    play.reply(out)?;
    // A terminal shows what is typed. A transcript of anything else needs it repeated.
    let echo = !(io::stdin().is_terminal() && io::stdout().is_terminal());
    let mut lines = Lines::new(io::stdin(), input::STDIN.to_owned());
    while !play.is_over() {
        play.prompt(out);
        out.flush()?;
        let Some((_, line)) = lines.next(|| Ok(()))? else {
            writeln!(out, "\nBye.");
            return Ok(());
        };
        let line = decode::tidy(line);
        let typed = line.trim();
        if echo {
            writeln!(out, "{}", Escaped(typed));
        }
        match typed.to_lowercase().as_str() {
            "" => {}
            "q" | "quit" | "exit" => {
                writeln!(out, "Bye.");
                return Ok(());
            }
            "h" | "hint" | "?" => play.hint(out),
            "help" => {
                play.introduce(rules, out);
                writeln!(out, "{}\n{COMMANDS}", play.advice());
            }
            "u" | "undo" => play.undo(out),
            _ => match play.answer(typed, out) {
                Ok(()) => play.reply(out)?,
                Err(advice) => writeln!(out, "{advice}"),
            },
        }
    }
    play.conclude(out);
    Ok(())
}

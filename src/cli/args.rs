//! The command line and its help.

use std::io::{self, IsTerminal, Write};
use std::process;

use clap::{ColorChoice, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use super::commands::{chart, generate, inspect, play, solve};
use crate::term::failure::Failure;
use crate::text::Escaped;

const NAME: &str = "takeaway";

macro_rules! examples {
    ($($line:literal),+) => { concat!("Examples:", $("\n  ", $line),+) };
}

/// Solve, chart and play any take-away game, and put its table into a program
#[derive(Parser)]
#[command(name = NAME, version, after_help = examples!(
    "takeaway solve --keys 1,3,4 10",
    "takeaway play marienbad",
    "takeaway twenty-one 17 1 0 0 --explain",
    "takeaway generate rules.toml --emit c -o game.h"
))]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

impl Args {
    /// Parses the process's arguments, or prints help or an error and exits.
    pub fn from_env() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            // clap quotes a bad argument as it is, so let it find the same fault in a safe copy.
            let escape = |arg: std::ffi::OsString| Escaped(&arg.to_string_lossy()).to_string();
            let safe = Self::try_parse_from(std::env::args_os().map(escape)).err();
            let mut error = safe.unwrap_or(error);
            // Colour is for terminals, but clap would let CLICOLOR_FORCE send it anywhere.
            let is_seen = match error.use_stderr() {
                true => io::stderr().is_terminal(),
                false => io::stdout().is_terminal(),
            };
            if !is_seen {
                error = error.with_cmd(&Self::command().color(ColorChoice::Never));
            }
            if error.use_stderr() {
                error.exit()
            }
            // `exit` would ignore a failure to print the help or the version.
            let printed = error.print().and_then(|()| io::stdout().flush());
            let failed = |error| Failure::write("standard output", error).report().into();
            process::exit(printed.map_or_else(failed, |()| 0))
        })
    }

    /// A completion script. Collected here because clap_complete panics if a write fails.
    pub fn completions(shell: Shell) -> Vec<u8> {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Self::command(), NAME, &mut script);
        script
    }
}

// Deferred, so that a lookup builds the arguments of one subcommand only.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Print the winning keys of the calculator game
    #[command(after_help = examples!(
        "takeaway calculator 20              prints 1 3 7",
        "takeaway calculator 12 --last 8     prints 9",
        "takeaway calculator 20 --explain",
        "seq 100 | takeaway calculator --format json"
    ))]
    Calculator(Calculator),

    /// Print the numbers to say in TwentyOne
    #[command(after_help = examples!(
        "takeaway twenty-one 17 1 0 0        prints 18 19",
        "takeaway twenty-one 16 1 0 1 --explain",
        "takeaway twenty-one --input positions.csv --format topcoder"
    ))]
    TwentyOne(TwentyOne),

    /// Show a whole strategy, as text or as a picture
    #[command(after_help = examples!(
        "takeaway chart calculator",
        "takeaway chart twenty-one 1 0 0",
        "takeaway chart --keys 1,3,4",
        "takeaway chart wythoff 10..40 10..40",
        "takeaway chart kayles --format svg"
    ))]
    Chart(chart::Args),

    /// Play any game against the computer
    #[command(after_help = examples!(
        "takeaway play calculator 20",
        "takeaway play twenty-one 1 0 1 --seed 7",
        "takeaway play --keys 1..3 --stuck wins 21 --second",
        "takeaway play nim 3 4 5 --mistakes 0.3"
    ))]
    Play(play::Args),

    /// Answer queries about any game
    #[command(after_help = examples!(
        "takeaway solve --keys 1,3,4 10      prints 1 3",
        "takeaway solve nim 3 4 5            prints 3->1",
        "takeaway solve wythoff 4 6          prints 3 5",
        "takeaway solve wythoff 0..20 0..20 --where \"not wins\"",
        "takeaway solve quarter-turn 27 --last 4 --explain",
        "takeaway solve count-to-31 0 1 1 --format json"
    ))]
    Solve(solve::Args),

    /// Report a game's size, period and losing numbers
    #[command(after_help = examples!(
        "takeaway inspect matches",
        "takeaway inspect --octal 0.16 --format json"
    ))]
    Inspect(inspect::Args),

    /// Write a game as C, Rust, JavaScript or Python, or as a page to play in
    #[command(after_help = examples!(
        "takeaway generate quarter-turn --emit c --prefix dice -o dice.h",
        "takeaway generate twenty-one --emit rust --optimize size -o src/twenty_one.rs",
        "takeaway generate --keys 1..10 --up-to 255 --opponent --emit c -o race.h",
        "takeaway generate wythoff --play --emit js -o wythoff.js",
        "takeaway generate marienbad --emit html -o marienbad.html"
    ))]
    Generate(generate::Args),

    /// Solve the built-in games afresh and compare every baked table
    #[command(after_help = examples!("takeaway verify"))]
    Verify,

    /// Print a completion script
    #[command(after_help = examples!(
        "source <(takeaway completions bash)",
        "takeaway completions fish > ~/.config/fish/completions/takeaway.fish"
    ))]
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
}

impl Command {
    /// Whether the output is for people, and so holds colour.
    pub fn is_styled(&self) -> bool {
        match self {
            Self::Calculator(args) => args.batch.explain,
            Self::TwentyOne(args) => args.batch.explain,
            Self::Solve(args) => args.batch.explain,
            Self::Chart(_) | Self::Play(_) => true,
            _ => false,
        }
    }
}

#[derive(clap::Args)]
pub struct Calculator {
    /// The number on the display [default: one a line from standard input]
    #[arg(value_name = "N", allow_negative_numbers = true)]
    pub query: Vec<String>,

    /// The key that the opponent just pressed, 1 to 9
    #[arg(short, long, value_name = "KEY", allow_negative_numbers = true)]
    pub last: Option<String>,

    #[command(flatten)]
    pub batch: solve::Batch,
}

#[derive(clap::Args)]
pub struct TwentyOne {
    /// The last number said (0 to 20), then 2 to 10 skill levels, yours first:
    /// 1 plays best, 0 at random [default: one a line from standard input]
    #[arg(allow_negative_numbers = true)]
    pub query: Vec<String>,

    #[command(flatten)]
    pub batch: solve::Batch,
}

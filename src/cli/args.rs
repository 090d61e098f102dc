//! The command line and its help.

use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use super::format::Format;
use crate::text::Escaped;

const NAME: &str = "takeaway";

macro_rules! examples {
    ($($line:literal),+) => { concat!("Examples:", $("\n  ", $line),+) };
}

/// Exact answers to take-away games, from tables solved at compile time
#[derive(Parser)]
#[command(name = NAME, version, after_help = examples!(
    "takeaway calculator 20",
    "takeaway twenty-one 17 1 0 0 --explain",
    "takeaway play twenty-one",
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
            safe.unwrap_or(error).exit()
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

    /// Show a whole strategy on one screen
    #[command(subcommand, after_help = examples!(
        "takeaway chart calculator",
        "takeaway chart twenty-one 1 0 0"
    ))]
    Chart(Chart),

    /// Play against the tables
    #[command(subcommand, after_help = examples!(
        "takeaway play calculator 20",
        "takeaway play twenty-one 1 0 1 --seed 7"
    ))]
    Play(Play),

    /// Solve a game with your own rules, and answer queries
    #[command(after_help = examples!(
        "takeaway solve quarter-turn.toml 31",
        "takeaway solve quarter-turn.toml 27 --last 4",
        "takeaway solve count-to-31.toml 0 1 1 --format json"
    ))]
    Solve(Solve),

    /// Report a game's size, period and losing numbers
    #[command(after_help = examples!(
        "takeaway inspect matches.toml",
        "takeaway inspect calculator"
    ))]
    Inspect(Inspect),

    /// Write a game's table and lookup as Rust or C
    #[command(after_help = examples!(
        "takeaway generate quarter-turn.toml --emit c --prefix dice -o dice.h",
        "takeaway generate twenty-one --emit rust > src/twenty_one.rs"
    ))]
    Generate(Generate),

    /// Solve both games afresh and compare every baked table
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
            Self::Calculator(args) => args.explain,
            Self::TwentyOne(args) => args.explain,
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

    /// Draw the keypad, with each key's result and game length
    #[arg(short, long, conflicts_with = "format")]
    pub explain: bool,

    #[command(flatten)]
    pub batch: Batch,
}

#[derive(clap::Args)]
pub struct TwentyOne {
    /// The last number said (0 to 20), then 2 to 10 skill levels, yours first:
    /// 1 plays best, 0 at random [default: one a line from standard input]
    #[arg(allow_negative_numbers = true)]
    pub query: Vec<String>,

    /// List each option with its chance of losing
    #[arg(short, long, conflicts_with = "format")]
    pub explain: bool,

    #[command(flatten)]
    pub batch: Batch,
}

#[derive(clap::Args)]
pub struct Batch {
    /// Read the queries from a text or CSV file
    #[arg(short, long, value_name = "FILE", conflicts_with = "query")]
    pub input: Option<PathBuf>,

    /// How to print each answer
    #[arg(short, long, value_enum, default_value_t)]
    pub format: Format,
}

#[derive(Subcommand)]
pub enum Chart {
    /// The winning keys on every display
    #[command(after_help = examples!("takeaway chart calculator"))]
    Calculator,

    /// What to say after every number, at one table
    #[command(after_help = examples!("takeaway chart twenty-one 1 0 0"))]
    TwentyOne {
        /// 2 to 10 skill levels, yours first: 1 plays best, 0 at random
        #[arg(required = true, allow_negative_numbers = true)]
        skills: Vec<String>,
    },
}

#[derive(Subcommand)]
pub enum Play {
    /// Press keys in turn; whoever must go below 0 loses
    #[command(after_help = examples!("takeaway play calculator 20"))]
    Calculator {
        /// The number to start from [default: a random one]
        #[arg(allow_negative_numbers = true)]
        n: Option<String>,

        /// Makes the random starting number repeatable
        #[arg(short, long)]
        seed: Option<u64>,
    },

    /// Count in turn; whoever says 21 loses
    #[command(after_help = examples!("takeaway play twenty-one 1 0 1 --seed 7"))]
    TwentyOne {
        /// 2 to 10 skill levels, yours first: 1 plays best, 0 at random
        #[arg(default_values = ["1", "0", "1"], allow_negative_numbers = true)]
        skills: Vec<String>,

        /// Makes the random players repeatable
        #[arg(short, long)]
        seed: Option<u64>,
    },
}

const RULES_HELP: &str = "A rules file in TOML, or the name `calculator` or `twenty-one`";

#[derive(clap::Args)]
pub struct Solve {
    #[arg(help = RULES_HELP)]
    pub rules: PathBuf,

    /// A number, and in a counting game the skill levels
    /// [default: one a line from standard input]
    #[arg(allow_negative_numbers = true)]
    pub query: Vec<String>,

    /// The key that the opponent just pressed, in a subtraction game
    #[arg(short, long, value_name = "KEY", allow_negative_numbers = true)]
    pub last: Option<String>,

    #[command(flatten)]
    pub batch: Batch,
}

#[derive(clap::Args)]
pub struct Inspect {
    #[arg(help = RULES_HELP)]
    pub rules: PathBuf,

    /// List every losing number, however many there are
    #[arg(short, long)]
    pub all: bool,
}

#[derive(clap::Args)]
pub struct Generate {
    #[arg(help = RULES_HELP)]
    pub rules: PathBuf,

    /// The language to write
    #[arg(short, long, value_name = "LANGUAGE")]
    pub emit: Language,

    /// The start of every name [default: `takeaway` in C, none in Rust]
    #[arg(short, long, value_name = "NAME")]
    pub prefix: Option<String>,

    /// The file to write, replaced whole or not at all [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    Rust,
    C,
}

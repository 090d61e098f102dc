//! The `takeaway` command. Not part of the library's API.

mod args;
pub(crate) mod commands;
pub(crate) mod failure;
mod flags;
pub(crate) mod format;
pub(crate) mod input;
pub(crate) mod options;
pub(crate) mod output;
pub(crate) mod pattern;
pub(crate) mod picture;
pub(crate) mod progress;
pub(crate) mod reach;
mod replace;
mod rules;
pub(crate) mod screens;

use std::process::ExitCode;

use args::{Args, Command};
use commands::{chart, generate, inspect, play, solve, verify};
use failure::Failure;
use output::Output;

use crate::generate::Rules;

/// Runs the command that the process's arguments give.
pub fn main() -> ExitCode {
    let command = Args::from_env().command;
    let mut out = Output::new(command.is_styled());
    let result = run(command, &mut out);
    // Answers come out before the failure that ended them.
    match out.flush().and(result) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report().into(),
    }
}

fn run(command: Command, out: &mut Output) -> Result<(), Failure> {
    match command {
        Command::Calculator(args) => solve::answer(
            Rules::CALCULATOR,
            &args.query,
            args.last.as_deref(),
            &args.batch,
            out,
        ),
        Command::TwentyOne(args) => {
            solve::answer(Rules::TWENTY_ONE, &args.query, None, &args.batch, out)
        }
        Command::Solve(args) => solve::run(&args, out),
        Command::Chart(args) => chart::run(&args, out),
        Command::Play(args) => play::run(&args, out),
        Command::Inspect(args) => inspect::run(&args, out),
        Command::Generate(args) => generate::run(&args, out),
        Command::Verify => verify::run(out),
        Command::Completions { shell } => {
            out.bytes(&Args::completions(shell));
            Ok(())
        }
    }
}

//! The `takeaway` command. Not part of the library's API.

mod args;
pub(crate) mod commands;
pub(crate) mod failure;
mod flags;
pub(crate) mod format;
pub(crate) mod input;
pub(crate) mod options;
pub(crate) mod output;
pub(crate) mod picture;
pub(crate) mod progress;
mod replace;
mod rules;
pub(crate) mod screens;
pub(crate) mod sequence;

use std::process::ExitCode;

use args::{Args, Calculator, Command, TwentyOne};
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
        Command::Calculator(Calculator { query, last, batch }) => {
            solve::answer(Rules::CALCULATOR, &query, last.as_deref(), &batch, out)
        }
        Command::TwentyOne(TwentyOne { query, batch }) => {
            solve::answer(Rules::TWENTY_ONE, &query, None, &batch, out)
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

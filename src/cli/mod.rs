//! The `takeaway` command. Not part of the library's API.

mod args;
mod commands;
mod filter;
mod flags;
mod replace;
mod rules;

use std::process::ExitCode;

use args::{Args, Calculator, Command, TwentyOne};
use commands::{chart, generate, inspect, play, solve, verify};

use crate::generate::Rules;
use crate::term::failure::Failure;
use crate::term::output::Output;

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

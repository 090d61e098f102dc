//! The `takeaway` command. Not part of the library's API.

mod args;
mod chart;
mod explain;
mod failure;
mod format;
mod house;
mod input;
mod lookup;
mod output;
mod play;
mod verify;
mod words;

use std::process::ExitCode;

use args::{Args, Command};
use failure::Failure;
use output::Output;

/// Runs the command that the process's arguments give.
pub fn main() -> ExitCode {
    let command = Args::from_env().command;
    let mut out = Output::new(command.is_styled());
    let result = run(command, &mut out);
    // Answers come out before the failure that ended them.
    match out.flush().and(result) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(command: Command, out: &mut Output) -> Result<(), Failure> {
    match command {
        Command::Calculator(args) => lookup::calculator(&args, out),
        Command::TwentyOne(args) => lookup::twenty_one(&args, out),
        Command::Chart(game) => chart::run(&game, out),
        Command::Play(game) => play::run(&game, out),
        Command::Solve(args) => house::solve::run(&args, out),
        Command::Inspect(args) => house::inspect::run(&args, out),
        Command::Generate(args) => house::generate::run(&args, out),
        Command::Verify => verify::run(out),
        Command::Completions { shell } => {
            out.bytes(&Args::completions(shell));
            Ok(())
        }
    }
}

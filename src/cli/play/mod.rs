//! `takeaway play`: the dialogue that both games share.

mod calculator;
mod twenty_one;

use std::io::{self, IsTerminal};

use super::args::Play;
use super::failure::Failure;
use super::input::lines::Lines;
use super::input::{self, Displays, decode};
use super::output::{BAD, GOOD, Output};
use crate::rules::{CALCULATOR, TWENTY_ONE};
use crate::text::{Escaped, Excerpt};

/// A game at the user's turn. A copy is all that undo needs.
trait Game: Clone {
    fn introduce(&self, out: &mut Output);

    /// `Some(true)` once the user has won, and `Some(false)` once they have lost.
    fn result(&self) -> Option<bool>;

    fn prompt(&self, out: &mut Output);

    fn hint(&self, out: &mut Output);

    /// Makes the user's move and everyone's replies, or says what a move should be.
    fn play(&mut self, out: &mut Output, typed: &str) -> Result<(), String>;
}

pub fn run(game: &Play, out: &mut Output) -> Result<(), Failure> {
    let or_random = |seed: &Option<u64>| seed.unwrap_or_else(|| fastrand::u64(..10_000));
    match game {
        Play::Calculator { n, seed } => {
            let n = match n {
                Some(n) => input::query(&Displays::new(&CALCULATOR, None)?, &[n])?,
                // Small enough to be a short game, and large enough to be a puzzle.
                None => (fastrand::Rng::with_seed(or_random(seed)).u64(20..=60), None),
            };
            converse(calculator::Calculator::new(n), out)
        }
        Play::TwentyOne { skills, seed } => {
            let skills = input::seating(TWENTY_ONE, skills)?;
            converse(twenty_one::TwentyOne::new(skills, or_random(seed)), out)
        }
    }
}

fn converse<G: Game>(mut game: G, out: &mut Output) -> Result<(), Failure> {
    game.introduce(out);
    if game.result().is_none() {
        writeln!(out, "Type hint, undo or quit at any turn.\n");
    }
    // A terminal shows what is typed. A transcript of anything else needs it repeated.
    let echo = !(io::stdin().is_terminal() && io::stdout().is_terminal());
    let mut lines = Lines::new(io::stdin(), input::STDIN.to_owned());
    let mut history = Vec::new();
    while game.result().is_none() {
        game.prompt(out);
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
            "h" | "hint" | "?" => game.hint(out),
            "u" | "undo" => match history.pop() {
                Some(earlier) => game = earlier,
                None => writeln!(out, "There is no move to undo."),
            },
            _ => {
                let before = game.clone();
                match game.play(out, typed) {
                    Ok(()) => history.push(before),
                    Err(advice) => writeln!(out, "{} is no move. {advice}", Excerpt(typed)),
                }
            }
        }
    }
    match game.result() {
        Some(true) => writeln!(out, "{GOOD}You win.{GOOD:#}"),
        _ => writeln!(out, "{BAD}You lose.{BAD:#}"),
    }
    Ok(())
}

//! `takeaway play`: the dialogue that all games share.

use std::io::{self, IsTerminal};

use crate::cli::failure::Failure;
use crate::cli::input::lines::Lines;
use crate::cli::input::{self, decode};
use crate::cli::output::{BAD, GOOD, Output};
use crate::cli::rules::RulesArgs;
use crate::text::{Escaped, Excerpt};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,

    /// The pile or piles to start from [default: random], or the skill levels, yours first:
    /// 1 plays best, 0 at random [default: 1 0 1]
    #[arg(allow_negative_numbers = true)]
    start: Vec<String>,

    /// Let the computer move first
    #[arg(long)]
    second: bool,

    /// The chance, from 0 to 1, that the computer picks a move at random
    #[arg(short, long, value_name = "CHANCE", default_value = "0", value_parser = chance, allow_negative_numbers = true)]
    mistakes: f64,

    /// Make the random choices repeatable
    #[arg(short, long)]
    seed: Option<u64>,
}

/// The computer's side of a match.
#[derive(Clone)]
pub struct Computer {
    pub seed: u64,
    /// Undone with the rest, so that a move meets the same replies when it is made again.
    pub rng: fastrand::Rng,
    pub opens: bool,
    mistakes: f64,
}

impl Computer {
    pub fn is_perfect(&self) -> bool {
        self.mistakes == 0.0
    }

    /// Whether to play this move at random. A perfect computer draws no number.
    pub fn slips(&mut self) -> bool {
        !self.is_perfect() && self.rng.f64() < self.mistakes
    }

    /// The `best` move, or after a slip any of the `legal` ones.
    pub fn choose<M>(&mut self, best: Option<M>, legal: impl Iterator<Item = M>) -> Option<M> {
        match self.slips() {
            true => self.rng.choice(Vec::from_iter(legal)),
            false => best,
        }
    }

    /// Gives the seed, if the match will depend on it.
    pub fn introduce(&self, out: &mut Output) {
        if !self.is_perfect() {
            writeln!(out, "I sometimes move at random. Seed: {}.", self.seed);
        }
    }
}

fn chance(text: &str) -> Result<f64, &'static str> {
    let chance = text
        .parse()
        .ok()
        .filter(|chance| (0.0..=1.0).contains(chance));
    chance.ok_or("expected a number from 0 to 1, such as 0.3")
}

/// How a family starts a match.
pub trait Play {
    /// `start` is what the user typed after the rules, if anything.
    fn start(&mut self, start: &[String], computer: Computer) -> Result<impl Match, Failure>;
}

/// A game in progress. A copy is all that undo needs.
pub trait Match: Clone {
    /// States the rules.
    fn introduce(&self, out: &mut Output);

    /// Makes the computer's moves, until it is the user's turn or the game is over.
    fn reply(&mut self, out: &mut Output);

    /// `Some(true)` once the user has won, and `Some(false)` once they have lost.
    fn result(&self) -> Option<bool>;

    fn prompt(&self, out: &mut Output);

    fn hint(&self, out: &mut Output);

    /// Makes the user's move, or says what a move should be.
    fn play(&mut self, out: &mut Output, typed: &str) -> Result<(), String>;
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let (rules, start) = args.rules.load(&args.start)?;
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..10_000));
    let rng = fastrand::Rng::with_seed(seed);
    let computer = Computer {
        seed,
        rng,
        opens: args.second,
        mistakes: args.mistakes,
    };
    with_family!(rules.0.strategy(), |game| converse(
        game.start(&start, computer)?,
        out
    ))
}

fn converse(mut game: impl Match, out: &mut Output) -> Result<(), Failure> {
    game.introduce(out);
    if game.result().is_none() {
        writeln!(out, "Type hint, undo or quit at any turn.\n");
    }
    game.reply(out);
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
                    Ok(()) => {
                        history.push(before);
                        game.reply(out);
                    }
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

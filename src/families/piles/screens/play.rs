//! A game on several piles, which are drawn as sticks.

use super::PileList;
use super::explain;
use crate::cli::commands::play::{Computer, Match, Play};
use crate::cli::commands::solve::Answer;
use crate::cli::failure::Failure;
use crate::cli::input::{self, number};
use crate::cli::output::Output;
use crate::cli::words;
use crate::families::piles::rules::{LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
use crate::families::piles::{Move, Moves, Strategy};
use crate::families::subtraction::Stuck;

/// A larger pile is drawn cut short.
const STICKS: u64 = 40;

/// A random move is one of the first so many in its pile.
const RANDOM_MOVES: usize = 1000;

impl Play for Strategy {
    fn start(&mut self, start: &[String], mut computer: Computer) -> Result<impl Match, Failure> {
        let mut piles = match start {
            [] => self.rules.start.clone(),
            _ => input::query(&PileList, start)?,
        };
        if piles.is_empty() {
            let unit = match &self.rules.moves {
                Moves::Subtraction(keys) => keys.as_slice()[0].into(),
                _ => 1,
            };
            let pile = |_| {
                computer
                    .rng
                    .u64(3 * unit..=9 * unit)
                    .min(self.rules.largest_pile())
            };
            piles.extend((0..3).map(pile));
        }
        self.reach(&piles, false)?;
        let users_turn = !computer.opens;
        Ok(Board {
            strategy: self,
            piles,
            users_turn,
            computer,
        })
    }
}

#[derive(Clone)]
struct Board<'a> {
    strategy: &'a Strategy,
    piles: Vec<u64>,
    users_turn: bool,
    computer: Computer,
}

impl Board<'_> {
    fn make(&mut self, chosen: Move) {
        chosen.apply(&mut self.piles);
        self.users_turn ^= true;
    }

    /// The legal move that was `typed`, or else what is wrong with it.
    fn read(&self, typed: &str) -> Result<Move, String> {
        let form = || {
            format!(
                "Type a pile and what to leave of it, such as {}.",
                self.example()
            )
        };
        let (from, parts) = parse(typed).ok_or_else(form)?;
        let pile = self.piles.iter().position(|&pile| pile == from);
        let pile = pile.ok_or_else(|| format!("No pile holds {from}."))?;
        if !self.strategy.rules.moves.allow(from, parts) {
            let example = self.example();
            return Err(format!(
                "The rules do not let you leave that; {example} is legal."
            ));
        }
        Ok(Move { pile, from, parts })
    }

    fn example(&self) -> String {
        let first = self.strategy.turn(&self.piles).legal_moves().next();
        first.map(|first| first.to_string()).unwrap_or_default()
    }
}

/// The pile and its parts in `3->1`, `5->2+2` or `5 2 2`.
fn parse(typed: &str) -> Option<(u64, [u64; 2])> {
    let words = typed
        .split(['-', '>', '+', ' ', ','])
        .filter(|word| !word.is_empty());
    let numbers: Vec<u64> = words
        .map(|word| number::read(word).ok())
        .collect::<Option<_>>()?;
    match numbers[..] {
        // `5-2` could mean either taking 2 or leaving 2.
        _ if typed.replace("->", "").contains('-') => None,
        [from, left] => Some((from, [0, left])),
        [from, one, other] => Some((from, [one.min(other), one.max(other)])),
        _ => None,
    }
}

impl Match for Board<'_> {
    fn introduce(&self, out: &mut Output) {
        let rules = &self.strategy.rules;
        write!(out, "We take turns to ");
        match &rules.moves {
            Moves::Nim => writeln!(out, "remove any number from one pile."),
            Moves::Subtraction(keys) => writeln!(
                out,
                "subtract a key from one pile. Keys: {}.",
                words::keys(keys)
            ),
            Moves::Grundy => writeln!(out, "split one pile into two of different sizes."),
            Moves::Octal(code) => {
                writeln!(out, "change one pile:");
                for (taken, digit) in code
                    .digits()
                    .iter()
                    .enumerate()
                    .filter(|&(_, &digit)| digit != 0)
                {
                    let kinds = [
                        (LEAVES_NONE, "nothing"),
                        (LEAVES_ONE, "one pile"),
                        (LEAVES_TWO, "two piles"),
                    ];
                    let allowed = kinds.iter().filter(|(bit, _)| digit & bit != 0);
                    let leaves = Vec::from_iter(allowed.map(|&(_, words)| words)).join(" or ");
                    writeln!(out, "  take {taken}, and leave {leaves}");
                }
            }
        }
        let result = if rules.stuck == Stuck::Wins {
            "loses"
        } else {
            "wins"
        };
        writeln!(
            out,
            "Whoever moves last {result}. A move is a pile and what is left of it."
        );
        self.computer.introduce(out);
    }

    fn reply(&mut self, out: &mut Output) {
        if !self.users_turn {
            let turn = self.strategy.turn(&self.piles);
            let legal = self.piles.iter().enumerate().flat_map(|(pile, &from)| {
                let leaves = self.strategy.rules.moves.leaves(from, u64::MAX);
                leaves
                    .take(RANDOM_MOVES)
                    .map(move |parts| Move { pile, from, parts })
            });
            if let Some(chosen) = self.computer.choose(turn.best_move(), legal) {
                writeln!(out, "I play {chosen}.");
                self.make(chosen);
            }
        }
        if self.result().is_some() {
            writeln!(
                out,
                "{} no move.",
                if self.users_turn {
                    "You have"
                } else {
                    "I have"
                }
            );
        }
    }

    fn result(&self) -> Option<bool> {
        let turn = self.strategy.turn(&self.piles);
        turn.legal_moves()
            .next()
            .is_none()
            .then(|| turn.wins() == self.users_turn)
    }

    fn prompt(&self, out: &mut Output) {
        let width = self.piles.iter().max().map_or(0, |n| n.to_string().len()) + 2;
        for &pile in &self.piles {
            let stick = |at: u64| if at.is_multiple_of(5) { " |" } else { "|" };
            let sticks = String::from_iter((0..pile.min(STICKS)).map(stick));
            writeln!(
                out,
                "{pile:width$}{sticks}{}",
                if pile > STICKS { " ..." } else { "" }
            );
        }
        write!(out, "Your move (such as {}): ", self.example());
    }

    fn hint(&self, out: &mut Output) {
        explain::sum(self.strategy, &self.piles, out);
    }

    fn play(&mut self, _: &mut Output, typed: &str) -> Result<(), String> {
        self.make(self.read(typed)?);
        Ok(())
    }
}

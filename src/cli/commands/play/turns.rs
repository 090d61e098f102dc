//! A match of any game: whose turn it is, the computer's moves, undo, and the result.

use fastrand::Rng;

use super::{Args, Who};
use crate::cli::failure::Failure;
use crate::cli::output::{BAD, GOOD, Output};
use crate::cli::screens::Screens;
use crate::cli::words;

pub struct Match<'a, S> {
    game: &'a S,
    args: &'a Args,
    seed: u64,
    /// By seat: who sits there, and whether they play their best.
    players: Vec<(Who, bool)>,
    now: State,
    /// The state before each move of a person's.
    history: Vec<State>,
}

#[derive(Clone)]
struct State {
    at: Vec<u64>,
    /// The seat that is to move.
    seat: usize,
    /// Undone with the rest, so that a move meets the same replies when it is made again.
    rng: Rng,
}

impl<'a, S: Screens> Match<'a, S> {
    /// `start` is what the user typed after the rules, if anything.
    pub fn new(game: &'a mut S, mut start: Vec<String>, args: &'a Args) -> Result<Self, Failure> {
        let seed = args.seed.unwrap_or_else(|| fastrand::u64(..10_000));
        let mut rng = Rng::with_seed(seed);
        if start.is_empty() {
            start.extend(game.default_start(&mut rng).iter().map(u64::to_string));
        }
        let at = game.opening(&start)?;
        let who = |(seat, is_skilled)| match seat {
            0 => (Who::You, is_skilled),
            _ if S::HAS_SEATS => (Who::Seat(seat, words::level(is_skilled)), is_skilled),
            _ => (Who::Me, is_skilled),
        };
        let players = Vec::from_iter(game.seats(&at).into_iter().enumerate().map(who));
        // The user moves second if the seat before theirs opens.
        let seat = if args.second { players.len() - 1 } else { 0 };
        let (at, history) = (game.pass(&at, seat), Vec::new());
        let now = State { at, seat, rng };
        Ok(Self {
            game,
            args,
            seed,
            players,
            now,
            history,
        })
    }

    /// States the rules, and the seed if the match will depend on it.
    pub fn introduce(&self, out: &mut Output) {
        self.game.introduce(&self.now.at, out);
        let are_skilled = Vec::from_iter(self.players.iter().map(|player| player.1));
        let is_chancy = self.args.mistakes > 0.0 || are_skilled.contains(&false);
        let seed = if is_chancy {
            format!(" Seed: {}.", self.seed)
        } else {
            String::new()
        };
        if S::HAS_SEATS {
            writeln!(out, "Players: {}.{seed}", words::seats(&are_skilled));
        } else if is_chancy {
            writeln!(out, "I sometimes move at random.{seed}");
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over(&self.now.at)
    }

    pub fn prompt(&self, out: &mut Output) {
        self.game.prompt(&self.now.at, out);
    }

    pub fn hint(&self, out: &mut Output) {
        self.game.explain(&self.now.at, out);
    }

    /// Makes the move that was `typed` and the replies to it, or says what a move should be.
    pub fn answer(&mut self, typed: &str, out: &mut Output) -> Result<(), String> {
        let chosen = self.game.read_move(&self.now.at, typed)?;
        self.history.push(self.now.clone());
        self.make(&chosen, out);
        self.reply(out);
        Ok(())
    }

    pub fn undo(&mut self, out: &mut Output) {
        match self.history.pop() {
            Some(earlier) => self.now = earlier,
            None => writeln!(out, "There is no move to undo."),
        }
    }

    /// Makes the computer's moves, until it is a person's turn or the game is over.
    pub fn reply(&mut self, out: &mut Output) {
        while !self.mover().is_person()
            && !self.is_over()
            && let Some(chosen) = self.choose()
        {
            self.make(&chosen, out);
        }
    }

    /// Says why the game is over, and who has won.
    pub fn conclude(&self, out: &mut Output) {
        let State { at, seat, .. } = &self.now;
        if let Some(why) = self.game.ending(at, self.mover()) {
            writeln!(out, "{why}");
        }
        // One player loses: the one to move, or else the one who moved last.
        let back = usize::from(self.game.worth(at).wins());
        match (seat + self.players.len() - back) % self.players.len() {
            0 => writeln!(out, "{BAD}You lose.{BAD:#}"),
            _ => writeln!(out, "{GOOD}You win.{GOOD:#}"),
        }
    }

    fn mover(&self) -> Who {
        self.players[self.now.seat].0
    }

    fn choose(&mut self) -> Option<S::Move> {
        let (State { at, seat, rng }, mistakes) = (&mut self.now, self.args.mistakes);
        // A perfect player draws no number.
        match !self.players[*seat].1 || (mistakes > 0.0 && rng.f64() < mistakes) {
            true => self.game.random_move(at, rng),
            false => self.game.best_move(at),
        }
    }

    fn make(&mut self, chosen: &S::Move, out: &mut Output) {
        if let Some(sentence) = self.game.tell(&self.now.at, chosen, self.mover()) {
            writeln!(out, "{sentence}");
        }
        self.now.at = self.game.play(&self.now.at, chosen);
        self.now.seat = (self.now.seat + 1) % self.players.len();
    }
}

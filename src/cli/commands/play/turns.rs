//! A match of any game: whose turn it is, the computer's moves, undo, and the result.

use std::io::{self, IsTerminal};

use fastrand::Rng;

use super::Args;
use crate::families::screens::Screens;
use crate::game::{Worth, words};
use crate::generate::Rules;
use crate::term::failure::Failure;
use crate::term::output::{BAD, GOOD, Output};
use crate::term::voice::Voice;
use crate::term::who::Who;
use crate::text::{Escaped, Excerpt, Joined};

/// The computer varies among the first so many of equally good moves.
const VARIETY: usize = 1000;

pub struct Match<'a, S> {
    game: &'a mut S,
    voice: Voice,
    args: &'a Args,
    seed: u64,
    /// By seat.
    players: Vec<Player>,
    now: State,
    /// The state before each move of a person's.
    history: Vec<State>,
}

#[derive(Clone, Copy)]
struct Player {
    who: Who,
    /// Whether they play their best, and not at random.
    is_skilled: bool,
}

#[derive(Clone)]
struct State {
    at: Vec<u64>,
    /// The seat that is to move.
    seat: usize,
    has_moved: bool,
    /// Undone with the rest, so that a move meets the same replies when it is made again.
    rng: Rng,
}

impl<'a, S: Screens> Match<'a, S> {
    /// `start` is what the user typed after the rules, if anything.
    pub fn new(
        game: &'a mut S,
        rules: &Rules,
        mut start: Vec<String>,
        args: &'a Args,
    ) -> Result<Self, Failure> {
        let seed = args.seed.unwrap_or_else(|| fastrand::u64(..10_000));
        let mut rng = Rng::with_seed(seed);
        if start.is_empty() {
            let numbers = match game.start() {
                Some(numbers) => numbers,
                None => game.random_start(&mut rng).map_err(|why| {
                    Failure::Input(format!(
                        "no start was found, so give one after the rules: {why}"
                    ))
                })?,
            };
            start.extend(numbers.iter().map(u64::to_string));
        }
        let at = game.opening(&start)?;
        game.reach_moves(&at)?;
        let players = seat_players(&game.seats(&at), args.humans.into(), S::HAS_SEATS)?;
        // The first seat moves second if the last one opens.
        let seat = if args.second { players.len() - 1 } else { 0 };
        let now = State {
            at: game.pass(&at, seat),
            seat,
            has_moved: false,
            rng,
        };
        Ok(Self {
            voice: Voice::new(rules.wordings.as_deref(), game.vocabulary()),
            game,
            args,
            seed,
            players,
            now,
            history: Vec::new(),
        })
    }

    /// States the rules, and the seed if the match will depend on it.
    pub fn introduce(&self, rules: &Rules, out: &mut Output) {
        if let Some(title) = rules.title() {
            writeln!(out, "{}", Escaped(title));
        }
        match rules.description() {
            Some(description) => {
                for line in description.lines() {
                    writeln!(out, "{}", words::wrap(&Escaped(line).to_string(), 0));
                }
            }
            None => self.game.introduce(&self.now.at, out),
        }
        let errs = self.args.mistakes > 0.0;
        let is_chancy = |player: &Player| !player.who.is_person() && (errs || !player.is_skilled);
        let needs_seed = self.players.iter().any(is_chancy);
        match (S::HAS_SEATS, needs_seed) {
            (true, true) => writeln!(out, "Players: {}. Seed: {}.", self.seating(), self.seed),
            (true, false) => writeln!(out, "Players: {}.", self.seating()),
            (false, true) => writeln!(out, "I sometimes move at random. Seed: {}.", self.seed),
            (false, false) => {}
        }
    }

    /// `you, random, skilled`, or `person, random, person`.
    fn seating(&self) -> String {
        let players = self.players.iter();
        let role = |player: &Player| match player.who.is_person() {
            true => "person",
            false => words::level(player.is_skilled),
        };
        match self.args.humans {
            1 => words::seats(&Vec::from_iter(players.map(|player| player.is_skilled))),
            _ => Joined(players.map(role), ", ").to_string(),
        }
    }

    pub fn advice(&self) -> String {
        let at = &self.now.at;
        let advice = self.game.advice(at, &self.voice());
        let first = self.game.moves(at).next();
        match first.and_then(|first| self.game.name_move(at, &first)) {
            Some(name) => format!("{advice} Or type its name, such as \"{name}\"."),
            None => advice,
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over(&self.now.at)
    }

    pub fn prompt(&self, out: &mut Output) {
        if let Who::Person(number) = self.mover() {
            writeln!(out, "Player {number} to move.");
        }
        self.game.prompt(&self.now.at, &self.voice(), out);
    }

    pub fn hint(&self, out: &mut Output) {
        self.game.explain(&self.now.at, &self.voice(), out);
    }

    /// Makes the move that was `typed`, or says what a move should be.
    pub fn answer(&mut self, typed: &str, out: &mut Output) -> Result<(), String> {
        let read = self.game.read_move(&self.now.at, typed, &self.voice());
        let chosen = read.or_else(|advice| {
            let mut meant = self.game.moves_called(&self.now.at, typed).into_iter();
            let typed = Excerpt(typed);
            match (meant.next(), meant.next()) {
                (Some(only), None) => Ok(only),
                (Some(_), Some(_)) => Err(format!("Several moves are called {typed}. {advice}")),
                (None, _) => Err(format!("{typed} is no move. {advice}")),
            }
        })?;
        self.history.push(self.now.clone());
        self.make(&chosen, out);
        Ok(())
    }

    pub fn undo(&mut self, out: &mut Output) {
        match self.history.pop() {
            Some(earlier) => self.now = earlier,
            None => writeln!(out, "There is no move to undo."),
        }
    }

    /// Makes the computer's moves, until it is a person's turn or the game is over.
    pub fn reply(&mut self, out: &mut Output) -> Result<(), Failure> {
        loop {
            self.game.reach_moves(&self.now.at)?;
            if self.mover().is_person() || self.is_over() {
                return Ok(());
            }
            match self.choose() {
                Some(chosen) => self.make(&chosen, out),
                None => return Ok(()),
            }
        }
    }

    /// Says why the game is over, and who has won.
    pub fn conclude(&self, out: &mut Output) {
        let State { at, seat, .. } = &self.now;
        let last = self.previous_seat();
        let before = self.now.has_moved.then_some(self.players[last].who);
        let authors = self.voice().ending(self.game.ways_to_end(at), at);
        if let Some(why) = authors.or_else(|| self.game.ending(at, self.mover(), before)) {
            writeln!(out, "{why}");
        }
        // One player loses: the one to move, or else the one before them.
        let has_won = self.game.worth(at).wins();
        let loser = if has_won { last } else { *seat };
        let seats = (0..self.players.len()).filter(|&seat| seat != loser);
        let winners = seats.filter(|&seat| self.players[seat].who.is_person());
        let winners = Vec::from_iter(winners.map(|seat| seat + 1));
        let (style, result) = match (self.args.humans, &winners[..]) {
            (1, []) => (BAD, "You lose".to_owned()),
            (1, _) => (GOOD, "You win".to_owned()),
            (_, [winner]) => (GOOD, format!("Player {winner} wins")),
            (_, all) => (GOOD, format!("Players {} win", words::series(all, "and"))),
        };
        writeln!(out, "{style}{result}.{style:#}");
    }

    fn mover(&self) -> Who {
        self.players[self.now.seat].who
    }

    fn previous_seat(&self) -> usize {
        (self.now.seat + self.players.len() - 1) % self.players.len()
    }

    /// The author's words, at this turn.
    fn voice(&self) -> Voice {
        let other = self.players[self.previous_seat()].who;
        self.voice.at_turn(self.mover(), other)
    }

    fn choose(&mut self) -> Option<S::Move> {
        let State { at, seat, rng, .. } = &mut self.now;
        let mistakes = self.args.mistakes;
        // A perfect player draws no number.
        if !self.players[*seat].is_skilled || (mistakes > 0.0 && rng.f64() < mistakes) {
            return self.game.random_move(at, rng);
        }
        match self.game.worth(at) {
            // Scripts may rely on the moves that they get.
            _ if !io::stdin().is_terminal() => self.game.best_move(at),
            Worth::Loss(None) => self.game.random_move(at, rng),
            _ => rng.choice(Vec::from_iter(self.game.best_moves(at).take(VARIETY))),
        }
    }

    fn make(&mut self, chosen: &S::Move, out: &mut Output) {
        if let Some(sentence) = self.game.tell(&self.now.at, chosen, &self.voice()) {
            if let Some(name) = self.game.name_move(&self.now.at, chosen) {
                write!(out, "{} \"{name}\". ", self.mover().does("choose"));
            }
            writeln!(out, "{sentence}");
        }
        self.now.at = self.game.play(&self.now.at, chosen);
        self.now.has_moved = true;
        self.now.seat = (self.now.seat + 1) % self.players.len();
    }
}

/// Who sits in each seat, when so many people take the first skilled ones.
fn seat_players(
    are_skilled: &[bool],
    people: usize,
    has_seats: bool,
) -> Result<Vec<Player>, Failure> {
    let room = |seats: &[bool]| seats.iter().filter(|&&is_skilled| is_skilled).count();
    if people > room(are_skilled) {
        let room = words::count(room(are_skilled) as u64, ["person", "people"]);
        let or_else = if has_seats {
            ", or give more skill levels of 1"
        } else {
            ""
        };
        let message = format!("there are seats for only {room}; lower --humans{or_else}");
        return Err(Failure::Input(message));
    }
    let player = |(seat, &is_skilled): (usize, &bool)| {
        // One person is "you", so the numbers start after them.
        let number = seat + usize::from(people > 1);
        let who = match is_skilled && room(&are_skilled[..seat]) < people {
            true if people == 1 => Who::You,
            true => Who::Person(number),
            false if has_seats => Who::Seat(number, words::level(is_skilled)),
            false => Who::Me,
        };
        Player { who, is_skilled }
    };
    Ok(are_skilled.iter().enumerate().map(player).collect())
}

//! One counting game, solved at its first question.

use std::sync::OnceLock;

use num_bigint::BigUint;

use super::chances::{Chances, Seating, certain};
use super::{Counting, MIN_PLAYERS, Position, board, format, lookups};
use crate::codegen::Options;
use crate::codegen::code::Program;
use crate::families::{Family, OnPage};
use crate::format::{Draft, Entry, Kind};
use crate::game::wording::Vocabulary;
use crate::game::{Error, Fraction, Game, Progress, QueryError, Worth};

#[derive(Debug)]
pub struct Solution {
    pub rules: Counting,
    source: Source,
}

/// Where the answers come from.
#[derive(Debug)]
enum Source {
    Baked(Baked),
    Solver(OnceLock<Chances<BigUint>>),
}

/// Lookups in tables that were solved before the program ran. Each stands in for the method of
/// [`Solution`] that has its name.
#[derive(Debug)]
pub struct Baked {
    pub best_count: fn(Position) -> u8,
    pub risk: fn(Position, u8) -> Fraction,
}

impl Solution {
    /// A game that needs no solving, as `tables` answer for these `rules`.
    pub fn baked(rules: Counting, tables: Baked) -> Self {
        let source = Source::Baked(tables);
        Self { rules, source }
    }

    /// How many numbers player 0 should say.
    #[inline]
    pub fn best_count(&self, position: Position) -> u8 {
        match &self.source {
            Source::Baked(tables) => (tables.best_count)(position),
            Source::Solver(cell) => self.chances(cell).best_count(position),
        }
    }

    /// Player 0's chance of losing after saying `count` numbers, from 1 to `max_say`.
    pub fn risk(&self, position: Position, count: u8) -> Fraction {
        match &self.source {
            Source::Baked(tables) => (tables.risk)(position, count),
            Source::Solver(cell) => {
                let chances = self.chances(cell);
                Fraction::reduced(chances.risk(position, count), &chances.certain)
            }
        }
    }

    /// Whether there is nothing left to solve.
    #[inline]
    pub fn is_ready(&self) -> bool {
        match &self.source {
            Source::Baked(_) => true,
            Source::Solver(cell) => cell.get().is_some(),
        }
    }

    /// What `cell` holds, which is solved now if it is empty.
    #[inline]
    fn chances<'a>(&self, cell: &'a OnceLock<Chances<BigUint>>) -> &'a Chances<BigUint> {
        cell.get_or_init(|| Chances::new(self.rules, &mut |_, _| {}))
    }

    /// The position that a list of numbers stands for, if it is one that the tables hold.
    pub fn read(&self, at: &[u64]) -> Option<Position> {
        self.rules.check(at[0], &levels(at)).ok()
    }

    /// Any seat's chance of losing. The tables hold only a skilled mover's, so this solves a seating.
    fn risk_of_seat(&self, at: &[u64], seat: usize) -> Fraction {
        let certain: BigUint = certain(self.rules);
        let seating = Seating::solve(self.rules, &levels(at), &certain);
        let last_seat = at.len() - 2;
        let by_seat = &seating.after[last_seat][at[0] as usize];
        Fraction::reduced(&by_seat[seat], &certain)
    }
}

fn levels(at: &[u64]) -> Vec<u8> {
    at[1..].iter().map(|&level| level as u8).collect()
}

/// A position is `[last_number, skills…]`, and a move is how many numbers to say. The game is over
/// at the target, which the last seat has then said.
impl Game for Solution {
    type Move = u8;

    fn moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = u8> {
        1..=self.rules.max_say.min(self.rules.target - at[0] as u8)
    }

    fn play(&self, at: &[u64], &count: &u8) -> Vec<u64> {
        let mut next = self.pass(at, 1);
        next[0] = (at[0] + u64::from(count)).min(self.rules.target.into());
        next
    }

    fn worth(&self, at: &[u64]) -> Worth {
        Worth::Risk(match self.read(at) {
            Some(position) => self.risk(position, self.best_count(position)),
            None => self.risk_of_seat(at, 0),
        })
    }

    fn worth_of_leaving(&self, at: &[u64]) -> Worth {
        let last_seat = at.len() - 2;
        let mut before = self.pass(at, last_seat);
        before[0] = at[0].wrapping_sub(1);
        Worth::Risk(match self.read(&before) {
            Some(position) => self.risk(position, 1),
            None => self.risk_of_seat(at, last_seat),
        })
    }

    fn seats(&self, at: &[u64]) -> Vec<bool> {
        at[1..].iter().map(|&level| level == 1).collect()
    }

    fn pass(&self, at: &[u64], seats: usize) -> Vec<u64> {
        let mut next = at.to_vec();
        next[1..].rotate_left(seats);
        next
    }

    /// Only one, since the other players count on the tie rule.
    fn best_moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = u8> {
        let last_seat = at.len() - 2;
        let risk = |count: &u8| self.risk_of_seat(&self.play(at, count), last_seat);
        let best = self.read(at).map(|position| self.best_count(position));
        best.or_else(|| self.moves(at).min_by_key(risk)).into_iter()
    }
}

impl Family for Solution {
    type Rules = Counting;
    const KINDS: &[Kind] = &[format::KIND];

    fn read_rules(draft: &Draft, game: &Entry) -> Result<Counting, Error> {
        format::read(draft, game)
    }

    fn new(rules: Counting) -> Self {
        let source = Source::Solver(OnceLock::new());
        Self { rules, source }
    }

    fn name(&self) -> String {
        format!("Counting to {}", self.rules.target)
    }

    fn in_words(&self) -> String {
        let target = self.rules.target;
        let amount = match self.rules.max_say {
            1 => "one number".to_owned(),
            most => format!("1 to {most} numbers"),
        };
        format!("Say {amount} in turn. Whoever says {target} loses.")
    }

    fn check(&self, numbers: &[u64]) -> Result<Vec<u64>, QueryError> {
        let mut maxima = vec![1; 1 + usize::from(self.rules.max_players)];
        maxima[0] = self.rules.target.into();
        QueryError::check_shape(numbers, 1 + usize::from(MIN_PLAYERS), &maxima)?;
        Ok(numbers.to_vec())
    }

    fn complete(&mut self, progress: Progress<'_>) -> Result<(), Error> {
        if let Source::Solver(cell) = &self.source {
            cell.get_or_init(|| Chances::new(self.rules, progress));
        }
        Ok(())
    }

    fn how_to_shrink(&self) -> &'static str {
        "lower max_players or target"
    }

    fn vocabulary(&self) -> Vocabulary {
        board::vocabulary()
    }

    fn board(&self) -> Result<OnPage<Counting>, Error> {
        Ok(board::board(self.rules))
    }

    fn describe(&self, options: &Options, program: &mut Program) -> Result<(), Error> {
        lookups::describe(self, options, program);
        Ok(())
    }
}

//! One counting game, solved at its first question.

use std::sync::OnceLock;

use num_bigint::BigUint;

use super::chances::{Chances, Seating, certain};
use super::{Counting, MIN_PLAYERS, Position, board, format, lookups};
use crate::builtin::shared::TWENTY_ONE;
use crate::builtin::twenty_one::{self, baked};
use crate::codegen::Options;
use crate::codegen::code::Program;
use crate::families::{Family, OnPage};
use crate::format::{Draft, Entry, Kind};
use crate::game::{Error, Fraction, Game, Progress, QueryError, Worth};

#[derive(Debug)]
pub struct Solution {
    pub rules: Counting,
    /// `None` for TwentyOne, whose tables are baked.
    chances: Option<OnceLock<Chances<BigUint>>>,
}

impl Solution {
    /// How many numbers player 0 should say.
    #[inline]
    pub fn best_count(&self, position: Position) -> u8 {
        match self.chances(&mut |_, _| {}) {
            Some(chances) => chances.best_count(position),
            None => baked::full::best_option(twenty_one::Position::from_checked(position)).count(),
        }
    }

    /// Player 0's chance of losing after saying `count` numbers, from 1 to `max_say`.
    pub fn risk(&self, position: Position, count: u8) -> Fraction {
        let Some(chances) = self.chances(&mut |_, _| {}) else {
            let odds = baked::after(position, count);
            return Fraction::in_lowest_terms(odds.numerator().into(), odds.denominator().into());
        };
        Fraction::reduced(chances.risk(position, count), &chances.certain)
    }

    /// Whether there is nothing left to solve.
    #[inline]
    pub fn is_ready(&self) -> bool {
        self.chances
            .as_ref()
            .is_none_or(|cell| cell.get().is_some())
    }

    #[inline]
    fn chances(&self, progress: Progress<'_>) -> Option<&Chances<BigUint>> {
        let cell = self.chances.as_ref()?;
        Some(cell.get_or_init(|| Chances::new(self.rules, progress)))
    }

    /// The position that a list of numbers stands for, if it is one that the tables hold.
    pub fn read(&self, at: &[u64]) -> Option<Position> {
        self.rules.check(at[0], &levels(at)).ok()
    }

    /// Any seat's chance of losing. The tables hold only a skilled mover's, so this solves a seating.
    fn risk_of_seat(&self, at: &[u64], seat: usize) -> Fraction {
        let certain: BigUint = certain(self.rules);
        let seating = Seating::solve(self.rules, &levels(at), &certain);
        Fraction::reduced(&seating.after[at.len() - 2][at[0] as usize][seat], &certain)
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
        let chances = (rules != TWENTY_ONE).then(OnceLock::new);
        Self { rules, chances }
    }

    fn name(&self) -> String {
        format!("Counting to {}", self.rules.target)
    }

    fn in_words(&self) -> String {
        let (most, target) = (self.rules.max_say, self.rules.target);
        let amount = match most {
            1 => "one number".to_owned(),
            _ => format!("1 to {most} numbers"),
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
        self.chances(progress);
        Ok(())
    }

    fn bound_keys(&self) -> &'static str {
        "max_players or target"
    }

    fn board(&self) -> Result<OnPage<Counting>, Error> {
        Ok(board::board(self.rules))
    }

    fn describe(&self, options: &Options, program: &mut Program) -> Result<(), Error> {
        lookups::describe(self, options, program);
        Ok(())
    }
}

//! The rules of a custom game, and what they say about one position.

use std::fmt::Display;

use super::refusal::Refusal;
use crate::game::Stuck;
use crate::language::{Expr, Fault, Move, Number};

/// A game whose position is a few numbers, and whose moves are assignments to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Custom {
    /// The key `position`: 1 to [`crate::language::MAX_NUMBERS`] of them.
    pub numbers: Vec<Number>,
    pub moves: Vec<Move>,
    pub wins_if: Option<Expr>,
    pub loses_if: Option<Expr>,
    pub stuck: Stuck,
    /// Whether answers say how long the game lasts. If not, a pattern may answer for every position.
    pub lengths: bool,
    /// A table covers the positions whose numbers without a default are at most this.
    pub up_to: Option<u64>,
    /// A whole position, or empty. With no `up_to`, a table covers all that it reaches.
    pub start: Vec<u64>,
}

impl Custom {
    /// The places of the numbers that have no default.
    pub fn chosen(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.numbers.len()).filter(|&place| self.numbers[place].default.is_none())
    }

    /// The places of the numbers that a player sees and types: the chosen ones, or else all.
    pub fn shown(&self) -> Vec<usize> {
        match Vec::from_iter(self.chosen()) {
            chosen if chosen.is_empty() => (0..self.numbers.len()).collect(),
            chosen => chosen,
        }
    }

    /// The fewest numbers that a query must give.
    pub fn fewest(&self) -> usize {
        self.chosen().last().map_or(0, |place| place + 1)
    }

    /// The position that starts with `given`, and has its defaults after that.
    pub fn position(&self, given: &[u64]) -> Result<Vec<u64>, Refusal> {
        if !(self.fewest()..=self.numbers.len()).contains(&given.len()) {
            let (names, fewest) = (self.numbers.iter().map(|it| it.name.clone()), self.fewest());
            let (names, given) = (names.collect(), given.len());
            return Err(Refusal::Count {
                names,
                fewest,
                given,
            });
        }
        self.fill(|place| given.get(place).copied())
    }

    /// The position with the numbers that `given` has for each place, or else their defaults.
    pub fn fill(&self, mut given: impl FnMut(usize) -> Option<u64>) -> Result<Vec<u64>, Refusal> {
        let mut slots = Vec::with_capacity(self.numbers.len());
        for (place, number) in self.numbers.iter().enumerate() {
            let value = match (given(place), &number.default) {
                (None, Some(default)) => default.value(&slots).map_err(|fault| {
                    self.blame(fault, format_args!("the default `{number}`"), &slots)
                })?,
                (given, _) => i64::try_from(given.unwrap_or_default())
                    .map_err(|_| Refusal::TooLarge(number.name.clone()))?,
            };
            if value < 0 {
                let (default, at) = (number.to_string(), self.spell(&slots));
                return Err(Refusal::NegativeDefault { default, at });
            }
            slots.push(value);
        }
        Ok(unsigned(&slots))
    }

    /// Those of `wins_if` and `loses_if` that are given, by their keys.
    pub fn endings(&self) -> impl Iterator<Item = (&'static str, &Expr)> {
        let both = [("wins_if", &self.wins_if), ("loses_if", &self.loses_if)];
        both.into_iter()
            .filter_map(|(key, it)| Some((key, it.as_ref()?)))
    }

    /// Whether the player to move has won, if `wins_if` or `loses_if` ends the game.
    #[inline(always)]
    pub fn ending(&self, numbers: &[i64]) -> Result<Option<bool>, Refusal> {
        if self.holds(&self.wins_if, "`wins_if`", numbers)? {
            return Ok(Some(true));
        }
        Ok(self
            .holds(&self.loses_if, "`loses_if`", numbers)?
            .then_some(false))
    }

    #[inline(always)]
    fn holds(&self, condition: &Option<Expr>, key: &str, numbers: &[i64]) -> Result<bool, Refusal> {
        match condition.as_ref().map(|it| it.value(numbers)) {
            None => Ok(false),
            Some(Ok(value)) => Ok(value != 0),
            Some(Err(fault)) => Err(self.blame(fault, key, numbers)),
        }
    }

    /// As many of `numbers` as there are, by name: `a = 3, b = 5`.
    pub fn spell(&self, numbers: &[i64]) -> String {
        let pairs = self.numbers.iter().zip(numbers);
        Vec::from_iter(pairs.map(|(number, value)| format!("{} = {value}", number.name))).join(", ")
    }

    #[cold]
    pub(super) fn blame(&self, fault: Fault, part: impl Display, numbers: &[i64]) -> Refusal {
        let (part, at) = (part.to_string(), self.spell(numbers));
        Refusal::Fault { fault, part, at }
    }
}

/// A position as expressions read it. A number past `i64::MAX` becomes negative.
pub fn signed(position: &[u64]) -> Vec<i64> {
    position.iter().map(|&number| number as i64).collect()
}

pub fn unsigned(numbers: &[i64]) -> Vec<u64> {
    numbers.iter().map(|&number| number as u64).collect()
}

//! The rules of a custom game, and what they say about one position.

use std::fmt::Display;

use super::refusal::Refusal;
use crate::game::Stuck;
use crate::game::wording::{Part, parts};
use crate::language::{Expr, Fault, Loop, Move, Number};

/// The largest number in a position, since expressions are signed.
pub const LARGEST: u64 = i64::MAX as u64;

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

/// A move's name is looked for among so many ways through the rules. A proven game can have more.
pub const MAX_WAYS_TO_NAME: u64 = 1_000_000;

/// A piece of a move's name.
pub enum Named<'a> {
    Text(&'a str),
    /// The value of the variable in this slot.
    Value(usize),
}

impl Custom {
    /// Those of the numbers.
    pub fn names(&self) -> Vec<String> {
        self.numbers.iter().map(|it| it.name.clone()).collect()
    }

    /// The names of the variables that a `rule` can read, by their slots.
    pub fn variables<'a>(numbers: &'a [Number], rule: &'a Move) -> Vec<&'a str> {
        let of_loops = rule.loops.iter().map(|it| &*it.variable.name);
        numbers.iter().map(|it| &*it.name).chain(of_loops).collect()
    }

    /// The name of a `rule`, if it has one.
    pub fn name_of<'a>(&self, rule: &'a Move) -> Option<Vec<Named<'a>>> {
        let variables = Self::variables(&self.numbers, rule);
        let resolve = |part| match part {
            Part::Text(text) => Some(Named::Text(text)),
            Part::Placeholder(name) => variables
                .iter()
                .position(|it| *it == name)
                .map(Named::Value),
        };
        parts(rule.name.as_ref()?)
            .into_iter()
            .map(resolve)
            .collect()
    }

    pub fn has_named_moves(&self) -> bool {
        self.moves.iter().any(|rule| rule.name.is_some())
    }

    pub fn names_of_moves(&mut self) -> Vec<&mut String> {
        Vec::from_iter(self.moves.iter_mut().filter_map(|rule| rule.name.as_mut()))
    }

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
            return Err(self.wrong_count(given.len()));
        }
        self.fill(|place| given.get(place).copied())
    }

    /// The refusal of a position that has so many numbers `given`.
    pub fn wrong_count(&self, given: usize) -> Refusal {
        Refusal::Count {
            names: self.names(),
            fewest: self.fewest(),
            given,
        }
    }

    /// The position with what `number` gives for each [chosen](Self::chosen) place, and defaults.
    pub fn fill_chosen(&self, mut number: impl FnMut(usize) -> u64) -> Result<Vec<u64>, Refusal> {
        self.fill(|place| self.numbers[place].default.is_none().then(|| number(place)))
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
                return Err(Refusal::NegativeDefault {
                    default: number.to_string(),
                    at: self.spell(&slots),
                });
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

    /// The same, and then the variables of these `loops`: `a = 3, b = 5, k = 0`.
    pub(super) fn spell_with(&self, loops: &[Loop], slots: &[i64]) -> String {
        let mut text = self.spell(slots);
        for Loop { variable, .. } in loops {
            text += &format!(", {} = {}", variable.name, slots[variable.slot]);
        }
        text
    }

    /// A fault in a `rule`, of whose loops so many are `open`.
    #[cold]
    pub(super) fn blame_move(
        &self,
        fault: Fault,
        rule: &Move,
        open: usize,
        slots: &[i64],
    ) -> Refusal {
        Refusal::Fault {
            fault,
            part: format!("the move `{rule}`"),
            at: self.spell_with(&rule.loops[..open], slots),
        }
    }

    #[cold]
    pub(super) fn blame(&self, fault: Fault, part: impl Display, numbers: &[i64]) -> Refusal {
        Refusal::Fault {
            fault,
            part: part.to_string(),
            at: self.spell(numbers),
        }
    }
}

/// A position as expressions read it. A number past `i64::MAX` becomes negative.
pub fn signed(position: &[u64]) -> Vec<i64> {
    position.iter().map(|&number| number as i64).collect()
}

pub fn unsigned(numbers: &[i64]) -> Vec<u64> {
    numbers.iter().map(|&number| number as u64).collect()
}

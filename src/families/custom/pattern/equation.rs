//! The equation of losing positions: one loses just where no move leaves another that loses, unless
//! the rules say that the game is over.
//!
//! If the game ends, only one set satisfies it. For suppose that two differ at some position. Then
//! they differ after one of its moves too, and so on for ever.

use super::relation::Relation;
use super::statement::{Rule, Statement, place_of};
use crate::automata::{Automaton, Budget, Compiler, Spent};
use crate::families::custom::rules::LARGEST;
use crate::game::Stuck;

/// The steps that it costs to start looking for a move, and to go through one digit.
const SEARCH: usize = 60;
const DIGIT: usize = 8;

/// A game's rules in one kind of digits.
#[derive(Debug)]
pub struct Equation {
    /// One for each rule. A game that is over has no moves.
    pub relations: Vec<Relation>,
    /// The positions that the rules do not call won outright.
    may_lose: Automaton,
}

impl Equation {
    pub fn new(
        statement: &Statement,
        compiler: &mut Compiler,
        budget: &mut Budget,
    ) -> Result<Self, Spent> {
        let relation = |rule: &Rule| {
            Ok(Relation {
                automaton: Automaton::clone(&*compiler.compile(&rule.formula, budget)?),
                targets: rule.targets.clone(),
            })
        };
        let relations: Vec<Relation> = statement
            .rules
            .iter()
            .map(relation)
            .collect::<Result<_, _>>()?;
        let mut may_lose = compiler.compile(&statement.won, budget)?.not(budget)?;
        if statement.stuck == Stuck::Wins {
            let mut not_stuck = Automaton::clone(&*compiler.compile(&statement.lost, budget)?);
            for moves in &relations {
                not_stuck = not_stuck.or(&moves.origins(budget)?, budget)?;
            }
            may_lose = may_lose.and(&not_stuck, budget)?;
        }
        Ok(Self {
            relations,
            may_lose,
        })
    }

    /// Puts the guess `losing` into the equation.
    pub fn trial(&self, losing: &Automaton, budget: &mut Budget) -> Result<Trial, Spent> {
        // The operations on automata would mean nothing otherwise.
        if !losing.ignores_leading_zeros() {
            return Err(Spent);
        }
        let winning = self.relations.iter().map(|it| it.leaving(losing, budget));
        Ok(Trial {
            winning: winning.collect::<Result<_, _>>()?,
            losing: losing.clone(),
            may_lose: self.may_lose.clone(),
        })
    }
}

/// The equation, with a guess in it.
#[derive(Debug)]
pub struct Trial {
    losing: Automaton,
    may_lose: Automaton,
    /// For each rule, the moves that win if the guess is right.
    winning: Vec<Relation>,
}

impl Trial {
    /// All the positions at which the guess breaks the equation. If there is none, it is proven.
    pub fn flaws(&self, budget: &mut Budget) -> Result<Automaton, Spent> {
        let mut should_lose = self.may_lose.clone();
        for moves in &self.winning {
            should_lose = should_lose.and_not(&moves.origins(budget)?, budget)?;
        }
        should_lose.xor(&self.losing, budget)
    }

    /// Whether the small position `at` is one of them.
    pub fn fails_at(&self, at: &[u64], budget: &mut Budget) -> Result<bool, Spent> {
        let read = self.may_lose.tracks().iter().map(|&it| at[place_of(it)]);
        let may_lose = self.may_lose.accepts(&Vec::from_iter(read));
        let loses = self.losing.accepts(at);
        let mut fails_within = |largest: u64| {
            let digits = at.len() * self.losing.digits().length(largest);
            budget.charge(self.winning.len() * (SEARCH + DIGIT * digits))?;
            let has_move = |moves: &Relation| moves.moves_within(at, largest).next().is_some();
            Ok(loses != (may_lose && !self.winning.iter().any(has_move)))
        };
        // Most moves stay near, and short numbers are much quicker to look through.
        let near = 2 * at.iter().sum::<u64>() + 8;
        Ok(fails_within(near)? && fails_within(LARGEST)?)
    }
}

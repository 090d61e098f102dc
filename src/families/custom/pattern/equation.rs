//! The equation of losing positions: one loses just where no move leaves another that loses, unless
//! the rules say that the game is over.
//!
//! If the game ends, only one set satisfies it. For suppose that two differ at some position. Then
//! they differ after one of its moves too, and so on for ever.

use super::relation::Relation;
use super::statement::{Rule, Statement};
use crate::automata::{Automaton, Budget, Compiler, Spent};
use crate::game::Stuck;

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

    /// The positions at which `losing` breaks the equation.
    pub fn faults(&self, losing: &Automaton, budget: &mut Budget) -> Result<Automaton, Spent> {
        // The operations on automata would mean nothing otherwise.
        if !losing.ignores_leading_zeros() {
            return Err(Spent);
        }
        let mut should_lose = self.may_lose.clone();
        for moves in &self.relations {
            let wins = moves.leaving(losing, budget)?.origins(budget)?;
            should_lose = should_lose.and_not(&wins, budget)?;
        }
        should_lose.xor(losing, budget)
    }
}

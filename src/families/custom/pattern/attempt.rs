//! The search for a pattern in one kind of digits: guess, try to prove, and learn from the failure.
//!
//! The proof of a right guess is mostly quick, but that of a wrong one can take a hundred times as
//! long to fail. So a guess must first fit the [`Examples`], and then pass a [`Probe`]. Both grow
//! in proportion to what failed guesses have cost.

use std::cmp::Reverse;

use super::equation::Equation;
use super::examples::Examples;
use super::probe::Probe;
use super::solver::Solver;
use super::statement::{Statement, before};
use crate::automata::{Automaton, Budget, Compiler, Digits, Learner, Spent, Teacher};

/// For so many steps that a failed guess took, there is one more example.
const STEPS_PER_EXAMPLE: u64 = 2000;

/// The steps that it costs to list one move.
const MOVE: usize = 1000;

/// It keeps all that it has learned when it runs out of steps, and can be run again.
pub struct Attempt<'a> {
    statement: &'a Statement,
    compiler: Compiler,
    equation: Option<Equation>,
    learner: Learner,
    examples: Examples,
    probe: Probe,
    /// Where the last guess broke the equation. The last of them is learned from first.
    faults: Vec<Vec<u64>>,
    /// How many states the last guess had.
    pub states: usize,
}

impl<'a> Attempt<'a> {
    pub fn new(statement: &'a Statement, digits: Digits) -> Self {
        Self {
            statement,
            compiler: Compiler::new(digits),
            equation: None,
            learner: Learner::new(digits, (0..statement.width).map(before).collect()),
            examples: Examples::new(statement.width),
            probe: Probe::default(),
            faults: Vec::new(),
            states: 1,
        }
    }

    pub fn equation(&mut self, budget: &mut Budget) -> Result<&Equation, Spent> {
        let equation = match self.equation.take() {
            Some(equation) => equation,
            None => Equation::new(self.statement, &mut self.compiler, budget)?,
        };
        Ok(self.equation.insert(equation))
    }

    /// A set that satisfies the equation of losing positions.
    pub fn run(
        &mut self,
        solver: &mut Solver<'_>,
        budget: &mut Budget,
    ) -> Result<Automaton, Spent> {
        loop {
            self.learn_from_faults(solver, budget)?;
            self.examples.teach(&mut self.learner, solver, budget)?;

            let steps_before = budget.left();
            let guess = self.learner.guess(solver, budget)?;
            self.states = guess.states();
            let is_proven = self.check(&guess, solver, budget);
            self.examples
                .add(((steps_before - budget.left()) / STEPS_PER_EXAMPLE) as usize);
            if is_proven? {
                return Ok(guess);
            }
        }
    }

    /// Proves `guess`, or finds faults in it.
    fn check(
        &mut self,
        guess: &Automaton,
        solver: &mut Solver<'_>,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let trial = self.equation(budget)?.trial(guess, budget)?;
        self.faults =
            self.probe
                .faults(&trial, self.statement.width, self.examples.side, budget)?;
        // A proof finds the shortest fault of all, which may save the solver more than it costs.
        self.faults
            .retain(|it| solver.cost(it) <= self.probe.at_stake);
        self.faults
            .sort_by_cached_key(|it| Reverse(solver.cost(it)));
        if !self.faults.is_empty() {
            return Ok(false);
        }
        let steps_before = budget.left();
        let faults = trial.faults(budget);
        let steps = steps_before - budget.left();
        self.probe.at_stake = steps.max(self.probe.at_stake / 2);
        match faults? {
            faults if faults.is_empty() => return Ok(true),
            faults => self.faults.push(faults.example().ok_or(Spent)?),
        }
        Ok(false)
    }

    /// One fault is enough to go on, so the rest are dropped as soon as one is too much.
    fn learn_from_faults(
        &mut self,
        solver: &mut Solver<'_>,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let Some(first) = self.faults.last().cloned() else {
            return Ok(());
        };
        self.learn_from(&first, solver, budget)?;
        for fault in std::mem::take(&mut self.faults).iter().rev().skip(1) {
            if self.learn_from(fault, solver, budget).is_err() {
                break;
            }
        }
        Ok(())
    }

    /// The true set satisfies the equation, so the guess is wrong at `fault` or after a move.
    fn learn_from(
        &mut self,
        fault: &[u64],
        solver: &mut Solver<'_>,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let mut corrects = |position: &[u64], budget: &mut Budget| {
            let loses = solver.contains(position, budget)?;
            self.learner.learn(position, loses, solver, budget)
        };
        if corrects(fault, budget)? {
            return Ok(());
        }
        let relations = self.equation.iter().flat_map(|it| &it.relations);
        for next in relations.flat_map(|it| it.moves(fault)) {
            budget.charge(MOVE)?;
            if corrects(&next, budget)? {
                break;
            }
        }
        Ok(())
    }
}

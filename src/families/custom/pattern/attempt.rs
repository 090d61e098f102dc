//! The search for a pattern in one kind of digits: guess, try to prove, and learn from the failure.
//!
//! A *flaw* is a position where a guess breaks the equation.
//!
//! The proof of a right guess is mostly quick, but that of a wrong one can take a hundred times as
//! long to fail. So a guess must first fit the [`Examples`], and then pass a [`Probe`]. Both grow
//! in proportion to what failed guesses have cost.

use std::cmp::Reverse;

use super::equation::Equation;
use super::examples::Examples;
use super::probe::Probe;
use super::statement::{Statement, before};
use super::tutor::Tutor;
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
    flaws: Vec<Vec<u64>>,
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
            flaws: Vec::new(),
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
    pub fn run(&mut self, tutor: &mut Tutor<'_>, budget: &mut Budget) -> Result<Automaton, Spent> {
        loop {
            self.learn_from_flaws(tutor, budget)?;
            self.examples.teach(&mut self.learner, tutor, budget)?;

            let steps_before = budget.left();
            let guess = self.learner.guess(tutor, budget)?;
            self.states = guess.states();
            let is_proven = self.check(&guess, tutor, budget);
            self.examples
                .add(((steps_before - budget.left()) / STEPS_PER_EXAMPLE) as usize);
            if is_proven? {
                return Ok(guess);
            }
        }
    }

    /// Proves `guess`, or finds flaws in it.
    fn check(
        &mut self,
        guess: &Automaton,
        tutor: &mut Tutor<'_>,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let trial = self.equation(budget)?.trial(guess, budget)?;
        self.flaws = self
            .probe
            .flaws(&trial, self.statement.width, self.examples.side, budget)?;
        // A proof finds the shortest flaw of all, which may save the solver more than it costs.
        self.flaws
            .retain(|it| tutor.cost(it) <= self.probe.at_stake);
        self.flaws.sort_by_cached_key(|it| Reverse(tutor.cost(it)));
        if !self.flaws.is_empty() {
            return Ok(false);
        }
        let steps_before = budget.left();
        let flaws = trial.flaws(budget);
        let steps = steps_before - budget.left();
        self.probe.at_stake = steps.max(self.probe.at_stake / 2);
        match flaws? {
            flaws if flaws.is_empty() => return Ok(true),
            flaws => self.flaws.push(flaws.example().ok_or(Spent)?),
        }
        Ok(false)
    }

    /// One flaw is enough to go on, so the rest are dropped as soon as one is too much.
    fn learn_from_flaws(
        &mut self,
        tutor: &mut Tutor<'_>,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let Some(first) = self.flaws.last().cloned() else {
            return Ok(());
        };
        self.learn_from(&first, tutor, budget)?;
        for flaw in std::mem::take(&mut self.flaws).iter().rev().skip(1) {
            if self.learn_from(flaw, tutor, budget).is_err() {
                break;
            }
        }
        Ok(())
    }

    /// The true set satisfies the equation, so the guess is wrong at `flaw` or after a move.
    fn learn_from(
        &mut self,
        flaw: &[u64],
        tutor: &mut Tutor<'_>,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let mut corrects = |position: &[u64], budget: &mut Budget| {
            let loses = tutor.contains(position, budget)?;
            self.learner.learn(position, loses, tutor, budget)
        };
        if corrects(flaw, budget)? {
            return Ok(());
        }
        let relations = self.equation.iter().flat_map(|it| &it.relations);
        for next in relations.flat_map(|it| it.moves(flaw)) {
            budget.charge(MOVE)?;
            if corrects(&next, budget)? {
                break;
            }
        }
        Ok(())
    }
}

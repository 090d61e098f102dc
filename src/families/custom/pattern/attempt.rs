//! The search for a pattern in one kind of digits: guess, try to prove, and learn from the failure.

use super::equation::Equation;
use super::solver::Solver;
use super::statement::{Statement, before};
use crate::automata::{Automaton, Budget, Compiler, Digits, Learner, Spent, Teacher};

/// The examples grow by one for so many steps that a failed proof took.
const STEPS_PER_EXAMPLE: u64 = 1000;

/// No number in an example is past this.
const LARGEST_EXAMPLE: u64 = 2047;

/// The most examples.
const MAX_EXAMPLES: usize = 1 << 17;

/// The steps that it costs to list one move.
const MOVE: usize = 2000;

/// It keeps all that it has learned when it runs out of steps, and can be run again.
pub struct Attempt<'a> {
    statement: &'a Statement,
    compiler: Compiler,
    equation: Option<Equation>,
    learner: Learner,
    examples: Examples,
    /// Where the last guess broke the equation, until that has been learned from.
    fault: Option<Vec<u64>>,
}

impl<'a> Attempt<'a> {
    pub fn new(statement: &'a Statement, digits: Digits) -> Self {
        Self {
            statement,
            compiler: Compiler::new(digits),
            equation: None,
            learner: Learner::new(digits, (0..statement.width).map(before).collect()),
            examples: Examples::new(statement.width),
            fault: None,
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
            if let Some(fault) = self.fault.clone() {
                self.learn_from(&fault, solver, budget)?;
                self.fault = None;
            }
            self.examples.teach(&mut self.learner, solver, budget)?;
            let guess = self.learner.guess(solver, budget)?;

            let steps_before = budget.left();
            let faults = self.equation(budget)?.faults(&guess, budget);
            self.examples
                .add((steps_before - budget.left()) / STEPS_PER_EXAMPLE);
            match faults? {
                faults if faults.is_empty() => return Ok(guess),
                faults => self.fault = Some(faults.example().ok_or(Spent)?),
            }
        }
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

/// The smallest positions, which a guess must fit before a proof is tried. A proof costs far more
/// than they do, and when it fails it shows only one fault.
struct Examples {
    width: usize,
    /// They are all the positions whose numbers are below this.
    side: u64,
    /// How many there should be, which `side` keeps up with.
    wanted: usize,
    /// In the order of their largest numbers.
    positions: Vec<Vec<u64>>,
    /// Whether each loses, as far as that has been asked.
    loses: Vec<bool>,
    /// The one to try next. They are tried round and round.
    next: usize,
    /// How many in a row the guess has fitted.
    fitted: usize,
}

impl Examples {
    fn new(width: usize) -> Self {
        let mut examples = Self {
            width,
            side: 0,
            wanted: 0,
            positions: Vec::new(),
            loses: Vec::new(),
            next: 0,
            fitted: 0,
        };
        examples.add(64);
        examples
    }

    fn add(&mut self, more: u64) {
        self.wanted = MAX_EXAMPLES.min(self.wanted + more as usize);
        self.fitted = 0;
        while self.positions.len() < self.wanted && self.side <= LARGEST_EXAMPLE {
            let largest = self.side;
            self.side += 1;
            // Each new position is made once, by the first of its places that holds the largest.
            for first in 0..self.width {
                let mut shell = vec![Vec::new()];
                for place in 0..self.width {
                    let numbers = match place.cmp(&first) {
                        std::cmp::Ordering::Less => 0..largest,
                        std::cmp::Ordering::Equal => largest..self.side,
                        std::cmp::Ordering::Greater => 0..self.side,
                    };
                    let longer = |start: Vec<u64>| {
                        numbers.clone().map(move |it| [&start[..], &[it]].concat())
                    };
                    shell = shell.into_iter().flat_map(longer).collect();
                }
                self.positions.extend(shell);
            }
        }
    }

    /// Corrects `learner` until it fits them all.
    fn teach(
        &mut self,
        learner: &mut Learner,
        solver: &mut Solver<'_>,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        while self.fitted < self.positions.len() {
            let position = &self.positions[self.next];
            if self.next == self.loses.len() {
                self.loses.push(solver.contains(position, budget)?);
            }
            let was_wrong = learner.learn(position, self.loses[self.next], solver, budget)?;
            self.fitted = if was_wrong { 1 } else { self.fitted + 1 };
            self.next = (self.next + 1) % self.positions.len();
        }
        Ok(())
    }
}

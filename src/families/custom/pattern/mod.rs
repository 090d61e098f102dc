//! Who wins at any size: an automaton that reads a position's digits, and a proof that it is right.
//!
//! Linear rules make a [`statement`] in arithmetic, with each [`expression`] linear in each
//! [`case`]. So each rule is an automaton too: a [`relation`] between a position and the next. The proof has two
//! parts. The game is [`finite`], and the automaton satisfies the [`equation`] of losing positions,
//! which in a finite game has only one solution.
//!
//! An [`attempt`] guesses the automaton from the answers of the [`solver`] at small positions. Those
//! need no trust, since only a proven guess gives [`answers`].

mod answers;
mod attempt;
mod case;
mod equation;
mod expression;
mod finite;
mod no_proof;
mod period;
mod relation;
mod solver;
mod statement;
#[cfg(test)]
mod tests;

pub use answers::Pattern;
pub use no_proof::NoProof;

use super::Custom;
use crate::automata::{Budget, Digits};
use crate::game::Progress;
use attempt::Attempt;
use solver::Solver;
use statement::Statement;

/// The most numbers in a position.
const MAX_NUMBERS: usize = 4;

/// The most steps for one game, which take about 5 s on a current processor.
const MAX_STEPS: u64 = 1_000_000_000;

/// The steps that each kind of digits has on its first turn.
const FIRST_TURN: u64 = 1 << 18;

/// Finds who wins at every position, and proves it.
///
/// `ask` says whether the player to move wins at a whole position, or `None` if it cannot tell. Its
/// work is not counted here. It is asked about small positions first, and never about a vast one.
///
/// The proof is about whole numbers of any size, so it knows no overflow.
pub fn prove(
    rules: &Custom,
    ask: &mut dyn FnMut(&[u64]) -> Option<bool>,
    progress: Progress<'_>,
) -> Result<Pattern, NoProof> {
    prove_within(MAX_STEPS, rules, ask, progress)
}

fn prove_within(
    steps: u64,
    rules: &Custom,
    ask: &mut dyn FnMut(&[u64]) -> Option<bool>,
    progress: Progress<'_>,
) -> Result<Pattern, NoProof> {
    let statement = Statement::new(rules)?;
    let mut budget = Budget::new(steps);
    let mut binary = Attempt::new(&statement, Digits::BINARY);
    finite::prove(
        &binary.equation(&mut budget)?.relations,
        statement.width,
        &mut budget,
    )?;

    let others = statement.bases.iter().map(|&base| Digits::Base(base));
    let others = others.chain([Digits::Fibonacci]);
    let mut attempts = vec![binary];
    attempts.extend(others.map(|digits| Attempt::new(&statement, digits)));

    // In the wrong digits a guess only grows, and nothing tells that from slow progress. So the
    // kinds take turns, which double in length.
    let mut solver = Solver::new(ask);
    let mut turn = FIRST_TURN;
    while turn < 2 * steps {
        for attempt in &mut attempts {
            let proven = budget.share(turn, |share| attempt.run(&mut solver, share));
            progress(steps - budget.left(), steps);
            if let Ok(losing) = proven {
                // A proof that came at the very end is not lost for want of a few more steps.
                let mut budget = Budget::new(budget.left().max(steps / 4));
                let relations = &attempt.equation(&mut budget)?.relations;
                return Ok(Pattern::new(losing, relations, &mut budget)?);
            }
        }
        turn *= 2;
        solver.reach_further();
    }
    Err(NoProof::Limit)
}

//! Who wins at any size: an automaton that reads a position's digits, and a proof that it is right.
//!
//! Linear rules make a [`statement`] in arithmetic, with each [`expression`] linear in each
//! [`case`]. So each rule is an automaton too: a [`relation`] between a position and the next. The
//! proof has two parts. The game is [`finite`], and the automaton satisfies the [`equation`] of
//! losing positions, which in a finite game has only one solution.
//!
//! An [`attempt`] guesses the automaton from the small answers that a [`tutor`] passes on. That
//! needs no trust, since only a proven guess gives [`answers`].

mod answers;
mod attempt;
mod case;
mod equation;
mod examples;
mod expression;
mod facts;
mod finite;
mod no_proof;
mod period;
mod probe;
mod relation;
mod statement;
#[cfg(test)]
mod tests;
mod tutor;

pub use answers::Pattern;
pub use facts::{Gauge, Input};
pub use no_proof::NoProof;

use super::Custom;
use super::rules::signed;
use crate::automata::{Budget, Digits};
use crate::game::Progress;
use attempt::Attempt;
use statement::Statement;
use tutor::Tutor;

/// The most numbers in a position.
const MAX_NUMBERS: usize = 4;

/// The most steps for one game, which take 3 to 4 s on a current processor.
const MAX_STEPS: u64 = 600_000_000;

/// The steps that each kind of digits has on its first turn.
const FIRST_TURN: u64 = 1 << 18;

/// How many times shorter one kind's turn may be than another's.
const MAX_HANDICAP: usize = 8;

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
    let relations = binary.equation(&mut budget)?.relations.clone();
    let ends = finite::prove(&relations, statement.width, &mut budget);
    if ends == Err(NoProof::NotShownToEnd)
        && let Ok(Some(at)) = finite::idle_position(&relations, statement.width, &mut budget)
    {
        return Err(NoProof::Idle(rules.spell(&signed(&at))));
    }
    ends?;

    let others = statement.bases.iter().map(|&base| Digits::Base(base));
    let others = others.chain([Digits::Fibonacci]);
    let mut attempts = vec![binary];
    attempts.extend(others.map(|digits| Attempt::new(&statement, digits)));

    // In the wrong digits a guess only grows, and nothing tells that from slow progress. So the
    // kinds take turns, which double in length. A larger guess is the less likely, and has less.
    let mut tutor = Tutor::new(ask, relations);
    let mut turn = FIRST_TURN;
    while turn / MAX_HANDICAP as u64 <= 2 * steps {
        let fewest = attempts.iter().map(|it| it.states).min().unwrap_or(1);
        for attempt in &mut attempts {
            let shorter = (attempt.states / fewest).min(MAX_HANDICAP) as u64;
            tutor.reach = turn / shorter;
            let proven = budget.share(turn / shorter, |share| attempt.run(&mut tutor, share));
            progress(steps - budget.left(), steps);
            if let Ok(losing) = proven {
                // A proof that came at the very end is not lost for want of a few more steps.
                let mut budget = Budget::new(budget.left().max(steps / 4));
                let relations = &attempt.equation(&mut budget)?.relations;
                return Ok(Pattern::new(losing, relations, &mut budget)?);
            }
        }
        turn *= 2;
    }
    Err(NoProof::Limit)
}

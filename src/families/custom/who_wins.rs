//! Who wins, without lengths: by a proven pattern, or else by a search that stops at the first win.

use super::Custom;
use super::pattern::{self, NoProof, Pattern};
use super::refusal::{MAX_STEPS, Refusal};
use super::rules::signed;
use super::solver::{self, Store, Wanted, Winners};
use crate::game::{Progress, Stuck};
use crate::language::Fault;

/// The most steps for all the small positions that a pattern is learned from.
const LEARNING_STEPS: u64 = MAX_STEPS / 20;

#[derive(Debug)]
pub struct WhoWins {
    /// `None` until a proof is tried.
    proof: Option<Result<Pattern, NoProof>>,
    /// What the search has found. Its cells have no lengths.
    pub store: Store,
    /// The answer to the last question. The store alone would make its move depend on earlier ones.
    latest: Option<Answer>,
}

#[derive(Debug)]
struct Answer {
    position: Vec<u64>,
    winning_move: Option<Vec<u64>>,
}

impl WhoWins {
    pub fn new(rules: &Custom) -> Self {
        Self {
            proof: None,
            store: Store::new(rules.numbers.len()),
            latest: None,
        }
    }

    /// The pattern or why there is none, once a proof has been tried.
    pub fn proof(&self) -> Option<Result<&Pattern, &NoProof>> {
        self.proof.as_ref().map(Result::as_ref)
    }

    pub fn pattern(&self) -> Option<&Pattern> {
        self.proof()?.ok()
    }

    /// Tries to prove a pattern, unless that has been tried.
    pub fn prove(&mut self, rules: &Custom, progress: Progress<'_>) {
        if self.proof.is_some() {
            return;
        }
        let mut unheard = |_, _| {};
        let mut winners = Winners::new(rules, &mut self.store, &mut unheard).within(LEARNING_STEPS);
        let mut is_spent = false;
        let mut ask = |at: &[u64]| {
            let wins = (!is_spent).then(|| winners.wins(at))?;
            is_spent = matches!(
                wins,
                Err(Refusal::Steps | Refusal::Memory | Refusal::System)
            );
            wins.ok()
        };
        self.proof = Some(pattern::prove(rules, &mut ask, progress));
    }

    /// Finds who wins at `position`, and by which move.
    pub fn solve(
        &mut self,
        rules: &Custom,
        position: &[u64],
        progress: Progress<'_>,
    ) -> Result<(), Refusal> {
        self.prove(rules, progress);
        let winning_move = match self.pattern() {
            Some(pattern) => proven_move(rules, pattern, position)?,
            None => Winners::new(rules, &mut self.store, progress).winning_move(position)?,
        };
        let position = position.to_vec();
        self.latest = Some(Answer {
            position,
            winning_move,
        });
        Ok(())
    }

    /// The same, and who wins after each move.
    pub fn solve_moves(
        &mut self,
        rules: &Custom,
        position: &[u64],
        progress: Progress<'_>,
    ) -> Result<(), Refusal> {
        self.solve(rules, position, progress)?;
        match self.pattern() {
            Some(_) => Ok(()),
            None => Winners::new(rules, &mut self.store, progress).solve_moves(position),
        }
    }

    /// Whether the player to move wins at a position that is solved.
    pub fn wins(&self, rules: &Custom, position: &[u64]) -> bool {
        match self.pattern() {
            Some(pattern) => pattern.wins(position),
            None => solver::outcome(rules, &self.store, position).is_some_and(|it| it.wins),
        }
    }

    /// The move of the answer at a position that is solved, or whose moves are.
    pub fn winning_move(&self, rules: &Custom, position: &[u64]) -> Option<Vec<u64>> {
        match (&self.latest, self.pattern()) {
            (Some(latest), _) if latest.position == position => latest.winning_move.clone(),
            (_, Some(pattern)) => pattern.winning_moves(position).next(),
            (_, None) => solver::successors(rules, &self.store, position, Wanted::Winning).next(),
        }
    }
}

/// A pattern knows no overflow, so its win may need a move that the rules cannot make.
fn proven_move(rules: &Custom, pattern: &Pattern, at: &[u64]) -> Result<Option<Vec<u64>>, Refusal> {
    let numbers = signed(at);
    if !pattern.wins(at) || rules.ending(&numbers)?.is_some() {
        return Ok(None);
    }
    let winning_move = pattern.winning_moves(at).next();
    let is_stuck = || rules.stuck == Stuck::Wins && pattern.moves(at).next().is_none();
    if winning_move.is_none() && !is_stuck() {
        return Err(rules.blame(Fault::Overflow, "every winning move", &numbers));
    }
    Ok(winning_move)
}

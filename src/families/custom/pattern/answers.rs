//! What a proven pattern says about a position of any size.

use super::period;
use super::relation::Relation;
use crate::automata::{Automaton, Budget, Digits, Spent, Transitions};
use crate::storage::Cycle;

/// Who wins at every position, and by which moves. A position here is whole.
///
/// Verdicts are exact for whole numbers of any size. But a move that would leave a number past
/// `i64::MAX` is never given or counted, so near there a win may have no move to show.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(super) losing: Automaton,
    /// For each rule, the moves that no earlier rule has.
    pub(super) moves: Vec<Relation>,
    /// Those of them that win.
    pub(super) winning: Vec<Relation>,
    /// For each rule, whether it shares a move with an earlier one.
    pub(super) overlaps: Vec<bool>,
    cycle: Option<Cycle>,
}

impl Pattern {
    /// `losing` must be proven for these `relations`.
    pub(super) fn new(
        losing: Automaton,
        relations: &[Relation],
        budget: &mut Budget,
    ) -> Result<Self, Spent> {
        let mut moves = Vec::new();
        let mut winning = Vec::new();
        let mut overlaps = vec![false; relations.len()];
        for (index, relation) in relations.iter().enumerate() {
            let mut own = relation.clone();
            for earlier in &relations[..index] {
                overlaps[index] |= own.remove(earlier, budget)?;
            }
            winning.push(own.leaving(&losing, budget)?);
            moves.push(own);
        }
        let cycle = match losing.tracks() {
            [_] => period::find(&losing, budget),
            _ => None,
        };
        Ok(Self {
            losing,
            moves,
            winning,
            overlaps,
            cycle,
        })
    }

    /// Whether the player to move wins.
    pub fn wins(&self, at: &[u64]) -> bool {
        !self.losing.accepts(at)
    }

    pub fn digits(&self) -> Digits {
        self.losing.digits()
    }

    /// How many states the automaton has, with any dead one.
    pub fn states(&self) -> usize {
        self.losing.states()
    }

    /// For a game of one number, how [`Self::wins`] repeats, if it does.
    pub fn cycle(&self) -> Option<Cycle> {
        self.cycle
    }

    /// The automaton, which accepts the positions that *lose*.
    pub fn table(&self) -> Transitions {
        self.losing.table()
    }

    /// Each position that a move leaves, once, rule by rule.
    ///
    /// Within a rule they are in the order of their digits, with high ones first for a number that
    /// the rule's loops lower. For one plain range, that is the order written.
    pub fn moves<'a>(&'a self, at: &[u64]) -> impl Iterator<Item = Vec<u64>> + use<'a> {
        list(&self.moves, at.to_vec())
    }

    /// Those of the [`Self::moves`] that leave each number that is `wanted` in its place.
    pub fn moves_leaving(
        &self,
        at: &[u64],
        wanted: &[Option<u64>],
    ) -> impl Iterator<Item = Vec<u64>> {
        self.moves
            .iter()
            .flat_map(|it| it.moves_leaving(at, wanted))
    }

    /// Those of the [`Self::moves`] that win, in the same order.
    pub fn winning_moves<'a>(&'a self, at: &[u64]) -> impl Iterator<Item = Vec<u64>> + use<'a> {
        list(&self.winning, at.to_vec())
    }

    /// How many [`Self::moves`] there are, or `u64::MAX` if more.
    pub fn count_moves(&self, at: &[u64]) -> u64 {
        count(&self.moves, at)
    }

    /// How many [`Self::winning_moves`] there are, or `u64::MAX` if more.
    pub fn count_winning_moves(&self, at: &[u64]) -> u64 {
        count(&self.winning, at)
    }
}

fn list(relations: &[Relation], at: Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
    relations.iter().flat_map(move |it| it.moves(&at))
}

fn count(relations: &[Relation], at: &[u64]) -> u64 {
    let counts = relations.iter().map(|it| it.count(at));
    counts.fold(0, u64::saturating_add)
}

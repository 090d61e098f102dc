//! How long a subtraction game lasts, when the winner hurries and the loser delays.
//!
//! Lengths grow for ever, so no window of them repeats. Instead [`graph`] solves the first piles,
//! [`pattern`] guesses how they go on, and [`proof`] checks the guess by induction.

pub mod graph;
mod growth;
mod proof;

use super::Subtraction;
use super::table::{Column, Lengths};
use crate::game::Progress;
use crate::storage::pack::CellsBuf;
use graph::Graph;
use growth::Growth;

/// Without a proof, lengths are known for at most this many piles.
pub const MAX_PILES: usize = 1 << 22;

/// Nor for more piles than can be solved by trying this many moves.
pub const MAX_MOVES: u64 = 1 << 28;

/// A proof is first tried on this many piles, and again at each doubling.
const FIRST_PILES: usize = 1024;

/// Solves until the growth is proven, or else for `most` piles or as many as the limits allow.
pub fn solve(rules: &Subtraction, most: usize, progress: Progress<'_>) -> LengthsBuf {
    let mut graph = Graph::new(rules);
    let mut piles = FIRST_PILES;
    loop {
        let observed = graph.solve_to(piles, MAX_MOVES);
        let is_last = observed[0].len() < piles || piles >= most.min(MAX_PILES);
        let claim: Option<Vec<_>> = observed.iter().map(|seen| Growth::guess(seen)).collect();
        if let Some(claim) = claim.filter(|claim| proof::holds(&graph, claim)) {
            return LengthsBuf::new(&graph.classes, &claim);
        }
        if is_last {
            let exact = Vec::from_iter(graph.lengths.into_iter().map(Growth::finite));
            return LengthsBuf::new(&graph.classes, &exact);
        }
        progress(piles as u64, most.min(MAX_PILES) as u64);
        piles *= 2;
    }
}

/// An owned [`Lengths`].
#[derive(Debug)]
pub struct LengthsBuf {
    pub columns: Vec<Column>,
    pub cells: CellsBuf,
    pub steps: Option<CellsBuf>,
}

impl LengthsBuf {
    /// Column `i` gets `patterns[classes[i]]`.
    fn new(classes: &[usize], patterns: &[Growth]) -> Self {
        let mut columns = Vec::new();
        let mut cells = Vec::new();
        for pattern in patterns {
            columns.push(Column {
                offset: cells.len() as u32,
                fold: pattern.fold,
                step: pattern.steps.first().copied().unwrap_or(0),
            });
            cells.extend(&pattern.stored);
        }
        let is_uneven = |p: &Growth| p.steps.iter().any(|&step| step != p.steps[0]);
        let steps = patterns.iter().any(is_uneven).then(|| {
            let steps = patterns
                .iter()
                .flat_map(|p| (0..p.fold.rows()).map(|row| p.step(row)));
            CellsBuf::new(&Vec::from_iter(steps))
        });
        Self {
            columns: classes.iter().map(|&class| columns[class]).collect(),
            cells: CellsBuf::new(&cells),
            steps,
        }
    }

    pub fn view(&self) -> Lengths<'_> {
        Lengths {
            columns: &self.columns,
            cells: self.cells.view(),
            steps: self.steps.as_ref().map(CellsBuf::view),
        }
    }
}

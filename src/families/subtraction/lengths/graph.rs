//! The dynamic program of game lengths.

use crate::families::subtraction::Subtraction;
use crate::game::Stuck;

/// A game's moves between classes, and the lengths that are solved so far.
pub struct Graph {
    /// The class of each of [`Subtraction::lasts`].
    pub classes: Vec<usize>,
    /// By class, then by pile.
    pub lengths: Vec<Vec<u32>>,
    pub largest_key: u32,
    /// For each class, the keys allowed in ascending order, and the classes that they lead to.
    edges: Vec<Vec<(u32, usize)>>,
    stuck: Stuck,
    moves_tried: u64,
}

impl Graph {
    pub fn new(rules: &Subtraction) -> Self {
        let (classes, leaders) = rules.classes(rules.lasts());
        let edges_after = |&last: &Option<usize>| {
            let allowed = (0..rules.keys().len()).filter(|&index| rules.allows(last, index));
            Vec::from_iter(allowed.map(|i| (rules.keys()[i], classes[rules.column(Some(i))])))
        };
        Self {
            edges: leaders.iter().map(edges_after).collect(),
            lengths: vec![Vec::new(); leaders.len()],
            largest_key: rules.largest_key(),
            stuck: rules.stuck,
            moves_tried: 0,
            classes,
        }
    }

    /// Solves the first `piles`, or fewer if that would try over `most_moves` in all.
    pub fn solve_to(&mut self, piles: usize, most_moves: u64) -> &[Vec<u32>] {
        for n in self.lengths[0].len()..piles {
            if self.moves_tried > most_moves {
                break;
            }
            for class in 0..self.edges.len() {
                let moves = self.moves(n as u64, class);
                let tried = moves.len() as u64;
                let rests = moves.map(|(left, next)| self.lengths[next][left as usize].into());
                let length = self.best_play(rests);
                self.lengths[class].push(length as u32);
                self.moves_tried += tried;
            }
        }
        &self.lengths
    }

    /// The pile and the class that each legal move leads to.
    pub fn moves(&self, n: u64, class: usize) -> impl ExactSizeIterator<Item = (u64, usize)> {
        let edges = &self.edges[class][..];
        let legal = match n < self.largest_key.into() {
            true => &edges[..edges.partition_point(|&(key, _)| u64::from(key) <= n)],
            false => edges,
        };
        legal
            .iter()
            .map(move |&(key, next)| (n - u64::from(key), next))
    }

    /// Whether the player to move wins a game of this length: parity says who gets stuck.
    pub fn wins(&self, length: u64) -> bool {
        length.is_multiple_of(2) == (self.stuck == Stuck::Wins)
    }

    /// The length of a game, given what remains of it after each move.
    pub fn best_play(&self, rests: impl Iterator<Item = u64>) -> u64 {
        // Inverting the bits ranks the winning moves above the others, and shortest first.
        let rank = |rest: u64| if self.wins(rest) { rest } else { !rest };
        let best = rests.map(rank).max();
        best.map_or(0, |best| best.min(!best) + 1)
    }
}

//! The proof that guessed lengths are right for every pile.
//!
//! Lengths that obey the recurrence at every pile are the true ones. Let a cycle be a multiple of
//! all the periods. Once every pattern has started, the claimed lengths at `n`, `n + cycle`,
//! `n + 2 * cycle`, … lie on a line, and even steps keep winning moves winning. The best move at
//! `n` then stays best for ever if its line is parallel to the claim's and no rival's line gains
//! on it. That leaves one cycle of piles to check.

use super::graph::Graph;
use super::growth::Growth;

/// Whether `claim`, which has a pattern for each class, is proven.
///
/// To bound the work, it fails if that takes more piles than `graph` has solved.
pub fn holds(graph: &Graph, claim: &[Growth]) -> bool {
    Proof::new(graph, claim).is_some_and(|proof| proof.base_case() && proof.induction_step())
}

struct Proof<'a> {
    graph: &'a Graph,
    claim: &'a [Growth],
    /// From this pile on, every key fits, and leads to a pile on its pattern.
    settled: u64,
    cycle: u64,
}

/// The claimed length at a pile, and what it gains in each cycle.
#[derive(Clone, Copy, PartialEq)]
struct Line {
    length: u64,
    slope: u64,
}

impl<'a> Proof<'a> {
    fn new(graph: &'a Graph, claim: &'a [Growth]) -> Option<Self> {
        let cycles: Vec<_> = Option::from_iter(claim.iter().map(|pattern| pattern.fold.cycle()))?;
        let latest = cycles.iter().map(|cycle| cycle.start).max()?;
        let settled = u64::from(latest) + u64::from(graph.largest_key);
        let room = (graph.lengths[0].len() as u64).checked_sub(settled)?;
        let cycle = cycles.iter().try_fold(1, |cycle: u64, own| {
            let mut multiples = (cycle..=room).step_by(cycle as usize);
            multiples.find(|multiple| multiple.is_multiple_of(own.period.into()))
        })?;
        Some(Self {
            graph,
            claim,
            settled,
            cycle,
        })
    }

    /// The recurrence holds to the end of the first settled cycle.
    fn base_case(&self) -> bool {
        self.everywhere(0, |n, class| {
            let moves = self.graph.moves(n, class);
            let rests = moves.map(|(n, class)| self.claim[class].at(n));
            self.claim[class].at(n) == self.graph.best_play(rests)
        })
    }

    /// If it holds in one settled cycle, it holds in the next.
    fn induction_step(&self) -> bool {
        let mut steps = self.claim.iter().flat_map(|pattern| &pattern.steps);
        steps.all(|step| step % 2 == 0)
            && self.everywhere(self.settled, |n, class| self.stays_best(n, class))
    }

    /// Whether a best move keeps to the claim's line, and no other move gains on it.
    fn stays_best(&self, n: u64, class: usize) -> bool {
        let Line { length, slope } = self.line(n, class);
        if length == 0 {
            return slope == 0;
        }
        let moves = || {
            self.graph
                .moves(n, class)
                .map(|(left, next)| self.line(left, next))
        };
        let best = Line {
            length: length - 1,
            slope,
        };
        let gains = |rival: Line| match self.graph.wins(length) {
            true => !self.graph.wins(rival.length) && rival.slope < slope,
            false => rival.slope > slope,
        };
        moves().any(|line| line == best) && !moves().any(gains)
    }

    fn line(&self, n: u64, class: usize) -> Line {
        let pattern = &self.claim[class];
        let laps = self.cycle / pattern.steps.len() as u64;
        let step = pattern.step(pattern.fold.row(n));
        Line {
            length: pattern.at(n),
            slope: laps * u64::from(step),
        }
    }

    fn everywhere(&self, from: u64, holds: impl Fn(u64, usize) -> bool) -> bool {
        let mut piles = from..self.settled + self.cycle;
        piles.all(|n| (0..self.claim.len()).all(|class| holds(n, class)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::families::subtraction::{KeyList, Subtraction};
    use crate::game::Stuck;

    /// A game solved for 4,096 piles, and the guess that its first `observed` suggest.
    fn guess(rules: &Subtraction, observed: usize) -> (Graph, Vec<Growth>) {
        let mut graph = Graph::new(rules);
        let lengths = graph.solve_to(4096, u64::MAX).iter();
        let claim = lengths
            .map(|all| Growth::guess(&all[..observed]).unwrap())
            .collect();
        (graph, claim)
    }

    #[test]
    fn a_wrong_step_or_length_is_rejected() {
        // Keys 1 to 5, where none may follow itself.
        let mut rules = Subtraction::new(KeyList::new(vec![1, 2, 3, 4, 5]), Stuck::Loses, None);
        for index in 0..5 {
            rules.replies[index] &= !(1 << index);
        }
        let (graph, truth) = guess(&rules, 1024);
        assert_eq!(truth.len(), 6);
        assert!(holds(&graph, &truth));
        for class in 0..truth.len() {
            let mut steeper = truth.clone();
            steeper[class].steps[0] += 2;
            assert!(!holds(&graph, &steeper), "class {class}");

            let mut longer = truth.clone();
            longer[class].stored[0] += 2;
            assert!(!holds(&graph, &longer), "class {class}");
        }
    }

    #[test]
    fn only_the_induction_step_sees_a_line_that_crosses_later() {
        // A 4 allows only 4s, and a 151 only 3s. The 151 saves moves until the pile is large.
        let mut keys = [0; 32];
        keys[..3].copy_from_slice(&[3, 4, 151]);
        let mut rules = Subtraction::new(KeyList::Few(keys, 3), Stuck::Loses, None);
        rules.replies[..3].copy_from_slice(&[0b001, 0b010, 0b001]);

        let (graph, claim) = guess(&rules, 512);
        assert_ne!(claim[0].at(607), graph.lengths[0][607].into());
        assert!(Proof::new(&graph, &claim).unwrap().base_case());
        assert!(!holds(&graph, &claim));

        let (graph, claim) = guess(&rules, 4096);
        assert!(holds(&graph, &claim));
    }
}

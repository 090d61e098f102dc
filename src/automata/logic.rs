//! `and`, `or`, `not` and "there is a number", on automata in the same digits.

use super::automaton::{DEAD, State};
use super::explore::{Machine, explore};
use super::{Automaton, Budget, Spent, Track};

impl Automaton {
    pub fn and(&self, other: &Self, budget: &mut Budget) -> Result<Self, Spent> {
        self.product(other, |a, b| a && b, budget)
    }

    pub fn or(&self, other: &Self, budget: &mut Budget) -> Result<Self, Spent> {
        self.product(other, |a, b| a || b, budget)
    }

    pub fn and_not(&self, other: &Self, budget: &mut Budget) -> Result<Self, Spent> {
        self.product(other, |a, b| a && !b, budget)
    }

    /// Where the two differ.
    pub fn xor(&self, other: &Self, budget: &mut Budget) -> Result<Self, Spent> {
        self.product(other, |a, b| a != b, budget)
    }

    pub fn not(&self, budget: &mut Budget) -> Result<Self, Spent> {
        Self::constant(self.digits, true).and_not(self, budget)
    }

    /// Whether some number on `track` is accepted, along with those on the other tracks.
    pub fn exists(&self, track: Track, budget: &mut Budget) -> Result<Self, Spent> {
        let Ok(hidden) = self.tracks.binary_search(&track) else {
            return Ok(self.clone());
        };
        if self.tracks.len() == 1 {
            return Ok(Self::constant(self.digits, !self.is_empty()));
        }
        let mut tracks = self.tracks.clone();
        tracks.remove(hidden);
        let mut subsets = Subsets {
            whole: self,
            hidden,
        };
        explore(self.digits, tracks, &mut subsets, budget)
    }

    fn product(&self, other: &Self, join: Join, budget: &mut Budget) -> Result<Self, Spent> {
        debug_assert_eq!(self.digits, other.digits);
        let mut tracks = [&self.tracks[..], &other.tracks].concat();
        tracks.sort_unstable();
        tracks.dedup();
        let sides = [self, other];
        let readers = |track: &Track| sides.map(|side| side.tracks.binary_search(track).ok());
        let mut pairs = Pairs {
            sides,
            readers: tracks.iter().map(readers).collect(),
            needed: [!join(false, true), !join(true, false)],
            join,
        };
        explore(self.digits, tracks, &mut pairs, budget)
    }
}

/// Makes one verdict of two. It rejects when both do.
type Join = fn(bool, bool) -> bool;

/// Runs two automata side by side. Each waits while a track goes by that it does not have.
struct Pairs<'a> {
    sides: [&'a Automaton; 2],
    /// For each track, the layer of each side that reads it.
    readers: Vec<[Option<usize>; 2]>,
    /// For each side, whether nothing is accepted once it is dead.
    needed: [bool; 2],
    join: Join,
}

impl Machine for Pairs<'_> {
    fn start(&mut self) -> Vec<u32> {
        vec![self.sides[0].start, self.sides[1].start]
    }

    #[inline]
    fn step(&mut self, layer: usize, state: &[u32], digit: u8, next: &mut Vec<u32>) {
        let pair = [0, 1].map(|side| match self.readers[layer][side] {
            Some(reader) => self.sides[side].next(reader, state[side], digit),
            None => state[side],
        });
        let dooms = |side: usize| self.needed[side] && pair[side] == DEAD;
        if !dooms(0) && !dooms(1) {
            next.extend(pair);
        }
    }

    fn accepts(&self, state: &[u32]) -> bool {
        let verdict = |side: usize| self.sides[side].verdicts[state[side] as usize];
        (self.join)(verdict(0), verdict(1))
    }
}

/// Runs an automaton with one track hidden, by keeping the set of all states that it may be in.
struct Subsets<'a> {
    whole: &'a Automaton,
    /// The layer of that track.
    hidden: usize,
}

impl Machine for Subsets<'_> {
    /// The hidden number may be the longest, so it may have begun under the others' leading zeros.
    fn start(&mut self) -> Vec<u32> {
        let mut reached = vec![self.whole.start];
        loop {
            let mut further = reached.clone();
            for layer in 0..self.whole.tracks.len() - 1 {
                let before = std::mem::take(&mut further);
                self.step(layer, &before, 0, &mut further);
            }
            // Zeros lead from the start to itself, so the set only grows.
            if further.len() <= reached.len() {
                return further;
            }
            reached = further;
        }
    }

    #[inline]
    fn step(&mut self, layer: usize, state: &[u32], digit: u8, next: &mut Vec<u32>) {
        let Self { whole, hidden } = *self;
        let guesses = 0..whole.digits.radix();
        let shown = layer + usize::from(layer >= hidden);
        let is_before_last = hidden == shown + 1 && hidden == whole.tracks.len() - 1;
        let mut keep = |state: State| next.extend((state != DEAD).then_some(state));
        for &state in state {
            if layer == hidden {
                for guess in guesses.clone() {
                    keep(whole.next(shown, whole.next(hidden, state, guess), digit));
                }
            } else if is_before_last {
                for guess in guesses.clone() {
                    keep(whole.next(hidden, whole.next(shown, state, digit), guess));
                }
            } else {
                keep(whole.next(shown, state, digit));
            }
        }
        next.sort_unstable();
        next.dedup();
    }

    fn accepts(&self, state: &[u32]) -> bool {
        state.iter().any(|&it| self.whole.verdicts[it as usize])
    }

    fn cost(&self) -> usize {
        self.whole.digits.radix().into()
    }
}

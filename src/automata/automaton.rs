//! An automaton that reads one digit at a time.
//!
//! Were a whole column one letter, each track would double the letters. Here the tracks take turns
//! instead, so the states come in *layers*, one for each track. A digit leads from one layer to the
//! next, and from the last back to the first, whose states hold the verdicts.

use std::collections::VecDeque;

use super::Digits;

/// The name of one of the numbers that an automaton reads. A column is read in this order.
pub type Track = u32;

/// A place within one layer.
pub(super) type State = u32;

/// Every layer has this state, from which nothing is accepted.
pub(super) const DEAD: State = 0;

/// A set of tuples of natural numbers, with one number for each of its tracks.
///
/// It is minimal, accepts only valid words, and gives the same verdict after leading zeros.
#[derive(Clone, Debug)]
pub struct Automaton {
    pub(super) digits: Digits,
    /// Ascending. With none, the automaton is just true or false.
    pub(super) tracks: Vec<Track>,
    /// For each track, where each state goes on each digit.
    pub(super) layers: Vec<Vec<State>>,
    /// For each state of the first layer, whether it accepts.
    pub(super) verdicts: Vec<bool>,
    pub(super) start: State,
}

impl Automaton {
    /// Always or never, whatever the numbers.
    pub fn constant(digits: Digits, holds: bool) -> Self {
        Self {
            digits,
            tracks: Vec::new(),
            layers: Vec::new(),
            verdicts: vec![false, true],
            start: holds.into(),
        }
    }

    pub fn digits(&self) -> Digits {
        self.digits
    }

    pub fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    /// Whether it accepts nothing.
    pub fn is_empty(&self) -> bool {
        self.start == DEAD
    }

    /// Whether it accepts `numbers`, which are one for each track.
    pub fn accepts(&self, numbers: &[u64]) -> bool {
        let end = self.follow(self.start, &self.digits.write(numbers));
        self.verdicts[end as usize]
    }

    /// Whether leading zeros never change a verdict. Every operation keeps that, and relies on it.
    pub fn ignores_leading_zeros(&self) -> bool {
        self.follow(self.start, &vec![0; self.tracks.len()]) == self.start
    }

    /// The same set on other tracks, which must keep their order.
    pub fn renamed(&self, rename: impl Fn(Track) -> Track) -> Self {
        let tracks = Vec::from_iter(self.tracks.iter().map(|&track| rename(track)));
        debug_assert!(tracks.is_sorted_by(|a, b| a < b));
        Self {
            tracks,
            ..self.clone()
        }
    }

    /// An accepted tuple of the fewest digits. `None` if there is none, or it is past 64 bits.
    pub fn example(&self) -> Option<Vec<u64>> {
        let width = self.tracks.len();
        if width == 0 {
            return (!self.is_empty()).then(Vec::new);
        }
        let unseen = |layer: usize| vec![false; self.states_in(layer)];
        let mut seen = Vec::from_iter((0..width).map(unseen));
        let mut queue = VecDeque::from([(self.start, Vec::new())]);
        while let Some((state, word)) = queue.pop_front() {
            let layer = word.len() % width;
            if layer == 0 && self.verdicts[state as usize] {
                return self.digits.read(&word, width);
            }
            for digit in 0..self.digits.radix() {
                let next = self.next(layer, state, digit);
                if !std::mem::replace(&mut seen[(layer + 1) % width][next as usize], true) {
                    queue.push_back((next, [&word[..], &[digit]].concat()));
                }
            }
        }
        None
    }

    #[inline]
    pub(super) fn next(&self, layer: usize, state: State, digit: u8) -> State {
        let radix = usize::from(self.digits.radix());
        self.layers[layer][state as usize * radix + usize::from(digit)]
    }

    /// Where `word` leads from a `state` of the first layer.
    pub(super) fn follow(&self, state: State, word: &[u8]) -> State {
        let turns = (0..self.layers.len()).cycle().zip(word);
        turns.fold(state, |state, (layer, &digit)| {
            self.next(layer, state, digit)
        })
    }

    pub(super) fn states_in(&self, layer: usize) -> usize {
        self.layers[layer].len() / usize::from(self.digits.radix())
    }
}

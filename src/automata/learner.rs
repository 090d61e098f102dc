//! Guesses an automaton by asking about single tuples, after Kearns and Vazirani.
//!
//! Each state is known by a *prefix* that leads to it. Two prefixes need different states if some
//! *suffix* is accepted after one and not after the other. Each layer keeps the suffixes that it
//! has found as a tree of questions, whose leaves are its states: to see where a transition leads,
//! put its word through the tree. A tuple that the guess gets wrong shows one more state.
//!
//! A guess is no more than that. It fits what was asked, and may be wrong anywhere else.

use super::automaton::State;
use super::explore::{Machine, explore};
use super::{Automaton, Budget, Digits, Spent, Track};

/// Knows the set that is to be learned.
pub trait Teacher {
    /// Whether `numbers` are in the set. `Spent` if that is too much to ask for now.
    fn contains(&mut self, numbers: &[u64], budget: &mut Budget) -> Result<bool, Spent>;
}

/// The steps that it costs to put a question together, besides one for each digit.
const QUESTION: usize = 40;

/// Any method may run out of steps. Nothing is lost by that, and it can be called again.
#[derive(Debug)]
pub struct Learner {
    digits: Digits,
    tracks: Vec<Track>,
    layers: Vec<Layer>,
    /// Those of the first layer's states.
    verdicts: Vec<bool>,
    /// The transitions that may not be at a leaf yet: the layer of each, and its place there.
    unfinished: Vec<(usize, usize)>,
}

#[derive(Debug)]
struct Layer {
    /// One for each state.
    prefixes: Vec<Vec<u8>>,
    /// The root is first.
    tree: Vec<Node>,
    /// For each state and digit, how far its word has come down the next layer's tree.
    transitions: Vec<usize>,
}

#[derive(Debug)]
enum Node {
    Leaf(State),
    /// The node `rejected` follows if the suffix is rejected, and otherwise the one after that.
    Question {
        suffix: Vec<u8>,
        rejected: usize,
    },
}

impl Learner {
    /// There must be at least one track, and they must ascend.
    pub fn new(digits: Digits, tracks: Vec<Track>) -> Self {
        let layer = |zeros: usize| Layer {
            prefixes: vec![vec![0; zeros]],
            tree: vec![Node::Leaf(0)],
            transitions: vec![0; digits.radix().into()],
        };
        Self {
            digits,
            layers: (0..tracks.len()).map(layer).collect(),
            tracks,
            verdicts: Vec::new(),
            unfinished: Vec::new(),
        }
    }

    /// Adds states until the guess says that `numbers` are `inside` the set or not, as the teacher
    /// does. Gives whether it had to.
    pub fn learn(
        &mut self,
        numbers: &[u64],
        inside: bool,
        teacher: &mut impl Teacher,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let word = self.digits.write(numbers);
        let mut was_wrong = false;
        loop {
            self.complete(teacher, budget)?;
            budget.charge(QUESTION + 2 * word.len())?;
            let path = self.path(&word);
            if self.verdicts[path[word.len()] as usize] == inside {
                return Ok(was_wrong);
            }
            self.split(&word, &path, inside, teacher, budget)?;
            was_wrong = true;
        }
    }

    pub fn guess(
        &mut self,
        teacher: &mut impl Teacher,
        budget: &mut Budget,
    ) -> Result<Automaton, Spent> {
        self.complete(teacher, budget)?;
        explore(self.digits, self.tracks.clone(), self, budget)
    }

    /// Asks about the word that `parts` make.
    fn ask(
        &self,
        parts: &[&[u8]],
        teacher: &mut impl Teacher,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let word = parts.concat();
        let width = self.tracks.len();
        budget.charge(QUESTION + 2 * word.len())?;
        if !self.digits.is_valid(&word, width) {
            return Ok(false);
        }
        teacher.contains(&self.digits.read(&word, width).ok_or(Spent)?, budget)
    }

    /// Brings every transition down to a leaf, and gives every state its verdict.
    fn complete(&mut self, teacher: &mut impl Teacher, budget: &mut Budget) -> Result<(), Spent> {
        let radix = usize::from(self.digits.radix());
        while let Some(&(layer, transition)) = self.unfinished.last() {
            let own = &self.layers[layer];
            match &self.layers[self.after(layer)].tree[own.transitions[transition]] {
                Node::Leaf(_) => drop(self.unfinished.pop()),
                Node::Question { suffix, rejected } => {
                    let prefix = &own.prefixes[transition / radix];
                    let digit = (transition % radix) as u8;
                    let is_accepted = self.ask(&[prefix, &[digit], suffix], teacher, budget)?;
                    self.layers[layer].transitions[transition] =
                        rejected + usize::from(is_accepted);
                }
            }
        }
        while let Some(prefix) = self.layers[0].prefixes.get(self.verdicts.len()) {
            let verdict = self.ask(&[prefix], teacher, budget)?;
            self.verdicts.push(verdict);
        }
        Ok(())
    }

    /// Finds a state that is really two, from a `word` whose `path` ends at the wrong verdict.
    ///
    /// Put a state's prefix in the place of the digits that led there. For the whole word that
    /// gives the guess's verdict, and for none of it the teacher's, so at some digit the answer
    /// turns. The last such digit leaves the shortest suffix, and so the smallest numbers to ask.
    fn split(
        &mut self,
        word: &[u8],
        path: &[State],
        inside: bool,
        teacher: &mut impl Teacher,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        for read in (0..word.len()).rev() {
            let layer = read % self.layers.len();
            let prefix = &self.layers[layer].prefixes[path[read] as usize];
            if self.ask(&[prefix, &word[read..]], teacher, budget)? == inside {
                let prefix = [prefix, &word[read..=read]].concat();
                let leaf = self.leaf(layer, path[read], word[read]);
                budget.charge(self.layers[layer].transitions.len() / 4)?;
                self.add_state(layer, leaf, prefix, &word[read + 1..], inside);
                return Ok(());
            }
        }
        // The teacher has contradicted itself.
        Err(Spent)
    }

    /// Adds the state of `prefix` to the layer after `before`. It used to share `leaf`, from whose
    /// state it differs in whether `suffix` `is_accepted`.
    fn add_state(
        &mut self,
        before: usize,
        leaf: usize,
        prefix: Vec<u8>,
        suffix: &[u8],
        is_accepted: bool,
    ) {
        let layer = self.after(before);
        let own = &mut self.layers[layer];
        let question = Node::Question {
            suffix: suffix.to_vec(),
            rejected: own.tree.len(),
        };
        let old = std::mem::replace(&mut own.tree[leaf], question);
        let new = Node::Leaf(own.prefixes.len() as State);
        own.tree
            .extend(if is_accepted { [old, new] } else { [new, old] });
        own.prefixes.push(prefix);

        for _ in 0..self.digits.radix() {
            self.unfinished.push((layer, own.transitions.len()));
            own.transitions.push(0);
        }
        for (transition, &node) in self.layers[before].transitions.iter().enumerate() {
            if node == leaf {
                self.unfinished.push((before, transition));
            }
        }
    }

    /// The states that `word` passes, from the start on.
    fn path(&self, word: &[u8]) -> Vec<State> {
        let mut path = Vec::with_capacity(word.len() + 1);
        let mut state = 0;
        path.push(state);
        for (layer, &digit) in (0..self.layers.len()).cycle().zip(word) {
            state = self.next(layer, state, digit);
            path.push(state);
        }
        path
    }

    fn after(&self, layer: usize) -> usize {
        if layer + 1 == self.layers.len() {
            0
        } else {
            layer + 1
        }
    }

    fn leaf(&self, layer: usize, state: State, digit: u8) -> usize {
        let radix = usize::from(self.digits.radix());
        self.layers[layer].transitions[state as usize * radix + usize::from(digit)]
    }

    fn next(&self, layer: usize, state: State, digit: u8) -> State {
        match self.layers[self.after(layer)].tree[self.leaf(layer, state, digit)] {
            Node::Leaf(next) => next,
            Node::Question { .. } => unreachable!("a guess is completed before it is run"),
        }
    }
}

impl Machine for Learner {
    fn start(&mut self) -> Vec<u32> {
        vec![0]
    }

    fn step(&mut self, layer: usize, state: &[u32], digit: u8, next: &mut Vec<u32>) {
        next.push(self.next(layer, state[0], digit));
    }

    fn accepts(&self, state: &[u32]) -> bool {
        self.verdicts[state[0] as usize]
    }
}

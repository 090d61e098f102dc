//! Games on several piles: a search of the whole game that uses no theory, and a plain mex.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;

#[derive(Clone, Debug)]
pub enum Kind {
    Nim,
    Keys(Vec<u64>),
    /// The digit before the point, and those after it.
    Octal(Vec<u8>),
    Grundy,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub kind: Kind,
    pub stuck_wins: bool,
}

impl Game {
    pub fn normal(kind: Kind) -> Self {
        let stuck_wins = false;
        Self { kind, stuck_wins }
    }

    /// A code or a set of keys, in either convention where both are offered.
    pub fn random(rng: &mut Rng) -> Self {
        if rng.bool() {
            let mut digits = vec![4 * u8::from(rng.u8(..4) == 0)];
            digits.extend((0..rng.u8(0..4)).map(|_| rng.u8(..8)));
            digits.push(rng.u8(1..8));
            return Self::normal(Kind::Octal(digits));
        }
        let count = rng.usize(1..=6);
        let kind = Kind::Keys(rng.choose_multiple(1..=9, count));
        Self {
            kind,
            stuck_wins: rng.bool(),
        }
    }

    /// Its rules file.
    pub fn rules(&self) -> String {
        let game = match &self.kind {
            Kind::Nim => "'nim'".to_owned(),
            Kind::Keys(keys) => format!("'subtraction'\npiles = true\nkeys = {keys:?}"),
            Kind::Octal(digits) => {
                let places = String::from_iter(digits[1..].iter().map(u8::to_string));
                format!("'octal'\ncode = '{}.{places}'", digits[0])
            }
            Kind::Grundy => "'grundy'".to_owned(),
        };
        let stuck = if self.stuck_wins { "wins" } else { "loses" };
        format!("game = {game}\nstuck = '{stuck}'\n")
    }

    /// The piles that each move can leave of one pile, each list in ascending order.
    pub fn options(&self, n: u64) -> BTreeSet<Vec<u64>> {
        let mut options = BTreeSet::new();
        for larger in 0..=n {
            for smaller in 0..=larger.min(n - larger) {
                let left = Vec::from_iter([smaller, larger].into_iter().filter(|&pile| pile > 0));
                if self.allows(n, &left) {
                    options.insert(left);
                }
            }
        }
        options
    }

    /// Whether one move can turn pile `n` into the piles `left`.
    pub fn allows(&self, n: u64, left: &[u64]) -> bool {
        let Some(taken) = n.checked_sub(left.iter().sum()) else {
            return false;
        };
        match &self.kind {
            Kind::Nim => taken > 0 && left.len() < 2,
            Kind::Keys(keys) => keys.contains(&taken) && left.len() < 2,
            Kind::Octal(digits) => digits
                .get(taken as usize)
                .is_some_and(|digit| digit >> left.len() & 1 == 1),
            Kind::Grundy => taken == 0 && left.len() == 2 && left[0] != left[1],
        }
    }

    /// The nim values of the piles from 0 to `last`.
    pub fn values(&self, last: u64) -> Vec<u64> {
        let mut values: Vec<u64> = Vec::new();
        for n in 0..=last {
            let xor = |left: &Vec<u64>| {
                left.iter()
                    .fold(0, |sum, &pile| sum ^ values[pile as usize])
            };
            let reached = BTreeSet::from_iter(self.options(n).iter().map(xor));
            values.extend((0..).find(|value| !reached.contains(value)));
        }
        values
    }
}

/// A game, and the positions that have been searched.
pub struct Search(pub Game, HashMap<Vec<u64>, bool>);

impl Search {
    pub fn new(game: Game) -> Self {
        Self(game, HashMap::new())
    }

    /// Every position one move away.
    pub fn successors(&self, piles: &[u64]) -> Vec<Vec<u64>> {
        let from = |at: usize| {
            let options = self.0.options(piles[at]).into_iter();
            options.map(move |left| [&piles[..at], &left, &piles[at + 1..]].concat())
        };
        (0..piles.len()).flat_map(from).collect()
    }

    /// Whether the player to move wins.
    pub fn wins(&mut self, piles: &[u64]) -> bool {
        let mut piles = piles.to_vec();
        piles.sort_unstable();
        if let Some(&known) = self.1.get(&piles) {
            return known;
        }
        let next = self.successors(&piles);
        let wins = if next.is_empty() {
            self.0.stuck_wins
        } else {
            next.iter().any(|next| !self.wins(next))
        };
        self.1.insert(piles, wins);
        wins
    }

    /// Whether turning pile `at` into `left` is legal, and if so whether it wins.
    pub fn judge(&mut self, piles: &[u64], at: usize, left: &[u64]) -> Option<bool> {
        let is_legal = self.0.allows(*piles.get(at)?, left);
        is_legal.then(|| !self.wins(&[&piles[..at], left, &piles[at + 1..]].concat()))
    }
}

/// Every list of one to three piles of at most `largest`.
pub fn positions(largest: u64) -> Vec<Vec<u64>> {
    let mut all = Vec::new();
    for a in 0..=largest {
        all.push(vec![a]);
        for b in 0..=largest {
            all.push(vec![a, b]);
            all.extend((0..=b).map(|c| vec![a, b, c]));
        }
    }
    all
}

//! Counting games, by asking "how likely is this one seat to lose?" of the game tree.

use std::collections::HashMap;

use num_rational::BigRational;

#[derive(Clone, Copy, Debug)]
pub struct Game {
    pub target: u32,
    pub max_say: u32,
    pub max_players: u32,
}

/// What player 0 should do in one position.
pub struct Answer {
    pub last: u8,
    pub skills: Vec<u8>,
    pub count: u8,
    /// The chance of losing after saying one number, two numbers, and so on.
    pub odds: Vec<BigRational>,
}

impl Game {
    pub const TWENTY_ONE: Self = Self {
        target: 21,
        max_say: 3,
        max_players: 10,
    };

    /// By player count, then in binary counting order.
    pub fn skill_vectors(self) -> impl Iterator<Item = Vec<u8>> {
        let digits = |v: u32| format!("{v:b}").bytes().map(|b| b - b'0').collect();
        (2..1 << self.max_players).map(digits)
    }

    /// Every position, by skill vector and then by last number.
    pub fn answers(self) -> impl Iterator<Item = Answer> {
        self.skill_vectors().flat_map(move |s| self.answers_for(&s))
    }

    pub fn answers_for(self, skills: &[u8]) -> Vec<Answer> {
        let mut table = Table {
            game: self,
            skills,
            known: HashMap::new(),
        };
        let answer = |last| Answer {
            last: last as u8,
            skills: skills.to_vec(),
            count: table.choice(last, 0) as u8,
            odds: table.options(last, 0, 0),
        };
        (0..self.target).map(answer).collect()
    }
}

struct Table<'a> {
    game: Game,
    skills: &'a [u8],
    known: HashMap<(u32, usize, usize), BigRational>,
}

impl Table<'_> {
    /// The chance that `seat` loses once `speaker` has counted up to `number`.
    fn loss(&mut self, number: u32, speaker: usize, seat: usize) -> BigRational {
        if number >= self.game.target {
            return whole((speaker == seat).into());
        }
        if let Some(chance) = self.known.get(&(number, speaker, seat)) {
            return chance.clone();
        }
        let next = (speaker + 1) % self.skills.len();
        let chance = if self.skills[next] == 1 {
            let count = self.choice(number, next);
            self.loss(number + count, next, seat)
        } else {
            let sum: BigRational = self.options(number, next, seat).into_iter().sum();
            sum / whole(self.game.max_say)
        };
        self.known.insert((number, speaker, seat), chance.clone());
        chance
    }

    fn options(&mut self, last: u32, mover: usize, seat: usize) -> Vec<BigRational> {
        let counts = 1..=self.game.max_say;
        counts.map(|c| self.loss(last + c, mover, seat)).collect()
    }

    fn choice(&mut self, last: u32, mover: usize) -> u32 {
        let options = self.options(last, mover, mover);
        let least = options.iter().min().unwrap();
        options.iter().position(|odds| odds == least).unwrap() as u32 + 1
    }
}

fn whole(n: u32) -> BigRational {
    BigRational::from_integer(n.into())
}

//! Subtraction games, by the length of the game under best play.

use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Game {
    /// In ascending order.
    pub keys: Vec<u64>,
    pub may_follow: BTreeMap<u64, Vec<u64>>,
    pub stuck_wins: bool,
}

/// What best play brings the player to move.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub wins: bool,
    pub presses: u64,
}

/// Outcomes by display, then by last key in the order of [`Game::last_keys`].
pub struct Solved {
    game: Game,
    outcomes: Vec<Vec<Outcome>>,
}

impl Game {
    pub fn calculator() -> Self {
        let may_follow = BTreeMap::from([
            (1, vec![2, 4, 5]),
            (2, vec![1, 3, 4, 5, 6]),
            (3, vec![2, 5, 6]),
            (4, vec![1, 2, 5, 7, 8]),
            (5, vec![1, 2, 3, 4, 6, 7, 8, 9]),
            (6, vec![2, 3, 5, 8, 9]),
            (7, vec![4, 5, 8]),
            (8, vec![4, 5, 6, 7, 9]),
            (9, vec![5, 6, 8]),
        ]);
        Self {
            keys: (1..=9).collect(),
            may_follow,
            stuck_wins: false,
        }
    }

    /// 0 for the opening, then every key.
    pub fn last_keys(&self) -> Vec<u64> {
        [&[0], &self.keys[..]].concat()
    }

    pub fn legal(&self, n: u64, last: u64) -> impl Iterator<Item = u64> {
        let allowed = self.may_follow.get(&last).unwrap_or(&self.keys);
        allowed.iter().copied().filter(move |&key| key <= n)
    }

    pub fn solve(&self, up_to: u64) -> Solved {
        let mut solved = Solved {
            game: self.clone(),
            outcomes: Vec::new(),
        };
        let last_keys = self.last_keys();
        for n in 0..=up_to {
            let row = last_keys.iter().map(|&last| solved.play(n, last));
            solved.outcomes.push(row.collect());
        }
        solved
    }
}

impl Solved {
    pub fn outcome(&self, n: u64, last: u64) -> Outcome {
        let column = self.game.keys.binary_search(&last).map_or(0, |i| i + 1);
        self.outcomes[n as usize][column]
    }

    /// In ascending order.
    pub fn winning_keys(&self, n: u64, last: u64) -> Vec<u64> {
        let legal = self.game.legal(n, last);
        let mut keys: Vec<u64> = legal.filter(|&k| !self.outcome(n - k, k).wins).collect();
        keys.sort_unstable();
        keys
    }

    fn play(&self, n: u64, last: u64) -> Outcome {
        let replies = || self.game.legal(n, last).map(|k| self.outcome(n - k, k));
        let fastest_win = replies().filter(|r| !r.wins).map(|r| r.presses + 1).min();
        let slowest_loss = replies().map(|r| r.presses + 1).max();
        let (wins, presses) = match (fastest_win, slowest_loss) {
            (Some(presses), _) => (true, presses),
            (None, Some(presses)) => (false, presses),
            (None, None) => (self.game.stuck_wins, 0),
        };
        Outcome { wins, presses }
    }
}

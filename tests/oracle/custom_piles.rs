//! Custom rules on several piles: a plain mex by recursion, and a search of the whole game that
//! uses no theory. Rules are only ever printed, so no parser is shared either.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use fastrand::Rng;

use super::custom::Expr::{self, Name, Number};
use super::custom::two;

pub type Pile = Vec<u64>;

/// The pieces of each way to move, which may be negative. `None` at a fault.
type Ways = dyn Fn(&[i64]) -> Option<Vec<Vec<Vec<i64>>>> + Send + Sync;

#[derive(Clone)]
pub struct Game {
    pub width: usize,
    /// A rules file, with no `up_to` or `start`.
    pub rules: String,
    ways: Arc<Ways>,
}

fn file(names: &[String], moves: &[String]) -> String {
    format!("game = 'custom'\npiles = true\nposition = {names:?}\nmoves = {moves:?}\n")
}

impl Game {
    /// On one number `n`. `ways` must say what the `moves` do.
    fn of_sizes(moves: &[&str], ways: fn(i64) -> Vec<Vec<i64>>) -> Self {
        let moves = Vec::from_iter(moves.iter().map(|&it| it.to_owned()));
        let pieces = |sizes: Vec<i64>| sizes.into_iter().map(|size| vec![size]).collect();
        Self {
            width: 1,
            rules: file(&["n".to_owned()], &moves),
            ways: Arc::new(move |pile| Some(ways(pile[0]).into_iter().map(pieces).collect())),
        }
    }

    pub fn lasker() -> Self {
        let moves = ["n -= k for k in 1..n", "n = k; n -= k for k in 1..n // 2"];
        Self::of_sizes(&moves, |n| {
            let takes = (1..=n).map(|k| vec![n - k]);
            takes.chain((1..=n / 2).map(|k| vec![k, n - k])).collect()
        })
    }

    /// Its ways repeat each other, some have a negative piece, and pile 0 is a piece.
    pub fn kayles() -> Self {
        let moves = ["n = a; n -= a + k for k in 1..2 for a in 0..n"];
        Self::of_sizes(&moves, |n| {
            let at_each_place = |k| (0..=n).map(move |a| vec![a, n - a - k]);
            (1..=2).flat_map(at_each_place).collect()
        })
    }

    /// Piles grow to 12, and so pile 0 has moves.
    pub fn growing() -> Self {
        let moves = [
            "n += k for k in 1..3 if n + k <= 12",
            "n += 7; n += 4 if n <= 5",
        ];
        Self::of_sizes(&moves, |n| {
            let adds = (n + 1..=12).take(3).map(|size| vec![size]);
            adds.chain((n <= 5).then(|| vec![n + 7, n + 4])).collect()
        })
    }

    /// A vast pile reaches few others.
    pub fn halving() -> Self {
        Self::of_sizes(&["n //= 2 if n > 0", "n //= 8 if n > 9"], |n| {
            let moves = [(n > 0, n / 2), (n > 9, n / 8)].into_iter();
            moves.filter(|it| it.0).map(|it| vec![it.1]).collect()
        })
    }

    pub fn eight_pieces() -> Self {
        let moves = [
            "n -= 1",
            "n = k; n = 1; n -= k + 2 for k in 0..n",
            "n -= 5; n = 3; n = 0; n -= 6; n = 2; n = 2; n //= 4; n = 1",
        ];
        Self::of_sizes(&moves, |n| {
            let mut ways = vec![vec![n - 1]];
            ways.extend((0..=n).map(|k| vec![k, 1, n - k - 2]));
            ways.push(vec![n - 5, 3, 0, n - 6, 2, 2, n / 4, 1]);
            ways
        })
    }

    /// Some of these fault, and some go round for ever.
    pub fn random(rng: &mut Rng, width: usize) -> Self {
        let count = rng.u32(1..=3);
        let rules = Vec::from_iter((0..count).map(|_| Rule::random(rng, width)));
        let names = Vec::from_iter((0..width).map(|place| Name(place).to_string()));
        let texts = Vec::from_iter(rules.iter().map(|rule| rule.text(width)));
        let ways = move |pile: &[i64]| {
            let ways: Option<Vec<_>> = rules.iter().map(|rule| rule.ways(pile)).collect();
            Some(ways?.concat())
        };
        Self {
            width,
            rules: file(&names, &texts),
            ways: Arc::new(ways),
        }
    }

    /// Each legal move once, in the order written, with its pieces in ascending order.
    pub fn options(&self, pile: &[u64]) -> Option<Vec<Vec<Pile>>> {
        let mut options = Vec::new();
        for mut pieces in (self.ways)(&Vec::from_iter(pile.iter().map(|&n| n as i64)))? {
            pieces.sort();
            let natural = |piece: Vec<i64>| piece.into_iter().map(|n| n.try_into().ok()).collect();
            let pieces: Option<Vec<Pile>> = pieces.into_iter().map(natural).collect();
            options.extend(pieces.filter(|pieces| !options.contains(pieces)));
        }
        Some(options)
    }

    /// The value of all that `piles` reach. `None` if that holds a fault or a cycle.
    pub fn values(&self, piles: impl IntoIterator<Item = Pile>) -> Option<BTreeMap<Pile, u64>> {
        let mut known = BTreeMap::new();
        for pile in piles {
            self.value(&pile, &mut Vec::new(), &mut known)?;
        }
        Some(known)
    }

    fn value(
        &self,
        pile: &Pile,
        path: &mut Vec<Pile>,
        known: &mut BTreeMap<Pile, u64>,
    ) -> Option<u64> {
        if let Some(&value) = known.get(pile) {
            return Some(value);
        }
        if path.contains(pile) {
            return None;
        }
        path.push(pile.clone());
        let mut left = BTreeSet::new();
        for pieces in self.options(pile)? {
            let mut xor = 0;
            for piece in &pieces {
                xor ^= self.value(piece, path, known)?;
            }
            left.insert(xor);
        }
        path.pop();
        let value = (0..).find(|value| !left.contains(value))?;
        known.insert(pile.clone(), value);
        Some(value)
    }

    /// What each move leaves of the piles that have these `numbers`, which reach no fault.
    pub fn successors(&self, numbers: &[u64]) -> Vec<Vec<u64>> {
        let mut all = Vec::new();
        for at in (0..numbers.len()).step_by(self.width) {
            let end = at + self.width;
            for pieces in self.options(&numbers[at..end]).unwrap() {
                all.push([&numbers[..at], &pieces.concat(), &numbers[end..]].concat());
            }
        }
        all
    }

    /// Whether the player to move wins, by trying every move of the whole game. `None` if that
    /// would put over `most` positions in `known`.
    pub fn wins(
        &self,
        numbers: &[u64],
        known: &mut HashMap<Vec<u64>, bool>,
        most: usize,
    ) -> Option<bool> {
        // Neither the order of the piles matters, nor a pile with no move.
        let piles = numbers.chunks(self.width);
        let mut piles = Vec::from_iter(piles.filter(|pile| self.options(pile) != Some(vec![])));
        piles.sort();
        let numbers = piles.concat();
        if let Some(&wins) = known.get(&numbers) {
            return Some(wins);
        }
        if known.len() > most || piles.len() > 12 {
            return None;
        }
        let mut wins = false;
        for next in self.successors(&numbers) {
            wins = wins || !self.wins(&next, known, most)?;
        }
        known.insert(numbers, wins);
        Some(wins)
    }
}

/// A random move. Its loop's variable is the name after the pile's.
struct Rule {
    /// The new value of each number of each piece.
    pieces: Vec<Vec<Expr>>,
    range: [Expr; 2],
    test: Option<Expr>,
}

impl Rule {
    /// Mostly one that lowers the first number, or else raises it and lowers the second.
    fn random(rng: &mut Rng, width: usize) -> Self {
        let n = || Name(0);
        let k = || Name(width);
        let small = |rng: &mut Rng, limit| two(Expr::random(rng, width + 1, 1), "%", Number(limit));
        let piece = |rng: &mut Rng| {
            let first = match rng.u32(..60) {
                0 => small(rng, 9),
                1..5 if width > 1 => {
                    return vec![two(n(), "+", small(rng, 3)), two(Name(1), "-", Number(1))];
                }
                1..20 => two(n(), "-", k()),
                20..28 => two(two(k(), "min", n()), "-", Number(rng.i64(1..5))),
                28..36 => two(n(), "-", two(k(), "*", Number(rng.i64(2..4)))),
                36..42 => two(two(n(), "-", k()), "//", Number(2)),
                42..48 => two(n(), "-", two(k(), "*", k())),
                _ => two(two(n(), "-", Number(1)), "-", small(rng, 7)),
            };
            let second = match rng.u32(..8) {
                0 => two(Name(1), "-", k()),
                1 => two(Name(1), "//", Number(2)),
                2 => two(Name(1), "min", small(rng, 4)),
                _ => Name(1),
            };
            [first, second][..width].to_vec()
        };
        let count = rng.choice([1, 1, 1, 2, 2, 2, 2, 3, 3, 8]).unwrap();
        let last = match rng.u32(..6) {
            0 => Number(rng.i64(1..4)),
            1 => two(n(), "//", Number(2)),
            2 => two(n(), "+", Number(9)),
            _ => n(),
        };
        Self {
            pieces: (0..count).map(|_| piece(rng)).collect(),
            range: [Number(1), last],
            test: (rng.u32(..3) == 0).then(|| Expr::random(rng, width + 1, 2)),
        }
    }

    fn text(&self, width: usize) -> String {
        let piece = |values: &Vec<Expr>| {
            let numbers = values.iter().enumerate();
            Vec::from_iter(numbers.map(|(place, it)| format!("{} = {it}", Name(place)))).join(", ")
        };
        let pieces = Vec::from_iter(self.pieces.iter().map(piece)).join("; ");
        let [first, last] = &self.range;
        let test = self
            .test
            .as_ref()
            .map_or(String::new(), |it| format!(" if {it}"));
        format!("{pieces} for {} in {first}..{last}{test}", Name(width))
    }

    fn ways(&self, pile: &[i64]) -> Option<Vec<Vec<Vec<i64>>>> {
        let mut ways = Vec::new();
        for k in self.range[0].value(pile)?..=self.range[1].value(pile)? {
            let names = [pile, &[k]].concat();
            if self.test.as_ref().map_or(Some(1), |it| it.value(&names))? == 0 {
                continue;
            }
            let mut pieces: Vec<Vec<i64>> = Vec::new();
            for values in &self.pieces {
                // The pieces after an illegal one are not worked out.
                if pieces.iter().flatten().all(|&n| n >= 0) {
                    pieces.push(
                        values
                            .iter()
                            .map(|it| it.value(&names))
                            .collect::<Option<_>>()?,
                    );
                }
            }
            ways.push(pieces);
        }
        Some(ways)
    }
}

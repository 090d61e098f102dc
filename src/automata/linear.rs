//! Linear forms, and the automata that compare one with zero.
//!
//! The state is what the form's terms come to on the digits read so far. That grows without bound,
//! but once it is far from its goal, no digits to come can matter: only how many they are. Such
//! sums are merged, so a constant costs states in proportion to its length, and not to its size.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::explore::{Machine, explore};
use super::{Automaton, Budget, Digits, Spent, Track};

/// A constant, plus a multiple of each of some tracks. Its arithmetic is `None` at an overflow.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Linear {
    /// No factor is 0.
    factors: BTreeMap<Track, i64>,
    constant: i64,
}

impl Linear {
    pub fn constant(constant: i64) -> Self {
        let factors = BTreeMap::new();
        Self { factors, constant }
    }

    /// The sum of each track times its factor. No track may come twice.
    pub fn sum(terms: impl IntoIterator<Item = (Track, i64)>) -> Self {
        let factors = terms.into_iter().filter(|term| term.1 != 0).collect();
        Self {
            factors,
            constant: 0,
        }
    }

    pub fn track(track: Track) -> Self {
        Self::sum([(track, 1)])
    }

    /// Its value, if it reads no track.
    pub fn as_constant(&self) -> Option<i64> {
        self.factors.is_empty().then_some(self.constant)
    }

    pub fn is_never_negative(&self) -> bool {
        self.constant >= 0 && self.factors.values().all(|&factor| factor > 0)
    }

    /// `self + factor * other`.
    pub fn plus_times(&self, factor: i64, other: &Self) -> Option<Self> {
        let add = |own: i64, others: i64| own.checked_add(others.checked_mul(factor)?);
        let mut factors = self.factors.clone();
        for (&track, &others) in &other.factors {
            let own = factors.entry(track).or_default();
            *own = add(*own, others)?;
        }
        factors.retain(|_, factor| *factor != 0);
        let constant = add(self.constant, other.constant)?;
        Some(Self { factors, constant })
    }

    pub fn plus(&self, other: &Self) -> Option<Self> {
        self.plus_times(1, other)
    }

    pub fn minus(&self, other: &Self) -> Option<Self> {
        self.plus_times(-1, other)
    }

    pub fn times(&self, factor: i64) -> Option<Self> {
        Self::default().plus_times(factor, self)
    }
}

/// Which results of comparing a form with zero pass a test.
pub type Passes = fn(Ordering) -> bool;

impl Automaton {
    /// The numbers at which `form`, compared with zero, `passes`.
    pub fn linear(
        digits: Digits,
        form: &Linear,
        passes: Passes,
        budget: &mut Budget,
    ) -> Result<Self, Spent> {
        let factors = Vec::from_iter(form.factors.values().map(|&it| i128::from(it)));
        let top_digit = i128::from(digits.radix() - 1);
        let mut sums = Sums {
            digits,
            least: top_digit * factors.iter().map(|&it| it.min(0)).sum::<i128>(),
            most: top_digit * factors.iter().map(|&it| it.max(0)).sum::<i128>(),
            factors,
            goal: -i128::from(form.constant),
            passes,
        };
        let tracks = form.factors.keys().copied().collect();
        explore(digits, tracks, &mut sums, budget)
    }
}

/// What the terms come to so far.
#[derive(Clone, Copy, Default)]
struct Sum {
    value: i128,
    /// In Fibonacci digits, the same with each weight one place lower. Otherwise 0.
    lower: i128,
}

impl Sum {
    /// With a column of zeros after it. Only bounds ever saturate, and those stay bounds.
    fn shifted(self, digits: Digits) -> Self {
        match digits {
            Digits::Base(base) => Self {
                value: self.value.saturating_mul(base.into()),
                lower: 0,
            },
            Digits::Fibonacci => Self {
                value: self.value.saturating_add(self.lower),
                lower: self.value,
            },
        }
    }

    /// With `more` in its last column.
    fn plus(self, more: i128, digits: Digits) -> Self {
        let lower_more = if digits == Digits::Fibonacci { more } else { 0 };
        Self {
            value: self.value.saturating_add(more),
            lower: self.lower.saturating_add(lower_more),
        }
    }

    fn is_at_most(self, other: Self) -> bool {
        self.value <= other.value && self.lower <= other.lower
    }
}

#[derive(Clone, Copy)]
enum Progress {
    Open(Sum),
    /// Bit `j` is the verdict after `j` more columns, whatever they hold. The top bit goes on for
    /// ever, as it does in a signed shift.
    Settled(i128),
}

impl Progress {
    fn write(self, words: &mut Vec<u32>) {
        let split = |number: i128| [0, 32, 64, 96].map(|shift| (number >> shift) as u32);
        match self {
            Self::Open(sum) => words.extend([split(sum.value), split(sum.lower)].as_flattened()),
            Self::Settled(0) => {}
            Self::Settled(verdicts) => words.extend(split(verdicts)),
        }
    }

    fn read(words: &[u32]) -> Self {
        let join = |words: &[u32]| {
            words
                .iter()
                .rfold(0, |high, &it| high << 32 | i128::from(it))
        };
        match words.split_at(4) {
            (verdicts, []) => Self::Settled(join(verdicts)),
            (value, lower) => Self::Open(Sum {
                value: join(value),
                lower: join(lower),
            }),
        }
    }
}

struct Sums {
    digits: Digits,
    factors: Vec<i128>,
    /// The least and the most that one column can add.
    least: i128,
    most: i128,
    /// What the terms come to where the form is 0.
    goal: i128,
    passes: Passes,
}

impl Sums {
    /// Follows the lowest and the highest that `sum` can become, column by column. It is settled if
    /// they never have the goal between them, and at last one of them runs away from it.
    fn settle(&self, sum: Sum) -> Progress {
        let mut low = sum;
        let mut high = sum;
        let mut verdicts = 0;
        for column in 0..i128::BITS {
            let side = low.value.cmp(&self.goal);
            if side != high.value.cmp(&self.goal) {
                break;
            }
            let verdict = i128::from((self.passes)(side));
            let next_low = low.shifted(self.digits).plus(self.least, self.digits);
            let next_high = high.shifted(self.digits).plus(self.most, self.digits);
            // A column keeps sums in order, so a bound that moves away once does so for ever.
            let is_for_ever = match side {
                Ordering::Greater => low.is_at_most(next_low),
                Ordering::Less => next_high.is_at_most(high),
                Ordering::Equal => false,
            };
            if is_for_ever {
                return Progress::Settled(verdicts | -verdict << column);
            }
            verdicts |= verdict << column;
            low = next_low;
            high = next_high;
        }
        Progress::Open(sum)
    }
}

impl Machine for Sums {
    fn start(&mut self) -> Vec<u32> {
        let mut start = Vec::new();
        Progress::Open(Sum::default()).write(&mut start);
        start
    }

    fn step(&mut self, layer: usize, state: &[u32], digit: u8, next: &mut Vec<u32>) {
        let ends_column = layer + 1 == self.factors.len();
        let progress = match Progress::read(state) {
            Progress::Settled(verdicts) => Progress::Settled(verdicts >> u32::from(ends_column)),
            Progress::Open(mut sum) => {
                if layer == 0 {
                    sum = sum.shifted(self.digits);
                }
                sum = sum.plus(self.factors[layer] * i128::from(digit), self.digits);
                if ends_column {
                    self.settle(sum)
                } else {
                    Progress::Open(sum)
                }
            }
        };
        progress.write(next);
    }

    fn accepts(&self, state: &[u32]) -> bool {
        match Progress::read(state) {
            Progress::Open(sum) => (self.passes)(sum.value.cmp(&self.goal)),
            Progress::Settled(verdicts) => verdicts & 1 == 1,
        }
    }

    fn cost(&self) -> usize {
        2
    }
}

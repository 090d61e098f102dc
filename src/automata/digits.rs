//! How numbers are written.
//!
//! A *word* holds several numbers of equally many digits: the first digit of each, then the second
//! of each, and so on. Each such group is a *column*.

use std::fmt::{self, Display, Formatter};

/// A way to write every natural number, which is unique but for leading zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Digits {
    /// The weights are the powers of this, which is at least 2.
    Base(u8),
    /// Zeckendorf's: the weights are 1, 2, 3, 5, 8, …, and no two 1s are neighbours.
    Fibonacci,
}

/// Every Fibonacci weight that fits in 64 bits.
const FIBONACCI: [u64; 92] = {
    let mut weights = [1; 92];
    weights[1] = 2;
    let mut place = 2;
    while place < weights.len() {
        weights[place] = weights[place - 1] + weights[place - 2];
        place += 1;
    }
    weights
};

impl Digits {
    pub const BINARY: Self = Self::Base(2);

    /// How many different digits there are.
    pub fn radix(self) -> u8 {
        match self {
            Self::Base(base) => base,
            Self::Fibonacci => 2,
        }
    }

    /// How many digits `number` has. Zero has none.
    pub fn length(self, number: u64) -> usize {
        match self {
            Self::Base(base) => (number.checked_ilog(base.into())).map_or(0, |it| it as usize + 1),
            Self::Fibonacci => FIBONACCI.partition_point(|&weight| weight <= number),
        }
    }

    /// What a 1 is worth with `place` digits after it, if that fits in 64 bits.
    pub fn weight(self, place: usize) -> Option<u64> {
        match self {
            Self::Base(base) => u64::from(base).checked_pow(place as u32),
            Self::Fibonacci => FIBONACCI.get(place).copied(),
        }
    }

    /// The shortest word for `numbers`.
    pub fn write(self, numbers: &[u64]) -> Vec<u8> {
        let largest = numbers.iter().copied().max().unwrap_or(0);
        self.write_columns(numbers, self.length(largest))
    }

    /// The word of so many `columns` for `numbers`, none of which may need more.
    pub(super) fn write_columns(self, numbers: &[u64], columns: usize) -> Vec<u8> {
        let mut word = vec![0; columns * numbers.len()];
        for (track, &number) in numbers.iter().enumerate() {
            let index = |place: usize| (columns - 1 - place) * numbers.len() + track;
            let places = 0..self.length(number);
            let mut rest = number;
            match self {
                // By far the most common base, and a shift is much quicker than a division.
                Self::BINARY => places.for_each(|it| word[index(it)] = (number >> it) as u8 & 1),
                Self::Base(base) => places.for_each(|place| {
                    word[index(place)] = (rest % u64::from(base)) as u8;
                    rest /= u64::from(base);
                }),
                Self::Fibonacci => places.rev().for_each(|place| {
                    let fits = FIBONACCI[place] <= rest;
                    word[index(place)] = fits.into();
                    rest -= FIBONACCI[place] * u64::from(fits);
                }),
            }
        }
        word
    }

    /// Whether `word` is how some `width` numbers are written.
    pub(super) fn is_valid(self, word: &[u8], width: usize) -> bool {
        let mut neighbours = word.iter().zip(word.iter().skip(width));
        self != Self::Fibonacci || neighbours.all(|(first, second)| first & second == 0)
    }

    /// The `width` numbers in `word`, if they fit in 64 bits.
    pub(super) fn read(self, word: &[u8], width: usize) -> Option<Vec<u64>> {
        let mut numbers = vec![0_u64; width];
        for (place, column) in word.rchunks(width.max(1)).enumerate() {
            for (number, &digit) in numbers.iter_mut().zip(column).filter(|it| *it.1 != 0) {
                let worth = self.weight(place)?.checked_mul(digit.into())?;
                *number = number.checked_add(worth)?;
            }
        }
        Some(numbers)
    }
}

/// As in "binary digits".
impl Display for Digits {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::BINARY => f.write_str("binary"),
            Self::Base(base) => write!(f, "base-{base}"),
            Self::Fibonacci => f.write_str("Fibonacci"),
        }
    }
}

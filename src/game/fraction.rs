//! An exact chance of any size.

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};

use num_bigint::BigUint;
use num_integer::Integer;

/// A probability, as a fraction in lowest terms. It displays as `1/9`, `0` or `1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: BigUint,
    denominator: BigUint,
}

impl Fraction {
    pub(crate) fn reduced(numerator: &BigUint, denominator: &BigUint) -> Self {
        let common = numerator.gcd(denominator);
        Self::in_lowest_terms(numerator / &common, denominator / &common)
    }

    pub(crate) fn in_lowest_terms(numerator: BigUint, denominator: BigUint) -> Self {
        Self {
            numerator,
            denominator,
        }
    }

    /// Whether this is exactly 0 or 1.
    #[must_use]
    pub fn is_certain(&self) -> bool {
        self.denominator.bits() == 1
    }

    /// The nearest whole number of parts in `whole`. With 100, it is a percentage.
    #[must_use]
    pub fn parts_in(&self, whole: u64) -> u64 {
        let twice = &self.numerator * whole * 2_u8;
        let rounded = (twice + &self.denominator) / (&self.denominator * 2_u8);
        rounded.try_into().unwrap_or(whole)
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.numerator * &other.denominator).cmp(&(&other.numerator * &self.denominator))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Display for Fraction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Machine words print many times faster, and most fractions fit them.
        let mut digits = itoa::Buffer::new();
        match (
            u64::try_from(&self.numerator),
            u64::try_from(&self.denominator),
        ) {
            (Ok(numerator), Ok(1)) => f.write_str(digits.format(numerator)),
            (Ok(numerator), Ok(denominator)) => {
                f.write_str(digits.format(numerator))?;
                f.write_str("/")?;
                f.write_str(digits.format(denominator))
            }
            _ => write!(f, "{}/{}", self.numerator, self.denominator),
        }
    }
}

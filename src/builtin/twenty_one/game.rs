//! TwentyOne as a counting game: what it hands to that family.

use super::{Position, baked};
use crate::builtin::shared::TWENTY_ONE;
use crate::families::counting::{Baked, Solution};
use crate::game::Fraction;

const TABLES: Baked = Baked {
    best_count: |position| baked::full::best_option(Position::from_checked(position)).count(),
    risk: |position, count| {
        let odds = baked::after(position, count);
        Fraction::in_lowest_terms(odds.numerator().into(), odds.denominator().into())
    },
};

pub fn solution() -> Solution {
    Solution::baked(TWENTY_ONE, TABLES)
}

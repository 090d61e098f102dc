//! The code that goes through a covered position's moves.

use std::borrow::Cow;

use super::coverage::Coverage;
use super::expression::{Scope, Visit};
use crate::codegen::code::{Block, Expr, Range};
use crate::families::custom::Custom;
use crate::language::Move;

/// Where a position may have more ways to move than this, the computer avoids going through them all.
pub const MAX_WALKED: u64 = 1_000_000;

const ESCAPES: &str = "a move leaves a position that the table does not cover";

pub struct Walk<'a> {
    pub rules: &'a Custom,
    /// The same moves as those of the rules, in the same order.
    pub moves: Cow<'a, [Move]>,
    /// Of each number, over all covered positions.
    pub ranges: &'a [Range],
    /// The same, over all that one move from them leaves. A move past `ranges` is refused.
    pub reach: &'a [Range],
}

impl<'a> Walk<'a> {
    /// Over the positions of a search, which no move leaves.
    pub fn over(table: &'a Coverage<'a>) -> Self {
        Self {
            rules: table.rules,
            moves: table.rules.moves.as_slice().into(),
            ranges: &table.ranges,
            reach: &table.ranges,
        }
    }

    pub fn scope(&self, numbers: &[Expr]) -> Scope<'_> {
        Scope {
            variables: numbers.to_vec(),
            ranges: self.reach,
        }
    }

    /// Visits what each legal way through the rules leaves, with the index of its rule.
    pub fn each_way(
        &self,
        b: &mut Block,
        numbers: &[Expr],
        visit: &dyn Fn(&mut Block, usize, &[Expr]),
    ) {
        for (index, rule) in self.moves.iter().enumerate() {
            self.scope(numbers).each_way(b, rule, &|b, next| {
                self.admit(b, next, &|b, next| visit(b, index, next));
            });
        }
    }

    /// Whether neither `wins_if` nor `loses_if` ends the game.
    pub fn goes_on(&self, b: &mut Block, numbers: &[Expr]) -> Expr {
        let scope = self.scope(numbers);
        let mut goes_on = Expr::from(true);
        for (_, ending) in self.rules.endings() {
            goes_on = b.lazily(goes_on, |b| scope.test(b, ending).not(), false.into());
        }
        goes_on
    }

    /// Visits the position that a move leaves, or refuses it if it is not covered.
    pub fn admit(&self, b: &mut Block, next: &[Expr], visit: Visit<'_>) {
        let mut covered = Vec::new();
        for (number, &range) in next.iter().zip(self.ranges.iter().cycle()) {
            b.refuse_if(number.is_above(Expr::integer(range.max)), ESCAPES);
            covered.push(number.assume(range));
        }
        visit(b, &covered);
    }
}

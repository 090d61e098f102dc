//! The steps that the lookups on several piles are made of.

use crate::codegen::code::{Block, Expr, Items, Lookup};
use crate::codegen::lookups::keys::{self, Keys};
use crate::families::piles::rules::{LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
use crate::families::piles::{Cuts, Solution};
use crate::game::Stuck;

pub struct Game<'a> {
    pub solution: &'a Solution,
    /// No pile may be larger.
    pub largest: u64,
    pub value: Lookup,
    /// No value is larger.
    pub most: u64,
}

/// Piles that have been checked.
pub struct Sum {
    pub piles: Items,
    /// The XOR of their values.
    xor: Expr,
    /// How many of those are above 1, counted as far as 2, if that matters.
    large: Expr,
}

impl Game<'_> {
    pub fn sum(&self, b: &mut Block, piles: Items) -> Sum {
        let xor = b.variable(
            "nim_sum",
            0,
            0..=u64::MAX.unbounded_shr(self.most.leading_zeros()),
        );
        let is_misere = self.solution.rules.stuck == Stuck::Wins && self.most > 1;
        let large = if is_misere {
            b.variable("large", 0, 0..=2)
        } else {
            0.into()
        };
        let index = b.counter("i", 0);
        b.count(&index, index.is_below(piles.count()), |b| {
            let pile = b.bind("pile", piles.at(&index));
            let rule = format!("a pile must be at most {}", self.largest);
            b.refuse_if(pile.is_above(self.largest), &rule);
            let value = b.bind("value", self.value.at(pile.assume_at_most(self.largest)));
            b.set(&xor, &xor ^ &value);
            b.when(value.is_above(1).and(large.is_below(2)), |b| {
                b.set(&large, &large + 1)
            });
        });
        Sum { piles, xor, large }
    }

    pub fn wins(&self, sum: &Sum) -> Expr {
        sum.xor.is_not(self.losing_sum(sum.large.is(0)))
    }

    /// The XOR of the values of two parts, of which the second may be known to be no pile.
    pub fn value_of(&self, larger: &Expr, smaller: &Expr) -> Expr {
        match smaller.number() {
            Some(0) => self.value.at(larger),
            _ => self.value.at(larger) ^ self.value.at(smaller),
        }
    }

    /// Runs `body` on each pile's index, size and value, and the value that a winner would leave of it.
    pub fn each_pile(
        &self,
        b: &mut Block,
        sum: &Sum,
        body: impl FnOnce(&mut Block, &Expr, &Expr, &Expr, &Expr),
    ) {
        let index = b.counter("at", 0);
        b.count(&index, index.is_below(sum.piles.count()), |b| {
            let pile = b.bind("pile", sum.piles.at(&index).assume_at_most(self.largest));
            let value = b.bind("value", self.value.at(&pile));
            let others_are_small = sum.large.is(value.is_above(1).choose(1, 0));
            let target = b.bind(
                "target",
                &sum.xor ^ &value ^ self.losing_sum(others_are_small),
            );
            body(b, &index, &pile, &value, &target);
        });
    }

    /// [`Cuts::takes`], except in Nim: runs `body` on what each take leaves of `pile`, and on the
    /// first and last smaller part, up to `cap`. With `is_long`, `body` is printed only once.
    pub fn each_take(
        &self,
        b: &mut Block,
        pile: &Expr,
        cap: u64,
        is_long: bool,
        body: impl Fn(&mut Block, Expr, Expr, Expr),
    ) {
        let cuts = &self.solution.rules.cuts;
        match cuts {
            Cuts::Nim => {}
            Cuts::Subtraction(keys) => {
                let keys = Keys::new(keys.as_slice(), true);
                let take =
                    |b: &mut Block, _, key| body(b, pile.unchecked_sub(key), 0.into(), 0.into());
                match is_long {
                    true => keys.each_in_loop(b, "key", pile, take),
                    false => keys.each(b, "key", pile, take),
                }
            }
            Cuts::Grundy => b.when(pile.is_above(2), |b| {
                body(b, pile.clone(), 1.into(), pile.unchecked_sub(1) / 2)
            }),
            Cuts::Octal(code) => {
                let all = Vec::from_iter(code.digits().iter().map(|&digit| u32::from(digit)));
                let least = all.iter().position(|&digit| digit != 0).unwrap_or(0);
                let (count, digits) = (all.len() as u64, keys::list("digits", &all, true));
                let taken = b.variable("taken", least as u64, 0..=count);
                let fits = taken.is_below(count).and(pile.is_at_least(&taken));
                b.count(&taken, fits, |b| {
                    let digit = b.bind("digit", digits.at(taken.assume_at_most(count - 1)));
                    // What all digits agree on needs no test. In Kayles that is everything.
                    let allows = |bit: u8| {
                        let has = |digit: &u32| digit & u32::from(bit) != 0;
                        match all[least..].iter().filter(|digit| has(digit)).count() {
                            0 => false.into(),
                            some if some == all.len() - least => true.into(),
                            _ => (&digit & u64::from(bit)).is_not(0),
                        }
                    };
                    let left = b.bind("left", pile.unchecked_sub(&taken));
                    let first = |bit| Expr::not(&allows(bit)).choose(1, 0);
                    let first = left.is(0).choose(first(LEAVES_NONE), first(LEAVES_ONE));
                    let last = allows(LEAVES_TWO).choose((&left / 2).clamped_to(cap), 0);
                    body(b, left, first, last);
                });
            }
        }
    }

    /// Runs `body` on the larger and the smaller part of `left`, for each smaller one in a range.
    pub fn each_split(
        &self,
        b: &mut Block,
        left: &Expr,
        first: Expr,
        last: Expr,
        body: impl FnOnce(&mut Block, Expr, Expr),
    ) {
        if last.max() == 0 {
            return b.when(first.is(0), |b| body(b, left.clone(), 0.into()));
        }
        let last = b.bind("most", last);
        let smaller = b.variable("smaller", first, 0..=last.max() + 1);
        b.count(&smaller, smaller.is_at_most(&last), |b| {
            let smaller = smaller.assume_at_most(last.max());
            body(b, left.unchecked_sub(&smaller), smaller)
        });
    }

    /// The XOR that loses for the player to move.
    fn losing_sum(&self, none_is_large: Expr) -> Expr {
        none_is_large
            .and(self.solution.rules.stuck == Stuck::Wins)
            .choose(1, 0)
    }
}

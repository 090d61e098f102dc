//! The steps that the lookups on several piles are made of.

use crate::codegen::code::{Block, Checked, Expr, Items, Lookup, Span, Type};
use crate::codegen::lookups::keys::{self, Keys};
use crate::families::piles::rules::{LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
use crate::families::piles::{Cuts, Solution};
use crate::game::Stuck;

pub struct Steps<'a> {
    pub solution: &'a Solution,
    /// No pile may be larger.
    pub largest: u64,
    /// From a pile, its nim value.
    pub value: Lookup,
    pub largest_value: u64,
    /// Whether a pile of at most `largest` has a value.
    is_covered: Lookup,
}

/// Piles that have been checked.
pub struct Sum {
    pub piles: Items,
    /// The XOR of their values.
    xor: Expr,
    /// How many of those are above 1, counted as far as 2, if that matters.
    large: Expr,
}

impl Checked for Sum {
    fn values(&self) -> Vec<&Expr> {
        vec![&self.xor, &self.large]
    }
}

/// One of the piles.
pub struct Pile {
    pub index: Expr,
    pub size: Expr,
    pub value: Expr,
    /// The value that a winner would leave of it.
    pub target: Expr,
}

/// What taking so many from a pile leaves, and how that may be split.
pub struct Leftover {
    pub left: Expr,
    /// The least that the smaller part may be. A part of 0 is no pile.
    pub first: Expr,
    /// The most that it may be.
    pub last: Expr,
}

/// The two parts that a move leaves of a pile.
pub struct Parts {
    pub larger: Expr,
    pub smaller: Expr,
}

impl Parts {
    /// Just one part, of this `size`.
    pub fn whole(size: Expr) -> Self {
        Self {
            larger: size,
            smaller: 0.into(),
        }
    }
}

/// How much code is printed for each take.
#[derive(Clone, Copy)]
pub enum Body {
    /// It may be printed for each of a few keys.
    Short,
    /// It is printed once, in a loop.
    Long,
}

impl<'a> Steps<'a> {
    pub fn new(solution: &'a Solution, largest: u64, value: Lookup, is_covered: Lookup) -> Self {
        let any_pile = Expr::any("n", Type::U64).assume_at_most(largest);
        Self {
            solution,
            largest,
            largest_value: value.at(any_pile).max(),
            value,
            is_covered,
        }
    }

    /// The parameter of the functions of `--opponent`.
    pub fn piles(&self) -> Items {
        Items {
            name: "piles",
            ty: Type::holding(0..=self.largest),
            len: "count",
        }
    }

    /// Refuses a `pile` that has no value, although it is not too large.
    pub fn check_covered(&self, b: &mut Block, pile: &Expr) {
        let is_covered = self.is_covered.at(pile.assume_at_most(self.largest));
        b.refuse_if(is_covered.not(), "the table does not cover this pile");
    }

    pub fn sum(&self, b: &mut Block, piles: Items) -> Sum {
        let all_bits = u64::MAX.unbounded_shr(self.largest_value.leading_zeros());
        let xor = b.variable("nim_sum", 0, 0..=all_bits);
        let is_misere = self.solution.rules.stuck == Stuck::Wins && self.largest_value > 1;
        let large = if is_misere {
            b.variable("large", 0, 0..=2)
        } else {
            0.into()
        };
        b.for_each("i", Span::below(0, piles.count()), |b, index| {
            let pile = b.bind("pile", piles.at(&index));
            let rule = format!("a pile must be at most {}", self.largest);
            b.refuse_if(pile.is_above(self.largest), &rule);
            self.check_covered(b, &pile);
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
    pub fn value_of(&self, Parts { larger, smaller }: &Parts) -> Expr {
        match smaller.number() {
            Some(0) => self.value.at(larger),
            _ => self.value.at(larger) ^ self.value.at(smaller),
        }
    }

    pub fn each_pile(&self, b: &mut Block, sum: &Sum, body: impl FnOnce(&mut Block, &Pile)) {
        b.for_each("at", Span::below(0, sum.piles.count()), |b, index| {
            let size = b.bind("pile", sum.piles.at(&index).assume_at_most(self.largest));
            let value = b.bind("value", self.value.at(&size));
            let others_are_small = sum.large.is(value.is_above(1).choose(1, 0));
            let target = &sum.xor ^ &value ^ self.losing_sum(others_are_small);
            let target = b.bind("target", target);
            let pile = Pile {
                index,
                size,
                value,
                target,
            };
            body(b, &pile);
        });
    }

    /// [`Cuts::takes`], except in Nim. In an octal game, no smaller part is above `cap`.
    pub fn each_take(
        &self,
        b: &mut Block,
        pile: &Expr,
        cap: u64,
        length: Body,
        body: impl Fn(&mut Block, Leftover),
    ) {
        match &self.solution.rules.cuts {
            Cuts::Nim | Cuts::Custom(_) => {}
            Cuts::Subtraction(keys) => {
                let keys = Keys::new(keys.as_slice(), true);
                let take = |b: &mut Block, _, key| {
                    let take = Leftover {
                        left: pile.unchecked_sub(key),
                        first: 0.into(),
                        last: 0.into(),
                    };
                    body(b, take);
                };
                match length {
                    Body::Long => keys.each_in_loop(b, "key", pile, take),
                    Body::Short => keys.each(b, "key", pile, take),
                }
            }
            Cuts::Grundy => {
                let take = Leftover {
                    left: pile.clone(),
                    first: 1.into(),
                    last: pile.unchecked_sub(1) / 2,
                };
                b.when(pile.is_above(2), |b| body(b, take));
            }
            Cuts::Octal(code) => each_octal_take(b, code.digits(), pile, cap, body),
        }
    }

    /// Runs `body` on each way to split what a `take` leaves.
    pub fn each_split(&self, b: &mut Block, take: Leftover, body: impl FnOnce(&mut Block, Parts)) {
        let Leftover { left, first, last } = take;
        if last.max() == 0 {
            return b.when(first.is(0), |b| body(b, Parts::whole(left)));
        }
        let last = b.bind("most", last);
        b.for_each("smaller", Span::through(first, last), |b, smaller| {
            let larger = left.unchecked_sub(&smaller);
            body(b, Parts { larger, smaller });
        });
    }

    /// The XOR that loses for the player to move.
    fn losing_sum(&self, none_is_large: Expr) -> Expr {
        none_is_large
            .and(self.solution.rules.stuck == Stuck::Wins)
            .choose(1, 0)
    }
}

fn each_octal_take(
    b: &mut Block,
    code: &[u8],
    pile: &Expr,
    cap: u64,
    body: impl Fn(&mut Block, Leftover),
) {
    let all = Vec::from_iter(code.iter().map(|&digit| u32::from(digit)));
    let digits = keys::list("digits", &all, true);
    let least = code.iter().position(|&digit| digit != 0).unwrap_or(0);
    let used = &code[least..];
    let takes = Span::below(least as u64, code.len() as u64);
    let fits = |taken: &Expr| pile.is_at_least(taken);
    b.for_each_while("taken", takes, fits, |b, taken| {
        let digit = b.bind("digit", digits.at(&taken));
        // What all digits agree on needs no test. In Kayles that is everything.
        let allows = |bit: u8| match used.iter().filter(|&digit| digit & bit != 0).count() {
            0 => Expr::from(false),
            count if count == used.len() => true.into(),
            _ => (&digit & u64::from(bit)).is_not(0),
        };
        let left = b.bind("left", pile.unchecked_sub(&taken));
        let first = |bit| allows(bit).not().choose(1, 0);
        let first = left.is(0).choose(first(LEAVES_NONE), first(LEAVES_ONE));
        let last = allows(LEAVES_TWO).choose((&left / 2).clamped_to(cap), 0);
        body(b, Leftover { left, first, last });
    });
}

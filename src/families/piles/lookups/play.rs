//! A game on several piles as `--play` plays it.

use super::steps::{Body, Leftover, Parts, Pile, Steps, Sum};
use crate::codegen::Options;
use crate::codegen::code::{Block, Expr, Items, Program, Span, Successor};
use crate::codegen::play::{self, Moves, Playable, Setting, Verdict};
use crate::families::piles::Cuts;
use crate::families::piles::rules::LEAVES_TWO;

/// `choose` varies among the winning splits up to this smaller part, or up to a period if that is
/// longer. Further ones only repeat those, and a pile may have too many to try.
const VARIED_SPLITS: u64 = 1024;

/// Up to this bound, moves are walked one by one, which takes less code than skipping runs of them.
const SMALL_PILE: u64 = 255;

/// The largest pile of `steps` is the bound.
pub fn describe(steps: &Steps<'_>, options: &Options, program: &mut Program) {
    let rules = &steps.solution.rules;
    let bound = steps.largest;
    let start = match rules.start[..] {
        [] => usual_start(&rules.cuts, bound),
        _ => rules.start.iter().map(|&n| n.min(bound)).collect(),
    };
    let setting = Setting {
        docs: format!(
            "A position is a list of piles, each at most {bound}. An empty pile stays, as 0."
        ),
        room: room(&rules.cuts, &start),
        start,
        players: 2,
        up_to: Some(bound),
        largest: bound,
        longest_run: if matches!(rules.cuts, Cuts::Subtraction(_)) {
            1
        } else {
            bound
        },
    };
    play::describe(steps, &setting, options, program);
}

/// What a match starts from where the rules do not say.
pub fn usual_start(cuts: &Cuts, bound: u64) -> Vec<u64> {
    match cuts.can_split() {
        true => vec![bound],
        // One pile that never splits would be too plain a game.
        false => vec![bound / 2, bound - bound / 4, bound],
    }
}

/// The most piles that those of `start` can become.
fn room(cuts: &Cuts, start: &[u64]) -> u64 {
    let cheapest_split = match cuts.can_split() {
        true => cuts.takes().find(|take| take.may(LEAVES_TWO)),
        false => None,
    };
    // Each new pile costs one counter of its own, and those that a split takes.
    let piles = |&n: &u64| match &cheapest_split {
        Some(take) => 1 + n.saturating_sub(1) / (take.amount + 1),
        None => 1,
    };
    start.iter().map(piles).fold(0, u64::saturating_add)
}

impl Playable for Steps<'_> {
    type At = Sum;

    fn check(&self, b: &mut Block, position: Items) -> Sum {
        self.sum(b, position)
    }

    fn verdict(&self, _: &mut Block, at: &Sum) -> Verdict {
        Verdict::Wins(self.wins(at))
    }

    fn each_move(&self, b: &mut Block, at: &Sum, only_best: &Expr, moves: &Moves) {
        self.each_pile(b, at, |b, pile| {
            let offers = Offers {
                steps: self,
                piles: at.piles,
                pile,
                only_best,
                moves,
            };
            match self.solution.rules.cuts {
                Cuts::Nim if self.largest <= SMALL_PILE => offers.small_nim(b),
                Cuts::Nim => offers.large_nim(b),
                _ => self.each_take(b, &pile.size, u64::MAX, Body::Long, |b, take| {
                    offers.splits(b, take)
                }),
            }
        });
    }
}

/// The moves in one of the piles.
struct Offers<'a> {
    steps: &'a Steps<'a>,
    piles: Items,
    pile: &'a Pile,
    only_best: &'a Expr,
    moves: &'a Moves,
}

impl Offers<'_> {
    fn small_nim(&self, b: &mut Block) {
        let left = b.variable("left", &self.pile.size, 0..=self.steps.largest);
        b.repeat(left.is_above(0), |b| {
            b.set(&left, left.unchecked_sub(1));
            self.one(b, Parts::whole(left.clone()));
        });
    }

    /// All moves are one run, and at most one is best.
    fn large_nim(&self, b: &mut Block) {
        let Pile { size, target, .. } = self.pile;
        let len = self.best_or_all(target.is_below(size).choose(1, 0), size);
        self.moves.offer_run(b, len, |_, nth| {
            let left = size.unchecked_sub(nth).unchecked_sub(1);
            self.leave(Parts::whole(self.best_or_all(target, left)))
        });
    }

    fn splits(&self, b: &mut Block, take: Leftover) {
        let steps = self.steps;
        let left = b.bind("left", take.left);
        if take.last.max() <= SMALL_PILE / 2 {
            return steps.each_split(b, Leftover { left, ..take }, |b, parts| self.one(b, parts));
        }
        b.comment("The best moves are tried one by one. All the others are one run.");
        let first = b.bind("first", take.first);
        let last = b.bind("last", take.last);
        let cap = steps.solution.largest_split().max(VARIED_SPLITS);
        let once = first.is_above(&last).choose(0, &first);
        let tried = Leftover {
            left: left.clone(),
            first,
            last: self.best_or_all(last.clamped_to(cap), once),
        };
        steps.each_split(b, tried, |b, parts| {
            let rest = last.unchecked_sub(&parts.smaller) + 1;
            let len = self.best_or_all(self.wins(&parts).choose(1, 0), rest);
            self.moves.offer_run(b, len, |b, further| {
                let smaller = b.bind("part", (parts.smaller + further).assume_at_most(last.max()));
                let larger = left.unchecked_sub(&smaller);
                self.leave(Parts { larger, smaller })
            });
        });
    }

    fn one(&self, b: &mut Block, parts: Parts) {
        b.when(self.only_best.not().or(self.wins(&parts)), |b| {
            self.moves.offer_run(b, 1.into(), |_, _| self.leave(parts));
        });
    }

    fn wins(&self, parts: &Parts) -> Expr {
        self.steps.value_of(parts).is(&self.pile.target)
    }

    /// One value if only the best moves are wanted, and another if all are.
    fn best_or_all(&self, best: impl Into<Expr>, all: impl Into<Expr>) -> Expr {
        self.only_best.clone().choose(best, all)
    }

    /// The position with `parts` in the place of this pile.
    fn leave(&self, Parts { larger, smaller }: Parts) -> Successor {
        let name = if smaller.max() > 0 { "larger" } else { "left" };
        let arguments = [
            ("at", self.pile.index.clone()),
            ("smaller", smaller),
            (name, larger),
        ];
        self.moves
            .made_by("replace_pile", arguments, |b, [at, smaller, larger]| {
                self.replace(b, at, Parts { larger, smaller })
            })
    }

    /// Writes the piles with `parts` in the place of the one `at` an index, and gives their count.
    fn replace(&self, b: &mut Block, at: Expr, parts: Parts) -> Expr {
        let Self { piles, moves, .. } = *self;
        let extra = b.bind("extra", parts.smaller.is(0).choose(0, 1));
        let len = make_room(b, moves, piles, &at, &extra);
        if extra.max() > 0 {
            moves.store(b, &at, &parts.smaller);
        }
        moves.store(b, at + extra, &parts.larger);
        len
    }
}

/// Copies the `piles` with so many `extra` places after the one `at` an index, and gives their count.
pub fn make_room(b: &mut Block, moves: &Moves, piles: Items, at: &Expr, extra: &Expr) -> Expr {
    let count = piles.count();
    let len = moves.open(b, &count + extra);
    if extra.max() == 0 {
        b.for_each("i", Span::below(0, count), |b, i| {
            moves.store(b, &i, &piles.at(&i))
        });
        return len;
    }
    // From the end, since the two lists may be one.
    let i = b.index("i", &len);
    b.repeat(i.is_above(0), |b| {
        b.set(&i, i.unchecked_sub(1));
        // The new places get the pile itself for now.
        let shifted = match extra.max() {
            1 => i.unchecked_sub(extra),
            _ => i.is_above(at + extra).choose(i.unchecked_sub(extra), at),
        };
        let from = b.bind("source", i.is_above(at).choose(shifted, &i));
        moves.store(b, &i, &piles.at(&from).checked(from.is_below(&count)));
    });
    len
}

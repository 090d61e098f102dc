//! A game on several piles as `--play` plays it.

use super::{Game, Sum};
use crate::codegen::Options;
use crate::codegen::code::{Block, Expr, Items, Position, Program};
use crate::codegen::play::{self, Moves, Playable, Setting, Worth};
use crate::families::piles::Cuts;
use crate::families::piles::rules::LEAVES_TWO;

/// `choose` varies among the winning splits up to this smaller part, or up to a period if that is
/// longer. Further ones only repeat those, and a pile may have too many to try.
const VARIED_SPLITS: u64 = 1024;

/// Up to this bound, moves are walked one by one, which takes less code than skipping runs of them.
const SMALL_PILE: u64 = 255;

/// The largest pile of `game` is the bound.
pub fn describe(game: &Game<'_>, options: &Options, program: &mut Program) {
    let (rules, bound) = (&game.solution.rules, game.largest);
    let start = match rules.start[..] {
        [] if rules.cuts.can_split() => vec![bound],
        // One pile that never splits would be too plain a game.
        [] => vec![bound / 2, bound - bound / 4, bound],
        _ => rules.start.iter().map(|&n| n.min(bound)).collect(),
    };
    // Each new pile costs one counter of its own, and those that a split takes.
    let mut takes = rules.cuts.takes();
    let split = rules
        .cuts
        .can_split()
        .then(|| takes.find(|take| take.may(LEAVES_TWO)));
    let splits = |n: u64| {
        split
            .flatten()
            .map_or(0, |take| n.saturating_sub(1) / (take.amount + 1))
    };
    let setting = Setting {
        docs: format!(
            "A position is a list of piles, each at most {bound}. An empty pile stays, as 0."
        ),
        room: start
            .iter()
            .map(|&n| 1 + splits(n))
            .fold(0, u64::saturating_add),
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
    play::describe(game, &setting, options, program);
}

impl Playable for Game<'_> {
    type At = Sum;

    fn check(&self, b: &mut Block, position: Items) -> Sum {
        self.sum(b, position)
    }

    fn worth(&self, _: &mut Block, at: &Sum) -> Worth {
        Worth::Wins(self.wins(at))
    }

    fn each_move(&self, b: &mut Block, at: &Sum, only_best: &Expr, moves: &Moves) {
        self.each_pile(b, at, |b, index, pile, _, target| {
            let leave = |smaller, larger| replace(moves, at.piles, index, smaller, larger);
            let offer = |b: &mut Block, wins: Expr, smaller, larger| {
                b.when(only_best.not().or(wins), |b| {
                    moves.offer_run(b, 1.into(), |_, _| leave(smaller, larger));
                });
            };
            let is_nim = self.solution.rules.cuts == Cuts::Nim;
            if is_nim && self.largest <= SMALL_PILE {
                let left = b.variable("left", pile, 0..=self.largest);
                return b.repeat(left.is_above(0), |b| {
                    b.set(&left, left.unchecked_sub(1));
                    offer(b, left.is(target), 0.into(), left.clone());
                });
            }
            if is_nim {
                let len = (only_best.clone()).choose(target.is_below(pile).choose(1, 0), pile);
                return moves.offer_run(b, len, |_, taken| {
                    let left = pile.unchecked_sub(taken).unchecked_sub(1);
                    leave(0.into(), only_best.clone().choose(target, left))
                });
            }
            self.each_take(b, pile, u64::MAX, true, |b, left, first, last| {
                let left = b.bind("left", left);
                let wins =
                    |larger: &Expr, smaller: &Expr| self.value_of(larger, smaller).is(target);
                if last.max() <= SMALL_PILE / 2 {
                    return self.each_split(b, &left, first, last, |b, larger, smaller| {
                        offer(b, wins(&larger, &smaller), smaller, larger);
                    });
                }
                b.comment("The best moves are tried one by one. All the others are one run.");
                let (first, last) = (b.bind("first", first), b.bind("last", last));
                let cap = self.solution.largest_split().max(VARIED_SPLITS);
                let once = first.is_above(&last).choose(0, &first);
                let end = only_best.clone().choose(last.clamped_to(cap), once);
                self.each_split(b, &left, first, end, |b, larger, smaller| {
                    let (wins, all) = (wins(&larger, &smaller), last.unchecked_sub(&smaller) + 1);
                    let len = only_best.clone().choose(wins.choose(1, 0), all);
                    moves.offer_run(b, len, |b, further| {
                        let part = b.bind("part", (smaller + further).assume_at_most(last.max()));
                        leave(part.clone(), left.unchecked_sub(part))
                    });
                });
            });
        });
    }
}

/// The `piles` with one or two parts in the place of that at `index`.
fn replace(moves: &Moves, piles: Items, index: &Expr, smaller: Expr, larger: Expr) -> Position {
    let name = if smaller.max() > 0 { "larger" } else { "left" };
    let arguments = [("at", index.clone()), ("smaller", smaller), (name, larger)];
    moves.made_by("replace_pile", arguments, |b, [at, smaller, larger]| {
        let (count, extra) = (piles.count(), b.bind("extra", smaller.is(0).choose(0, 1)));
        let len = moves.open(b, &count + &extra);
        if extra.max() == 0 {
            let i = b.counter("i", 0);
            b.count(&i, i.is_below(count), |b| moves.store(b, &i, &piles.at(&i)));
        } else {
            // From the end, since the two lists may be one.
            let i = b.counter("i", &len);
            b.repeat(i.is_above(0), |b| {
                b.set(&i, i.unchecked_sub(1));
                let from = i.is_above(&at).choose(i.unchecked_sub(&extra), &i);
                let from = b.bind("source", from);
                moves.store(b, &i, &piles.at(&from).checked(from.is_below(&count)));
            });
            moves.store(b, &at, &smaller);
        }
        moves.store(b, at + extra, &larger);
        len
    })
}

//! A game on several piles as `--play` plays it.

use super::{Game, Sum};
use crate::families::piles::Cuts;
use crate::families::piles::rules::LEAVES_TWO;
use crate::generate::Options;
use crate::generate::emit::code::{Block, Expr, Items, Program};
use crate::generate::emit::play::{self, Moves, Playable, Setting, Worth};

/// `choose` varies among the winning splits up to this smaller part, or up to a period if that is
/// longer. Further ones only repeat those, and a pile may have too many to try.
const VARIED_SPLITS: u64 = 1024;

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
    let mut digits = rules.cuts.digits();
    let split = rules
        .cuts
        .can_split()
        .then(|| digits.find(|(_, digit)| digit & LEAVES_TWO != 0));
    let splits = |n: u64| {
        split
            .flatten()
            .map_or(0, |(taken, _)| n.saturating_sub(1) / (taken + 1))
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
            let leave = |b: &mut Block, smaller, larger| {
                replace(b, moves, at.piles, index, smaller, larger)
            };
            if self.solution.rules.cuts == Cuts::Nim {
                let len = only_best
                    .clone()
                    .choose(target.is_below(pile).choose(1, 0), pile);
                return moves.offer_run(b, len, |b, taken| {
                    let left = only_best
                        .clone()
                        .choose(target, pile.less_smaller(taken).less_smaller(1));
                    leave(b, 0.into(), left)
                });
            }
            self.each_take(b, pile, u64::MAX, true, |b, left, first, last| {
                let (left, first, last) = (
                    b.bind("left", left),
                    b.bind("first", first),
                    b.bind("last", last),
                );
                // The best moves are tried one by one. All the others are one run.
                let cap = self.solution.largest_split().max(VARIED_SPLITS);
                let end = only_best.clone().choose(
                    last.clamped_to(cap),
                    first.is_above(&last).choose(0, &first),
                );
                self.each_split(b, &left, first.clone(), end, |b, larger, smaller| {
                    let wins = self.value_of(&larger, &smaller).is(target).choose(1, 0);
                    let len = only_best
                        .clone()
                        .choose(wins, last.less_smaller(&smaller) + 1);
                    moves.offer_run(b, len, |b, further| {
                        let smaller =
                            b.bind("part", (smaller + further).assume_at_most(last.max()));
                        let larger = left.less_smaller(&smaller);
                        leave(b, smaller, larger)
                    });
                });
            });
        });
    }
}

/// Writes the `piles` with one or two parts in the place of that at `index`, and gives their count.
fn replace(
    b: &mut Block,
    moves: &Moves,
    piles: Items,
    index: &Expr,
    smaller: Expr,
    larger: Expr,
) -> Expr {
    let extra = b.bind("extra", smaller.is(0).choose(0, 1));
    let len = moves.open(b, piles.count() + &extra);
    // From the end, since the two lists may be one.
    let from = b.counter("source", piles.count());
    b.repeat(from.is_above(0), |b| {
        b.set(&from, from.less_smaller(1));
        let to = b.bind("place", &from + from.is_above(index).choose(&extra, 0));
        moves.store(
            b,
            to,
            &piles.at(&from).checked(from.is_below(piles.count())),
        );
    });
    if smaller.max() > 0 {
        moves.store(b, index, &smaller);
    }
    moves.store(b, index + extra, &larger);
    len
}

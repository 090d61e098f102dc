//! A subtraction game as `--play` plays it. A table of lengths says all: their parity tells who wins.

use super::lengths;
use super::steps::Steps;
use crate::codegen::Options;
use crate::codegen::code::{Block, Checked, Expr, Items, Lookup, Program};
use crate::codegen::play::{self, Moves, Playable, Setting, Verdict};
use crate::game::{Error, Stuck};

pub fn describe(steps: &Steps<'_>, options: &Options, program: &mut Program) -> Result<(), Error> {
    let rules = steps.rules;
    let bound = play::bound(rules.up_to, rules.start.as_slice())?;
    let setting = Setting {
        docs: format!(
            "A position is a pile of at most {bound}, and the key just taken: 0, or left out, at the opening."
        ),
        start: vec![rules.start.unwrap_or(bound), 0],
        players: 2,
        up_to: Some(bound),
        largest: bound.max(steps.keys.last),
        room: 2,
        longest_run: 1,
    };
    let length = lengths::lookup(rules, bound, options.optimize)?;
    let game = Match {
        steps,
        bound,
        length,
    };
    play::describe(&game, &setting, options, program);
    Ok(())
}

struct Match<'a> {
    steps: &'a Steps<'a>,
    bound: u64,
    length: Lookup,
}

/// A position that has been checked.
struct Pile {
    size: Expr,
    /// The set of keys that the last one allows, unless that is always all.
    allowed: Option<Expr>,
    length: Expr,
}

impl Checked for Pile {
    fn values(&self) -> Vec<&Expr> {
        [&self.size, &self.length]
            .into_iter()
            .chain(&self.allowed)
            .collect()
    }
}

impl Playable for Match<'_> {
    type At = Pile;

    fn check(&self, b: &mut Block, position: Items) -> Pile {
        let replies = &self.steps.replies;
        let count = position.count();
        b.refuse_if(
            count.is(0).or(count.is_above(2)),
            "a position must have 1 or 2 numbers",
        );
        let rule = format!("the pile must be at most {}", self.bound);
        b.refuse_if(position.at(0).is_above(self.bound), &rule);
        let pile = b.bind("pile", position.at(0).assume_at_most(self.bound));
        let last_key = b.bind("last_key", count.is(2).choose(position.at(1), 0));
        let column = self.steps.column(b, &last_key);
        Pile {
            allowed: replies
                .as_ref()
                .map(|replies| b.bind("allowed", replies.at(&column))),
            length: b.bind("length", self.length.of(&[pile.clone(), column])),
            size: pile,
        }
    }

    fn verdict(&self, _: &mut Block, at: &Pile) -> Verdict {
        let winning = u64::from(self.steps.rules.stuck == Stuck::Loses);
        Verdict::Length {
            wins: (&at.length & 1).is(winning),
            length: at.length.clone(),
        }
    }

    fn each_move(&self, b: &mut Block, at: &Pile, only_best: &Expr, moves: &Moves) {
        let keys = &self.steps.keys;
        keys.each_in_loop(b, "nth", &at.size, |b, index, key| {
            let key = b.bind("key", key);
            let left = b.bind("left", at.size.unchecked_sub(&key));
            let is_allowed = |allowed: &Expr| ((allowed >> &index) & 1).is_not(0);
            let is_legal = at.allowed.as_ref().map_or(true.into(), is_allowed);
            // Hurrying or delaying, the best moves leave a game just one move shorter.
            let next_length = self.length.of(&[left.clone(), &index + 1]);
            let is_best = next_length.is(at.length.unchecked_sub(1));
            b.when(is_legal.and(only_best.not().or(is_best)), |b| {
                moves.offer(b, &[left, key])
            });
        });
    }
}

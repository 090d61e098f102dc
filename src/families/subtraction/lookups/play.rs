//! A subtraction game as `--play` plays it. A table of lengths says all: their parity tells who wins.

use super::Game;
use crate::codegen::code::{Block, Expr, Items, Lookup, Program};
use crate::codegen::lookups::{keys, row};
use crate::codegen::play::{self, Moves, Playable, Setting, Worth};
use crate::codegen::store::{Store, column_of};
use crate::codegen::{MAX_TABLE, Optimize, Options};
use crate::families::subtraction::{Subtraction, lengths};
use crate::game::{Error, Stuck};
use crate::storage::{Cycle, Fold};

/// A table is folded only if that saves this many cells, since unfolding it takes code.
const WORTH_A_FOLD: u64 = 64;

pub fn describe(game: &Game<'_>, options: &Options, program: &mut Program) -> Result<(), Error> {
    let rules = game.rules;
    let bound = play::bound(rules.up_to, rules.start.as_slice())?;
    let setting = Setting {
        docs: format!(
            "A position is a pile of at most {bound}, and the key just taken: 0, or left out, at the opening."
        ),
        start: vec![rules.start.unwrap_or(bound), 0],
        players: 2,
        up_to: Some(bound),
        largest: bound.max(game.keys.last),
        room: 2,
        longest_run: 1,
    };
    let length = length(rules, bound, options.optimize)?;
    let game = Match {
        game,
        bound,
        length,
    };
    play::describe(&game, &setting, options, program);
    Ok(())
}

/// The game's length, from a pile and the [column](Subtraction::column) of the last key.
fn length(rules: &Subtraction, bound: u64, optimize: Optimize) -> Result<Lookup, Error> {
    let piles = bound.min(lengths::MAX_PILES as u64) as usize + 1;
    let solved = lengths::solve(rules, piles, &mut |_, _| {});
    Error::unless_covered(solved.columns[0].fold, bound)?;
    let (classes, leaders) = rules.classes(rules.lasts());
    let width = leaders.len() as u64;

    // One cycle that suits every column.
    let mut cycles = solved.columns.iter().map(|column| column.fold.cycle());
    let common = cycles.try_fold(
        Cycle {
            start: 0,
            period: 1,
        },
        |all, one| {
            let (start, period) = (all.start.max(one?.start), one?.period);
            let period = all
                .period
                .checked_mul(period / num_integer::gcd(all.period, period))?;
            start.checked_add(period).and(Some(Cycle { start, period }))
        },
    );
    let common = common.filter(|cycle| u64::from(cycle.rows()) + WORTH_A_FOLD / width <= bound);
    let rows = common.map_or(bound.saturating_add(1), |cycle| cycle.rows().into());
    Error::unless_small(
        rows.saturating_mul(width).try_into().unwrap_or(usize::MAX),
        MAX_TABLE,
    )?;

    let cells = || (0..rows).flat_map(|n| leaders.iter().map(move |&last| (n, rules.column(last))));
    let get = |n: u64, column: usize| solved.view().get(n, column);
    let table = |name: &str, values: Vec<u32>| {
        column_of(&values, |all| {
            Store::new(all, optimize).reader(name, "table")
        })
    };
    let stored = table(
        "lengths",
        cells().map(|(n, column)| get(n, column) as u32).collect(),
    );
    let classes = Vec::from_iter(classes.iter().map(|&class| class as u32));
    let parameters = [
        ("pile", (0..=bound).into()),
        ("column", (0..=classes.len() as u64 - 1).into()),
    ];
    let parameters = &parameters[..if width == 1 { 1 } else { 2 }];
    Ok(Lookup::of_several("lengths_of", parameters, |b, given| {
        let (pile, longest) = (&given[0], bound / u64::from(rules.keys()[0]));
        let class = |column| keys::list("lengths_classes", &classes, true).at(column);
        let class = given.get(1).map_or(0.into(), class);
        let fold = common.map_or(Fold::finite(0), Cycle::fold);
        let cell = b.bind("cell", row(fold, pile) * width + class);
        let Some(Cycle { start, period }) = common else {
            return stored.at(cell);
        };
        let (start, period) = (u64::from(start), u64::from(period));
        let step = |(n, column): (u64, usize)| {
            (get(n.max(start) + period, column) - get(n.max(start), column)) as u32
        };
        let step = table("steps", cells().map(step).collect()).at(&cell);
        b.comment("With each period, the length grows by a step.");
        let laps = b.bind(
            "laps",
            pile.is_below(start)
                .choose(0, pile.unchecked_sub(start) / period),
        );
        ((laps * step).assume_at_most(longest) + stored.at(cell)).assume_at_most(longest)
    }))
}

struct Match<'a> {
    game: &'a Game<'a>,
    bound: u64,
    length: Lookup,
}

struct At {
    pile: Expr,
    /// The set of keys that the last one allows, unless that is always all.
    allowed: Option<Expr>,
    length: Expr,
}

impl Playable for Match<'_> {
    type At = At;

    fn check(&self, b: &mut Block, position: Items) -> At {
        let (replies, count) = (&self.game.replies, position.count());
        b.refuse_if(
            count.is(0).or(count.is_above(2)),
            "a position must have 1 or 2 numbers",
        );
        let rule = format!("the pile must be at most {}", self.bound);
        b.refuse_if(position.at(0).is_above(self.bound), &rule);
        let pile = b.bind("pile", position.at(0).assume_at_most(self.bound));
        let last_key = b.bind("last_key", count.is(2).choose(position.at(1), 0));
        let column = self.game.column(b, &last_key);
        At {
            allowed: replies
                .as_ref()
                .map(|replies| b.bind("allowed", replies.at(&column))),
            length: b.bind("length", self.length.of(&[pile.clone(), column])),
            pile,
        }
    }

    fn worth(&self, _: &mut Block, at: &At) -> Worth {
        let winning = u64::from(self.game.rules.stuck == Stuck::Loses);
        Worth::Length((&at.length & 1).is(winning), at.length.clone())
    }

    fn each_move(&self, b: &mut Block, at: &At, only_best: &Expr, moves: &Moves) {
        self.game
            .keys
            .each_in_loop(b, "nth", &at.pile, |b, index, key| {
                let key = b.bind("key", key);
                let left = b.bind("left", at.pile.unchecked_sub(&key));
                let is_allowed = |allowed: &Expr| ((allowed >> &index) & 1).is_not(0);
                let is_legal = at.allowed.as_ref().map_or(true.into(), is_allowed);
                // Hurrying or delaying, the best moves leave a game just one move shorter.
                let is_best = self
                    .length
                    .of(&[left.clone(), &index + 1])
                    .is(at.length.unchecked_sub(1));
                b.when(is_legal.and(only_best.not().or(is_best)), |b| {
                    moves.offer(b, &[left, key])
                });
            });
    }
}

//! The lookups of a subtraction game.

mod formula;
mod lengths;
mod play;
mod shapes;
mod steps;
mod winners;

use crate::codegen::Options;
use crate::codegen::code::{Block, Constant, Expr, Output, Parameter, Program, Type};
use crate::families::subtraction::Solution;
use crate::game::{Error, Stuck};
pub use shapes::Shapes;
use steps::{Asked, Steps};

pub fn describe(
    solution: &Solution,
    options: &Options,
    program: &mut Program,
) -> Result<(), Error> {
    let rules = &solution.rules;
    let has_sets = !rules.has_many_keys();
    let has_opponent = options.opponent || !has_sets;
    let steps = Steps::new(solution, options.optimize, has_opponent || options.play);
    let bound = match rules.up_to {
        Some(up_to) => format!("`n` is at most {up_to}. "),
        None => String::new(),
    };
    let mut add = |name: &str, summary: &str, ty: Type, fill: fn(&Steps<'_>, &mut Block)| {
        let docs = format!(
            "{summary}\n{bound}`last_key` is the value of the key just taken, or 0 at the opening."
        );
        let parameters = vec![
            Parameter::any("n", Type::U64),
            Parameter::Optional("last_key".into(), steps.key_type),
        ];
        let body = Block::of(|b| fill(&steps, b));
        program.public(name, &docs, parameters, Output::OrZero(ty), body);
    };
    if has_sets {
        let summary =
            "The keys that win from a pile of `n`: bit `i` stands for the `i`-th smallest key.";
        add("winning_moves", summary, Type::U32, winning_moves);
        if options.opponent {
            let summary = "The keys that may be taken from a pile of `n`, as the same kind of set.";
            add("legal_moves", summary, Type::U32, legal_moves);
        }
    }
    if has_opponent {
        let summary = "Whether the player to move wins from a pile of `n`, or has already won.";
        add("wins", summary, Type::Bool, wins);
        let summary =
            "A key that wins from a pile of `n`, or else the smallest legal key, or else 0.";
        add("best_move", summary, steps.key_type, best_move);
    }
    program.constants.extend(has_sets.then(|| Constant {
        name: "KEYS",
        docs: "The keys, in ascending order.",
        ty: Type::U32,
        values: rules.keys().iter().map(|&key| key.into()).collect(),
        len: Some("KEY_COUNT"),
    }));
    if options.play {
        play::describe(&steps, options, program)?;
    }
    Ok(())
}

fn winning_moves(steps: &Steps<'_>, b: &mut Block) {
    let Asked { pile, allowed } = steps.check(b);
    let set = steps.winners.set(b, &steps.keys, &pile);
    b.give(set & allowed);
}

fn legal_moves(steps: &Steps<'_>, b: &mut Block) {
    let Asked { pile, allowed } = steps.check(b);
    let set = steps.fitting(b, &pile);
    b.give(set & allowed);
}

fn wins(steps: &Steps<'_>, b: &mut Block) {
    let Asked { pile, allowed } = steps.check(b);
    if steps.knows_losers() {
        let row = steps.winners.reduce(b, &pile);
        let loses = steps.winners.loses(&row, &0.into());
        return b.give(loses.not());
    }
    if steps.rules.stuck == Stuck::Wins {
        let legal = steps.fitting(b, &pile) & &allowed;
        b.give_if(legal.is(0), true);
    }
    let set = steps.winners.set(b, &steps.keys, &pile);
    b.give((set & allowed).is_not(0));
}

fn best_move(steps: &Steps<'_>, b: &mut Block) {
    let Asked { pile, allowed } = steps.check(b);
    let keys = &steps.keys;
    b.give_if(pile.is_below(keys.first), 0);
    if keys.count() == 1 {
        return b.give(allowed * keys.first);
    }
    if let Some(stripes) = steps.winners.direct(keys) {
        b.comment("Go back to the stripe of losing piles, unless this pile is in it.");
        let phase = b.bind("phase", stripes.phase(&pile));
        let is_in_stripe = phase.is_below(stripes.width);
        let key = b.bind(
            "key",
            is_in_stripe.choose(keys.first, phase.clamped_to(keys.last)),
        );
        return b.give(key);
    }
    if steps.knows_losers() {
        let row = steps.winners.reduce(b, &pile);
        keys.each(b, "key", &row, |b, index, key| {
            let wins = steps.winners.loses(&row.unchecked_sub(&key), &index);
            b.give_if(wins, key);
        });
        return b.give(keys.first);
    }
    let winning = steps.winners.set(b, keys, &pile) & &allowed;
    let winning = b.bind("winning", winning);
    if steps.replies.is_some() {
        // The smallest key allowed is legal if any is.
        let choice = b.bind("choice", winning.is(0).choose(&allowed, &winning));
        give_smallest(steps, b, &choice, &pile);
        b.give(0);
    } else {
        // A key that wins is sure to fit, and so by now is the smallest.
        give_smallest(steps, b, &winning, &keys.last.into());
        b.give(keys.first);
    }
}

/// Returns the smallest key of a `set` that fits in `pile`, if there is one.
fn give_smallest(steps: &Steps<'_>, b: &mut Block, set: &Expr, pile: &Expr) {
    steps.keys.each(b, "taken", pile, |b, index, key| {
        let bit = match steps.keys.is_unrolled() {
            true => set & (Expr::from(1) << index),
            false => (set >> index) & 1,
        };
        b.give_if(bit.is_not(0), key);
    });
}

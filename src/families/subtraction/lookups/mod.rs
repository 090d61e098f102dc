//! The lookups of a subtraction game.

mod formula;
mod play;
mod winners;

use crate::codegen::Options;
use crate::codegen::code::{Block, Constant, Expr, Lookup, Output, Parameter, Program, Type};
use crate::codegen::lookups::keys::{self, Keys};
use crate::codegen::lookups::{self};
use crate::families::subtraction::{Solution, Subtraction};
use crate::game::{Error, Stuck};
pub use winners::Shapes;
use winners::Winners;

pub fn describe(
    solution: &Solution,
    options: &Options,
    program: &mut Program,
) -> Result<(), Error> {
    let rules = &solution.rules;
    let has_sets = !rules.has_many_keys();
    let has_opponent = options.opponent || !has_sets;
    let is_shared = has_opponent || options.play;
    let keys = Keys::new(rules.keys(), is_shared);
    let replies = Vec::from_iter(rules.lasts().map(|last| rules.allowed(last)));
    let game = Game {
        replies: rules
            .is_restricted()
            .then(|| keys::list("replies", &replies, is_shared)),
        winners: Winners::choose(solution, &keys, options.optimize, is_shared),
        // `unsigned` may have only 16 bits.
        key_type: if keys.last > 0xffff {
            Type::U32
        } else {
            Type::Unsigned
        },
        rules,
        keys,
    };
    let bound = rules
        .up_to
        .map(|up_to| format!("`n` is at most {up_to}. "))
        .unwrap_or_default();
    let mut add = |name: &str, summary: &str, ty: Type, fill: fn(&Game<'_>, &mut Block)| {
        let docs = format!(
            "{summary}\n{bound}`last_key` is the value of the key just taken, or 0 at the opening."
        );
        let parameters = vec![
            Parameter::any("n", Type::U64),
            Parameter::Optional("last_key".into(), game.key_type),
        ];
        program.public(
            name,
            &docs,
            parameters,
            Output::OrZero(ty),
            Block::of(|b| fill(&game, b)),
        );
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
        add("best_move", summary, game.key_type, best_move);
    }
    program.constants.extend(has_sets.then(|| Constant {
        name: "KEYS",
        docs: "The keys, in ascending order.",
        ty: Type::U32,
        values: rules.keys().iter().map(|&key| key.into()).collect(),
        len: Some("KEY_COUNT"),
    }));
    if options.play {
        play::describe(&game, options, program)?;
    }
    Ok(())
}

struct Game<'a> {
    rules: &'a Subtraction,
    keys: Keys<'a>,
    key_type: Type,
    /// The set that is allowed in each column, unless that is always every key.
    replies: Option<Lookup>,
    winners: Winners,
}

impl Game<'_> {
    /// Checks the parameters. Gives the pile, and the set of keys that the last one allows.
    fn position(&self, b: &mut Block) -> (Expr, Expr) {
        let pile = lookups::pile(b, self.rules.largest_pile());
        let column = self.column(b, &Expr::any("last_key", self.key_type));
        let allowed = match &self.replies {
            Some(replies) => replies.at(column),
            None => u64::from(self.rules.allowed(None)).into(),
        };
        (pile, b.bind("allowed", allowed))
    }

    /// Checks the last key. Gives its column, or 0 if all of those are alike.
    fn column(&self, b: &mut Block, last_key: &Expr) -> Expr {
        if self.replies.is_some() {
            return self.keys.column(b, last_key);
        }
        self.keys.check(b, last_key);
        0.into()
    }

    /// The set of keys that are no larger than `pile`.
    fn fitting(&self, b: &mut Block, pile: &Expr) -> Expr {
        let (keys, all) = (&self.keys, u64::from(self.rules.allowed(None)));
        if keys.is_range() {
            return pile
                .is_below(keys.first)
                .choose(0, Expr::from(all) >> keys.past(pile));
        }
        let set = b.variable("fitting", 0, 0..=all);
        keys.each(b, "fit", pile, |b, index, _| {
            b.set(&set, &set | (Expr::from(1) << index))
        });
        set
    }
}

fn winning_moves(game: &Game<'_>, b: &mut Block) {
    let (pile, allowed) = game.position(b);
    let set = game.winners.set(b, &game.keys, &pile);
    b.give(set & allowed);
}

fn legal_moves(game: &Game<'_>, b: &mut Block) {
    let (pile, allowed) = game.position(b);
    let set = game.fitting(b, &pile);
    b.give(set & allowed);
}

fn wins(game: &Game<'_>, b: &mut Block) {
    let (pile, allowed) = game.position(b);
    if game.replies.is_none() && !matches!(game.winners, Winners::Sets(..)) {
        let row = game.winners.reduce(b, &pile);
        let loses = game.winners.loses(&row, &0.into()).unwrap_or(false.into());
        return b.give(loses.not());
    }
    if game.rules.stuck == Stuck::Wins {
        let legal = game.fitting(b, &pile) & &allowed;
        b.give_if(legal.is(0), true);
    }
    let set = game.winners.set(b, &game.keys, &pile);
    b.give((set & allowed).is_not(0));
}

fn best_move(game: &Game<'_>, b: &mut Block) {
    let ((pile, allowed), keys) = (game.position(b), &game.keys);
    b.give_if(pile.is_below(keys.first), 0);
    if keys.count() == 1 {
        return b.give(allowed * keys.first);
    }
    if let Some(stripes) = game.winners.direct(keys) {
        b.comment("Go back to the stripe of losing piles, unless this pile is in it.");
        let phase = b.bind("phase", stripes.phase(&pile));
        let key = b.bind(
            "key",
            phase
                .is_below(stripes.width)
                .choose(keys.first, phase.clamped_to(keys.last)),
        );
        return b.give(key);
    }
    if game.replies.is_none() && !matches!(game.winners, Winners::Sets(..)) {
        let row = game.winners.reduce(b, &pile);
        keys.each(b, "key", &row, |b, index, key| {
            b.give_if(
                game.winners
                    .loses(&row.unchecked_sub(&key), &index)
                    .unwrap_or(false.into()),
                key,
            );
        });
        return b.give(keys.first);
    }
    let winning = game.winners.set(b, keys, &pile) & &allowed;
    let winning = b.bind("winning", winning);
    let (choice, room, otherwise) = match game.replies {
        // The smallest key allowed is legal if any is.
        Some(_) => (
            b.bind("choice", winning.is(0).choose(&allowed, &winning)),
            pile,
            0,
        ),
        // A key that wins is sure to fit, and so by now is the smallest.
        None => (winning, keys.last.into(), keys.first),
    };
    keys.each(b, "taken", &room, |b, index, key| {
        let is_chosen = if keys.is_unrolled() {
            &choice & (Expr::from(1) << index)
        } else {
            (&choice >> index) & 1
        };
        b.give_if(is_chosen.is_not(0), key);
    });
    b.give(otherwise);
}

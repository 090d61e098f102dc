//! The lookups of a game on several piles.

use crate::families::piles::rules::{LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
use crate::families::piles::{Cuts, Piles, Solution};
use crate::game::Stuck;
use crate::generate::emit::code::{Block, Expr, Kind, Lookup, Output, Parameter, Program, Type};
use crate::generate::emit::lookups::keys::{self, Keys};
use crate::generate::emit::lookups::{self, row, shortest};
use crate::generate::emit::store::Store;
use crate::generate::{Optimize, Options};
use crate::storage::Fold;

pub fn describe(strategy: &Solution, options: &Options, program: &mut Program) {
    let (rules, largest) = (&strategy.rules, strategy.rules.largest_pile());
    let value = values(strategy, options.optimize, program);
    let most = value.at(Expr::any("n", Type::U64).at_most(largest)).max;
    let bound = rules
        .up_to
        .map(|up_to| format!("\nA pile is at most {up_to}."))
        .unwrap_or_default();

    let body = Block::of(|b| {
        let pile = lookups::pile(b, largest);
        b.give(value.at(pile));
    });
    let ty = if most <= i32::MAX as u64 {
        Type::U32
    } else {
        Type::U64
    };
    let docs = format!("The nim value of a pile of `n`.{bound}");
    program.public(
        "nim_value",
        docs,
        vec![Parameter::Value("n", Type::U64)],
        Output::OrMinusOne(ty),
        body,
    );
    if !options.opponent {
        return;
    }

    let game = Game { rules, value, most };
    let ty = Type::holding(largest);
    let parameters = || {
        vec![Parameter::Items {
            name: "piles",
            ty,
            len: "count",
        }]
    };
    let body = Block::of(|b| {
        let (sum, large) = game.sum(b);
        b.give(sum.is_not(game.losing_sum(large.is(0))));
    });
    let docs =
        format!("Whether the player to move wins with these piles, or has already won.{bound}");
    program.public("wins", docs, parameters(), Output::OrZero(Type::Bool), body);

    let body = Block::of(|b| game.best_move(b, strategy, program));
    let docs = format!(
        "A move that wins, or else the first legal move: the index of a pile, and two `leaves`.\n\
         The first is the pile's new size. The second is a pile that splits off, or 0.\n\
         At least one pile must have a move.{bound}"
    );
    program.public("best_move", docs, parameters(), Output::Move(ty), body);
}

/// About the size of the table, found without building it.
pub fn least_size(strategy: &Solution) -> usize {
    strategy.table().map_or(0, |(values, solved)| {
        let values = &values
            [..shortest(solved, strategy.rules.largest_pile(), 1, Optimize::Speed).rows() as usize];
        let bits =
            (values.iter().fold(1, |bits, value| bits | value).ilog2() + 1).next_power_of_two();
        (values.len() * bits as usize).div_ceil(8)
    })
}

/// The nim value of a pile, by a formula if there is one.
fn values(strategy: &Solution, optimize: Optimize, program: &mut Program) -> Lookup {
    let Some((values, solved)) = strategy.table() else {
        return Lookup::new(Expr::clone);
    };
    if let Some((modulus, divisor)) = staircase(values, solved) {
        return Lookup::new(move |n| (n % modulus).at_most(modulus - 1) / divisor);
    }
    let largest = strategy.rules.largest_pile();
    let fold = shortest(solved, largest, 4, optimize);
    let stored = Vec::from_iter((0..fold.rows()).map(|n| strategy.value(n.into()) as u32));
    let table = Store::new(&stored, optimize).reader(program, "values", "table");
    program.internal("values_of", largest, |b, n| {
        table.at(b.bind("row", row(fold, &n)))
    })
}

/// The `(modulus, divisor)` for which every nim value is `n % modulus / divisor`, if any.
fn staircase(values: &[u16], fold: Fold) -> Option<(u64, u64)> {
    let divisor = values.iter().position(|&value| value != 0)?;
    let agrees = values
        .iter()
        .enumerate()
        .all(|(n, &value)| n / divisor == value.into());
    let cycle = fold.cycle().filter(|cycle| cycle.start == 0 && agrees)?;
    Some((cycle.period.into(), divisor as u64))
}

struct Game<'a> {
    rules: &'a Piles,
    value: Lookup,
    /// No value is larger.
    most: u64,
}

impl Game<'_> {
    fn pile(&self, index: &Expr) -> Expr {
        let ty = Type::holding(self.rules.largest_pile());
        Expr::new(Kind::Item("piles", index.clone()), ty, ty.largest())
    }

    /// Checks the piles. Gives the XOR of their values, and how many of those are above 1.
    fn sum(&self, b: &mut Block) -> (Expr, Expr) {
        let sum = b.variable(
            "sum",
            0,
            u64::MAX.checked_shr(self.most.leading_zeros()).unwrap_or(0),
        );
        let is_misere = self.rules.stuck == Stuck::Wins && self.most > 1;
        let large = if is_misere {
            b.counter("large", 0)
        } else {
            0.into()
        };
        let index = b.counter("each", 0);
        b.count(&index, index.below(Expr::any("count", Type::Size)), |b| {
            b.refuse_if(self.pile(&index).above(self.rules.largest_pile()));
            let value = b.bind(
                "value",
                self.value
                    .at(self.pile(&index).at_most(self.rules.largest_pile())),
            );
            b.set(&sum, &sum ^ &value);
            b.when(value.above(1), |b| b.set(&large, &large + 1));
        });
        (sum, large)
    }

    /// The XOR that loses for the player to move.
    fn losing_sum(&self, none_is_large: Expr) -> Expr {
        none_is_large
            .and(self.rules.stuck == Stuck::Wins)
            .choose(1, 0)
    }

    fn best_move(&self, b: &mut Block, strategy: &Solution, program: &mut Program) {
        let (sum, large) = self.sum(b);
        b.comment("Pass 0 looks for a pile whose value can change to a winning one. Pass 1 takes any move.");
        let pass = b.variable("pass", 0, 2);
        b.count(&pass, pass.below(2), |b| {
            let index = b.counter("at", 0);
            b.count(&index, index.below(Expr::any("count", Type::Size)), |b| {
                let pile = b.bind("pile", self.pile(&index).at_most(self.rules.largest_pile()));
                let value = b.bind("value", self.value.at(&pile));
                let others_are_small = large.is(value.above(1).choose(1, 0));
                let target = b.bind("target", &sum ^ &value ^ self.losing_sum(others_are_small));
                let offer = |b: &mut Block, larger: Expr, smaller: Expr| {
                    let split = if smaller.number() == Some(0) {
                        0.into()
                    } else {
                        self.value.at(&smaller)
                    };
                    let wins = (self.value.at(&larger) ^ split).is(&target);
                    b.when(pass.is(1).or(wins), |b| {
                        b.give_parts(vec![index.clone(), larger, smaller])
                    });
                };
                if self.rules.cuts == Cuts::Nim {
                    let give = |b: &mut Block, left: Expr| {
                        b.give_parts(vec![index.clone(), left, 0.into()])
                    };
                    b.when(target.below(&value), |b| give(b, target.clone()));
                    return b.when(pass.is(1).and(pile.above(0)), |b| give(b, &pile - 1));
                }
                // Where the last move loses, a winner may have to raise a value.
                let may_win = if self.rules.stuck == Stuck::Wins {
                    target.is_not(&value)
                } else {
                    target.below(&value)
                };
                b.when(pass.is(1).or(may_win), |b| {
                    each_move(b, strategy, program, &pile, offer)
                });
            });
        });
        b.give_parts(Vec::new());
    }
}

/// Runs `offer` on the two parts that each move leaves of `pile`, in the order of [`Cuts::leaves`].
fn each_move(
    b: &mut Block,
    strategy: &Solution,
    program: &mut Program,
    pile: &Expr,
    offer: impl Fn(&mut Block, Expr, Expr),
) {
    let cap = strategy.largest_split();
    let parts = |b: &mut Block, left: &Expr, from: Expr, to: Expr| {
        let to = b.bind("most", to);
        let smaller = b.variable("smaller", from, to.max + 1);
        b.count(&smaller, smaller.up_to(&to), |b| {
            offer(b, left - &smaller, smaller.at_most(to.max))
        });
    };
    match &strategy.rules.cuts {
        Cuts::Nim => {}
        Cuts::Subtraction(keys) => {
            let keys = Keys::new(keys.as_slice(), true, program);
            keys.each(b, "key", pile, |b, _, key| {
                offer(b, (pile - key).at_most(pile.max), 0.into())
            });
        }
        Cuts::Grundy => b.when(pile.above(2), |b| parts(b, pile, 1.into(), (pile - 1) / 2)),
        Cuts::Octal(code) => {
            let digits = Vec::from_iter(code.digits().iter().map(|&digit| u32::from(digit)));
            let taken = b.variable("taken", 0, digits.len() as u64);
            b.count(
                &taken,
                taken.below(digits.len() as u64).and(pile.at_least(&taken)),
                |b| {
                    let digit = b.bind(
                        "digit",
                        keys::list("digits", &digits, false, program).at(&taken),
                    );
                    let left = b.bind("left", pile - &taken);
                    let whole = &digit
                        & left
                            .is(0)
                            .choose(u64::from(LEAVES_NONE), u64::from(LEAVES_ONE));
                    let splits = (&digit & u64::from(LEAVES_TWO))
                        .is_not(0)
                        .and(strategy.rules.cuts.can_split());
                    parts(
                        b,
                        &left,
                        whole.is(0).choose(1, 0),
                        splits.choose((&left / 2).capped(cap), 0),
                    );
                },
            );
        }
    }
}

//! The lookups of a game on several piles.

mod game;
mod play;

use crate::codegen::code::{Block, Expr, Items, Lookup, Output, Parameter, Program, Type};
use crate::codegen::lookups::{self, row, shortest};
use crate::codegen::play::bound;
use crate::codegen::store::Store;
use crate::codegen::{Optimize, Options};
use crate::families::piles::{Cuts, Solution};
use crate::game::{Error, Stuck};
use crate::storage::Fold;
use game::{Game, Sum};

pub fn describe(
    solution: &Solution,
    options: &Options,
    program: &mut Program,
) -> Result<(), Error> {
    let (rules, largest) = (&solution.rules, solution.rules.largest_pile());
    let values = Values::new(solution, options.optimize);
    let game = values.game(solution, "values_of", largest);
    let limit = rules
        .up_to
        .map(|up_to| format!("\nA pile is at most {up_to}."))
        .unwrap_or_default();

    let body = Block::of(|b| {
        let pile = lookups::pile(b, largest);
        b.give(game.value.at(pile));
    });
    let output = Output::OrMinusOne(if game.most <= i32::MAX as u64 {
        Type::U32
    } else {
        Type::U64
    });
    let docs = format!("The nim value of a pile of `n`.{limit}");
    program.public(
        "nim_value",
        &docs,
        vec![Parameter::any("n", Type::U64)],
        output,
        body,
    );

    if options.opponent {
        let piles = Items {
            name: "piles",
            ty: Type::holding(0..=largest),
            len: "count",
        };
        let parameters = || vec![Parameter::Items(piles)];
        let body = Block::of(|b| {
            let sum = game.sum(b, piles);
            b.give(game.wins(&sum));
        });
        let docs =
            format!("Whether the player to move wins with these piles, or has already won.{limit}");
        program.public(
            "wins",
            &docs,
            parameters(),
            Output::OrZero(Type::Bool),
            body,
        );

        let body = Block::of(|b| best_move(&game, b, piles));
        let none = match options.language.is_script() {
            true => "If no pile has a move, there is no result.",
            false => "At least one pile must have a move.",
        };
        let docs = format!(
            "A move that wins, or else the first legal move: the index of a pile, and two `leaves`.\n\
             The first is the pile's new size. The second is a pile that splits off, or 0.\n{none}{limit}"
        );
        program.public(
            "best_move",
            &docs,
            parameters(),
            Output::Move(piles.ty),
            body,
        );
    }
    if options.play {
        let bound = bound(rules.up_to, &rules.start)?;
        let name = if bound == largest {
            "values_of"
        } else {
            "values_in_play"
        };
        play::describe(&values.game(solution, name, bound), options, program);
    }
    Ok(())
}

fn best_move(game: &Game<'_>, b: &mut Block, piles: Items) {
    let (sum, rules) = (game.sum(b, piles), &game.solution.rules);
    b.comment("Attempt 0 looks for a pile whose value can change to a winning one. Attempt 1 takes any move.");
    let attempt = b.variable("attempt", 0, 0..=2);
    b.count(&attempt, attempt.is_below(2), |b| {
        game.each_pile(b, &sum, |b, index, pile, value, target| {
            let give =
                |b: &mut Block, larger, smaller| b.give_parts(vec![index.clone(), larger, smaller]);
            if rules.cuts == Cuts::Nim {
                b.when(target.is_below(value), |b| {
                    give(b, target.clone(), 0.into())
                });
                let takes_one = attempt.is(1).and(pile.is_above(0));
                return b.when(takes_one, |b| give(b, pile.unchecked_sub(1), 0.into()));
            }
            // Where the last move loses, a winner may have to raise a value.
            let may_win = if rules.stuck == Stuck::Wins {
                target.is_not(value)
            } else {
                target.is_below(value)
            };
            b.when(attempt.is(1).or(may_win), |b| {
                game.each_take(
                    b,
                    pile,
                    game.solution.largest_split(),
                    false,
                    |b, left, first, last| {
                        game.each_split(b, &left, first, last, |b, larger, smaller| {
                            let wins = game.value_of(&larger, &smaller).is(target);
                            b.when(attempt.is(1).or(wins), |b| give(b, larger, smaller));
                        });
                    },
                );
            });
        });
    });
    b.give_parts(Vec::new());
}

/// About the size of the table, found without building it.
pub fn least_size(solution: &Solution) -> usize {
    solution.table().map_or(0, |(values, solved)| {
        let values = &values
            [..shortest(solved, solution.rules.largest_pile(), 1, Optimize::Speed).rows() as usize];
        let bits =
            (values.iter().fold(1, |bits, value| bits | value).ilog2() + 1).next_power_of_two();
        (values.len() * bits as usize).div_ceil(8)
    })
}

/// The nim values: by a formula if there is one, and otherwise in a table that is folded.
enum Values {
    Formula(Lookup),
    Table(Fold, Lookup),
}

impl Values {
    fn new(solution: &Solution, optimize: Optimize) -> Self {
        let Some((values, solved)) = solution.table() else {
            return Self::Formula(Lookup::new(Expr::clone));
        };
        if let Some((modulus, divisor)) = staircase(values, solved) {
            return Self::Formula(Lookup::new(move |n| (n % modulus).narrowed() / divisor));
        }
        let fold = shortest(solved, solution.rules.largest_pile(), 4, optimize);
        let stored = Vec::from_iter((0..fold.rows()).map(|n| solution.value(n.into()) as u32));
        Self::Table(
            fold,
            Store::new(&stored, optimize).reader("values", "table"),
        )
    }

    /// The game on piles up to `largest`, which reads these through a function called `name`.
    fn game<'a>(&self, solution: &'a Solution, name: &str, largest: u64) -> Game<'a> {
        let value = match self {
            Self::Formula(value) => value.clone(),
            Self::Table(fold, table) => Lookup::function(name, largest, |b, n| {
                table.at(b.bind("row", row(*fold, &n)))
            }),
        };
        let most = value
            .at(Expr::any("n", Type::U64).assume_at_most(largest))
            .max();
        Game {
            solution,
            largest,
            value,
            most,
        }
    }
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

//! Random custom games whose rules are linear, of the kinds that people write. All of them end.

use fastrand::Rng;

use super::custom::Expr::{Name, Number};
use super::custom::{Clause, Expr, Game, Move, two};

/// A game on one to three numbers. Every move lowers one pile, and changes only piles after that
/// one, or a last number that remembers a little.
pub fn random(rng: &mut Rng) -> Game {
    let width = rng.choice([1, 1, 2, 2, 2, 3]).unwrap();
    let remembers = width > 1 && rng.u32(..3) == 0;
    let piles = width - usize::from(remembers);
    let mut moves = Vec::new();
    for index in 0..piles + rng.usize(..=1) {
        moves.push(random_move(rng, index % piles, piles, width));
    }
    let mut ending = |odds| (rng.u32(..odds) == 0).then(|| random_ending(rng, width));
    Game {
        width,
        moves,
        wins_if: ending(10),
        loses_if: ending(6),
        stuck_wins: rng.u32(..4) == 0,
        start: vec![[200, 24, 9][width - 1]; width],
    }
}

fn random_move(rng: &mut Rng, pile: usize, piles: usize, width: usize) -> Move {
    let mut clauses = Vec::new();
    if rng.u32(..5) == 0 {
        clauses.push(Clause::If(random_condition(rng, width)));
    }
    let few = Number(rng.i64(2..=5));
    clauses.push(match rng.u32(..12) {
        0..3 => Clause::Range(Number(1), few),
        3..6 => Clause::List(
            (0..rng.u32(1..=3))
                .map(|_| Number(rng.i64(1..=7)))
                .collect(),
        ),
        6..8 => Clause::Range(Number(rng.i64(1..=2)), Name(pile)),
        8 => Clause::Range(Number(1), two(Name(pile), "//", Number(2))),
        9 => Clause::Range(Number(1), two(Name(width - 1), "min", few)),
        10 => Clause::Range(Number(1), two(Number(1), "+", two(Name(pile), "%", few))),
        _ => {
            let part = two(Name(pile), "//", Number(rng.i64(2..=3)));
            let rest = two(two(Name(pile), "-", part), "max", Number(1));
            Clause::List(vec![Number(1), rest])
        }
    });
    if rng.u32(..8) == 0 {
        clauses.push(Clause::If(random_condition(rng, width + 1)));
    }

    let taken = || Name(width);
    let mut assignments = vec![(pile, "-", taken())];
    if pile + 1 < piles && rng.u32(..4) == 0 {
        let sign = rng.choice(["+", "-"]).unwrap();
        assignments.push((rng.usize(pile + 1..piles), sign, taken()));
    }
    if piles < width {
        let memory = match rng.u32(..4) {
            0 => taken(),
            1 => two(Number(1), "-", two(Name(piles), "min", Number(1))),
            2 => two(two(Name(piles), "+", taken()), "%", Number(2)),
            _ => two(taken(), "*", Number(2)),
        };
        assignments.push((piles, "", memory));
    }
    Move {
        assignments,
        clauses,
    }
}

/// On the first `names` names.
fn random_condition(rng: &mut Rng, names: usize) -> Expr {
    let name = Name(rng.usize(..names));
    let other = Name(names - 1);
    let small = Number(rng.i64(1..=6));
    match rng.u32(..7) {
        0 | 1 => two(two(name, "%", Number(rng.i64(2..=4))), "!=", Number(1)),
        2 => two(name, ">", small),
        3 => two(other, "!=", small),
        4 => two(name, ">=", other),
        5 => two(Expr::One("abs", two(name, "-", other).into()), "<", small),
        _ => {
            let joint = rng.choice(["and", "or"]).unwrap();
            two(
                random_condition(rng, names),
                joint,
                random_condition(rng, names),
            )
        }
    }
}

fn random_ending(rng: &mut Rng, width: usize) -> Expr {
    let small = Number(rng.i64(1..=12));
    match rng.u32(..3) {
        0 => two(Name(0), "<", small),
        1 => two(Name(0), "==", small),
        _ => two(two(Name(0), "+", Name(width - 1)), "<=", small),
    }
}

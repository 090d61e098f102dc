//! The chances that `--play` stores, rounded to parts of [`CERTAIN`].

use num_bigint::BigUint;

use crate::codegen::code::CERTAIN;
use crate::families::counting::chances::{Seating, certain};
use crate::families::counting::slots::by_slot;
use crate::families::counting::{Counting, MIN_PLAYERS, Position};

/// The mover's chance of losing after saying one number: by slot for a random mover, and then by
/// slot for a skilled one.
pub fn after_one_number(rules: Counting) -> Vec<u32> {
    let solved = by_seating(rules);
    let of_mover = |skill: usize| {
        by_slot(rules, |Position { last, skills }| {
            let seating = usize::from(skills.bits()) << 1 | skill;
            match last + 1 < rules.target {
                true => solved[seating][usize::from(last)],
                false => 0,
            }
        })
    };
    [of_mover(0), of_mover(1)].concat()
}

/// Those chances by seating, and then by last number. A seating is its skills in binary under a
/// leading 1, with the mover's lowest.
fn by_seating(rules: Counting) -> Vec<Vec<u32>> {
    let certain: BigUint = certain(rules);
    let mut all = vec![Vec::new(); 2 << rules.max_players];
    for seating in 1_usize << MIN_PLAYERS..all.len() {
        if !all[seating].is_empty() {
            continue;
        }
        let mut levels = Vec::from_iter((0..seating.ilog2()).map(|at| (seating >> at & 1) as u8));
        // One solution serves each seat's view of the table.
        let solved = Seating::solve(rules, &levels, &certain);
        for (seat, after) in solved.after.iter().enumerate() {
            let push = |bits: usize, &level: &u8| bits << 1 | usize::from(level);
            let view = levels.iter().rfold(1, push);
            let chances = after[1..].iter().map(|chances| &chances[seat]);
            all[view] = chances.map(|chance| rounded(chance, &certain)).collect();
            levels.rotate_left(1);
        }
    }
    all
}

/// To the nearest part, but never to a certainty.
fn rounded(chance: &BigUint, certain: &BigUint) -> u32 {
    let nearest = u64::try_from((chance * (2 * CERTAIN) / certain + 1_u8) >> 1).unwrap_or(CERTAIN);
    let least = u64::from(chance.bits() > 0);
    let most = CERTAIN - u64::from(chance != certain);
    nearest.clamp(least, most) as u32
}

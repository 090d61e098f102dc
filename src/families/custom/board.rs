//! A custom game on the page.

use super::rules::signed;
use super::{Custom, Solution};
use crate::families::{Family, OnPage};
use crate::game::{Error, Game};
use crate::page::board::{Board, Layout, MAX_NUMBER, MAX_TAKES, check_start};

/// The bounds to try where the rules give none. The largest whose table stays small is taken.
const BOUNDS: [u64; 7] = [3, 6, 12, 20, 30, 50, 100];

/// The most positions in such a table.
const SMALL: u64 = 8000;

/// With no start, a match begins with numbers of about this size.
const FRIENDLY: u64 = 20;

pub fn board(given: &Custom) -> Result<OnPage<Custom>, Error> {
    let solve = |up_to| {
        let mut game = Solution::new(Custom {
            up_to,
            ..given.clone()
        });
        game.complete(&mut |_, _| {}).map(|()| game)
    };
    let chosen = given.chosen().count() as u32;
    let mut game = match (given.up_to, &given.start[..]) {
        (None, []) => solve(Some(BOUNDS[0]))?,
        (up_to, _) => solve(up_to)?,
    };
    if given.up_to.is_none() && chosen > 0 {
        let least = given.chosen().filter_map(|at| given.start.get(at)).max();
        let larger = BOUNDS.iter().filter(|&bound| Some(bound) > least);
        let bounds = least.into_iter().chain(larger);
        let is_small = |bound: &&u64| bound.saturating_add(1).saturating_pow(chosen) <= SMALL;
        let suits = |game: &Solution| {
            let has_start = given.start.is_empty() || game.outcome(&given.start).is_some();
            has_start && game.positions().nth(SMALL as usize).is_none()
        };
        let wider = bounds.take_while(is_small);
        let wider = wider.map_while(|&bound| solve(Some(bound)).ok().filter(suits));
        game = wider.last().unwrap_or(game);
    }

    let mut start = game.opening();
    if given.start.is_empty() && game.rules.up_to > Some(FRIENDLY) {
        start = solve(Some(FRIENDLY))?.opening();
    }
    let largest = game.positions().flat_map(|it| it.0).max();
    check_start(
        largest.unwrap_or(0),
        MAX_NUMBER,
        "in any number that play reaches",
    )?;
    check_start(game.moves(&start).count() as u64, 10 * MAX_TAKES, "moves")?;
    let width = given.numbers.len();
    if chosen > 0 && given.position(&start[..given.fewest()]).as_ref() == Ok(&start) {
        start.truncate(given.fewest());
    }
    let board = Board {
        title: Some("A game of numbers"),
        starts: vec![start],
        bound: game.rules.up_to,
        count: given.fewest().max(1)..=width,
        layout: Layout::Rows {
            names: given.numbers.iter().map(|it| it.name.clone()).collect(),
            shown: given.shown(),
            endings: [false, true].map(|wins| ending(&game, wins)),
        },
    };
    Ok(OnPage {
        rules: game.rules,
        board,
    })
}

/// Why a game that is over has been won, or lost, by the player to move.
fn ending(game: &Solution, wins: bool) -> String {
    let rules = &game.rules;
    let over = game
        .positions()
        .filter(|it| it.1.length == 0 && it.1.wins == wins);
    let mut over = over.map(|(at, _)| rules.ending(&signed(&at)));
    let may_be_stuck = over.any(|ending| ending == Ok(None));
    match if wins {
        &rules.wins_if
    } else {
        &rules.loses_if
    } {
        None => "there was no move".to_owned(),
        Some(test) if may_be_stuck => format!("“{test}” was true, or there was no move"),
        Some(test) => format!("“{test}” was true"),
    }
}

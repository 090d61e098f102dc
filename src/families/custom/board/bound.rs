//! How far a page's table goes, and where its first match starts.

use crate::families::Family;
use crate::families::custom::lookups::Extent;
use crate::families::custom::start::{FRIENDLY, find_start, longest_game, starts_up_to};
use crate::families::custom::{Custom, Solution};
use crate::game::Error;
use crate::page::board::{MAX_NUMBER, MAX_TAKES, check_start};

/// The bounds to try where the rules give none. The largest whose table stays small is taken.
const BOUNDS: [u64; 7] = [3, 6, 12, 20, 30, 50, 100];

/// The most positions in such a table.
const SMALL: u64 = 8000;

/// The same for a proven pattern, which needs no table. The first whose moves stay few is taken.
const PROVEN_BOUNDS: [u64; 6] = [1_000_000, 10_000, 1000, 100, 30, 10];

/// The most moves from the start. The page lists them all.
pub const MAX_MOVES: usize = 10 * MAX_TAKES as usize;

/// The game with the page's bound, and the whole position that a match starts from.
pub fn game_and_start(given: &Custom) -> Result<(Solution, Vec<u64>), Error> {
    let mut proven = Solution::new(given.clone());
    if !given.lengths {
        proven.who_wins.prove(given, &mut |_, _| {});
    }
    if let Some((up_to, start)) = proven_bound_and_start(&proven) {
        proven.rules.up_to = Some(up_to);
        return Ok((proven, start));
    }
    let (mut game, start) = table_and_start(given)?;
    let largest = game.positions().flat_map(|it| it.0).max();
    check_start(
        largest.unwrap_or(0),
        MAX_NUMBER,
        "in any number that play reaches",
    )?;
    // Lengths keep a pattern that is too wide for the page from replacing this table.
    let is_too_wide = proven.pattern().is_some();
    game.rules.lengths = given.lengths || is_too_wide;
    Ok((game, start))
}

/// `None` unless a pattern covers the start within a bound that keeps to the page's limits.
fn proven_bound_and_start(game: &Solution) -> Option<(u64, Vec<u64>)> {
    let pattern = game.pattern()?;
    let given = &game.rules;
    let most = given.up_to.unwrap_or(u64::MAX);
    let least = given.chosen().filter_map(|at| given.start.get(at)).max();
    let start = match &given.start[..] {
        [_, ..] if least <= Some(&most) => given.start.clone(),
        _ => start_near(given, most)?,
    };
    let suits = |&up_to: &u64| {
        let up_to = Some(up_to);
        let extent = Extent::covered(
            &Custom {
                up_to,
                ..given.clone()
            },
            pattern,
        );
        let has_few_moves = extent
            .most_ways(given)
            .is_some_and(|it| it <= MAX_MOVES as u64);
        extent.has(&start) && extent.largest() <= MAX_NUMBER && has_few_moves
    };
    let round = PROVEN_BOUNDS.into_iter().filter(|&bound| bound < most);
    let mut bounds = given.up_to.into_iter().chain(round).chain(least.copied());
    Some((bounds.find(suits)?, start))
}

/// A complete table, and the whole position in it that a match starts from.
fn table_and_start(given: &Custom) -> Result<(Solution, Vec<u64>), Error> {
    if !given.start.is_empty() {
        let game = table(given)?;
        let is_covered = game.outcome(&given.start).is_some();
        let start = longest_game(&game).filter(|_| !is_covered);
        return Ok((game, start.map_or(given.start.clone(), |it| it.start)));
    }
    // With no bound, the least may have no position, and a larger start must still be looked for.
    let game = match table(given) {
        Err(error) if given.up_to.is_some() => return Err(error),
        game => game,
    };
    let bound = game.as_ref().ok().and_then(|game| game.rules.up_to);
    let Some(start) = start_near(given, bound.unwrap_or(BOUNDS[0])) else {
        return game.map(|game| {
            let over = game.opening();
            (game, over)
        });
    };
    let game = match game {
        Ok(game) if game.outcome(&start).is_some() => game,
        _ => table(&Custom {
            start: start.clone(),
            ..given.clone()
        })?,
    };
    Ok((game, start))
}

/// Solved to the rules' own bound, or else to the largest that keeps the table small.
fn table(given: &Custom) -> Result<Solution, Error> {
    let narrow = match (given.up_to, &given.start[..]) {
        (None, []) => solved(given, Some(BOUNDS[0]))?,
        (up_to, _) => solved(given, up_to)?,
    };
    if given.up_to.is_some() || given.fewest() == 0 {
        return Ok(narrow);
    }
    let least = given.chosen().filter_map(|at| given.start.get(at)).max();
    let larger = BOUNDS.iter().filter(|&bound| Some(bound) > least);
    let bounds = least.into_iter().chain(larger).copied();
    let suits = |game: &Solution| {
        let has_start = given.start.is_empty() || game.outcome(&given.start).is_some();
        has_start && game.positions().nth(SMALL as usize).is_none()
    };
    let small = bounds.take_while(|&bound| starts_up_to(given, bound) <= SMALL);
    let wider = small.map_while(|bound| solved(given, Some(bound)).ok().filter(suits));
    Ok(wider.last().unwrap_or(narrow))
}

/// The table up to a bound, with lengths.
fn solved(given: &Custom, up_to: Option<u64>) -> Result<Solution, Error> {
    let mut game = Solution::new(Custom {
        up_to,
        lengths: true,
        ..given.clone()
    });
    game.complete(&mut |_, _| {}).map(|()| game)
}

/// A start of about this `size`. Where the search for one is refused, the page asks for a start.
fn start_near(given: &Custom, size: u64) -> Option<Vec<u64>> {
    find_start(given, size.min(FRIENDLY), &mut |_, _| {}).ok()?
}

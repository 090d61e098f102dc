//! A custom game on the page.

use super::lookups::Extent;
use super::rules::signed;
use super::start::{FRIENDLY, find_start, has_defaults, longest_game, solved, starts_up_to};
use super::{Custom, Solution};
use crate::families::{Family, OnPage};
use crate::game::wording::{Vocabulary, WayToEnd};
use crate::game::{Error, Game, Stuck};
use crate::page::board::{Board, Endings, Layout, MAX_NUMBER, MAX_TAKES, check_start};
use crate::page::catalogue::Phrase;
use crate::text::Joined;

/// The bounds to try where the rules give none. The largest whose table stays small is taken.
const BOUNDS: [u64; 7] = [3, 6, 12, 20, 30, 50, 100];

/// The most positions in such a table.
const SMALL: u64 = 8000;

/// The same for a proven pattern, which needs no table. The first whose moves stay few is taken.
const PROVEN_BOUNDS: [u64; 6] = [1_000_000, 10_000, 1000, 100, 30, 10];

/// The most moves from the start. The page lists them all.
const MAX_MOVES: usize = 10 * MAX_TAKES as usize;

pub fn vocabulary(rules: &Custom) -> Vocabulary {
    let mut ways = Vec::from_iter(tests(rules).into_iter().map(|(way, _)| way));
    ways.push(WayToEnd::NoMove);
    Vocabulary {
        numbers: rules.names(),
        played_on: rules.shown(),
        are_of_each_pile: false,
        ways,
    }
}

pub fn board(given: &Custom) -> Result<OnPage<Custom>, Error> {
    let (game, mut start) = game_and_start(given)?;
    if game.moves(&start).nth(MAX_MOVES).is_some() {
        return Err(Error::Rules {
            line: None,
            message: format!(
                "a page for this game can start with at most {MAX_MOVES} moves; give a smaller \
                 `start` or --start"
            ),
        });
    }
    let fewest = given.fewest();
    if fewest > 0 && has_defaults(given, &start) {
        start.truncate(fewest);
    }
    let board = Board {
        title: Phrase::new("title.numbers"),
        rules: sentences(given),
        starts: vec![start],
        bound: game.rules.up_to,
        count: fewest.max(1)..=given.numbers.len(),
        has_named_moves: given.has_named_moves(),
        layout: Layout::Rows {
            shown: given.shown(),
            endings: endings(&game),
        },
    };
    Ok(OnPage {
        rules: game.rules,
        board,
    })
}

/// The game with the page's bound, and the whole position that a match starts from.
fn game_and_start(given: &Custom) -> Result<(Solution, Vec<u64>), Error> {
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
    // A pattern that is too wide for the page must not replace this table.
    game.rules.lengths = given.lengths || proven.pattern().is_some();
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
        _ => find_start(given, most.min(FRIENDLY))?,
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
    let Some(start) = find_start(given, bound.unwrap_or(BOUNDS[0]).min(FRIENDLY)) else {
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

/// Those of `wins_if` and `loses_if` that the rules have.
fn tests(rules: &Custom) -> Vec<(WayToEnd, String)> {
    let both = [
        (WayToEnd::WinsIf, &rules.wins_if),
        (WayToEnd::LosesIf, &rules.loses_if),
    ];
    let given = both
        .into_iter()
        .filter_map(|(way, test)| Some((way, test.as_ref()?.to_string())));
    given.collect()
}

fn sentences(rules: &Custom) -> Vec<Phrase> {
    let moves = Joined(&rules.moves, "; ").to_string();
    let mut all = vec![Phrase::new("rules.custom").with("moves", moves.as_str())];
    for (way, test) in tests(rules) {
        let key = match way {
            WayToEnd::WinsIf => "rules.wins_if",
            _ => "rules.loses_if",
        };
        all.push(Phrase::new(key).with("test", test.as_str()));
    }
    all.push(Phrase::new(match rules.stuck {
        Stuck::Wins => "rules.stuck_wins",
        Stuck::Loses => "rules.stuck_loses",
    }));
    all
}

/// Who has won tells the way, except between having no move and the test with the same result.
/// Of those two, the rarer one's positions are listed. A pattern has no end of them.
fn endings(game: &Solution) -> Endings {
    let rules = &game.rules;
    if game.pattern().is_some() {
        return Endings {
            tests: tests(rules),
            usual: [WayToEnd::LosesIf, WayToEnd::WinsIf],
            exceptions: Vec::new(),
            asks_module: true,
        };
    }
    let stuck_wins = rules.stuck == Stuck::Wins;
    let over = game
        .positions()
        .filter(|(_, it)| it.length == 0 && it.wins == stuck_wins);
    let is_stuck = |at: &Vec<u64>| rules.ending(&signed(at)) == Ok(None);
    let (stuck, tested): (Vec<_>, Vec<_>) = over.map(|(at, _)| at).partition(is_stuck);
    let mut usual = [WayToEnd::LosesIf, WayToEnd::WinsIf];
    let shared = &mut usual[usize::from(stuck_wins)];
    let (rare, rare_way) = match stuck.len() < tested.len() {
        true => (stuck, WayToEnd::NoMove),
        false => (tested, std::mem::replace(shared, WayToEnd::NoMove)),
    };
    Endings {
        tests: tests(rules),
        usual,
        exceptions: rare.into_iter().map(|at| (at, rare_way)).collect(),
        asks_module: false,
    }
}

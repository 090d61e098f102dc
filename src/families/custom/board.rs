//! A custom game on the page.

use super::rules::signed;
use super::{Custom, Solution};
use crate::families::{Family, OnPage};
use crate::game::wording::{Vocabulary, Way};
use crate::game::{Error, Game, Stuck};
use crate::page::board::{Board, Endings, Layout, MAX_NUMBER, MAX_TAKES, check_start};
use crate::page::catalogue::Phrase;
use crate::text::Joined;

/// The bounds to try where the rules give none. The largest whose table stays small is taken.
const BOUNDS: [u64; 7] = [3, 6, 12, 20, 30, 50, 100];

/// The most positions in such a table.
const SMALL: u64 = 8000;

/// With no start, a match begins with numbers of about this size, if those have a game in them.
const FRIENDLY: u64 = 20;

/// The fewest moves that those larger numbers should last for.
const SHORTEST: u64 = 3;

/// The most positions among which larger numbers are looked for.
const SEARCHED: u64 = 200_000;

/// The most moves from the start. The page lists them all.
const MAX_MOVES: usize = 10 * MAX_TAKES as usize;

pub fn vocabulary(rules: &Custom) -> Vocabulary {
    let mut ways = Vec::from_iter(tests(rules).into_iter().map(|(way, _)| way));
    ways.push(Way::NoMove);
    Vocabulary {
        numbers: rules.numbers.iter().map(|it| it.name.clone()).collect(),
        played_on: rules.shown(),
        ways,
    }
}

pub fn board(given: &Custom) -> Result<OnPage<Custom>, Error> {
    let (game, mut start) = table_and_start(given)?;
    let largest = game.positions().flat_map(|it| it.0).max();
    check_start(
        largest.unwrap_or(0),
        MAX_NUMBER,
        "in any number that play reaches",
    )?;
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

fn solved(given: &Custom, up_to: Option<u64>) -> Result<Solution, Error> {
    let mut game = Solution::new(Custom {
        up_to,
        // Hints count the moves to the end.
        lengths: true,
        ..given.clone()
    });
    game.complete(&mut |_, _| {}).map(|()| game)
}

/// How many positions are asked about, up to a `bound`.
fn starts_up_to(given: &Custom, bound: u64) -> u64 {
    let chosen = given.chosen().count() as u32;
    bound.saturating_add(1).saturating_pow(chosen)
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

/// A start with numbers up to `first`, or up to as many doublings of that as it takes to have a move.
fn find_start(given: &Custom, first: u64) -> Option<Vec<u64>> {
    let most = given.up_to.unwrap_or(u64::MAX);
    let doubled = |&size: &u64| {
        let next = size.saturating_mul(2).clamp(1, most.max(1));
        (size < most && starts_up_to(given, next) <= SEARCHED).then_some(next)
    };
    let at_size = |size| longest_game(&solved(given, Some(size)).ok()?);
    let mut sizes = std::iter::successors(Some(first), doubled);
    if let Some(friendly) = sizes.next().and_then(at_size) {
        return Some(friendly.start);
    }
    // The first size to have a move has little else, and the next two may have a longer game.
    let mut found = sizes.find_map(at_size)?;
    for size in sizes.take(2) {
        if !found.is_won || found.length < SHORTEST {
            found = at_size(size).unwrap_or(found);
        }
    }
    Some(found.start)
}

/// Whether a player need type only the first numbers of `position`.
fn has_defaults(rules: &Custom, position: &[u64]) -> bool {
    let typed = position.get(..rules.fewest());
    typed.is_some_and(|typed| rules.position(typed).is_ok_and(|whole| whole == position))
}

/// A position to start from. The better of two is the greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    is_won: bool,
    length: u64,
    has_defaults: bool,
    start: Vec<u64>,
}

/// Of the positions with a move, the longest game that the first player wins, or else the longest.
fn longest_game(game: &Solution) -> Option<Candidate> {
    let playable = game.positions().filter(|(_, outcome)| outcome.length > 0);
    let candidates = playable.map(|(start, outcome)| Candidate {
        is_won: outcome.wins,
        length: outcome.length.into(),
        has_defaults: has_defaults(&game.rules, &start),
        start,
    });
    candidates.max()
}

/// Those of `wins_if` and `loses_if` that the rules have.
fn tests(rules: &Custom) -> Vec<(Way, String)> {
    let both = [
        (Way::WinsIf, &rules.wins_if),
        (Way::LosesIf, &rules.loses_if),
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
            Way::WinsIf => "rules.wins_if",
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
/// Of those two, the rarer one's positions are listed.
fn endings(game: &Solution) -> Endings {
    let rules = &game.rules;
    let stuck_wins = rules.stuck == Stuck::Wins;
    let over = game
        .positions()
        .filter(|(_, it)| it.length == 0 && it.wins == stuck_wins);
    let is_stuck = |at: &Vec<u64>| rules.ending(&signed(at)) == Ok(None);
    let (stuck, tested): (Vec<_>, Vec<_>) = over.map(|(at, _)| at).partition(is_stuck);
    let mut usual = [Way::LosesIf, Way::WinsIf];
    let shared = &mut usual[usize::from(stuck_wins)];
    let (rare, rare_way) = match stuck.len() < tested.len() {
        true => (stuck, Way::NoMove),
        false => (tested, std::mem::replace(shared, Way::NoMove)),
    };
    Endings {
        tests: tests(rules),
        usual,
        exceptions: rare.into_iter().map(|at| (at, rare_way)).collect(),
    }
}

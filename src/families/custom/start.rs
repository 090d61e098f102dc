//! Finds a start that has a game in it, where the rules give none.

use super::{Custom, Solution};
use crate::families::Family;
use crate::game::Error;

/// With no start, a match begins with numbers of about this size, if those have a game in them.
pub const FRIENDLY: u64 = 20;

/// The fewest moves that those larger numbers should last for.
const SHORTEST: u64 = 3;

/// The most positions among which larger numbers are looked for.
const SEARCHED: u64 = 200_000;

/// The table up to a bound, with lengths.
pub fn solved(given: &Custom, up_to: Option<u64>) -> Result<Solution, Error> {
    let mut game = Solution::new(Custom {
        up_to,
        lengths: true,
        ..given.clone()
    });
    game.complete(&mut |_, _| {}).map(|()| game)
}

/// How many positions are asked about, up to a `bound`.
pub fn starts_up_to(given: &Custom, bound: u64) -> u64 {
    let chosen = given.chosen().count() as u32;
    bound.saturating_add(1).saturating_pow(chosen)
}

/// A start with numbers up to `first`, or up to as many doublings of that as it takes to have a move.
pub fn find_start(given: &Custom, first: u64) -> Option<Vec<u64>> {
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
pub fn has_defaults(rules: &Custom, position: &[u64]) -> bool {
    let typed = position.get(..rules.fewest());
    typed.is_some_and(|typed| rules.position(typed).is_ok_and(|whole| whole == position))
}

/// A position to start from. The better of two is the greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    is_won: bool,
    length: u64,
    has_defaults: bool,
    pub start: Vec<u64>,
}

/// Of the positions with a move, the longest game that the first player wins, or else the longest.
pub fn longest_game(game: &Solution) -> Option<Candidate> {
    let playable = game.positions().filter(|(_, outcome)| outcome.length > 0);
    let candidates = playable.map(|(start, outcome)| Candidate {
        is_won: outcome.wins,
        length: outcome.length.into(),
        has_defaults: has_defaults(&game.rules, &start),
        start,
    });
    candidates.max()
}

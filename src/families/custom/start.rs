//! Finds a start that has a game in it, where the rules give none.

use super::{Custom, Refusal, Solution, solver};
use crate::families::Family;
use crate::game::Progress;

/// With no start, a match begins with numbers of about this size, if those have a game in them.
pub const FRIENDLY: u64 = 20;

/// The fewest moves that those larger numbers should last for.
const SHORTEST: u64 = 3;

/// The most positions among which larger numbers are looked for.
const SEARCHED: u64 = 200_000;

/// How many positions are asked about, up to a `bound`.
pub fn starts_up_to(given: &Custom, bound: u64) -> u64 {
    let chosen = given.chosen().count() as u32;
    bound.saturating_add(1).saturating_pow(chosen)
}

/// A start with numbers up to `first`, or up to as many doublings of that as it takes to have a move.
///
/// A size that is refused ends the search, since each larger one holds the same positions.
pub fn find_start(
    given: &Custom,
    first: u64,
    progress: Progress<'_>,
) -> Result<Option<Vec<u64>>, Refusal> {
    let most = given.up_to.unwrap_or(u64::MAX);
    let doubled = |&size: &u64| {
        let next = size.saturating_mul(2).clamp(1, most.max(1));
        (size < most && starts_up_to(given, next) <= SEARCHED).then_some(next)
    };
    let mut game = Solution::new(given.clone());
    let mut at_size = |size| {
        solver::solve_up_to(given, &mut game.store, size, progress)?;
        Ok(longest_game(&game))
    };
    let mut sizes = std::iter::successors(Some(first), doubled);
    let mut found = loop {
        let Some(size) = sizes.next() else {
            return Ok(None);
        };
        match at_size(size)? {
            Some(friendly) if size == first => return Ok(Some(friendly.start)),
            Some(found) => break found,
            None => {}
        }
    };
    // The first size to have a move has little else, and the next two may have a longer game.
    for size in sizes.take(2) {
        if found.is_won && found.length >= SHORTEST {
            break;
        }
        match at_size(size) {
            Ok(Some(longer)) => found = longer,
            _ => break,
        }
    }
    Ok(Some(found.start))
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

//! A position's best few moves, and a count of the others.

use std::collections::BTreeSet;

use super::spell_numbers;
use crate::families::custom::Solution;
use crate::families::custom::game::Source;
use crate::families::custom::pattern::Pattern;
use crate::families::screens::Screens;
use crate::game::{Game, words};
use crate::term::choices;
use crate::term::output::Output;
use crate::term::voice::Voice;

/// The most winning moves that are listed, and the most losing ones beside the best.
const SHOWN: usize = 20;

/// The most moves of a pattern that are looked at one by one.
const LOOKED_AT: usize = 10_000;

/// The moves to list, and how many others there are. A count of `u64::MAX` is too large to know.
struct Shortlist {
    shown: Vec<Vec<u64>>,
    more_winning: u64,
    more_losing: u64,
}

pub fn write(game: &Solution, at: &[u64], voice: &Voice, out: &mut Output) {
    let lead_in = if voice.has_labels() {
        ""
    } else {
        "The position is "
    };
    writeln!(out, "{lead_in}{}.", spell_numbers(&game.rules, at, voice));
    let worth = game.worth(at);
    let Some(best) = game.best_move(at) else {
        let result = if worth.wins() { "won" } else { "lost" };
        let why = game.why_over(at).unwrap_or("There is no move".to_owned());
        return writeln!(out, "{why}, so you have {result}.");
    };
    let list = match game.source(at) {
        Source::Pattern(pattern) if pattern.count_moves(at) > LOOKED_AT as u64 => {
            from_pattern(pattern, at)
        }
        _ => from_every_move(game, at, &best),
    };
    choices::list("leave", &game.weigh(at, list.shown, |_| None), out);
    for (count, phrases) in [
        (list.more_winning, ["other move wins", "other moves win"]),
        (list.more_losing, ["other move loses", "other moves lose"]),
    ] {
        match count {
            0 => {}
            u64::MAX => writeln!(out, "  countless {}", phrases[1]),
            _ => writeln!(out, "  {}", words::count(count, phrases)),
        }
    }
    choices::conclude(&worth, ["move", "moves"], out);
}

/// The fields are in the order that ranks winning moves, from the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Ranked {
    is_not_best: bool,
    length: Option<u64>,
    /// Its place among all the moves.
    index: usize,
    next: Vec<u64>,
}

/// The fastest wins, the `best` move and the first losses, in the order written.
fn from_every_move(game: &Solution, at: &[u64], best: &[u64]) -> Shortlist {
    let mut wins = BTreeSet::new();
    let mut losses = Vec::new();
    let mut more_winning = 0;
    let mut more_losing = 0;
    for (index, next) in game.moves(at).enumerate() {
        let left = game.worth(&next);
        let ranked = Ranked {
            is_not_best: next != best,
            length: left.length(),
            index,
            next,
        };
        if left.wins() && ranked.is_not_best {
            match losses.len() < SHOWN {
                true => losses.push(ranked),
                false => more_losing += 1,
            }
        } else if wins.len() < SHOWN {
            wins.insert(ranked);
        } else {
            more_winning += 1;
            if wins.last().is_some_and(|slowest| ranked < *slowest) {
                wins.pop_last();
                wins.insert(ranked);
            }
        }
    }
    let mut shown = Vec::from_iter(wins.into_iter().chain(losses));
    shown.sort_by_key(|ranked| ranked.index);
    Shortlist {
        shown: shown.into_iter().map(|ranked| ranked.next).collect(),
        more_winning,
        more_losing,
    }
}

/// The first wins and then the first losses, where the moves are too many to look at each.
fn from_pattern(pattern: &Pattern, at: &[u64]) -> Shortlist {
    let wins = Vec::from_iter(pattern.winning_moves(at).take(SHOWN));
    let first_moves = pattern.moves(at).take(LOOKED_AT);
    let losses = Vec::from_iter(first_moves.filter(|next| pattern.wins(next)).take(SHOWN));
    let winning = pattern.count_winning_moves(at);
    let less = |count: u64, part: u64| {
        if count == u64::MAX {
            count
        } else {
            count - part
        }
    };
    Shortlist {
        more_winning: less(winning, wins.len() as u64),
        more_losing: match winning {
            // Nothing is then known of the rest.
            u64::MAX => 0,
            _ => less(pattern.count_moves(at), winning + losses.len() as u64),
        },
        shown: [wins, losses].concat(),
    }
}

//! A custom game on the page.

mod bound;

use super::rules::signed;
use super::start::has_defaults;
use super::{Custom, Solution};
use crate::families::OnPage;
use crate::game::wording::{Vocabulary, WayToEnd};
use crate::game::{Error, Game, Stuck};
use crate::page::board::{Board, Endings, Layout};
use crate::page::catalogue::Phrase;
use crate::text::Joined;
use bound::{MAX_MOVES, game_and_start};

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
    let shared = usize::from(stuck_wins);
    let exceptions = if stuck.len() < tested.len() {
        Vec::from_iter(stuck.into_iter().map(|at| (at, WayToEnd::NoMove)))
    } else {
        let by_test = usual[shared];
        usual[shared] = WayToEnd::NoMove;
        Vec::from_iter(tested.into_iter().map(|at| (at, by_test)))
    };
    Endings {
        tests: tests(rules),
        usual,
        exceptions,
        asks_module: false,
    }
}

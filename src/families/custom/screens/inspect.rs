//! The facts of a custom game, and of the positions that its table covers.

use std::collections::BTreeSet;

use crate::families::custom::Solution;
use crate::game::words;
use crate::term::answer::Record;
use crate::term::output::Output;
use crate::text::Joined;

/// How many positions are covered, how many of them are lost, and the greatest length. `None`
/// without a table.
fn census(game: &Solution) -> Option<(u64, u64, u64)> {
    let each = game
        .positions()
        .map(|(_, it)| (1, u64::from(!it.wins), u64::from(it.length)));
    each.reduce(|a, b| (a.0 + b.0, a.1 + b.1, a.2.max(b.2)))
}

pub fn report(game: &Solution, size: &str, all: bool, out: &mut Output) {
    let rules = &game.rules;
    writeln!(
        out,
        "game: custom\nposition: {}",
        Joined(&rules.numbers, ", ")
    );
    rules
        .moves
        .iter()
        .for_each(|rule| writeln!(out, "move: {rule}"));
    for (key, condition) in rules.endings() {
        writeln!(out, "{}: {condition}", key.replace('_', " "));
    }
    writeln!(out, "with no move: the player {}", rules.stuck.name());
    writeln!(out, "table size: {size}");
    let Some((covered, lost, longest)) = census(game) else {
        return;
    };
    let roots = match rules.up_to {
        Some(up_to) => format!("up to {up_to}"),
        None => format!("from {}", Joined(&rules.start, " ")),
    };
    writeln!(out, "positions: {covered} {roots}, of which {lost} lose");
    writeln!(
        out,
        "longest game with best play: {}",
        words::count(longest, ["move", "moves"])
    );
    let (losing, more) = losing(game, all);
    if !losing.is_empty() {
        // A line may not break inside a position, so its spaces are hidden meanwhile.
        let list = words::list_start(losing.iter().map(|at| Joined(at, "_")), more);
        let line = words::wrap(&format!("losing, with moves left: {list}"), 2);
        writeln!(out, "{}", line.replace('_', " "));
    }
}

/// The losing positions that a query can name without any default, and where there is still a game
/// to play. Unless `all` are wanted, it gives the first few and a count of the others.
fn losing(game: &Solution, all: bool) -> (Vec<Vec<u64>>, usize) {
    let (rules, mut least, mut more) = (&game.rules, BTreeSet::new(), 0);
    for (at, _) in game.positions().filter(|(_, it)| !it.wins && it.length > 0) {
        if rules.position(&at[..rules.fewest()]).as_ref() == Ok(&at) {
            least.insert(at[..rules.fewest().max(1)].to_vec());
        }
        if !all && least.len() > words::SHOWN {
            least.pop_last();
            more += 1;
        }
    }
    (least.into_iter().collect(), more)
}

pub fn more_facts(game: &Solution, record: &mut Record<'_>) {
    record.list("losing", &losing(game, true).0, |record, at| {
        record.numbers("", at.iter().copied())
    });
}

pub fn facts(game: &Solution, record: &mut Record<'_>) {
    let (rules, census) = (&game.rules, census(game));
    record.text("game", "custom");
    record.texts("position", &rules.numbers);
    record.texts("moves", &rules.moves);
    for (key, condition) in [("wins_if", &rules.wins_if), ("loses_if", &rules.loses_if)] {
        match condition {
            Some(condition) => record.text(key, &condition.to_string()),
            None => record.number(key, None),
        }
    }
    record.text("stuck", rules.stuck.name());
    record.number("up_to", rules.up_to);
    record.number("positions", census.map(|it| it.0));
    record.number("losing_positions", census.map(|it| it.1));
    record.number("longest", census.map(|it| it.2));
}

//! The facts of a custom game, and of the positions that its table covers.

use std::collections::BTreeSet;

use crate::families::custom::Solution;
use crate::families::custom::pattern::Pattern;
use crate::families::custom::start::has_defaults;
use crate::game::words;
use crate::term::answer::Record;
use crate::term::output::Output;
use crate::term::sequence;
use crate::text::Joined;

/// What a table covers, where no pattern stands in for one.
#[derive(Clone, Copy, Default)]
struct Census {
    covered: u64,
    lost: u64,
    /// The greatest length, unless the rules ask for none.
    longest: Option<u64>,
}

fn census(game: &Solution) -> Option<Census> {
    let mut census = Census::default();
    for (_, outcome) in game.positions() {
        census.covered += 1;
        census.lost += u64::from(!outcome.wins);
        if game.rules.lengths {
            census.longest = census.longest.max(Some(outcome.length.into()));
        }
    }
    (census.covered > 0).then_some(census)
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
    match game.who_wins.proof() {
        Some(Ok(pattern)) => report_pattern(game, pattern, all, out),
        Some(Err(why)) => writeln!(
            out,
            "{}",
            words::wrap(&format!("pattern: not proven, since {why}"), 2)
        ),
        None => {}
    }
    if let Some(census) = census(game) {
        report_table(game, census, all, out);
    }
}

fn report_pattern(game: &Solution, pattern: &Pattern, all: bool, out: &mut Output) {
    let states = words::count(pattern.states() as u64, ["state", "states"]);
    let digits = pattern.digits();
    writeln!(
        out,
        "pattern: proven for every position, in {digits} digits, with {states}"
    );
    if let Some(losers) = repeating_losers(pattern) {
        let line = format!(
            "losing: {}",
            losers.describe_in(&game.rules.numbers[0].name, all)
        );
        writeln!(out, "{}", words::wrap(&line, 2));
    }
}

/// In a game of one number that repeats, the values that lose.
fn repeating_losers(pattern: &Pattern) -> Option<sequence::PileSet> {
    let cycle = pattern.cycle()?;
    Some(sequence::PileSet::new(Some(cycle), 0, |n| {
        !pattern.wins(&[n])
    }))
}

fn report_table(game: &Solution, census: Census, all: bool, out: &mut Output) {
    let roots = match game.rules.up_to {
        Some(up_to) => format!("up to {up_to}"),
        None => format!("from {}", Joined(&game.rules.start, " ")),
    };
    let Census { covered, lost, .. } = census;
    writeln!(out, "positions: {covered} {roots}, of which {lost} lose");
    if let Some(longest) = census.longest {
        let moves = words::count(longest, ["move", "moves"]);
        writeln!(out, "longest game with best play: {moves}");
    }
    let (losing, more) = losing(game, all);
    if !losing.is_empty() {
        let list = words::list_start(losing.iter().map(|at| Joined(at, " ")), more);
        let line = format!("losing, with moves left: {list}");
        // A line may not break inside a position.
        writeln!(out, "{}", words::wrap_pieces(line.split_inclusive(", "), 2));
    }
}

/// The losing positions that a query can name without any default, and where there is still a game
/// to play. Unless `all` are wanted, it gives the first few and a count of the others.
fn losing(game: &Solution, all: bool) -> (Vec<Vec<u64>>, usize) {
    let rules = &game.rules;
    let mut least = BTreeSet::new();
    let mut more = 0;
    for (at, _) in game.positions().filter(|(_, it)| !it.wins && it.length > 0) {
        if has_defaults(rules, &at) {
            least.insert(at[..rules.fewest().max(1)].to_vec());
        }
        if !all && least.len() > words::SHOWN {
            least.pop_last();
            more += 1;
        }
    }
    (least.into_iter().collect(), more)
}

/// Every losing position of a table. A pattern has no end of them.
pub fn more_facts(game: &Solution, record: &mut Record<'_>) {
    if game.pattern().is_none() {
        record.list("losing", &losing(game, true).0, |record, at| {
            record.numbers("", at.iter().copied())
        });
    }
}

/// What is proven, if a proof was tried.
fn proof_facts(game: &Solution, record: &mut Record<'_>) {
    let Some(proof) = game.who_wins.proof() else {
        return;
    };
    record.nested("pattern", proof.ok(), |record, pattern| {
        record.text("digits", &pattern.digits().to_string());
        record.number("states", pattern.states() as u64);
    });
    match proof {
        Ok(_) => record.number("no_proof", None),
        Err(why) => record.text("no_proof", &why.to_string()),
    }
    if let Some(losers) = game.pattern().and_then(repeating_losers) {
        losers.record(["losing_numbers", "losing_pattern"], record);
    }
}

pub fn facts(game: &Solution, record: &mut Record<'_>) {
    let rules = &game.rules;
    let census = census(game);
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
    record.number("positions", census.map(|it| it.covered));
    record.number("losing_positions", census.map(|it| it.lost));
    record.number("longest", census.and_then(|it| it.longest));
    proof_facts(game, record);
}

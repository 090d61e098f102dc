//! `takeaway inspect`.

use super::{load, progress};
use crate::cli::args::Inspect;
use crate::cli::failure::Failure;
use crate::cli::output::Output;
use crate::cli::words;
use crate::generate::table::Solved;
use crate::layout::fold::Fold;
use crate::rules::counting::MIN_PLAYERS;
use crate::rules::subtraction::Subtraction;
use crate::solve::period::Periodic;
use crate::solve::subtraction::mover_wins;
use crate::text::Joined;

/// How many losing numbers a list shows without `--all`.
const SHOWN: usize = 100;

pub fn run(args: &Inspect, out: &mut Output) -> Result<(), Failure> {
    let rules = load(&args.rules)?;
    let (size, solved) = progress::show(|progress| {
        Solved::new(&rules, progress).map(|solved| (words::bytes(solved.pack().size()), solved))
    })?;
    match solved {
        Solved::Counting(solution) => {
            let rules = solution.rules;
            let (target, say) = (rules.target, words::span(1, rules.max_say));
            let players = words::span(MIN_PLAYERS, rules.max_players);
            writeln!(
                out,
                "game: counting to {target}, {say} at a time, {players} players"
            );
            writeln!(out, "positions: {}", rules.positions().count());
            writeln!(out, "table size: {size}");
        }
        Solved::Subtraction(rules, solved) => {
            let (rows, lasts) = (solved.rows.len(), rules.moves().len() + 1);
            writeln!(out, "game: subtraction, keys {}", Joined(rules.keys(), " "));
            let positions = rows as u64 * lasts as u64;
            writeln!(
                out,
                "positions: {positions}, up to the end of the first period"
            );
            writeln!(out, "table size: {size}");
            let Fold { start, period } = solved.fold;
            writeln!(
                out,
                "period: {period}, proven for the winning moves from N = {start}"
            );
            losing_numbers(
                out,
                &rules,
                &solved,
                if args.all { usize::MAX } else { SHOWN },
            );
        }
    }
    Ok(())
}

/// The numbers on which the opener loses: some early ones, and then a pattern.
fn losing_numbers(out: &mut Output, rules: &Subtraction, solved: &Periodic, shown: usize) {
    let loses = |&n: &u64| !mover_wins(rules, n, solved.row(n), None);
    // Who wins may repeat sooner and faster than the moves that win.
    let settled = u64::from(solved.fold.start.max(rules.largest_key().into()));
    let known = u64::from(solved.fold.period);
    let repeats = |n: u64, period: u64| loses(&n) == loses(&(n + period));
    let mut divisors = (1..known).filter(|&period| known.is_multiple_of(period));
    let period = divisors.find(|&period| (settled..settled + known).all(|n| repeats(n, period)));
    let period = period.unwrap_or(known);
    let start = (0..settled)
        .rfind(|&n| !repeats(n, period))
        .map_or(0, |n| n + 1);

    let early = Vec::from_iter((0..start).filter(loses));
    let mut residues = Vec::from_iter((start..start + period).filter(loses).map(|n| n % period));
    residues.sort_unstable();
    let list = |numbers: &[u64]| match numbers.split_at_checked(shown) {
        Some((first, rest @ [_, ..])) => {
            format!(
                "{} and {} more (see --all)",
                Joined(first, ", "),
                rest.len()
            )
        }
        _ => Joined(numbers, ", ").to_string(),
    };
    let pattern = match residues[..] {
        [] => "none".to_owned(),
        _ if period == 1 => "all".to_owned(),
        _ => format!("N mod {period} in {{{}}}", list(&residues)),
    };
    write!(out, "losing numbers: ");
    if !early.is_empty() {
        write!(out, "{}; ", list(&early));
    }
    match start {
        0 => writeln!(out, "{pattern}"),
        _ => writeln!(out, "from N = {start}, {pattern}"),
    }
}

//! `takeaway solve`.

use num_bigint::BigUint;
use num_integer::Integer;

use super::{load, progress};
use crate::cli::args::Solve;
use crate::cli::failure::Failure;
use crate::cli::input::{Displays, Queries};
use crate::cli::output::Output;
use crate::generate::rules::Game;
use crate::generate::table::prove;
use crate::solve::counting::Solution;

pub fn run(args: &Solve, out: &mut Output) -> Result<(), Failure> {
    let (file, format) = (args.batch.input.as_deref(), args.batch.format);
    match load(&args.rules)?.0 {
        Game::Subtraction(rules) => {
            let grammar = Displays::new(&rules, args.last.as_deref())?;
            let queries = Queries::open(grammar, &args.query, file)?;
            let solved = progress::show(|progress| prove(&rules, progress))?;
            queries.answer(out, |out, query @ (n, last)| {
                let winning = solved.row(n) & rules.allowed(last);
                format.moves(out, &rules, query, winning, || None);
            })
        }
        Game::Counting(_) if args.last.is_some() => {
            let message = "--last is for subtraction games; start the query with the last number";
            Err(Failure::Input(message.to_owned()))
        }
        Game::Counting(rules) => {
            let queries = Queries::open(rules, &args.query, file)?;
            let solution = progress::show(|progress| Solution::<BigUint>::new(rules, progress));
            queries.answer(out, |out, query @ (last, skills)| {
                let odds = |count| reduced(solution.risk(last, skills, count), &solution.certain);
                let odds = || (1..=rules.max_say).map(odds);
                format.say(out, query, solution.best_count(last, skills), odds);
            })
        }
    }
}

/// The fraction as [`crate::twenty_one::Odds`] would display it.
fn reduced(numerator: &BigUint, denominator: &BigUint) -> String {
    let common = numerator.gcd(denominator);
    if common == *denominator {
        return (numerator / common).to_string();
    }
    format!("{}/{}", numerator / &common, denominator / &common)
}

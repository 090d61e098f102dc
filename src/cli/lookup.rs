//! `takeaway calculator` and `takeaway twenty-one`: answers from the full tables.

use super::failure::Failure;
use super::input::{Displays, Queries};
use super::output::Output;
use super::{args, explain};
use crate::calculator::{Key, Keys, presses_left, winning_moves};
use crate::rules::{CALCULATOR, TWENTY_ONE};
use crate::twenty_one::{Position, best_option, losing_odds};

pub fn calculator(args: &args::Calculator, out: &mut Output) -> Result<(), Failure> {
    let rules = &CALCULATOR;
    let grammar = Displays::new(rules, args.last.as_deref())?;
    let queries = Queries::open(grammar, &args.query, args.batch.input.as_deref())?;
    let key = Key::from_index;
    if args.explain {
        return queries.answer(
            out,
            spaced(|out, (n, last)| explain::calculator(out, n, key(last))),
        );
    }
    queries.answer(out, |out, query @ (n, last)| {
        let winning = winning_moves(n).intersection(Keys::after(key(last)));
        let presses = || Some(presses_left(n, key(last)));
        let format = args.batch.format;
        format.moves(out, rules, query, winning.to_set(), presses);
    })
}

pub fn twenty_one(args: &args::TwentyOne, out: &mut Output) -> Result<(), Failure> {
    let queries = Queries::open(TWENTY_ONE, &args.query, args.batch.input.as_deref())?;
    let position = |(last, skills)| Position::from_checked(last, skills);
    if args.explain {
        return queries.answer(
            out,
            spaced(|out, query| explain::twenty_one(out, position(query))),
        );
    }
    queries.answer(out, |out, query| {
        let count = best_option(position(query)).count();
        let odds = || losing_odds(position(query));
        args.batch.format.say(out, query, count, odds);
    })
}

/// Puts a blank line between explanations.
fn spaced<Q>(explain: impl Fn(&mut Output, Q)) -> impl FnMut(&mut Output, Q) {
    let mut gap = "";
    move |out, query| {
        out.bytes(std::mem::replace(&mut gap, "\n").as_bytes());
        explain(out, query);
    }
}

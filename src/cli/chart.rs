//! `takeaway chart`: a whole strategy in 80 columns and 24 lines.

use super::args::Chart;
use super::failure::Failure;
use super::output::{DIM, GOOD, Output};
use super::{input, words};
use crate::calculator::{Keys, can_win, winning_moves};
use crate::compact::calculator::FOLD;
use crate::rules::TWENTY_ONE;
use crate::rules::counting::Skills;
use crate::twenty_one::{Position, best_option, losing_odds};

pub fn run(game: &Chart, out: &mut Output) -> Result<(), Failure> {
    match game {
        Chart::Calculator => calculator(out),
        Chart::TwentyOne { skills } => twenty_one(out, input::seating(TWENTY_ONE, skills)?),
    }
    Ok(())
}

fn calculator(out: &mut Output) {
    const LABEL: usize = "key 1 ".len();
    const DISPLAYS: u64 = 79 - LABEL as u64;
    writeln!(out, "The keys that win, by the number N on the display\n");
    let ruler = (0..DISPLAYS).step_by(10).map(|n| format!("{n:<10}"));
    writeln!(out, "{:LABEL$}{}", "N", String::from_iter(ruler).trim_end());
    for key in Keys::after(None) {
        write!(out, "key {key} ");
        for n in 0..DISPLAYS {
            match winning_moves(n).contains(key) {
                true => write!(out, "{GOOD}{key}{GOOD:#}"),
                false => write!(out, "{DIM}.{DIM:#}"),
            }
        }
        writeln!(out);
    }
    const { assert!(FOLD.period == 1, "the words below assume a constant tail") };
    let settled = u64::from(FOLD.start);
    let keys = winning_moves(settled);
    let mark = format!("from N = {settled} on, the winning keys are always {keys} ^");
    writeln!(out, "{mark:>0$}\n", LABEL + settled as usize + 1);

    let lasts = || Keys::after(None).iter().map(Some).chain([None]);
    let differs = |&n: &u64| lasts().any(|last| can_win(n, last) != can_win(settled, last));
    let decided = (0..settled).rfind(differs).map_or(0, |n| n + 1);
    writeln!(
        out,
        "From N = {decided} on, who wins depends only on the last key."
    );
    writeln!(
        out,
        "After the opening, choose among the keys that touch the last one:"
    );
    for (index, key) in Keys::after(None).iter().enumerate() {
        let cell = format!("  after {key}: {}", key.neighbours());
        match index % 3 {
            2 => writeln!(out, "{cell}"),
            _ => write!(out, "{cell:27}"),
        }
    }
}

fn twenty_one(out: &mut Output, skills: Skills) {
    let turn = |last| {
        let position = Position::from_checked(last, skills);
        let say = best_option(position);
        (say, losing_odds(position)[usize::from(say.count()) - 1])
    };
    let width = words::widest((0..TWENTY_ONE.target).map(|last| turn(last).1));
    writeln!(out, "Players: {}.", words::seats(skills));
    writeln!(out, "last  say       chance of losing");
    for last in 0..TWENTY_ONE.target {
        let (say, odds) = turn(last);
        let odds = words::odds(odds, width);
        writeln!(out, "{last:4}  {GOOD}{:8}{GOOD:#}  {odds}", say.to_string());
    }
}

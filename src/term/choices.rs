//! A position's options and what each is worth, as `--explain` lists them.

use anstyle::Style;

use super::output::{BAD, DIM, GOOD, Output};
use crate::game::{Fraction, Worth, words};

/// One option: its name, and its worth or why it is not legal.
pub struct Choice {
    pub name: String,
    pub worth: Result<Worth, &'static str>,
    pub is_best: bool,
}

impl Choice {
    /// Its colour, its result, and the game's length or why it is not legal.
    pub fn verdict(&self) -> (Style, &'static str, String) {
        let length = |worth: &Worth| worth.length().map_or(String::new(), |n| format!("in {n}"));
        match &self.worth {
            Ok(worth) if worth.wins() => (GOOD, "WINS", length(worth)),
            Ok(worth) => (BAD, "loses", length(worth)),
            Err(why) => (DIM, "unavailable", (*why).to_owned()),
        }
    }
}

/// A line for each choice, under a `heading` for their names.
pub fn list(heading: &str, choices: &[Choice], out: &mut Output) {
    let chances = Vec::from_iter(choices.iter().filter_map(|choice| match &choice.worth {
        Ok(Worth::Risk(chance)) => Some((choice.name.clone(), chance.clone())),
        _ => None,
    }));
    let odds = odds(heading, &chances);
    let names = choices.iter().map(|choice| choice.name.len());
    let width = names.fold(heading.len(), usize::max);
    match chances[..] {
        [] => writeln!(out, "  {heading:>width$}  result"),
        _ => writeln!(out, "  {}", odds[0].join("  ")),
    }
    for (at, choice @ Choice { name, is_best, .. }) in choices.iter().enumerate() {
        let (style, line) = match (odds.get(at + 1), choice.verdict()) {
            (Some(cells), _) => (if *is_best { GOOD } else { Style::new() }, cells.join("  ")),
            (None, (style, result, detail)) => {
                let colon = if choice.worth.is_err() { ":" } else { "" };
                (style, format!("{name:>width$}  {result:5}{colon} {detail}"))
            }
        };
        let (mark, note) = if *is_best { (">", "  best") } else { (" ", "") };
        writeln!(out, "{style}{mark} {}{note}{style:#}", line.trim_end());
    }
}

/// Says how a game of two players ends. `moves` is the word for one and for several.
pub fn conclude(worth: &Worth, moves: [&str; 2], out: &mut Output) {
    let result = if worth.wins() { "win" } else { "lose" };
    match worth.length().map(|length| words::count(length, moves)) {
        Some(length) => writeln!(out, "With best play you {result} in {length}."),
        None => writeln!(out, "With best play you {result}."),
    }
}

/// Two aligned columns, from their headings on: each name, and its chance of losing as a fraction,
/// a percentage and a bar.
pub fn odds(heading: &str, chances: &[(String, Fraction)]) -> Vec<[String; 2]> {
    const BAR: usize = 20;
    let names = chances.iter().map(|(name, _)| name.len());
    let names = names.fold("18 19 20".len(), usize::max);
    // Fractions that are too long for a screen are left out.
    let fractions = chances.iter().map(|(_, odds)| odds.to_string().len());
    let fractions = fractions.max().filter(|&width| width <= 25);
    let row = |(name, odds): &(String, Fraction)| {
        // Rounding must not make a chance look like a certainty.
        let doubt = usize::from(!odds.is_certain());
        let percent = match odds.parts_in(1000) {
            0 if doubt > 0 => "<0.1".to_owned(),
            1000 if doubt > 0 => ">99.9".to_owned(),
            tenths => format!("{}.{}", tenths / 10, tenths % 10),
        };
        let bar = "#".repeat((odds.parts_in(BAR as u64) as usize).clamp(doubt, BAR - doubt));
        let fraction = fractions.map(|width| format!("{:>width$}  ", odds.to_string()));
        let fraction = fraction.unwrap_or_default();
        let chance = format!("{fraction}{percent:>5}%  {bar:.<BAR$}");
        [format!("{name:names$}"), chance]
    };
    let headings = [format!("{heading:names$}"), "chance of losing".to_owned()];
    Vec::from_iter([headings].into_iter().chain(chances.iter().map(row)))
}
